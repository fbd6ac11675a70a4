#pragma once

#include "engine/views/trace/LineExplanation.h"

#include <QStringList>

// What "How it was made" writes under its grids. All of it is plain text.
namespace td {

// "x * w → 4 × 3"
QString wordedStep(const trace::ExplainedStep& step);

// The pointed cell with its arithmetic, or with what it feeds: in full first, and then in ever shorter forms.
QStringList wordedWorking(const trace::LitCells& litCells);

// Why cells are dashed, dotted or missing, and how many are lit.
QString wordedNotes(const trace::LineExplanation& explanation, const trace::ExplainedStep& step,
                    const trace::LitCells& litCells, const std::optional<trace::Pointer>& pointer);

} // namespace td
