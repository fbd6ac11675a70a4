#pragma once

#include "engine/autograd/Mode.h"
#include "engine/tensor/Tensor.h"

// A tensor's part in PyTorch's graph. The backward pass is started from engine/ops/core/Gradients.h.
namespace td::autograd {

class Hook;

bool requiresGrad(const Tensor& tensor);
// Throws for a dtype that cannot have gradients, and for switching off a tensor that is no leaf.
void setRequiresGrad(const Tensor& tensor, bool required);
bool isLeaf(const Tensor& tensor);

// `.grad`; absent until a backward pass reaches the tensor.
Tensor gradOf(const Tensor& tensor);
// An absent `gradient` clears it. Throws unless shape, dtype and device match.
void setGrad(const Tensor& tensor, const Tensor& gradient);

// Makes a tensor that is no leaf keep its gradient too.
void retainGrad(const Tensor& tensor);
bool retainsGrad(const Tensor& tensor);

// Null if it has none. A leaf keeps its hook while it is frozen.
Hook* hookOf(const Tensor& tensor);
void setHook(const Tensor& tensor, Hook& hook);

// "AddBackward0", or null for a leaf.
const char* gradFnName(const Tensor& tensor);
// Renames the node of a result that was just computed, if it has one. `name` must be a literal. Returns `result`.
Tensor named(const char* name, Tensor result);
// The same for a result of several operations, which `grad_fn` shows as one with these inputs.
Tensor named(const char* name, Tensor result, TensorList inputs);

// The same values, cut off from graphs and tapes.
inline Tensor detach(const Tensor& tensor) {
    return tensor.alias();
}
void detachInPlace(const Tensor& tensor);

// The tensor that a view is part of; absent for any other.
Tensor baseOf(const Tensor& tensor);

} // namespace td::autograd
