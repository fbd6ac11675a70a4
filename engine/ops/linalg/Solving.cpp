#include "engine/ops/cells/Families.h"
#include "engine/ops/core/Defining.h"
#include "engine/ops/linalg/HostMatrices.h"

#include <numeric>

namespace td::ops {
namespace {

Tensor solutionsOf(const char* operation, const Tensor& matrix, const Eliminated& eliminated) {
    if (std::ranges::count(eliminated.pivots(), 0.0) > 0) {
        throw failureOfClass("LinAlgError", operation,
                             "$1 is singular: its rows are not independent, so it has no inverse.", {matrix})
            .withHint("For the nearest answer, use lstsq or pinv.");
    }
    return eliminated.solutions();
}

// A cell of the result comes from the whole matrix, and of the right side only from its own column.
void declareSolution(const Tensor& result, const Tensor& matrices, const Tensor& right, const char* arithmetic) {
    if (cells::Rule* rule = cells::wholeMatrix(result, matrices, arithmetic)) {
        Shape shape = result.shape();
        shape[shape.rank() - 2] = right.size(-2);
        cells::Steps steps = cells::stepsAlong(shape, right.layout());
        steps.push_back(std::exchange(*(steps.end() - 2), 0));
        rule->reads(right, steps);
    }
}

// Whether `right` holds one vector for each matrix, and not a matrix.
bool holdsVectors(const Tensor& matrix, const Tensor& right) {
    return right.rank() == 1 || right.shape() == matrix.shape().slice(0, matrix.rank() - 1);
}

// From the singular values so that they exist for a singular matrix too.
Tensor cofactorsOf(const Tensor& matrix) {
    const SvdFactors factors = svd(autograd::detach(matrix));
    const std::int64_t side = matrix.size(-1);
    const Tensor others =
        prod(where(eye(side, side, DType::Bool, matrix.device()), 1, unsqueeze(factors.values, -2)), -1);
    const Tensor signs = unsqueeze(determinant(factors.u) * determinant(factors.vTransposed), -1);
    return matmul(factors.u * unsqueeze(signs * others, -2), factors.vTransposed);
}

Tensor determinantGradient(const Step& step) {
    const Tensor grad = unsqueeze(unsqueeze(step.grad, -1), -1);
    if (any(equal(step.result(), 0)).item().toBool()) {
        return grad * cofactorsOf(step.input());
    }
    return grad * unsqueeze(unsqueeze(step.result(), -1), -1) * transposedMatrices(inverse(step.input()));
}

Tensor pseudoInverseGradient(const Step& step) {
    const Tensor matrix = step.input();
    const Tensor pseudo = step.result();
    const Tensor back = transposedMatrices(pseudo);
    const Tensor grad = transposedMatrices(step.grad);
    return matmul(grad - matmul(matmul(matrix, pseudo), grad), matmul(pseudo, back)) +
           matmul(matmul(back, pseudo), grad - matmul(grad, matmul(pseudo, matrix))) -
           matmul(matmul(back, step.grad), back);
}

double defaultTolerance(const Tensor& matrix) {
    return epsilonOf(matrix.dtype()) * static_cast<double>(std::max(matrix.size(-2), matrix.size(-1)));
}

// For singular values, whether each counts as more than zero.
Tensor isSignificant(const Tensor& matrix, const Tensor& values, std::optional<double> tolerance) {
    return greater(values, slice(values, -1, {0, 1}) * tolerance.value_or(defaultTolerance(matrix)));
}

// A small matrix always goes by its singular values, and so gets the last digits that the frameworks print.
bool suitsQr(const Tensor& matrix) {
    return matrix.rank() == 2 && matrix.count() >= 256 && matrix.size(0) >= matrix.size(1);
}

// By a QR decomposition, if the matrix suits that and its columns are plainly independent. Otherwise absent.
Tensor quickSolution(const Tensor& matrix, const Tensor& right, std::optional<double> tolerance) {
    if (!suitsQr(matrix) || right.rank() != 2) {
        return {};
    }
    const std::optional<backend::Matrix> found = backend::fullRankSolution(
        matricesOf("lstsq", matrix)[0], matricesOf("lstsq", right)[0], tolerance.value_or(defaultTolerance(matrix)));
    return found ? fromDoubles(found->values, {found->rows, found->columns}, matrix.dtype(), matrix.device())
                 : Tensor();
}

// The rank is absent unless it is known without further work.
LeastSquaresFit fitOf(const Tensor& matrix, const Tensor& right, std::optional<double> tolerance) {
    requireRealMatrices("lstsq", matrix);
    if (holdsVectors(matrix, right)) {
        const auto [solution, rank] = fitOf(matrix, unsqueeze(right, -1), tolerance);
        return {named("LinalgLstsqBackward0", squeeze(solution, {-1})), rank};
    }
    requireRightSide("lstsq", matrix, right);
    if (const Tensor solution = isRecorded({matrix, right}) ? Tensor() : quickSolution(matrix, right, tolerance)) {
        declareSolution(solution, matrix, right, "lstsq({$0|, })");
        return {solution, full({}, matrix.size(1), DType::Int64, matrix.device())};
    }
    const Tensor pseudo = pseudoInverse(cast(matrix, DType::Float64), tolerance.value_or(defaultTolerance(matrix)));
    return {named("LinalgLstsqBackward0", cast(matmul(pseudo, cast(right, DType::Float64)), matrix.dtype())), {}};
}

} // namespace

Tensor inverse(const Tensor& matrix) {
    requireSquare("inv", matrix);
    const Tensor result = solutionsOf("inv", matrix, Eliminated("inv", matrix, Eliminated::Identity()));
    cells::wholeMatrix(result, matrix, "inv({$0|, })");
    return record("LinalgInvExBackward0", result, {matrix}, {theResult}, [](const Step& step) {
        const Tensor back = transposedMatrices(step.result());
        return -matmul(matmul(back, step.grad), back);
    });
}

Tensor determinant(const Tensor& matrix) {
    requireSquare("det", matrix);
    const Eliminated eliminated("det", Eliminated::Form::General, matrix);
    BatchOfResults results(matrix, {});
    for (std::int64_t each = 0, count = eliminated.count(); each < count; ++each) {
        const std::span<const double> pivots = eliminated.pivots(each);
        results.add(std::accumulate(pivots.begin(), pivots.end(), 1.0, std::multiplies()));
    }
    const Tensor result = results.tensor();
    cells::wholeMatrix(result, matrix, "det({$0|, })");
    return record("LinalgDetBackward0", result, {matrix}, {firstInput | theResult}, determinantGradient);
}

Tensor solve(const Tensor& matrix, const Tensor& right) {
    requireSquare("solve", matrix);
    if (holdsVectors(matrix, right)) {
        return named("LinalgSolveExBackward0", squeeze(solve(matrix, unsqueeze(right, -1)), {-1}), {matrix, right});
    }
    requireRightSide("solve", matrix, right);
    const Shape batch =
        broadcastShapes(matrix.shape().slice(0, matrix.rank() - 2), right.shape().slice(0, right.rank() - 2));
    const Tensor systems = withBatch(matrix, batch);
    const Tensor result =
        solutionsOf("solve", matrix, Eliminated("solve", Eliminated::Form::General, systems, withBatch(right, batch)));
    declareSolution(result, systems, right, "solve({$0|, })");
    return record("LinalgSolveExBackward0", result, {matrix, right}, {firstInput | theResult, firstInput},
                  [](const Step& step) {
                      const Tensor ofRight = matmul(transposedMatrices(inverse(step.input())), step.grad);
                      return step.which == 1 ? ofRight : -matmul(ofRight, transposedMatrices(step.result()));
                  });
}

Tensor pseudoInverse(const Tensor& matrix, std::optional<double> tolerance) {
    requireRealMatrices("pinv", matrix);
    const Tensor result = unrecorded([&] {
        if (const std::int64_t rows = matrix.size(-2); suitsQr(matrix) && rows <= 2 * matrix.size(-1)) {
            if (const Tensor found = quickSolution(matrix, eye(rows, rows, matrix.dtype()), tolerance)) {
                cells::wholeMatrix(found, matrix, "pinv({$0|, })");
                return found;
            }
        }
        const SvdFactors factors = svd(cast(matrix, DType::Float64), false);
        const Tensor scales = where(isSignificant(matrix, factors.values, tolerance), reciprocal(factors.values), 0);
        return cast(
            matmul(transposedMatrices(factors.vTransposed) * unsqueeze(scales, -2), transposedMatrices(factors.u)),
            matrix.dtype());
    });
    return record("LinalgPinvBackward0", result, {matrix}, {firstInput | theResult}, pseudoInverseGradient);
}

Tensor matrixRank(const Tensor& matrix, std::optional<double> tolerance) {
    const autograd::Unrecorded guard;
    requireRealMatrices("svd", matrix);
    if (quickSolution(matrix, zeros({matrix.size(-2), 0}, matrix.dtype()), tolerance)) {
        const Tensor rank = full({}, matrix.size(1), DType::Int64, matrix.device());
        cells::wholeMatrix(rank, matrix, "matrix_rank({$0|, })");
        return rank;
    }
    return sum(isSignificant(matrix, singularValues(matrix), tolerance), -1);
}

Tensor leastSquares(const Tensor& matrix, const Tensor& right, std::optional<double> tolerance) {
    return fitOf(matrix, right, tolerance).solution;
}

LeastSquaresFit leastSquaresWithRank(const Tensor& matrix, const Tensor& right, std::optional<double> tolerance) {
    const auto [solution, rank] = fitOf(matrix, right, tolerance);
    return {solution, rank ? rank : matrixRank(matrix, tolerance)};
}

Declarations solvingDeclarations() {
    static constinit const Operation declared[] = {
        {"inv",
         Family::Contraction,
         "A",
         "The matrix that undoes a square matrix.",
         {{{{2, 2, 2}}}, [](TensorList x) { return inverse(x[0]); }}},
        {"det",
         Family::Contraction,
         "A",
         "The determinant: how much a square matrix scales volumes.",
         {{{{2, 3, 3}}}, [](TensorList x) { return determinant(x[0]); }}},
        {"solve",
         Family::Contraction,
         "A, B",
         "Finds X in A @ X = B.",
         {{{{2, 3, 3}}, {{3}}}, [](TensorList x) { return solve(x[0], x[1]); }}},
        {"pinv",
         Family::Contraction,
         "A",
         "The nearest thing to an inverse, for any matrix.",
         {{{{3, 2}}},
          [](TensorList x) { return pseudoInverse(x[0]) + reverseDims(pseudoInverse(reverseDims(x[0]))); }}},
        {"lstsq",
         Family::Contraction,
         "A, B",
         "Finds the X that brings A @ X nearest to B.",
         {{{{4, 2}}, {{4}}}, [](TensorList x) { return leastSquares(x[0], x[1]); }}},
        {"matrix_rank",
         Family::Contraction,
         "A",
         "How many rows of a matrix are independent.",
         {{{{3, 2}}}, [](TensorList x) { return matrixRank(x[0]); }},
         false},
    };
    return declared;
}

} // namespace td::ops
