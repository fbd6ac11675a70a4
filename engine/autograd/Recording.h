#pragma once

#include "engine/autograd/Autograd.h"
#include "engine/autograd/Node.h"

// How an operation enters the graph and the tapes. Absent tensors may stand among the inputs.
namespace td::autograd {

bool isRecorded(TensorList inputs);

// For a new result that was not recorded: it remembers `cause` if an input had a history, and else the inputs' own Cut.
void followCut(const Tensor& result, TensorList inputs, Cut cause = Cut::WholeNumbers);

template <class Rule>
class NodeWithRule final : public Node {
public:
    explicit NodeWithRule(Rule rule) : rule_(std::move(rule)) {}
    Tensor gradient(const Step& step) const override { return rule_(step); }
    std::optional<Layout> region() const override {
        if constexpr (requires { rule_.regionIn(Shape()); }) {
            return rule_.regionIn(inputs[0].shape);
        }
        return {};
    }

private:
    Rule rule_;
};

void attach(const Ref<Node>& node, const char* name, const Tensor& result, TensorList inputs, Reads reads);

// Returns `result`, which must be new, after recording it if anything is interested. `rule` is like a GradientRule,
// and may capture what it needs besides tensors.
template <class Rule>
Tensor record(const char* name, Tensor result, TensorList inputs, Reads reads, Rule rule) {
    if (kindOf(result.dtype()) >= DTypeKind::Floating && isRecorded(inputs)) {
        attach(makeRef<NodeWithRule<Rule>>(std::move(rule)), name, result, inputs, reads);
    } else if (!Unrecorded::active()) {
        followCut(result, inputs);
    }
    return result;
}

// As attach, for the result of this number among those that share a rule. Attach them one straight after another.
void attachResult(const Ref<Node>& node, const char* name, const Tensor& result, TensorList inputs, JointRule& rule,
                  std::size_t index);
// Another node for a result of the same operation as `node`.
Ref<Node> nodeOfResult(const Node& node, std::size_t index);

// `forGraph` is false where only tapes need it.
SavedValue savedValueOf(const Tensor& tensor, bool forGraph);

// The result of `compute`, which nothing records: the forward pass of an operation that has a gradient of its own.
template <class Compute>
auto unrecorded(const Compute& compute) {
    const Unrecorded guard;
    return compute();
}

// Notes that the new `view` is part of `input`, so that a change to either reaches the other's history.
void markAsView(const Tensor& view, const Tensor& input, void (*relink)(const Tensor& view));
// For `relink`: gives `view` the history of `node`, whose one input is the base.
void relinkView(const Tensor& view, const Ref<Node>& node, const char* name);

// Throws if the tensor's restriction forbids changing it now.
void requireWritable(const Tensor& target);
// Throws if changing `target` in place would lose a leaf's gradient. Call it only for a recorded change.
void requireChangeable(const Tensor& target);
// After a recorded change in place: `target` now is what `successor` is to graphs and tapes.
void inheritHistory(const Tensor& target, const Tensor& successor);

} // namespace td::autograd
