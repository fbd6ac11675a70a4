#include "engine/backend/LinearAlgebra.h"

#include "engine/base/Error.h"
#include "engine/base/Memory.h"

// Small matrices gain little from vector code or blocked products, which take most of the time to compile.
#define EIGEN_DONT_VECTORIZE
#define EIGEN_NO_DEBUG
#include <Eigen/Cholesky>
#include <Eigen/Eigenvalues>
#include <Eigen/LU>
#include <Eigen/QR>
#include <Eigen/SVD>

namespace td::backend {
namespace {

using Eigen::MatrixXd;

// `cost` is the operation's price for each of rows * columns * min(rows, columns) steps, in that of an LU step.
MatrixXd toEigen(const Matrix& matrix, double cost = 0) {
    const auto steps =
        static_cast<double>(matrix.values.size()) * static_cast<double>(std::min(matrix.rows, matrix.columns));
    if (cost * steps > 3e10) {
        throw Error("RuntimeError",
                    Text("a {} x {} matrix is too large for this decomposition.", matrix.rows, matrix.columns))
            .withHint("TensorDesk decomposes small matrices only, since larger ones would take too long.");
    }
    memory::require(matrix.values.size(), 4 * sizeof(double));
    MatrixXd result(matrix.rows, matrix.columns);
    for (std::int64_t index = 0; index < result.size(); ++index) {
        result(index / matrix.columns, index % matrix.columns) = matrix.values[index];
    }
    return result;
}

Matrix fromEigen(const MatrixXd& matrix) {
    Matrix result{matrix.rows(), matrix.cols(), std::vector<double>(matrix.size())};
    for (std::int64_t index = 0; index < matrix.size(); ++index) {
        result.values[index] = matrix(index / matrix.cols(), index % matrix.cols());
    }
    return result;
}

MatrixXd identityOf(std::int64_t rows, std::int64_t columns) {
    memory::require(rows, 2 * columns * sizeof(double));
    return MatrixXd::Identity(rows, columns);
}

MatrixXd requireFinite(MatrixXd matrix) {
    if (!matrix.allFinite()) {
        throw Error("RuntimeError", "cannot decompose a matrix that contains NaN or infinity.");
    }
    return matrix;
}

// One reflection at a time: Eigen's blocked form would double this file's time to compile.
MatrixXd reflect(const MatrixXd& packed, const Eigen::VectorXd& factors, MatrixXd target) {
    Eigen::VectorXd space(target.cols());
    for (Eigen::Index step = factors.size() - 1; step >= 0; --step) {
        const Eigen::Index below = packed.rows() - step - 1;
        target.bottomRightCorner(below + 1, target.cols())
            .applyHouseholderOnTheLeft(packed.col(step).tail(below), factors[step], space.data());
    }
    return target;
}

std::pair<MatrixXd, MatrixXd> qrOf(MatrixXd packed, bool complete) {
    const Eigen::Index rows = packed.rows(), inner = complete ? rows : std::min(rows, packed.cols());
    Eigen::VectorXd factors(std::min(rows, packed.cols()));
    Eigen::internal::householder_qr_inplace_unblocked(packed, factors);
    MatrixXd upper = packed.topRows(inner).triangularView<Eigen::Upper>();
    return {reflect(packed, factors, identityOf(rows, inner)), std::move(upper)};
}

struct SingularParts {
    MatrixXd u;
    Eigen::VectorXd values;
    MatrixXd v;
};

// Jacobi's method works on the square factor of a QR decomposition.
SingularParts singularParts(const MatrixXd& matrix, bool complete) {
    if (matrix.rows() < matrix.cols()) {
        SingularParts parts = singularParts(matrix.transpose(), complete);
        parts.u.swap(parts.v);
        return parts;
    }
    const Eigen::Index size = matrix.cols();
    auto [q, r] = qrOf(matrix, complete);
    if (size == 0) {
        return {q, {}, {}};
    }
    const Eigen::JacobiSVD<MatrixXd, Eigen::NoQRPreconditioner> jacobi(r.topRows(size),
                                                                       Eigen::ComputeFullU | Eigen::ComputeFullV);
    q.leftCols(size) = MatrixXd(q.leftCols(size).lazyProduct(jacobi.matrixU()));
    return {q, jacobi.singularValues(), jacobi.matrixV()};
}

MatrixXd forSvd(const Matrix& matrix) {
    const auto shape = static_cast<double>(std::min(matrix.rows, matrix.columns)) /
                       static_cast<double>(std::max<std::int64_t>({matrix.rows, matrix.columns, 1}));
    return requireFinite(toEigen(matrix, 15 + 200 * shape));
}

} // namespace

double determinant(const Matrix& matrix) {
    return matrix.rows == 0 ? 1 : Eigen::PartialPivLU<MatrixXd>(toEigen(matrix, 1)).determinant();
}

std::optional<Matrix> solve(const Matrix& matrix, const Matrix& right) {
    if (matrix.rows == 0) {
        return right;
    }
    const Eigen::PartialPivLU<MatrixXd> factors(toEigen(matrix, 2));
    if ((factors.matrixLU().diagonal().array() == 0).any()) {
        return std::nullopt;
    }
    return right.columns == 0 ? right : fromEigen(factors.solve(toEigen(right)));
}

std::optional<Matrix> inverse(const Matrix& matrix) {
    return solve(matrix, fromEigen(identityOf(matrix.rows, matrix.rows)));
}

std::optional<Matrix> cholesky(const Matrix& matrix) {
    MatrixXd packed = toEigen(matrix, 1);
    const bool failed = Eigen::internal::llt_inplace<double, Eigen::Lower>::unblocked(packed) >= 0;
    if (failed || packed.diagonal().hasNaN()) {
        return std::nullopt;
    }
    return fromEigen(packed.triangularView<Eigen::Lower>());
}

Qr qr(const Matrix& matrix, bool complete) {
    const auto [q, r] = qrOf(toEigen(matrix, 10), complete);
    return {fromEigen(q), fromEigen(r)};
}

Svd svd(const Matrix& matrix, bool complete) {
    const SingularParts parts = singularParts(forSvd(matrix), complete);
    return {fromEigen(parts.u), {parts.values.begin(), parts.values.end()}, fromEigen(parts.v.transpose())};
}

Eigenpairs symmetricEigenpairs(const Matrix& matrix) {
    if (matrix.rows == 0) {
        return {};
    }
    const Eigen::SelfAdjointEigenSolver<MatrixXd> solver(
        requireFinite(toEigen(matrix, 20).triangularView<Eigen::Lower>()));
    return {{solver.eigenvalues().begin(), solver.eigenvalues().end()}, fromEigen(solver.eigenvectors())};
}

} // namespace td::backend
