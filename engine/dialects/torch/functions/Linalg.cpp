#include "engine/dialects/common/Arguments.h"
#include "engine/dialects/torch/core/Constants.h"
#include "engine/dialects/torch/core/Tuples.h"
#include "engine/dialects/torch/functions/Families.h"
#include "engine/ops/Ops.h"
#include "engine/ops/linalg/MatrixFunctions.h"

namespace td::torch {
namespace {

constexpr Traits inexactOnly{.refuses = wholeNumbers};

Tensor normInput(const Tensor& input, Call& c) {
    return ops::cast(input, dtypeArgument(c).value_or(input.dtype()));
}

Tensor vectorNorm(const Tensor& input, Call& c) {
    const bool frobenius = !c.has(1) || (c[1].as<script::Str>() && c.text(1) == "fro");
    return ops::norm(normInput(input, c), frobenius ? 2 : c.real(1), axesArgument(c, "dim"), c.boolean("keepdim"));
}

Tensor matrixNormOver(const Tensor& input, Call& c, const Dims& dims) {
    if (dims.rank() != 2 || input.rank() < 2) {
        throw Error("RuntimeError", "a matrix norm needs two axes of $1.").withOperands(operandsOf({input}));
    }
    const std::string word = c[1].as<script::Str>() ? c.text(1) : c.has(1) ? "" : "fro";
    if (word == "fro") {
        return ops::norm(normInput(input, c), 2, dims, c.boolean("keepdim"));
    }
    if (!word.empty() && word != "nuc") {
        throw Error("RuntimeError", Text("there is no matrix norm called '{}'.", word))
            .withHint("Use 'fro', 'nuc', 1, 2 or inf.");
    }
    const Tensor matrices = ops::moveDims(normInput(input, c), dims, {-2, -1});
    const Tensor norms =
        word.empty() ? ops::matrixNorm(matrices, c.real(1)) : ops::sum(ops::singularValues(matrices), -1);
    Shape kept = input.shape();
    kept[axisOf(dims[0], input.rank())] = 1;
    kept[axisOf(dims[1], input.rank())] = 1;
    return c.boolean("keepdim") ? ops::reshape(norms, kept) : norms;
}

// linalg.norm measures a matrix if it is given two dims, or an order and a tensor with two axes.
Tensor vectorOrMatrixNorm(const Tensor& input, Call& c) {
    const Dims dims = c.has("dim") ? dialects::readShape(c["dim"]) : Dims{0, 1};
    const bool ofVectors = c.has("dim") ? dims.rank() == 1 : !c.has(1) || input.rank() == 1;
    if (ofVectors) {
        return vectorNorm(input, c);
    }
    if (!c.has("dim") && input.rank() != 2) {
        throw Error("RuntimeError", Text("with ord and no dim, norm needs 1 or 2 axes, and $1 has {}.", input.rank()))
            .withOperands(operandsOf({input}));
    }
    return matrixNormOver(input, c, dims);
}

Tensor olderNorm(const Tensor& input, Call& c) {
    const bool nuclear = c[1].as<script::Str>() && c.text(1) != "fro";
    return nuclear ? vectorOrMatrixNorm(input, c) : vectorNorm(input, c);
}

// As PyTorch's default driver, which reports no residuals and no singular values.
Value fitLeastSquares(const Tensor& matrix, Call& c) {
    const auto [solution, rank] = ops::leastSquaresWithRank(matrix, tensorArgument(c, 1), c.optionalReal("rcond"));
    const Tensor nothing = ops::zeros({0}, matrix.dtype(), matrix.device());
    return namedResult("linalg_lstsq", {solution, nothing, rank, nothing.alias()});
}

Tensor inverseOf(const Tensor& matrix, Call&) {
    return ops::inverse(matrix);
}

Tensor determinantOf(const Tensor& matrix, Call&) {
    return ops::determinant(matrix);
}

Tensor pseudoInverseOf(const Tensor& matrix, Call& c) {
    return ops::pseudoInverse(matrix, c.optionalReal("rcond"));
}

Value signedLogarithmOf(const char* function, const Tensor& matrix) {
    const ops::SignedLogarithm parts = ops::logDeterminant(matrix);
    return namedResult(function, {parts.sign, parts.logarithm});
}

Tensor substituted(const Tensor& given, Call& c) {
    const auto turned = [](const Tensor& matrices) { return ops::transpose(matrices, -2, -1); };
    Tensor matrix = given;
    if (c.boolean("unitriangular")) {
        matrix = ops::where(ops::eye(given.size(-2), given.size(-1), DType::Bool, given.device()), 1, given);
    }
    return c.boolean("left")
               ? ops::solveTriangular(matrix, tensorArgument(c, 1), c.boolean("upper"))
               : turned(ops::solveTriangular(turned(matrix), turned(tensorArgument(c, 1)), !c.boolean("upper")));
}

// eigh reads the lower triangle.
Tensor chosenTriangle(const Tensor& matrix, const Call& c) {
    return c.choice("UPLO", {"L", "U"}) == 0 ? matrix : ops::transpose(matrix, -2, -1);
}

void declareFactors(const Binder& linalg) {
    linalg.add(
        "eig", "A|input",
        [](const Tensor& x, Call&) {
            const ops::EigenFactors factors = ops::eig(x, vectorSignsFor(x));
            return namedResult("linalg_eig", {factors.values, factors.vectors});
        },
        inexactOnly);
    linalg.add("eigvals", "A|input", [](const Tensor& x, Call&) { return ops::eig(x, vectorSignsFor(x)).values; },
               {.refuses = wholeNumbers, .help = "The eigenvalues of any square matrix, as complex numbers."});
    linalg.add(
        "cholesky", "A, *, upper=False",
        [](const Tensor& x, Call& c) {
            return c.boolean(1) ? ops::transpose(ops::cholesky(x), -2, -1) : ops::cholesky(x);
        },
        inexactOnly);
    linalg.add("qr", "A, mode='reduced'",
               [](const Tensor& x, Call& c) {
                   const std::size_t mode = c.choice(1, {"reduced", "complete", "r"});
                   const ops::QrFactors factors = ops::qr(x, mode == 1);
                   return namedResult("linalg_qr",
                                      {mode == 2 ? ops::zeros({0}, x.dtype(), x.device()) : factors.q, factors.r});
               },
               {.refuses = wholeNumbers, .help = "Splits a matrix into an orthogonal and a triangular one."});
    linalg.add("svd", "A, full_matrices=True, *, !driver=None",
               [](const Tensor& x, Call& c) {
                   const ops::SvdFactors factors = ops::svd(x, c.boolean(1), vectorSignsFor(x));
                   return namedResult("linalg_svd", {factors.u, factors.values, factors.vTransposed});
               },
               {.refuses = wholeNumbers, .help = "The singular value decomposition."});
    linalg.add("svdvals", "A", [](const Tensor& x, Call&) { return ops::singularValues(x); },
               {.refuses = wholeNumbers, .help = "The singular values, largest first."});
    linalg.add("eigh", "A, UPLO='L'",
               [](const Tensor& x, Call& c) {
                   const ops::EigenFactors factors = ops::eigh(chosenTriangle(x, c), vectorSignsFor(x));
                   return namedResult("linalg_eigh", {factors.values, factors.vectors});
               },
               {.lacks = wholeNumbers, .help = "The eigenvalues and eigenvectors of a symmetric matrix."});
    linalg.add("eigvalsh", "A, UPLO='L'",
               [](const Tensor& x, Call& c) { return ops::symmetricEigenvalues(chosenTriangle(x, c)); },
               {.lacks = wholeNumbers, .help = "The eigenvalues of a symmetric matrix, smallest first."});
}

void declareNorms(const Binder& linalg) {
    linalg.add("norm", "A|input, ord=None, dim|axis=None, keepdim=False, *, dtype=None", vectorOrMatrixNorm,
               inexactOnly);
    linalg.add("vector_norm", "x|input, ord=2, dim|axis=None, keepdim=False, *, dtype=None", vectorNorm,
               {.refuses = wholeNumbers, .help = "The length of a vector, by the norm of this order."});
    linalg.add(
        "matrix_norm", "A|input, ord='fro', dim=(-2, -1), keepdim=False, *, dtype=None",
        [](const Tensor& x, Call& c) { return matrixNormOver(x, c, shapeArgument(c, "dim")); }, inexactOnly);
}

} // namespace

const Type linAlgErrorType{"torch._C._LinAlgError", {}, &script::builtinException("RuntimeError")};

void declareDecompositions(const Binder& binder) {
    binder.add("norm", "input, p='fro', dim|axis=None, keepdim=False, *, dtype=None", olderNorm, inexactOnly);
    binder.add("inverse", "input", inverseOf, {.refuses = wholeNumbers, .help = "The inverse of a square matrix."});
    binder.add("det", "input", determinantOf, inexactOnly);
    binder.add("slogdet", "input", [](const Tensor& x, Call&) { return signedLogarithmOf("slogdet", x); }, inexactOnly);
    binder.add("matrix_exp", "input", [](const Tensor& x, Call&) { return ops::matrixExponential(x); }, inexactOnly);
    binder.add("pinverse", "input, rcond=1e-15", pseudoInverseOf,
               {.refuses = wholeNumbers, .help = "The pseudo-inverse of a matrix."});
}

void defineLinalg(ModuleBuilder& module) {
    const Binder linalg(module);
    declareFactors(linalg);
    declareNorms(linalg);
    linalg.add("inv", "A", inverseOf, {.refuses = wholeNumbers, .help = "The inverse of a square matrix."});
    linalg.add("det", "A", determinantOf, inexactOnly);
    linalg.add(
        "slogdet", "A", [](const Tensor& x, Call&) { return signedLogarithmOf("linalg_slogdet", x); }, inexactOnly);
    linalg.add("matrix_exp", "A|input", [](const Tensor& x, Call&) { return ops::matrixExponential(x); }, inexactOnly);
    linalg.add("solve_triangular", "A|input, B, *, upper, left=True, unitriangular=False", substituted, inexactOnly);
    linalg.add("pinv", "A, rcond|rtol=None, !hermitian=False, *, !atol=None", pseudoInverseOf, inexactOnly);
    linalg.add(
        "solve", "A, B, *, !left=True", [](const Tensor& x, Call& c) { return ops::solve(x, tensorArgument(c, 1)); },
        inexactOnly);
    linalg.add("lstsq", "A|input, B|b, rcond=None, *, !driver=None", fitLeastSquares, inexactOnly);
    linalg.add("matrix_rank", "A|input, *, !atol=None, rtol=None, !hermitian=False",
               [](const Tensor& x, Call& c) { return ops::matrixRank(x, c.optionalReal("rtol")); },
               {.refuses = wholeNumbers, .help = "How many of a matrix's rows are independent."});
    linalg.add("matrix_power", "A|input, n",
               [](const Tensor& x, Call& c) { return ops::matrixPower(x, c.integer(1)); });
    linalg.add("matmul", "input, other", [](const Tensor& x, Call& c) { return ops::matmul(x, tensorArgument(c, 1)); });
    linalg.add("cross", "input, other, *, dim=-1",
               [](const Tensor& x, Call& c) { return ops::cross(x, tensorArgument(c, 1), c.integer(2)); });
    module.value("LinAlgError", linAlgErrorType);
    module.fromLibrary("torch._matrices", "cond diagonal multi_dot tensorinv tensorsolve vecdot");
    module.lacks("cholesky_ex householder_product inv_ex ldl_factor ldl_factor_ex ldl_solve lu lu_factor lu_factor_ex "
                 "lu_solve solve_ex vander");
}

} // namespace td::torch
