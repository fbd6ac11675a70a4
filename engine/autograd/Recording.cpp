#include "engine/autograd/Recording.h"

#include "engine/autograd/Tape.h"
#include "engine/tensor/Promotion.h"

namespace td::autograd {
namespace {

bool anyRequiresGrad(TensorList inputs) {
    for (const Tensor& input : inputs) {
        if (input && requiresGrad(input)) {
            return true;
        }
    }
    return false;
}

bool tracksAny(const Tape& tape, TensorList inputs) {
    for (const Tensor& input : inputs) {
        if (input && tape.tracks(input)) {
            return true;
        }
    }
    return false;
}

bool isOnAnyTape(const Mode& mode, TensorList inputs) {
    for (const Ref<Tape>& tape : mode.tapes()) {
        if (tracksAny(*tape, inputs)) {
            return true;
        }
    }
    return false;
}

void addEdges(Node& node, TensorList inputs) {
    node.inputs.reserve(inputs.size());
    for (const Tensor& input : inputs) {
        Edge& edge = node.inputs.emplace_back();
        if (!input) {
            continue;
        }
        edge.node = node.inGraph ? nodeOf(input) : nullptr;
        edge.shape = input.shape();
        edge.dtype = input.dtype();
        edge.device = input.device();
        edge.isFloatTensor = isInexact(input.dtype()) && !input.isNumber();
        if (CellSample::areWanted()) {
            edge.body = input.body();
            edge.value.take(input);
        }
        if (edge.node && edge.node->sequence > node.sequence) {
            node.takeNextSequence();
        }
    }
}

void saveWhatIsRead(Node& node, const Tensor& result, TensorList inputs, Reads reads) {
    const Mode& mode = Mode::current();
    const unsigned readFor[] = {reads.forFirst, reads.forSecond, reads.forThird};
    const std::size_t count = std::min(inputs.size(), std::size(readFor));
    unsigned read = 0;
    for (std::size_t index = 0; index < count; ++index) {
        if (node.inputs[index].node || isOnAnyTape(mode, inputs.subspan(index, 1))) {
            read |= readFor[index];
        }
    }
    for (std::size_t index = 0; index < count; ++index) {
        if ((read >> index & 1) && inputs[index]) {
            node.inputs[index].saved = savedValueOf(inputs[index], node.inGraph);
        }
    }
    if (read & theResult) {
        node.result = savedValueOf(result, false);
    }
}

} // namespace

SavedValue savedValueOf(const Tensor& tensor, bool forGraph) {
    if (tensor.isNumber()) {
        return {tensor, tensor.edits()};
    }
    if (forGraph && tensor.restriction() == Restriction::Inference) {
        throw Error("RuntimeError", "$1 was made in inference mode, so it cannot be saved for a gradient.")
            .withOperands(operandsOf({tensor}))
            .withHint("Use $1.clone(), or make it under torch.no_grad() instead.");
    }
    if (forGraph && tensor.tapeIdentity() == 0) {
        return {tensor.savedAlias(), tensor.edits()};
    }
    Tensor snapshot = tensor.alias();
    snapshot.tapeIdentity() = tensor.tapeIdentity();
    return {std::move(snapshot), tensor.edits()};
}

bool isRecorded(TensorList inputs) {
    if (Unrecorded::active()) {
        return false;
    }
    const Mode& mode = Mode::current();
    return (mode.gradEnabled() && anyRequiresGrad(inputs)) || isOnAnyTape(mode, inputs);
}

void followCut(const Tensor& result, TensorList inputs, Cut cause) {
    const Mode& mode = Mode::current();
    Cut found = isOnAnyTape(mode, inputs) ? cause : Cut::None;
    const Cut ofGraph = mode.gradEnabled() ? cause : Cut::NoGrad;
    for (const Tensor& input : inputs) {
        if (input) {
            found = std::max(found, input.links().node ? ofGraph : input.cut());
        }
    }
    result.cut() = found;
}

void attach(const Ref<Node>& node, const char* name, const Tensor& result, TensorList inputs, Reads reads) {
    const Mode& mode = Mode::current();
    node->name = name;
    node->inGraph = mode.gradEnabled() && anyRequiresGrad(inputs);
    addEdges(*node, inputs);
    for (const Ref<Tape>& tape : mode.tapes()) {
        if (tracksAny(*tape, inputs)) {
            tape->add(*node, inputs, result);
        }
    }
    saveWhatIsRead(*node, result, inputs, reads);
    if (node->inGraph) {
        result.editLinks().node = node;
    }
}

void attachResult(const Ref<Node>& node, const char* name, const Tensor& result, TensorList inputs, JointRule& rule,
                  std::size_t index) {
    attach(node, name, result, inputs, {});
    node->joint = &rule;
    node->resultIndex = index;
    rule.sequence = rule.sequence == 0 ? node->sequence : rule.sequence;
    node->sequence = rule.sequence;
}

Ref<Node> nodeOfResult(const Node& node, std::size_t index) {
    Ref<Node> other = makeRef<Node>();
    other->name = node.name;
    other->sequence = node.sequence;
    other->inGraph = true;
    other->inputs = node.inputs;
    other->joint = node.joint;
    other->resultIndex = index;
    return other;
}

void markAsView(const Tensor& view, const Tensor& input, void (*relink)(const Tensor& view)) {
    if (Unrecorded::active()) {
        return;
    }
    // A view that was made a leaf, as in arange(6.).view(2, 3).requires_grad_(), is the base of its own views.
    const Node* node = nodeOf(input);
    const Tensor outer = node && node->isLeaf() ? Tensor() : baseOf(input);
    const bool followsBase = Mode::current().gradEnabled() && (!outer || input.links().relink);
    GraphLinks& links = view.editLinks();
    links.base = (outer ? outer : input).body();
    links.relink = followsBase ? relink : nullptr;
    links.linkedVersion = view.edits();
}

void relinkView(const Tensor& view, const Ref<Node>& node, const char* name) {
    const Node* earlier = static_cast<Node*>(view.links().node.get());
    if (node) {
        node->name = name;
        node->inGraph = true;
        addEdges(*node, {baseOf(view)});
        node->setHolder(earlier ? earlier->holder() : nullptr);
    }
    GraphLinks& links = view.editLinks();
    links.node = node;
    links.linkedVersion = view.edits();
}

void requireWritable(const Tensor& target) {
    if (target.restriction() == Restriction::ReadOnly) {
        throw Error("ValueError", "this array is a read-only view, so it cannot be changed.")
            .withHint("Change a .copy() of it, or the array that it is a view of.");
    }
    if (target.restriction() == Restriction::Inference && !Mode::current().switches().inference) {
        throw Error("RuntimeError", "$1 was made in inference mode, and cannot be changed in place outside it.")
            .withOperands(operandsOf({target}))
            .withHint("Use $1.clone(), or make it under torch.no_grad() instead.");
    }
}

void requireChangeable(const Tensor& target) {
    if (!Mode::current().gradEnabled()) {
        return;
    }
    const Tensor base = baseOf(target);
    const auto refusal = [&](Text cause) {
        return Error("RuntimeError", std::move(cause))
            .withOperands(operandsOf({target}))
            .withHint("To update it, as in a training step, do so inside `with torch.no_grad():`. "
                      "Otherwise compute a new tensor, or change a clone().");
    };
    if (const Node* node = nodeOf(target); node && node->isLeaf()) {
        throw refusal("$1 is a leaf that requires grad, so it cannot be changed in place.");
    }
    if (const Node* node = nodeOf(target); node && node->joint && base && !target.links().relink) {
        throw Error("RuntimeError",
                    Text("$1 is a view whose gradient goes through {}, so it cannot be changed in place.", node->name))
            .withOperands(operandsOf({target}))
            .withHint("After a backward hook or a Function that returns its input, leave out inplace=True, or change a "
                      "clone().");
    }
    if (const Node* node = base ? nodeOf(base) : nullptr; node && node->isLeaf()) {
        throw refusal("these cells belong to a leaf that requires grad, so they cannot be changed in place.");
    }
    if (base && !target.links().relink) {
        throw refusal("$1 is a view that was made under no_grad, so a change to it cannot be recorded.");
    }
}

void inheritHistory(const Tensor& target, const Tensor& successor) {
    Node* earlier = static_cast<Node*>(target.links().node.get());
    Node* node = nodeOf(successor);
    if (earlier && node && earlier != node && earlier->holder()) {
        node->setHolder(earlier->holder());
        earlier->setHolder(nullptr);
    }
    if (node) {
        target.editLinks().node = Ref<Node>(node);
    }
    target.tapeIdentity() = successor.tapeIdentity();
}

} // namespace td::autograd
