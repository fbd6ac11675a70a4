#include "engine/autograd/Plan.h"

#include "engine/base/Stop.h"

#include <algorithm>
#include <atomic>

namespace td::autograd {
namespace {

constexpr std::size_t usualGraphSize = 16;

std::atomic<std::uint64_t> passesRun = 0;

using Nodes = std::vector<Node*, smallBlocks::Allocator<Node*>>;

Nodes nodesBehind(TensorList outputs) {
    Nodes nodes;
    nodes.reserve(usualGraphSize);
    const auto visit = [&nodes](Node* node) {
        // A slot left over from another plan cannot point at its own node in this list, so none needs clearing.
        const auto known = [&] {
            return static_cast<std::size_t>(node->slot) < nodes.size() && nodes[node->slot] == node;
        };
        if (node && !known()) {
            node->slot = static_cast<int>(nodes.size());
            nodes.push_back(node);
        }
    };
    for (const Tensor& output : outputs) {
        visit(nodeOf(output));
    }
    for (std::size_t next = 0; next < nodes.size(); ++next) {
        for (const Edge& edge : nodes[next]->inputs) {
            visit(edge.node.get());
        }
    }
    return nodes;
}

} // namespace

Plan Plan::ofGraph(TensorList outputs) {
    Nodes nodes = nodesBehind(outputs);
    // They were found from last to first, so this leaves the sort little to do.
    std::ranges::reverse(nodes);
    std::ranges::sort(nodes, {}, &Node::sequence);
    Plan plan;
    plan.slots_.reserve(nodes.size());
    plan.inputSlots_.reserve(2 * nodes.size());
    for (Node* node : nodes) {
        node->slot = plan.addSlot(node);
    }
    for (Slot& slot : plan.slots_) {
        slot.firstInput = plan.inputSlots_.size();
        for (const Edge& edge : slot.node->inputs) {
            plan.addInput(edge.node ? edge.node->slot : -1);
        }
    }
    return plan;
}

int Plan::addSlot(Ref<Node> node) {
    slots_.push_back({std::move(node), inputSlots_.size()});
    return slotCount() - 1;
}

int Plan::slotOf(const Node* node) const {
    return node && node->slot < slotCount() && nodeAt(node->slot) == node ? node->slot : -1;
}

void Plan::seed(int slot, const Tensor& gradient, const GradientArithmetic& arithmetic) {
    Tensor& total = slots_[slot].gradient;
    total = total ? arithmetic.add(total, gradient) : gradient;
}

std::span<const int> Plan::inputsOf(const Slot& slot) const {
    return std::span(inputSlots_).subspan(slot.firstInput, slot.node ? slot.node->inputs.size() : 0);
}

void Plan::run(const GradientArithmetic& arithmetic, bool releaseSavedValues) {
    const std::uint64_t pass = CellSample::areWanted() ? passesRun.fetch_add(1, std::memory_order_relaxed) + 1 : 0;
    for (Slot& slot : slots_) {
        slot.passesOn = std::ranges::any_of(inputsOf(slot), [this](int input) { return isNeeded(input); });
    }
    for (auto slot = slots_.rbegin(); slot != slots_.rend(); ++slot) {
        throwIfStopped();
        if (slot->passesOn && slot->gradient) {
            passOn(*slot, arithmetic, pass);
            if (releaseSavedValues) {
                slot->node->releaseSavedValues();
            }
        }
        if (!slot->wanted) {
            slot->gradient = {};
        }
    }
}

void Plan::passOn(const Slot& slot, const GradientArithmetic& arithmetic, std::uint64_t pass) {
    int which = 0;
    for (const int input : inputsOf(slot)) {
        Edge& edge = slot.node->inputs[which];
        const Step step(*slot.node, slot.gradient, which++);
        if (!isNeeded(input)) {
            continue;
        }
        if (isComplex(edge.dtype) || isComplex(slot.gradient.dtype())) {
            throw notSupported(Text("a gradient through complex tensors"));
        }
        if (const Tensor gradient = slot.node->gradient(step)) {
            const Tensor fitted = arithmetic.fit(gradient, *slot.node, edge);
            if (pass != 0) {
                edge.gradient.take(fitted);
                edge.pass = pass;
            }
            seed(input, fitted, arithmetic);
        }
    }
    if (pass != 0) {
        slot.node->received.take(slot.gradient);
        slot.node->pass = pass;
    }
}

} // namespace td::autograd
