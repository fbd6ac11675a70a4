#pragma once

#include "engine/session/Variables.h"
#include "engine/views/gradients/GradientGraph.h"

namespace td {
class Tensor;
}
namespace td::autograd {
class Plan;
}
namespace td::tf {
class Node;
}

// Each kind of record as a Graph. `names` are those of inspect::namedValuesOf. Call these while code is only tried.
namespace td::gradients {

// The slot of a tensor in a plan, or -1.
using SlotFinder = std::function<int(const Tensor&)>;

Graph graphOfPlan(Graph::Source source, autograd::Plan plan, const SlotFinder& slotOf, const Tensor& result,
                  const Bindings& names);

Graph graphOfPlaceholders(tf::Node& selected, const Bindings& names);

FirstCells firstCellsOf(const Tensor& tensor);

// Works out its total from the arrivals before it.
void addArrival(Graph& graph, int from, int to, FirstCells gradient);

} // namespace td::gradients
