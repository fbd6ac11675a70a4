#pragma once

#include <cstdint>
#include <optional>
#include <vector>

// The decompositions of real matrices that go by reflections, on the host whatever the device. They look at Stop,
// except with VectorSigns::Eigen. For those that go by elimination, see MatrixKernels.h.
namespace td::backend {

struct Matrix {
    std::int64_t rows = 0;
    std::int64_t columns = 0;
    std::vector<double> values; // row-major
};

struct Qr {
    Matrix q;
    Matrix r;
};

// With LAPACK's signs. Unless `complete`, q has min(rows, columns) columns.
Qr qr(const Matrix& matrix, bool complete);

// The X that brings matrix @ X nearest to `right`, for a matrix that is no wider than tall. Nothing unless it is plain
// that every singular value is above `tolerance` times the largest.
std::optional<Matrix> fullRankSolution(const Matrix& matrix, const Matrix& right, double tolerance);

// Whose signs the vectors of svd and symmetricEigenpairs have: NumPy's and PyTorch's, which depend on the precision
// that LAPACK works in, or TensorFlow's.
enum class VectorSigns : std::uint8_t { Lapack, LapackSingle, Eigen };

struct Svd {
    Matrix u;
    std::vector<double> values; // falling
    Matrix vTransposed;
};

// Unless `complete`, there are min(rows, columns) vectors on each side.
Svd svd(const Matrix& matrix, bool complete, VectorSigns signs = VectorSigns::Lapack);
std::vector<double> singularValues(const Matrix& matrix);

struct Eigenpairs {
    std::vector<double> values; // rising
    Matrix vectors;             // in columns
};

// Of a symmetric matrix, read from the lower triangle.
Eigenpairs symmetricEigenpairs(const Matrix& matrix, VectorSigns signs = VectorSigns::Lapack);
std::vector<double> symmetricEigenvalues(const Matrix& matrix);

} // namespace td::backend
