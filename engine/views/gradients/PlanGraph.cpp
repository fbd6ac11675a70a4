#include "engine/autograd/Autograd.h"
#include "engine/dialects/common/TensorValue.h"
#include "engine/ops/core/Rehearsal.h"
#include "engine/views/gradients/Sources.h"

#include <algorithm>
#include <bit>
#include <set>

namespace td::gradients {
namespace {

using autograd::CellSample;
using autograd::Edge;
using autograd::Plan;

// Puts back the samples of the passes that really ran, which a rehearsal writes over.
class KeptSamples {
public:
    explicit KeptSamples(const Plan& plan) {
        for (int slot = 0; slot < plan.slotCount(); ++slot) {
            if (autograd::Node* node = plan.nodeAt(slot)) {
                kept_.push_back({node->received, node->pass, node->received, node->pass});
                for (Edge& edge : node->inputs) {
                    kept_.push_back({edge.gradient, edge.pass, edge.gradient, edge.pass});
                }
            }
        }
    }
    ~KeptSamples() {
        for (const Kept& kept : kept_) {
            kept.live = kept.sample;
            kept.livePass = kept.pass;
        }
    }
    KeptSamples(const KeptSamples&) = delete;
    KeptSamples& operator=(const KeptSamples&) = delete;

private:
    struct Kept {
        CellSample& live;
        std::uint64_t& livePass;
        CellSample sample;
        std::uint64_t pass;
    };
    std::vector<Kept> kept_;
};

// "Mul" for "MulBackward0".
std::string forwardNameOf(std::string_view nodeName) {
    return std::string(nodeName.substr(0, nodeName.find("Backward")));
}

bool areSameCells(const std::vector<Scalar>& left, const std::vector<Scalar>& right) {
    return std::ranges::equal(left, right, [](const Scalar& one, const Scalar& other) {
        return std::bit_cast<std::uint64_t>(one.toDouble()) == std::bit_cast<std::uint64_t>(other.toDouble());
    });
}

class PlanReader {
public:
    PlanReader(Graph::Source source, Plan plan, const SlotFinder& slotOf, const Bindings& names)
        : graph_{source}, plan_(std::move(plan)) {
        for (const auto& [name, value] : names) {
            if (const auto* holder = value.as<dialects::TensorValue>()) {
                const Named named{name, holder->tensor()};
                namedSlots_.emplace(slotOf(named.tensor), named);
                namedBodies_.emplace(named.tensor.body(), named);
            }
        }
    }

    Graph read(int root, const Tensor& result) {
        chooseSlots(root);
        for (const int slot : slots_) {
            addBoxOfSlot(slot);
        }
        describe(graph_.boxes[0], result.shape(), firstCellsOf(result));
        for (const int slot : slots_) {
            connectInputsOf(slot);
        }
        if (graph_.source == Graph::Source::Autograd && isLatestPassWhole(root)) {
            readArrivals(root);
        } else {
            rehearse(root, result);
        }
        return std::move(graph_);
    }

private:
    struct Named {
        std::string name;
        Tensor tensor;
    };

    bool isOperation(int slot) const { return !plan_.inputsAt(slot).empty(); }

    std::span<const int> shownInputsAt(int slot) const {
        const std::span<const int> inputs = plan_.inputsAt(slot);
        return inputs.first(opened_.contains(slot) ? std::min(inputs.size(), mostInputsShown) : 0);
    }

    // The operations nearest to the result, and their inputs.
    void chooseSlots(int root) {
        std::vector<bool> reached(root + 1);
        reached[root] = true;
        slots_.insert(root);
        for (int slot = root; slot >= 0; --slot) {
            if (!reached[slot] || !isOperation(slot)) {
                continue;
            }
            if (slots_.contains(slot) && std::ssize(opened_) < mostOperationsShown) {
                opened_.insert(slot);
                slots_.insert(shownInputsAt(slot).begin(), shownInputsAt(slot).end());
                graph_.leavesInputsOut = graph_.leavesInputsOut || plan_.inputsAt(slot).size() > mostInputsShown;
            } else {
                ++graph_.operationsLeftOut;
            }
            for (const int input : plan_.inputsAt(slot)) {
                if (input >= 0) {
                    reached[input] = true;
                }
            }
        }
        slots_.erase(-1);
    }

