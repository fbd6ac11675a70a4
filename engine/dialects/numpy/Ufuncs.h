#pragma once

#include "engine/ops/pointwise/PointwiseOperation.h"

namespace td::numpy {

// A pointwise operation by NumPy's rules for dtypes and edge cases. Operands come from toOperand.
Tensor applyUfunc(const ops::PointwiseOperation& operation, TensorList operands, std::optional<DType> dtype = {});

// Finishes `target += ...` or `out=target`, which may narrow the result but not lower its kind.
void storeOutput(const Tensor& target, const Tensor& result);

// The @ operator.
Tensor matrixProduct(const Tensor& left, const Tensor& right);

} // namespace td::numpy
