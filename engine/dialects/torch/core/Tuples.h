#pragma once

#include "engine/dialects/torch/core/Script.h"
#include "engine/ops/reduction/Ordering.h"

// PyTorch's kinds of tuple.
namespace td::torch {

extern const Type sizeType;

// torch.Size([2, 3])
Value sizeValue(const Shape& shape);

Value tensorTuple(TensorList tensors);

// The result of a function such as "sort", whose items have names: a torch.return_types.sort.
Value namedResult(std::string_view function, TensorList tensors);
inline Value valuesAndIndices(std::string_view function, const ops::ValuesAndIndices& result) {
    return namedResult(function, {result.values, result.indices});
}

} // namespace td::torch
