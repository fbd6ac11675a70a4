#pragma once

#include "engine/ops/pointwise/PointwiseOperation.h"

namespace td::ops {

// The cell rule of every pointwise operation, written with its operator if it has one, and otherwise as a call.
void declareCellRule(const PointwiseOperation& operation, const Tensor& result, TensorList operands);

} // namespace td::ops
