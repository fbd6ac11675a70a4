#pragma once

#include "engine/backend/LinearAlgebra.h"
#include "engine/tensor/Tensor.h"

#include <optional>

// Linear algebra over the last two axes of float32 and float64 tensors, worked out on the host in float64.
// A singular or indefinite matrix is a "LinAlgError".
namespace td::ops {

Tensor inverse(const Tensor& matrix);
Tensor determinant(const Tensor& matrix);
// X in matrix @ X = right, where `right` holds vectors or matrices.
Tensor solve(const Tensor& matrix, const Tensor& right);
Tensor cholesky(const Tensor& matrix);

// Singular values below `tolerance` times the largest count as zero; by default, epsilon times the longer side.
Tensor pseudoInverse(const Tensor& matrix, std::optional<double> tolerance = {});
Tensor matrixRank(const Tensor& matrix, std::optional<double> tolerance = {});
// The shortest X that brings matrix @ X nearest to `right`.
Tensor leastSquares(const Tensor& matrix, const Tensor& right, std::optional<double> tolerance = {});
struct LeastSquaresFit {
    Tensor solution;
    Tensor rank;
};
// Both at once, which is mostly quicker.
LeastSquaresFit leastSquaresWithRank(const Tensor& matrix, const Tensor& right, std::optional<double> tolerance = {});
// Of order 1, 2 or infinity, or their negatives. For the Frobenius norm, use norm over both axes.
Tensor matrixNorm(const Tensor& matrix, double order);

using backend::VectorSigns;

struct QrFactors {
    Tensor q;
    Tensor r;
};

struct SvdFactors {
    Tensor u;
    Tensor values; // falling
    Tensor vTransposed;
};

struct EigenFactors {
    Tensor values;  // rising
    Tensor vectors; // in columns
};

QrFactors qr(const Tensor& matrix, bool complete = false);
SvdFactors svd(const Tensor& matrix, bool complete = true, VectorSigns signs = VectorSigns::Lapack);
// Of a symmetric matrix, read from its lower triangle.
EigenFactors eigh(const Tensor& matrix, VectorSigns signs = VectorSigns::Lapack);
// The values of those two, without the work of the vectors.
Tensor singularValues(const Tensor& matrix);
Tensor symmetricEigenvalues(const Tensor& matrix);

} // namespace td::ops
