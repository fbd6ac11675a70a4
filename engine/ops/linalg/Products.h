#pragma once

#include "engine/tensor/Tensor.h"

#include <string_view>

// Sums of products. Operands must share a dtype, except in outer and kron.
namespace td::ops {

// The @ operator: vectors, matrices, and batches of matrices that broadcast.
Tensor matmul(const Tensor& left, const Tensor& right);
// matmul for exactly these ranks: 2 and 2; 3 and 3; 2 and 1; 1 and 1.
Tensor mm(const Tensor& left, const Tensor& right);
Tensor bmm(const Tensor& left, const Tensor& right);
Tensor mv(const Tensor& matrix, const Tensor& vector);
Tensor dot(const Tensor& left, const Tensor& right);
// bias + left @ right, for matrices, in one pass.
Tensor addmm(const Tensor& bias, const Tensor& left, const Tensor& right);
Tensor matrixPower(const Tensor& matrix, std::int64_t exponent);

Tensor outer(const Tensor& left, const Tensor& right);
Tensor kron(const Tensor& left, const Tensor& right);
Tensor cross(const Tensor& left, const Tensor& right, std::int64_t dim = -1);
Tensor trace(const Tensor& matrix);
Tensor tensordot(const Tensor& left, const Tensor& right, const Dims& leftDims, const Dims& rightDims);
Tensor einsum(std::string_view equation, TensorList operands);

// The distance from each row of `left` to each row of `right`.
Tensor cdist(const Tensor& left, const Tensor& right, double p = 2);

} // namespace td::ops
