#include "engine/backend/EigenSigns.h"

#include "engine/base/Error.h"

// Small matrices gain little from vector code, which takes most of the time to compile.
#define EIGEN_DONT_VECTORIZE
#define EIGEN_NO_DEBUG
#include <Eigen/Eigenvalues>
#include <Eigen/SVD>

namespace td::backend {
namespace {

using RowMajorMatrix = Eigen::Matrix<double, Eigen::Dynamic, Eigen::Dynamic, Eigen::RowMajor>;

Eigen::MatrixXd toEigen(const Matrix& matrix) {
    return RowMajorMatrix::Map(matrix.values.data(), matrix.rows, matrix.columns);
}

Matrix fromEigen(const Eigen::MatrixXd& matrix) {
    Matrix result{matrix.rows(), matrix.cols(), std::vector<double>(matrix.size())};
    RowMajorMatrix::Map(result.values.data(), result.rows, result.columns) = matrix;
    return result;
}

} // namespace

Svd jacobiSvd(const Matrix& matrix) {
    const Eigen::JacobiSVD<Eigen::MatrixXd, Eigen::NoQRPreconditioner> jacobi(toEigen(matrix), Eigen::ComputeFullU |
                                                                                                   Eigen::ComputeFullV);
    return {fromEigen(jacobi.matrixU()),
            {jacobi.singularValues().begin(), jacobi.singularValues().end()},
            fromEigen(jacobi.matrixV().transpose())};
}

Eigenpairs eigenpairsAsInEigen(const Matrix& matrix) {
    if (matrix.rows > 1144) {
        throw Error("RuntimeError",
                    Text("a {} x {} matrix is too large for this decomposition.", matrix.rows, matrix.columns))
            .withHint("TensorDesk decomposes small matrices only, since larger ones would take too long.");
    }
    const Eigen::SelfAdjointEigenSolver<Eigen::MatrixXd> solver(toEigen(matrix));
    return {{solver.eigenvalues().begin(), solver.eigenvalues().end()}, fromEigen(solver.eigenvectors())};
}

} // namespace td::backend
