#pragma once

#include "engine/autograd/CellSample.h"
#include "engine/autograd/Extensions.h"
#include "engine/autograd/Reads.h"
#include <optional>

namespace td::autograd {

// Holds a `.grad`. A tensor shares it with its node, so that the node need not keep the tensor alive.
class GradientHolder final : public Counted {
public:
    const Tensor& get() const { return state_->gradient; }
    void set(Tensor gradient);

    // Call after a backward pass has added to the gradient, which had `earlierVersion`.
    void markAddedTo(std::uint64_t earlierVersion);
    // Call when a training step uses the gradient. Returns whether it still holds what an earlier step used.
    bool markUsed();

    // Whether no training step has used what the latest backward pass gave it, be that cleared since or not.
    bool awaitsStep() const { return state_->awaitsStep; }
    bool wasEverSet() const { return state_->wasEverSet; }
    // Whether a backward pass has run, anywhere, since it was made or last set.
    bool hasSeenPass() const { return state_->passesBefore != passesRun; }
    static inline constinit thread_local std::uint32_t passesRun = 0;

private:
    static constexpr std::uint64_t noVersion = UINT64_MAX;
    struct State {
        Tensor gradient;
        std::uint64_t usedVersion = noVersion; // at which it holds values that a step has used
        bool addedToUsed = false;
        bool awaitsStep = false;
        bool wasEverSet = false;
        std::uint32_t passesBefore = passesRun;
    };

    Journaled<State> state_;
};

// A value of the forward pass. It is an alias without links, so saving makes no cycle.
struct SavedValue {
    Tensor tensor;
    std::uint64_t edits = 0;
};

class Node;

// One input of a recorded operation.
struct Edge {
    Edge() {} // spares zeroing the samples

    Ref<Node> node; // null unless the input is in the graph
    Shape shape;
    DType dtype = DType::Float32;
    Device device;
    bool isFloatTensor = false; // and no number
    SavedValue saved;

    // For the Gradients view, if samples are wanted.
    const void* body = nullptr; // tells which tensor it was; it may be gone
    CellSample value;
    CellSample gradient;    // what the latest backward pass sent this way
    std::uint64_t pass = 0; // the number of that pass
};

// One result of a recorded operation, or a leaf, which has no inputs.
class Node : public Counted {
public:
    Node();
    ~Node() override;

    bool isLeaf() const { return inputs.empty(); }
    virtual Tensor gradient(const Step&) const { return {}; }
    // For a view of some cells of its input: where they lie in a row-major tensor of the input's shape.
    virtual std::optional<Layout> region() const { return {}; }

    // Call once its inputs are known: finding a view's node may have made a new one.
    void takeNextSequence();
    // Frees the saved values; reading one afterwards is an error.
    void releaseSavedValues();

    // Where the gradient of the result is added, for a leaf and after retain_grad.
    GradientHolder* holder() const { return holder_->get(); }
    void setHolder(GradientHolder* holder) { holder_.edit(*this) = holder; }

    Hook* hook() const { return hook_->get(); }
    void setHook(Hook* hook) { hook_.edit(*this) = hook; }

    const char* name = "AccumulateGrad";
    std::uint64_t sequence; // larger than that of every node that it depends on
    bool inGraph = false;   // false if only tapes know it
    std::vector<Edge, smallBlocks::Allocator<Edge>> inputs;
    SavedValue result;
    Ref<JointRule> joint; // takes the place of gradient() in a backward pass
    std::size_t resultIndex = 0;
    // For the last node of several that are one in PyTorch: the nodes that PyTorch's has as inputs.
    std::vector<Ref<Node>, smallBlocks::Allocator<Ref<Node>>> inputsAsOneStep;
    Counted* scriptObject = nullptr; // as Tensor::scriptObject
    mutable int slot = 0;            // scratch space for making a Plan
    CellSample received;             // the gradient of the result in the latest backward pass, if samples are wanted
    std::uint64_t pass = 0;          // the number of that pass

private:
    class Release;

    Journaled<Ref<GradientHolder>> holder_;
    Journaled<Ref<Hook>> hook_;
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

// Throws if it was freed, or has been changed since the node of this name saved it.
const Tensor& checkedValue(const SavedValue& saved, const char* nodeName);

// The tensor's node in the graph, or null.
Node* nodeOf(const Tensor& tensor);

} // namespace td::autograd
