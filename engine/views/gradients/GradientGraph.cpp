#include "engine/autograd/CellSample.h"
#include "engine/autograd/Plan.h"
#include "engine/autograd/Tape.h"
#include "engine/dialects/common/TensorValue.h"
#include "engine/dialects/tf/graph/Node.h"
#include "engine/dialects/tf/training/Tapes.h"
#include "engine/session/Workspace.h"
#include "engine/session/cells/CellDebugger.h"
#include "engine/views/gradients/Sources.h"
#include "engine/views/inspect/NamedValues.h"

#include <algorithm>

namespace td::gradients {
namespace {

using autograd::Plan;

// Whether what is at `root` was computed from `tensor`, which is at `slot` if it takes a gradient.
bool isComputedFrom(const Plan& plan, int root, const Tensor& tensor, int slot) {
    std::vector<bool> reached(root + 1);
    reached[root] = true;
    for (int next = root; next >= 0; --next) {
        const std::span<const int> inputs = plan.inputsAt(next);
        for (std::size_t index = 0; reached[next] && index < inputs.size(); ++index) {
            if (inputs[index] >= 0) {
                reached[inputs[index]] = true;
            } else if (plan.nodeAt(next)->inputs[index].body == tensor.body()) {
                return true;
            }
        }
    }
    return slot >= 0 && slot <= root && reached[slot];
}

// The tensors that might be the result to show, the likeliest first: the selected one if it is a loss, then other
// single numbers, the latest first. `orderOf` tells how late each was computed, and is negative if it was not.
std::vector<Tensor> likelyResults(const Tensor& selected, const Bindings& variables,
                                  const std::function<std::int64_t(const Tensor&)>& orderOf) {
    constexpr std::size_t mostResultsTried = 20;
    std::vector<Tensor> results;
    for (const auto& [name, value] : variables) {
        const auto* holder = value.as<dialects::TensorValue>();
        if (holder && orderOf(holder->tensor()) >= 0) {
            results.push_back(holder->tensor());
        }
    }
    std::ranges::sort(results, std::greater(),
                      [&](const Tensor& tensor) { return std::pair(tensor.count() == 1, orderOf(tensor)); });
    results.resize(std::min(results.size(), mostResultsTried));
    if (orderOf(selected) >= 0) {
        results.insert(selected.count() == 1 ? results.begin() : results.end(), selected);
    }
    return results;
}

Graph graphInAutograd(const Tensor& selected, const Bindings& variables, const Bindings& names) {
    const auto orderOf = [](const Tensor& tensor) {
        const autograd::Node* node = autograd::nodeOf(tensor);
        return node && !node->isLeaf() ? static_cast<std::int64_t>(node->sequence) : -1;
    };
    for (const Tensor& result : likelyResults(selected, variables, orderOf)) {
        const Plan plan = Plan::ofGraph({result});
        const auto slotOf = [&](const Tensor& tensor) { return plan.slotOf(autograd::nodeOf(tensor)); };
        if (isComputedFrom(plan, slotOf(result), selected, slotOf(selected))) {
            return graphOfPlan(Graph::Source::Autograd, plan, slotOf, result, names);
        }
    }
    return {};
}

// `selected` is absent if the tape itself is.
Graph graphOnTape(const autograd::Tape& tape, const Tensor& selected, const Bindings& variables,
                  const Bindings& names) {
    const Plan& plan = tape.recording();
    const auto slotOf = [&](const Tensor& tensor) { return tape.recordedSlotOf(tensor); };
    const auto orderOf = [&](const Tensor& tensor) {
        const int slot = slotOf(tensor);
        return slot >= 0 && plan.nodeAt(slot) ? slot : -1;
    };
    for (const Tensor& result : likelyResults(selected, variables, orderOf)) {
        if (!selected || isComputedFrom(plan, slotOf(result), selected, slotOf(selected))) {
            return graphOfPlan(Graph::Source::Tape, plan, slotOf, result, names);
        }
    }
    return {};
}

Graph graphOfValue(const script::Value& value, const script::Interpreter& interpreter) {
    const Bindings variables = variablesOf(interpreter);
    const Bindings names = inspect::namedValuesOf(interpreter);
    if (tf::Node* node = value.as<tf::Node>(); node && !node->isTraced) {
        return graphOfPlaceholders(*node, names);
    }
    if (const autograd::Tape* tape = tf::tapeIn(value)) {
        return graphOnTape(*tape, {}, variables, names);
    }
    const auto* holder = value.as<dialects::TensorValue>();
    if (!holder || holder->framework() != dialects::Framework::TensorFlow) {
        return holder ? graphInAutograd(holder->tensor(), variables, names) : Graph();
    }
    std::vector tapes{tf::latestTape()};
    for (auto named = names.rbegin(); named != names.rend(); ++named) {
        tapes.push_back(tf::tapeIn(named->second));
    }
    for (const autograd::Tape* tape : tapes) {
        if (Graph graph = tape ? graphOnTape(*tape, holder->tensor(), variables, names) : Graph();
            !graph.boxes.empty()) {
            return graph;
        }
    }
    return {};
}

} // namespace

FirstCells firstCellsOf(const Tensor& tensor) {
    autograd::CellSample sample;
    sample.take(tensor);
    return {sample.cells(), tensor.count()};
}

void addArrival(Graph& graph, int from, int to, FirstCells gradient) {
    FirstCells total = gradient;
    const auto earlier = std::ranges::find(graph.arrivals.rbegin(), graph.arrivals.rend(), to, &Arrival::to);
    if (earlier != graph.arrivals.rend()) {
        total.cells.resize(std::min(total.cells.size(), earlier->total.cells.size()));
        for (std::size_t cell = 0; cell < total.cells.size(); ++cell) {
            total.cells[cell] = total.cells[cell].toDouble() + earlier->total.cells[cell].toDouble();
        }
    }
    graph.arrivals.push_back({from, to, std::move(gradient), std::move(total)});
}

Graph graphAround(const Workspace& workspace, const std::string& name) {
    Graph graph;
    workspace.tryOut("pass", [&](script::Interpreter& interpreter) {
        CellDebugger::bindShownLocals(interpreter);
        graph = graphOfValue(interpreter.run(name, "<view>"), interpreter);
    });
    return graph;
}

} // namespace td::gradients
