#pragma once

#include "engine/backend/LinearAlgebra.h"

// Eigen's own iterations, for the signs that TensorFlow's vectors have. They cannot look at Stop.
namespace td::backend {

// From this size on TensorFlow divides and conquers instead, with signs that nothing here follows.
inline constexpr std::int64_t smallestDividedSvd = 16;

// Of a square matrix.
Svd jacobiSvd(const Matrix& matrix);

// A matrix that would take more than seconds is refused with an Error.
Eigenpairs eigenpairsAsInEigen(const Matrix& matrix);

} // namespace td::backend
