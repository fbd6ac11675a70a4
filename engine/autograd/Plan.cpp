#include "engine/autograd/Plan.h"

#include <algorithm>

namespace td::autograd {
namespace {

constexpr std::size_t usualGraphSize = 16;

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
    ++slots_[slot].arrivals;
    Tensor& total = slots_[slot].gradient;
    total = total ? arithmetic.add(total, gradient) : gradient;
}

std::span<const int> Plan::inputsOf(const Slot& slot) const {
    return std::span(inputSlots_).subspan(slot.firstInput, slot.node ? slot.node->inputs.size() : 0);
}

} // namespace td::autograd
