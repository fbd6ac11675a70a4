#include "engine/autograd/Autograd.h"

#include "engine/autograd/Mode.h"
#include "engine/autograd/Node.h"
#include "engine/tensor/Promotion.h"
#include <algorithm>

namespace td::autograd {
namespace {

GradientHolder& holderOf(const Tensor& tensor) {
    if (!tensor.links().gradient) {
        tensor.editLinks().gradient = makeRef<GradientHolder>();
    }
    return static_cast<GradientHolder&>(*tensor.links().gradient);
}

Error misuse(Text message, const Tensor& tensor) {
    return Error("RuntimeError", std::move(message)).withOperands(operandsOf({tensor}));
}

} // namespace

bool requiresGrad(const Tensor& tensor) {
    if (!tensor.links().base) {
        return static_cast<bool>(tensor.links().node);
    }
    const Tensor base = baseOf(tensor);
    return nodeOf(tensor) || (base && base.links().node);
}

void setRequiresGrad(const Tensor& tensor, bool required) {
    Node* node = nodeOf(tensor);
    if (required == (node != nullptr)) {
        return;
    }
    if (node && !node->isLeaf()) {
        throw misuse("$1 was computed from other tensors, and only a leaf can stop requiring grad.", tensor)
            .withHint("For the same values without their history, use $1.detach()");
    }
    if (node) {
        node->setHolder(nullptr);
        tensor.editLinks().frozenHook = Ref<Hook>(node->hook());
        tensor.editLinks().node = nullptr;
        tensor.cut() = Cut::Frozen;
        return;
    }
    if (!isInexact(tensor.dtype())) {
        throw misuse(Text("a tensor of {} cannot require grad: gradients need floating point.", nameOf(tensor.dtype())),
                     tensor)
            .withHint("Write the values with a decimal point, as in 1.0, or convert with .float()");
    }
    if (tensor.restriction() == Restriction::Inference && !Mode::current().switches().inference) {
        throw misuse("$1 was made in inference mode, so it cannot require grad outside it.", tensor)
            .withHint("Use $1.clone(), or make it under torch.no_grad() instead.");
    }
    const auto leaf = makeRef<Node>();
    leaf->inGraph = true;
    leaf->setHolder(&holderOf(tensor));
    leaf->setHook(hookOf(tensor));
    tensor.editLinks().frozenHook = nullptr;
    tensor.editLinks().node = leaf;
    tensor.editLinks().relink = nullptr;
    tensor.cut() = Cut::None;
}

bool isLeaf(const Tensor& tensor) {
    const Node* node = nodeOf(tensor);
    return !node || node->isLeaf();
}

Tensor gradOf(const Tensor& tensor) {
    return tensor.links().gradient ? holderOf(tensor).get() : Tensor();
}

void setGrad(const Tensor& tensor, const Tensor& gradient) {
    if (gradient && gradient.sameAs(tensor)) {
        throw misuse("$1 cannot be its own grad.", tensor);
    }
    if (gradient && (gradient.shape() != tensor.shape() || gradient.dtype() != tensor.dtype() ||
                     gradient.device() != tensor.device())) {
        throw Error("RuntimeError", "the grad of $1 must have its shape, dtype and device, and $2 does not.")
            .withOperands(operandsOf({tensor, gradient}));
    }
    if (gradient || gradOf(tensor)) {
        holderOf(tensor).set(gradient);
    }
}

void retainGrad(const Tensor& tensor) {
    Node* node = nodeOf(tensor);
    if (!node) {
        throw misuse("$1 does not require grad, so it has none to retain.", tensor);
    }
    node->setHolder(&holderOf(tensor));
}

bool retainsGrad(const Tensor& tensor) {
    return !isLeaf(tensor) && nodeOf(tensor)->holder();
}

Hook* hookOf(const Tensor& tensor) {
    const Node* node = nodeOf(tensor);
    return node ? node->hook() : static_cast<Hook*>(tensor.links().frozenHook.get());
}

void setHook(const Tensor& tensor, Hook& hook) {
    if (Node* node = nodeOf(tensor)) {
        node->setHook(&hook);
    } else {
        tensor.editLinks().frozenHook = &hook;
    }
}

const char* gradFnName(const Tensor& tensor) {
    return isLeaf(tensor) ? nullptr : nodeOf(tensor)->name;
}

Tensor named(const char* name, Tensor result) {
    if (!isLeaf(result)) {
        nodeOf(result)->name = name;
    }
    return result;
}

Tensor named(const char* name, Tensor result, TensorList inputs) {
    if (isLeaf(result) || std::ranges::any_of(inputs, [&](const Tensor& input) { return input.sameAs(result); })) {
        return result;
    }
    Node& node = *nodeOf(result);
    node.name = name;
    node.inputsAsOneStep.clear();
    for (const Tensor& input : inputs) {
        node.inputsAsOneStep.emplace_back(input ? nodeOf(input) : nullptr);
    }
    return result;
}

void detachInPlace(const Tensor& tensor) {
    if (baseOf(tensor) && !isLeaf(tensor)) {
        throw misuse("$1 is a view, which cannot be detached in place.", tensor).withHint("Use $1.detach()");
    }
    tensor.cut() = tensor.links().node ? Cut::Detached : tensor.cut();
    tensor.editLinks().node = nullptr;
}

Tensor baseOf(const Tensor& tensor) {
    const Tensor base(static_cast<TensorBody*>(tensor.links().base.get()));
    // A base that was given other values with `.data =` has left its views behind.
    return base && base.sharesStorageWith(tensor) ? base : Tensor();
}

} // namespace td::autograd