    void addBoxOfSlot(int slot) {
        if (const autograd::Node* node = plan_.nodeAt(slot); node && node->hook() && node->hook()->isInUse()) {
            graph_.remark = "A tensor here has a hook, which may change its gradient after that has arrived.";
        }
        boxOfSlot_[slot] = static_cast<int>(graph_.boxes.size());
        Box& box = graph_.boxes.emplace_back();
        box.role = opened_.contains(slot) ? Box::Role::Operation
                   : isOperation(slot)    ? Box::Role::LeftOut
                                          : Box::Role::Leaf;
        box.operation = isOperation(slot) ? forwardNameOf(plan_.nodeAt(slot)->name) : "";
        if (const auto named = namedSlots_.find(slot); named != namedSlots_.end()) {
            box.name = named->second.name;
            if (const Tensor stored = autograd::gradOf(named->second.tensor)) {
                box.storedGradient = firstCellsOf(stored);
            }
        }
    }

    static void describe(Box& box, const Shape& shape, FirstCells value) {
        box.shape.emplace(shape.begin(), shape.end());
        box.value = std::move(value);
    }

    // The tensor may be gone and its address taken by another, so its shape and values must agree too.
    int boxOfConstant(const Edge& edge) {
        const auto named = namedBodies_.find(edge.body);
        const bool isNamed = named != namedBodies_.end() && named->second.tensor.shape() == edge.shape &&
                             areSameCells(firstCellsOf(named->second.tensor).cells, edge.value.cells());
        graph_.boxes.push_back({Box::Role::Constant, isNamed ? named->second.name : ""});
        return static_cast<int>(graph_.boxes.size()) - 1;
    }

    void connectInputsOf(int slot) {
        const std::span<const int> inputs = shownInputsAt(slot);
        for (std::size_t index = 0; index < inputs.size(); ++index) {
            if (const Edge& edge = plan_.nodeAt(slot)->inputs[index]; edge.body) {
                const int box = inputs[index] >= 0 ? boxOfSlot_[inputs[index]] : boxOfConstant(edge);
                describe(graph_.boxes[box], edge.shape, {edge.value.cells(), edge.shape.count()});
                graph_.boxes[boxOfSlot_[slot]].inputs.push_back(box);
            }
        }
    }

    // Whether a backward pass has run through the result, and no later one through a part of its graph.
    bool isLatestPassWhole(int root) const {
        const std::uint64_t pass = plan_.nodeAt(root)->pass;
        return pass != 0 && std::ranges::all_of(opened_, [&](int slot) { return plan_.nodeAt(slot)->pass <= pass; });
    }

    void readArrivals(int root) {
        const autograd::Node& last = *plan_.nodeAt(root);
        const std::vector<Scalar> received = last.received.cells();
        graph_.startsWithOnes = std::ranges::all_of(received, [](const Scalar& cell) { return cell.toDouble() == 1; });
        addArrival(graph_, Arrival::start, 0, {received, graph_.boxes[0].value.count});
        for (const int slot : opened_) {
            const std::span<const int> inputs = shownInputsAt(slot);
            for (std::size_t index = 0; index < inputs.size(); ++index) {
                if (const Edge& edge = plan_.nodeAt(slot)->inputs[index];
                    inputs[index] >= 0 && edge.pass == last.pass) {
                    addArrival(graph_, boxOfSlot_[slot], boxOfSlot_[inputs[index]],
                               {edge.gradient.cells(), edge.shape.count()});
                }
            }
        }
    }

    void rehearse(int root, const Tensor& result) {
        const KeptSamples kept(plan_);
        for (const int slot : slots_) {
            plan_.want(slot);
        }
        try {
            ops::rehearseBackward(plan_, root, result);
            readArrivals(root);
        } catch (const Error& error) {
            graph_.remark = Text("The backward pass cannot run: {}", error.message);
        }
    }

    Graph graph_;
    Plan plan_;
    std::map<int, Named> namedSlots_;
    std::map<const void*, Named> namedBodies_;
    std::set<int, std::greater<>> slots_;  // those that get a box, the latest first
    std::set<int, std::greater<>> opened_; // those whose inputs do too
    std::map<int, int> boxOfSlot_;
};

} // namespace

Graph graphOfPlan(Graph::Source source, Plan plan, const SlotFinder& slotOf, const Tensor& result,
                  const Bindings& names) {
    return PlanReader(source, std::move(plan), slotOf, names).read(slotOf(result), result);
}

} // namespace td::gradients
