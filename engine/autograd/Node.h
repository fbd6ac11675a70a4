#pragma once

#include "engine/autograd/Reads.h"

namespace td::autograd {

// Holds a `.grad`. A tensor shares it with its node, so that the node need not keep the tensor alive.
class GradientHolder final : public Counted {
public:
    const Tensor& get() const { return *gradient_; }
    void set(Tensor gradient) { gradient_.edit(*this) = std::move(gradient); }

private:
    Journaled<Tensor> gradient_;
};

// A value of the forward pass. It is an alias without links, so saving makes no cycle.
struct SavedValue {
    Tensor tensor;
    std::uint64_t version = 0;
};

class Node;

// One input of a recorded operation.
struct Edge {
    Ref<Node> node; // null unless the input is in the graph
    Shape shape;
    DType dtype = DType::Float32;
    Device device;
    SavedValue saved;
};

// One recorded operation with one result, or a leaf, which has no inputs.
class Node : public Counted {
public:
    Node();
    ~Node() override;

    bool isLeaf() const { return inputs.empty(); }
    virtual Tensor gradient(const Step&) const { return {}; }

    // Frees the saved values; reading one afterwards is an error.
    void releaseSavedValues();

    // Where the gradient of the result is added, for a leaf and after retain_grad.
    GradientHolder* holder() const { return holder_->get(); }
    void setHolder(GradientHolder* holder) { holder_.edit(*this) = holder; }

    const char* name = "AccumulateGrad";
    const std::uint64_t sequence; // larger than that of every node before it
    bool inGraph = false;         // false if only tapes know it
    std::vector<Edge> inputs;
    SavedValue result;
    mutable int slot = 0; // scratch space for making a Plan

private:
    class Release;

    Journaled<Ref<GradientHolder>> holder_;
    Stamp stamp_;
};

// What a GradientRule sees.
class Step {
public:
    Step(Node& node, const Tensor& grad, int which) : grad(grad), which(which), node_(node) {}

    // Saved values; the operation's Reads must name them.
    Tensor input(int index = 0) const { return unpack(node_.inputs[index].saved, node_.inputs[index].node.get()); }
    Tensor result() const { return unpack(node_.result, node_.inGraph ? &node_ : nullptr); }

    const Shape& inputShape(int index = 0) const { return node_.inputs[index].shape; }

    const Tensor& grad; // of the result
    const int which;    // the input whose gradient is wanted

private:
    Tensor unpack(const SavedValue& saved, Node* origin) const;

    Node& node_;
};

// The tensor's node in the graph, or null.
Node* nodeOf(const Tensor& tensor);

} // namespace td::autograd
