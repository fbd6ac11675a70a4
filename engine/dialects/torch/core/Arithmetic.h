#pragma once

#include "engine/dialects/torch/core/TensorObject.h"
#include "engine/ops/pointwise/PointwiseOperation.h"

// Pointwise operations under the session's default dtype, with PyTorch's errors.
namespace td::torch {

// Bit N of `spareOperands` says that operand N is a temporary, whose memory may hold the result.
Tensor applyPointwise(const ops::PointwiseOperation& operation, TensorList operands, unsigned spareOperands = 0);
void applyPointwiseInto(const ops::PointwiseOperation& operation, const Tensor& target, TensorList operands);

// `left OP right`, where one may be a number.
Tensor applyOperator(BinaryOperator operation, const Tensor& left, const Tensor& right, unsigned spareOperands);

// Whether only the expression that is being evaluated holds this operand or argument. `w.grad` is a new object round a
// tensor that `w` keeps, so ask before copying the tensor's handle.
inline bool isTemporary(const TensorObject* object) {
    return object && object->referenceCount() == 1 && object->tensor().body()->referenceCount() == 1;
}

} // namespace td::torch
