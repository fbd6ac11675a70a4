#pragma once

#include "engine/dialects/tf/core/Conversion.h"

namespace td::tf {

extern const Type sparseTensorType;

// `indices` has one row of int64 coordinates for each of `values`. Sparse tensors stay on the CPU.
Value makeSparse(Tensor indices, Dense values, const Shape& shape);

void defineSparseModule(ModuleBuilder& module);

} // namespace td::tf
