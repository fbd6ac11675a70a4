#pragma once

#include "engine/tensor/Tensor.h"

// Facts about dtypes, and PyTorch's rules for mixing them.
namespace td {

// The narrowest dtype of the higher kind that serves both: int64 with float16 gives float16.
DType promoteTypes(DType left, DType right);

// As torch.result_type: a tensor with axes outranks a 0-d tensor, which outranks a number, unless of a higher kind.
// A floating number counts as `defaultFloat`.
DType resultType(TensorList operands, DType defaultFloat = DType::Float32);

// Whether an in-place operation may store a `from` result in a `to` tensor: never into a lower kind.
constexpr bool canCast(DType from, DType to) {
    return kindOf(from) <= kindOf(to);
}

// Floating or complex.
constexpr bool isInexact(DType dtype) {
    return kindOf(dtype) >= DTypeKind::Floating;
}

// complex64 gives float32; a real dtype gives itself.
DType realTypeOf(DType dtype);
// float64 gives complex128; any other real dtype gives complex64.
DType complexTypeOf(DType dtype);

// The finite extremes; for a complex dtype, those of its parts.
Scalar lowestOf(DType dtype);
Scalar highestOf(DType dtype);
// For inexact dtypes: the gap between 1 and the next value, and the smallest positive normal value.
double epsilonOf(DType dtype);
double tinyOf(DType dtype);

} // namespace td
