#include "engine/ops/linalg/MatrixFunctions.h"

#include "engine/backend/GeneralEigen.h"
#include "engine/ops/cells/Families.h"
#include "engine/ops/core/Defining.h"
#include "engine/ops/linalg/HostMatrices.h"

#include <cmath>

namespace td::ops {
namespace {

class BatchOfComplexResults {
public:
    BatchOfComplexResults(const Tensor& model, const Shape& each) : real_(model, each), imaginary_(model, each) {}

    void add(const std::vector<std::complex<double>>& values) {
        std::vector<double> part(values.size());
        std::ranges::transform(values, part.begin(), [](std::complex<double> value) { return value.real(); });
        real_.add(part);
        std::ranges::transform(values, part.begin(), [](std::complex<double> value) { return value.imag(); });
        imaginary_.add(part);
    }

    Tensor madeFrom(const Tensor& matrix) const {
        const Tensor result = unrecorded([&] { return makeComplex(real_.tensor(), imaginary_.tensor()); });
        cells::wholeMatrix(result, matrix, "eig({$0|, })");
        return record("LinalgEigBackward0", result, {matrix}, {},
                      [](const Step&) -> Tensor { throw notSupported(Text("a gradient through eig")); });
    }

private:
    BatchOfResults real_;
    BatchOfResults imaginary_;
};

// A row of the result needs the rows that are solved before it, and of the right side only its own column.
void declareSubstitution(const Tensor& result, const Tensor& matrices, const Tensor& right, bool upper) {
    constexpr int ownRow = -4, readRow = -2, readColumn = -1;
    if (cells::Rule* rule = cells::wholeMatrix(result, matrices, "solve(…)")) {
        rule->bounds = {upper ? cells::atMost(*rule, readRow, readColumn) : cells::atMost(*rule, readColumn, readRow),
                        upper ? cells::atMost(*rule, ownRow, readRow) : cells::atMost(*rule, readRow, ownRow)};
        cells::Steps steps = cells::stepsAlong(result.shape(), right.layout());
        steps.push_back(0);
        steps.push_back(std::exchange(*(steps.end() - 3), 0));
        rule->reads(right, steps);
    }
}

} // namespace

EigenFactors eig(const Tensor& matrix, VectorSigns signs) {
    requireSquare("eig", matrix);
    BatchOfComplexResults values(matrix, {matrix.size(-1)});
    BatchOfComplexResults vectors(matrix, {matrix.size(-1), matrix.size(-1)});
    for (const backend::Matrix& each : matricesOf("eig", matrix)) {
        const backend::ComplexEigenpairs pairs = stoppable(backend::generalEigenpairs, each, signs);
        values.add(pairs.values);
        vectors.add(pairs.vectors);
    }
    return {values.madeFrom(matrix), vectors.madeFrom(matrix)};
}

Tensor solveTriangular(const Tensor& matrix, const Tensor& right, bool upper) {
    constexpr const char* name = "solve_triangular";
    requireSquare(name, matrix);
    requireRightSide(name, matrix, right);
    const Shape batch =
        broadcastShapes(matrix.shape().slice(0, matrix.rank() - 2), right.shape().slice(0, right.rank() - 2));
    const Tensor result = Eliminated(name, upper ? Eliminated::Form::Upper : Eliminated::Form::Lower,
                                     withBatch(matrix, batch), withBatch(right, batch))
                              .solutions();
    declareSubstitution(result, withBatch(matrix, batch), right, upper);
    return record("LinalgSolveTriangularBackward0", result, {matrix, right}, {firstInput | theResult, firstInput},
                  [upper](const Step& step) {
                      const Tensor ofRight = solveTriangular(transposedMatrices(step.input()), step.grad, !upper);
                      if (step.which == 1) {
                          return ofRight;
                      }
                      const Tensor whole = -matmul(ofRight, transposedMatrices(step.result()));
                      return upper ? triu(whole) : tril(whole);
                  });
}

SignedLogarithm logDeterminant(const Tensor& matrix) {
    requireSquare("slogdet", matrix);
    BatchOfResults signs(matrix, {});
    BatchOfResults logarithms(matrix, {});
    const Eliminated eliminated("slogdet", Eliminated::Form::General, matrix);
    for (std::int64_t each = 0, count = eliminated.count(); each < count; ++each) {
        double direction = 1, total = 0;
        for (const double pivot : eliminated.pivots(each)) {
            direction = pivot == 0 || direction == 0 ? 0 : pivot < 0 ? -direction : direction;
            total += std::log(std::abs(pivot));
        }
        signs.add(direction);
        logarithms.add(total);
    }
    const SignedLogarithm result{signs.tensor(), logarithms.tensor()};
    cells::wholeMatrix(result.sign, matrix, "sign(det({$0|, }))");
    cells::wholeMatrix(result.logarithm, matrix, "log(abs(det({$0|, })))");
    constexpr const char* name = "LinalgSlogdetBackward0";
    return {record(name, result.sign, {matrix}, {firstInput}, [](const Step& step) { return zerosLike(step.input()); }),
            record(name, result.logarithm, {matrix}, {firstInput}, [](const Step& step) {
                return unsqueeze(unsqueeze(step.grad, -1), -1) * transposedMatrices(inverse(step.input()));
            })};
}

// Halves the matrix until Taylor's series is exact, and squares the sum as often. The identity is added last, so that
// a small matrix keeps its digits in a batch with a large one.
Tensor matrixExponential(const Tensor& matrix) {
    requireSquare("matrix_exp", matrix);
    requireInexact("matrix_exp", matrix);
    if (matrix.count() == 0) {
        return clone(matrix);
    }
    const Tensor wide = cast(matrix, isComplex(matrix.dtype()) ? DType::Complex128 : DType::Float64);
    const double size = unrecorded([&] { return amax(nanToNumber(sum(abs(wide), -1), 0, 0)).item().toDouble(); });
    const int halvings = size > 0.5 ? std::ilogb(size) + 2 : 0;
    const Tensor small = wide * std::scalbn(1.0, -halvings);
    Tensor excess = small / 16;
    for (int order = 15; order > 0; --order) {
        excess = (small + matmul(small, excess)) / order;
    }
    for (int round = 0; round < halvings; ++round) {
        excess = 2 * excess + matmul(excess, excess);
    }
    const Tensor identity = eye(matrix.size(-1), matrix.size(-1), wide.dtype(), matrix.device());
    const Tensor result = cast(excess + identity, matrix.dtype());
    cells::wholeMatrix(result, matrix, "matrix_exp({$0|, })");
    return named("LinalgMatrixExpBackward0", result, {matrix});
}

Declarations matrixFunctionDeclarations() {
    static constinit const Operation declared[] = {
        {"eig",
         Family::Contraction,
         "A",
         "The eigenvalues and eigenvectors of any square matrix, as complex numbers.",
         {{{{3, 3}}}, [](TensorList x) { return eig(x[0]).values; }},
         false},
        {"solve_triangular",
         Family::Contraction,
         "A, B, upper=True",
         "Finds X in A @ X = B, for a triangular A.",
         {{{{3, 3}, 1, 2}, {{2, 3, 2}}}, [](TensorList x) { return solveTriangular(x[0], x[1], true); }}},
        {"slogdet",
         Family::Contraction,
         "A",
         "The determinant's sign, and the logarithm of its size.",
         {{{{2, 3, 3}}}, [](TensorList x) { return logDeterminant(x[0]).logarithm; }}},
        {"matrix_exp",
         Family::Contraction,
         "A",
         "Raises e to the power of a square matrix.",
         {{{{2, 2}, -1, 1}}, [](TensorList x) { return matrixExponential(x[0]); }}},
    };
    return declared;
}

} // namespace td::ops
