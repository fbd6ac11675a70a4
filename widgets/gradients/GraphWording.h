#pragma once

#include "engine/views/gradients/GradientGraph.h"

#include <QString>

// A gradient graph in the user's language. `steps` is how many of its arrivals have happened.
namespace td {

// "2.5" or "[1, 2, 3, …]" with at most `most` numbers; "?" if they are not known.
QString wordedCells(const gradients::FirstCells& first, std::size_t most = 6, int digits = 5);

// What kind of thing it is, or its operation: "leaf", "Mul".
QString wordedRole(const gradients::Box& box);
// "loss = Sum", "w" or "Mul".
QString wordedTitle(const gradients::Box& box);
QString wordedBoxShape(const gradients::Box& box);

// Null until a gradient has reached the box.
const gradients::Arrival* latestArrivalAt(const gradients::Graph& graph, int box, int steps);

// What happened in the latest step.
QString wordedStep(const gradients::Graph& graph, int steps);
// All that is known of one box.
QString wordedBox(const gradients::Graph& graph, int box, int steps);

} // namespace td
