#include "engine/ops/cells/Families.h"
#include "engine/ops/core/Defining.h"
#include "engine/ops/linalg/HostMatrices.h"
#include "engine/ops/linalg/MatrixFunctions.h"

#include <cmath>

namespace td::ops {
namespace {

// The axes of a factor's cell rule, counted from the end.
enum FactorAxis { OwnRow = -4, OwnColumn, ReadRow, ReadColumn };

// The factor, made from the cells of `matrix` whose index along each pair's first axis is at most that along its
// second.
Tensor factorOf(const BatchOfResults& results, const Tensor& matrix, const char* arithmetic,
                std::initializer_list<std::pair<int, int>> limits = {}) {
    const Tensor factor = results.tensor();
    if (cells::Rule* rule = cells::wholeMatrix(factor, matrix, arithmetic)) {
        for (const auto& [lower, upper] : limits) {
            rule->bounds.push_back(cells::atMost(*rule, lower, upper));
        }
    }
    return factor;
}

// A cell of a triangular factor needs the leading part of the matrix that comes before it, and one more line: the
// lower triangle down to its column and its own row for Cholesky's L, the columns up to its row and its own for R.
Tensor triangleOf(const Tensor& factor, const Tensor& matrix, const char* arithmetic, bool isLower) {
    cells::Rule* rule = cells::wholeMatrix(factor, matrix, arithmetic);
    if (!rule) {
        return factor;
    }
    const int shorter = isLower ? OwnColumn : OwnRow;
    const int longer = isLower ? OwnRow : OwnColumn;
    const int across = isLower ? ReadRow : ReadColumn;
    rule->bounds = {cells::atMost(*rule, shorter, longer), cells::atMost(*rule, ReadColumn, shorter)};
    cells::Steps steps = rule->inputs[0].address.steps;
    std::swap(*(steps.end() + longer), *(steps.end() + across));
    rule->reads(matrix, steps);
    if (isLower) {
        rule->inputs[0].bounds = {cells::atMost(*rule, ReadColumn, ReadRow), cells::atMost(*rule, ReadRow, shorter)};
    }
    return factor;
}

// left @ diag(values) @ right
Tensor throughDiagonal(const Tensor& left, const Tensor& values, const Tensor& right) {
    return matmul(left * unsqueeze(values, -2), right);
}

// The input counts as symmetric, so its gradient is too.
Tensor choleskyGradient(const Step& step) {
    const Tensor lower = step.result();
    const Tensor inverted = inverse(lower);
    const Tensor product = tril(matmul(transpose(lower, -2, -1), step.grad));
    const Tensor symmetric = (product + transpose(tril(product, -1), -2, -1)) / 2;
    return matmul(matmul(transpose(inverted, -2, -1), symmetric), inverted);
}

// `grad` is that of one factor. The matrix is decomposed again, so that a second gradient passes.
Tensor qrGradient(const Tensor& matrix, const Tensor& grad, bool ofQ) {
    const auto [q, r] = qr(matrix);
    if (grad.shape() != (ofQ ? q : r).shape()) {
        throw failure("qr", "the complete decomposition of a tall matrix has no gradient.");
    }
    const std::int64_t count = r.size(-2);
    const Tensor inner = ofQ ? matmul(transposedMatrices(q), grad) : -matmul(grad, transposedMatrices(r));
    Tensor scaled = matmul(q, tril(inner - transposedMatrices(inner)));
    scaled = ofQ ? scaled + grad - matmul(q, inner) : scaled;
    const Tensor square =
        transposedMatrices(solveTriangular(narrow(r, -1, 0, count), transposedMatrices(scaled), true));
    Shape after = Shape::filled(matrix.rank(), 0);
    after[matrix.rank() - 1] = matrix.size(-1) - count;
    const Tensor whole = pad(square, Shape::filled(matrix.rank(), 0), after);
    return ofQ ? whole : whole + matmul(q, grad);
}

// How the vectors turn towards each other, which is the faster the closer their values are.
Tensor turnsBetween(const Tensor& vectors, const Tensor& grad, const Tensor& values) {
    const Tensor inner = matmul(transposedMatrices(vectors), grad);
    const Tensor diagonalOnes = eye(values.size(-1), values.size(-1), values.dtype(), values.device());
    return (inner - transposedMatrices(inner)) / (unsqueeze(values, -2) - unsqueeze(values, -1) + diagonalOnes);
}

// For the left vectors. With the sides exchanged it gives the transposed gradient for the right ones.
Tensor singularVectorGradient(const Tensor& own, const Tensor& values, const Tensor& other, const Tensor& grad) {
    const Tensor used = narrow(grad, -1, 0, values.size(-1));
    Tensor along = matmul(own, turnsBetween(own, used, square(values)) * unsqueeze(values, -2));
    if (own.size(-2) > own.size(-1)) {
        along = along + (used - matmul(own, matmul(transposedMatrices(own), used))) / unsqueeze(values, -2);
    }
    return matmul(along, transposedMatrices(other));
}

Tensor recordedSingularValues(const BatchOfResults& values, const Tensor& matrix) {
    return record("LinalgSvdBackward0", factorOf(values, matrix, "svd({$0|, })"), {matrix}, {firstInput},
                  [](const Step& step) {
                      const SvdFactors factors = svd(step.input(), false);
                      return throughDiagonal(factors.u, step.grad, factors.vTransposed);
                  });
}

Tensor fromTriangle(const BatchOfResults& factor, const Tensor& matrix) {
    return factorOf(factor, matrix, "eigh({$0|, })", {{ReadColumn, ReadRow}});
}

Tensor recordedEigenvalues(const BatchOfResults& values, const Tensor& matrix) {
    return record("LinalgEighBackward0", fromTriangle(values, matrix), {matrix}, {firstInput}, [](const Step& step) {
        const Tensor axes = eigh(step.input()).vectors;
        return throughDiagonal(axes, step.grad, transpose(axes, -2, -1));
    });
}

Tensor symmetricExample(const Tensor& matrix) {
    return matmul(matrix, reverseDims(matrix)) + eye(3, 3, matrix.dtype());
}

} // namespace

Tensor cholesky(const Tensor& matrix) {
    requireSquare("cholesky", matrix);
    const Eliminated eliminated("cholesky", Eliminated::Form::Cholesky, matrix);
    if (!std::ranges::all_of(eliminated.pivots(), [](double pivot) { return pivot > 0; })) {
        throw failureOfClass("LinAlgError", "cholesky", "$1 is not positive definite, so it has no Cholesky factor.",
                             {matrix});
    }
    return record("LinalgCholeskyExBackward0", triangleOf(eliminated.matrices(), matrix, "cholesky(…)", true), {matrix},
                  {theResult}, choleskyGradient);
}

QrFactors qr(const Tensor& matrix, bool complete) {
    const std::vector<backend::Matrix> matrices = matricesOf("qr", matrix);
    const std::int64_t inner = complete ? matrix.size(-2) : std::min(matrix.size(-2), matrix.size(-1));
    BatchOfResults q(matrix, {matrix.size(-2), inner});
    BatchOfResults r(matrix, {inner, matrix.size(-1)});
    for (const backend::Matrix& each : matrices) {
        backend::Qr factors = backend::qr(each, complete);
        q.add(std::move(factors.q.values));
        r.add(std::move(factors.r.values));
    }
    return {record("LinalgQrBackward0", factorOf(q, matrix, "qr({$0|, })", {{ReadColumn, OwnColumn}}), {matrix},
                   {firstInput}, [](const Step& step) { return qrGradient(step.input(), step.grad, true); }),
            record("LinalgQrBackward0", triangleOf(r.tensor(), matrix, "qr(…)", false), {matrix}, {firstInput},
                   [](const Step& step) { return qrGradient(step.input(), step.grad, false); })};
}

SvdFactors svd(const Tensor& matrix, bool complete, VectorSigns signs) {
    const std::vector<backend::Matrix> matrices = matricesOf("svd", matrix);
    const std::int64_t rows = matrix.size(-2);
    const std::int64_t columns = matrix.size(-1);
    const std::int64_t count = std::min(rows, columns);
    BatchOfResults u(matrix, {rows, complete ? rows : count});
    BatchOfResults values(matrix, {count});
    BatchOfResults vTransposed(matrix, {complete ? columns : count, columns});
    for (const backend::Matrix& each : matrices) {
        backend::Svd factors = backend::svd(each, complete, signs);
        u.add(std::move(factors.u.values));
        values.add(std::move(factors.values));
        vTransposed.add(std::move(factors.vTransposed.values));
    }
    constexpr const char* name = "LinalgSvdBackward0";
    const auto fromMatrix = [&](const BatchOfResults& factor) { return factorOf(factor, matrix, "svd({$0|, })"); };
    const auto ofLeft = [signs](const Step& step) {
        const SvdFactors factors = svd(step.input(), false, signs);
        return singularVectorGradient(factors.u, factors.values, transposedMatrices(factors.vTransposed), step.grad);
    };
    const auto ofRight = [signs](const Step& step) {
        const SvdFactors factors = svd(step.input(), false, signs);
        return transposedMatrices(singularVectorGradient(transposedMatrices(factors.vTransposed), factors.values,
                                                         factors.u, transposedMatrices(step.grad)));
    };
    const Tensor lengths = recordedSingularValues(values, matrix);
    return {record(name, fromMatrix(u), {matrix}, {firstInput}, ofLeft), lengths,
            record(name, fromMatrix(vTransposed), {matrix}, {firstInput}, ofRight)};
}

EigenFactors eigh(const Tensor& matrix, VectorSigns signs) {
    requireSquare("eigh", matrix);
    BatchOfResults values(matrix, {matrix.size(-1)});
    BatchOfResults vectors(matrix, {matrix.size(-1), matrix.size(-1)});
    for (const backend::Matrix& each : matricesOf("eigh", matrix)) {
        backend::Eigenpairs pairs = signs == VectorSigns::Eigen ? stoppable(backend::symmetricEigenpairs, each, signs)
                                                                : backend::symmetricEigenpairs(each, signs);
        values.add(std::move(pairs.values));
        vectors.add(std::move(pairs.vectors.values));
    }
    return {
        recordedEigenvalues(values, matrix),
        record("LinalgEighBackward0", fromTriangle(vectors, matrix), {matrix}, {firstInput}, [signs](const Step& step) {
            const auto [heights, axes] = eigh(step.input(), signs);
            return matmul(matmul(axes, turnsBetween(axes, step.grad, heights) / 2), transposedMatrices(axes));
        })};
}

Tensor singularValues(const Tensor& matrix) {
    const std::vector<backend::Matrix> matrices = matricesOf("svd", matrix);
    BatchOfResults values(matrix, {std::min(matrix.size(-2), matrix.size(-1))});
    for (const backend::Matrix& each : matrices) {
        values.add(backend::singularValues(each));
    }
    return recordedSingularValues(values, matrix);
}

Tensor symmetricEigenvalues(const Tensor& matrix) {
    requireSquare("eigh", matrix);
    BatchOfResults values(matrix, {matrix.size(-1)});
    for (const backend::Matrix& each : matricesOf("eigh", matrix)) {
        values.add(backend::symmetricEigenvalues(each));
    }
    return recordedEigenvalues(values, matrix);
}

Tensor matrixNorm(const Tensor& matrix, double order) {
    requireRankAtLeast("matrix_norm", matrix, 2);
    requireInexact("matrix_norm", matrix);
    const ReductionOperation& extreme = order > 0 ? amax : amin;
    if (std::abs(order) == 2) {
        return extreme(singularValues(matrix), -1);
    }
    if (std::abs(order) != 1 && !std::isinf(order)) {
        throw failure("matrix_norm", Text("a matrix has no norm of order {}.", order), {matrix});
    }
    return extreme(sum(abs(matrix), std::isinf(order) ? -1 : -2), -1);
}

Declarations factoringDeclarations() {
    static constinit const Operation declared[] = {
        {"cholesky",
         Family::Contraction,
         "A",
         "The lower triangle L for which L @ L.T is the matrix.",
         {{{{3, 3}}}, [](TensorList x) { return cholesky(symmetricExample(x[0])); }}},
        {"qr",
         Family::Contraction,
         "A, mode='reduced'",
         "Splits a matrix into a rotation and an upper triangle.",
         {{{{3, 2}}}, [](TensorList x) { return qr(x[0]).r; }}},
        {"svd",
         Family::Contraction,
         "A, full_matrices=True",
         "Splits a matrix into a rotation, a stretch and a rotation.",
         {{{{3, 2}}}, [](TensorList x) { return svd(x[0]).values; }}},
        {"eigh",
         Family::Contraction,
         "A",
         "The eigenvalues and eigenvectors of a symmetric matrix.",
         {{{{3, 3}}}, [](TensorList x) { return eigh(symmetricExample(x[0])).values; }}},
        {"matrix_norm",
         Family::Reduction,
         "A, ord",
         "How much a matrix can lengthen a vector.",
         {{{{3, 2}}}, [](TensorList x) { return matrixNorm(x[0], 1); }}},
    };
    return declared;
}

} // namespace td::ops
