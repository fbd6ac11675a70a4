#pragma once

#include "engine/autograd/Node.h"

namespace td::autograd {

// What the backward pass does with gradients. They are operations, so the layer above supplies them.
struct GradientArithmetic {
    // `total` is the pass's own, and may be reused.
    Tensor (*add)(const Tensor& total, const Tensor& more);
    // Sums, casts and moves a gradient to suit the input of `node` that it belongs to.
    Tensor (*fit)(const Tensor& gradient, const Node& node, const Edge& input);
    // Adds `part` to a region of `total`, as Node::region gives it. Nothing records this.
    void (*addToRegion)(Tensor& total, const Layout& region, const Tensor& part);
};

// One backward pass, over a graph or a tape. Each value has a slot, numbered in the order of the forward pass.
// Slots are visited from the last to the first, which adds gradients up in the order that PyTorch does.
class Plan {
public:
    // Everything that `outputs` depend on.
    static Plan ofGraph(TensorList outputs);

    // Adds the slot of a node's result, to be followed by the slot of each input, or -1. A source has no node.
    int addSlot(Ref<Node> node);
    void addInput(int slot) { inputSlots_.push_back(slot); }

    int slotCount() const { return static_cast<int>(slots_.size()); }
    Node* nodeAt(int slot) const { return slots_[slot].node.get(); }
    // One for each input of its node; -1 for an input that takes no gradient.
    std::span<const int> inputsAt(int slot) const { return inputsOf(slots_[slot]); }
    // In a plan of a graph, until another is made; -1 for a node that is not in it.
    int slotOf(const Node* node) const;

    void seed(int slot, const Tensor& gradient, const GradientArithmetic& arithmetic);
    // Only what leads to a wanted slot is computed.
    void want(int slot) { slots_[slot].wanted = true; }
    // Is handed the gradient of each wanted slot as soon as it is whole, in place of gradientAt.
    using Delivery = void (*)(Node& node, const Tensor& gradient);
    void run(const GradientArithmetic& arithmetic, bool releaseSavedValues, Delivery deliver = nullptr);
    // Of a wanted slot; absent if nothing reached it.
    Tensor& gradientAt(int slot) { return slots_[slot].gradient; }

private:
    struct Slot {
        Ref<Node> node;
        std::size_t firstInput = 0;
        bool wanted = false;
        bool passesOn = false; // to an input that is wanted or passes on
        bool finished = false;
        int arrivals = 0;
        int firstUser = -1; // the last to pass a gradient to it
        Tensor gradient;
    };
    class Pass;

    std::span<const int> inputsOf(const Slot& slot) const;
    bool isNeeded(int slot) const { return slot >= 0 && (slots_[slot].wanted || slots_[slot].passesOn); }

    std::vector<Slot, smallBlocks::Allocator<Slot>> slots_;
    std::vector<int, smallBlocks::Allocator<int>> inputSlots_;
};

} // namespace td::autograd
