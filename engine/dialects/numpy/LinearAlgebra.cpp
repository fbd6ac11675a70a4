#include "engine/dialects/numpy/Binder.h"
#include "engine/dialects/numpy/TorchOperands.h"
#include "engine/dialects/numpy/Ufuncs.h"
#include "engine/ops/linalg/MatrixFunctions.h"

#include <cmath>

namespace td::numpy {
namespace {

// Sums of products of bools are worked out in integers.
Tensor contracted(TensorList operands, const std::function<Tensor(TensorList)>& contract) {
    std::vector<Tensor> factors = inCommonDType(operands);
    const DType dtype = promote(operands);
    for (Tensor& factor : factors) {
        factor = dtype == DType::Bool ? ops::cast(factor, DType::Int64) : factor;
    }
    return ops::cast(contract(factors), dtype);
}

// Over the last axis of the first array and the given one of the second.
Value productOver(Call& c, std::int64_t rightAxis) {
    const Tensor left = toArray(c[0]);
    const Tensor right = toArray(c[1]);
    if (left.rank() == 0 || right.rank() == 0) {
        return makeArrayOrScalar(applyUfunc(ops::multiply, {left, right}));
    }
    if (right.rank() == 1 || (right.rank() == 2 && rightAxis == -2)) {
        return makeArrayOrScalar(matrixProduct(left, right));
    }
    return makeArrayOrScalar(contracted(
        {left, right}, [&](TensorList both) { return ops::tensordot(both[0], both[1], {-1}, {rightAxis}); }));
}

Value outerProduct(Call& c) {
    return makeArray(
        applyUfunc(ops::multiply, {ops::unsqueeze(flattened(toArray(c[0])), 1), flattened(toArray(c[1]))}));
}

Value tensorProduct(Call& c) {
    Dims axes[2];
    if (const script::Values* pair = script::sequenceItems(c[2]); pair && pair->size() == 2) {
        axes[0] = dialects::readShape((*pair)[0]);
        axes[1] = dialects::readShape((*pair)[1]);
    } else {
        for (std::int64_t axis = 0; axis < c.integer(2); ++axis) {
            axes[0].append(axis - c.integer(2));
            axes[1].append(axis);
        }
    }
    return makeArray(contracted({toArray(c[0]), toArray(c[1])},
                                [&](TensorList both) { return ops::tensordot(both[0], both[1], axes[0], axes[1]); }));
}

Value summedByLetters(Call& c) {
    const std::vector<Tensor> operands = toArrays(script::makeTuple({c.rest().begin(), c.rest().end()}));
    return makeArrayOrScalar(contracted(operands, [&](TensorList factors) { return ops::einsum(c.text(0), factors); }));
}

Value crossProduct(Call& c) {
    const std::vector<Tensor> both = ops::broadcastTensors(inCommonDType({toArray(c[0]), toArray(c[1])}));
    return makeArray(ops::cross(both[0], both[1]));
}

enum class MatrixForm { Any, Square };

Tensor matrixArgument(Call& c, MatrixForm form) {
    const Tensor matrix = asInexact(notComplex(toArray(c[0]), "Linear algebra"));
    if (matrix.rank() < 2 || (form == MatrixForm::Square && matrix.size(-1) != matrix.size(-2))) {
        throw Error("LinAlgError",
                    form == MatrixForm::Square
                        ? Text("{}() needs a square matrix, not ({}).", c.functionName(), describe(matrix.shape()))
                        : Text("{}() needs a matrix, not ({}).", c.functionName(), describe(matrix.shape())));
    }
    return matrix;
}

Value ofSquare(Call& c, Tensor (*operation)(const Tensor&)) {
    return makeArrayOrScalar(operation(matrixArgument(c, MatrixForm::Square)));
}

Value solvedSystem(Call& c) {
    const std::vector<Tensor> both = inCommonDType({matrixArgument(c, MatrixForm::Square), toArray(c[1])});
    return handedBackTo(c[1], makeArray(ops::solve(both[0], both[1])));
}

Value leastSquaresSolution(Call& c) {
    const std::vector<Tensor> both = inCommonDType({matrixArgument(c, MatrixForm::Any), toArray(c[1])});
    const Tensor& matrix = both[0];
    if (matrix.rank() != 2 || both[1].rank() == 0 || both[1].rank() > 2 || both[1].size(0) != matrix.size(0)) {
        throw Error("LinAlgError", "lstsq() needs a matrix a, and one value or row of b for each of its rows.");
    }
    const Tensor right = both[1].rank() == 1 ? ops::unsqueeze(both[1], 1) : both[1];
    const std::optional<double> tolerance = c.optionalReal(2) < 0.0 ? std::nullopt : c.optionalReal(2);
    const auto [solution, independent] = ops::leastSquaresWithRank(matrix, right, tolerance);
    const Scalar rank = independent.item();
    const bool overdetermined = rank.toInteger() == matrix.size(1) && matrix.size(0) > matrix.size(1);
    const Tensor residuals = overdetermined
                                 ? ops::sum(ops::square(ops::subtract(ops::matmul(matrix, solution), right)), 0)
                                 : ops::zeros({0}, matrix.dtype());
    return script::makeTuple({handedBackTo(c[1], makeArray(both[1].rank() == 1 ? flattened(solution) : solution)),
                              handedBackTo(c[1], makeArray(residuals)), makeScalar(rank, DType::Int32),
                              makeArray(ops::singularValues(matrix))});
}

Value normOfArray(Call& c) {
    const Tensor magnitudes = asInexact(toArray(c[0]));
    const Tensor array = isComplex(magnitudes.dtype()) ? ops::abs(magnitudes) : magnitudes;
    const Dims axes = axesIn(c["axis"], array.rank());
    const bool frobenius = axes.rank() == 2 && c["ord"].as<script::Str>() && c.choice("ord", {"fro"}) == 0;
    if ((c.has("ord") || c.has("axis")) && axes.rank() != 1 && axes.rank() != 2) {
        throw Error("ValueError", "a norm is taken over one axis or two.");
    }
    if (!c.has("ord") || frobenius || axes.rank() == 1) {
        const double order = frobenius ? 2 : c.optionalReal("ord").value_or(2);
        return makeArrayOrScalar(ops::norm(array, order, axes, c.boolean("keepdims")));
    }
    const Tensor norms =
        ops::matrixNorm(ops::moveDims(notComplex(magnitudes, "A matrix norm"), axes, {-2, -1}), c.real("ord"));
    Shape kept = array.shape();
    kept[static_cast<int>(axes[0])] = kept[static_cast<int>(axes[1])] = 1;
    return makeArrayOrScalar(c.boolean("keepdims") ? ops::reshape(norms, kept) : norms);
}

// The factors of a decomposition, each with a name.
class NamedFactors final : public script::Tuple {
public:
    NamedFactors(const script::Type& type, script::Values factors) : Tuple(std::move(factors), type) {}

    std::string repr() override {
        std::string fields;
        for (std::size_t field = 0; field < items().size(); ++field) {
            fields += fmt::format("{}{}={}", field > 0 ? ", " : "", type().members().names()[field].text(),
                                  script::repr(items()[field]));
        }
        return type().name() + "(" + fields + ")";
    }
};

// Bit N of `handedBack` says that factor N is a tensor if the matrix was one.
Value namedFactors(Call& c, const script::Type& type, TensorList factors, unsigned handedBack) {
    script::Values items = makeArrays(factors);
    for (std::size_t each = 0; each < items.size(); ++each) {
        items[each] = (handedBack >> each & 1) != 0 ? handedBackTo(c[0], items[each]) : items[each];
    }
    return makeRef<NamedFactors>(type, std::move(items));
}

const script::Type svdResultType{"numpy.linalg._linalg.SVDResult",
                                 [](script::TypeBuilder& type) { defineTupleFields(type, {"U", "S", "Vh"}); },
                                 &script::Tuple::scriptType};
const script::Type qrResultType{"numpy.linalg._linalg.QRResult",
                                [](script::TypeBuilder& type) { defineTupleFields(type, {"Q", "R"}); },
                                &script::Tuple::scriptType};
const script::Type eigResultType{
    "numpy.linalg._linalg.EigResult",
    [](script::TypeBuilder& type) { defineTupleFields(type, {"eigenvalues", "eigenvectors"}); },
    &script::Tuple::scriptType};
const script::Type eighResultType{
    "numpy.linalg._linalg.EighResult",
    [](script::TypeBuilder& type) { defineTupleFields(type, {"eigenvalues", "eigenvectors"}); },
    &script::Tuple::scriptType};

Value singularFactors(Call& c) {
    if (!c.boolean("compute_uv")) {
        return makeArray(ops::singularValues(matrixArgument(c, MatrixForm::Any)));
    }
    const ops::SvdFactors factors = ops::svd(matrixArgument(c, MatrixForm::Any), c.boolean("full_matrices"));
    return namedFactors(c, svdResultType, {factors.u, factors.values, factors.vTransposed}, 0b101);
}

Value orthogonalFactors(Call& c) {
    const ops::QrFactors factors =
        ops::qr(matrixArgument(c, MatrixForm::Any), c.choice(1, {"reduced", "complete"}) == 1);
    return namedFactors(c, qrResultType, {factors.q, factors.r}, 0b11);
}

Value symmetricFactors(Call& c) {
    const ops::EigenFactors factors = ops::eigh(matrixArgument(c, MatrixForm::Square));
    return namedFactors(c, eighResultType, {factors.values, factors.vectors}, 0b10);
}

Value eigenFactors(Call& c) {
    const ops::EigenFactors factors = ops::eig(matrixArgument(c, MatrixForm::Square));
    return namedFactors(c, eigResultType, {factors.values, factors.vectors}, 0b10);
}

Value powerOfMatrix(Call& c) {
    const Tensor matrix = matrixArgument(c, MatrixForm::Square);
    return makeArray(ops::matrixPower(c.integer(1) < 0 ? matrix : toArray(c[0]), c.integer(1)));
}

const script::Type linAlgErrorType{"numpy.linalg.LinAlgError", {}, &script::builtinException("ValueError")};

} // namespace

Tensor matrixProduct(const Tensor& left, const Tensor& right) {
    if (left.dtype() == right.dtype() && isInexact(left.dtype()) && !left.isNumber() && !right.isNumber()) {
        return ops::matmul(left, right);
    }
    return contracted({left, right}, [](TensorList both) { return ops::matmul(both[0], both[1]); });
}

void offerProducts(Binder& binder) {
    binder.both(
        "dot", "a, b, !out=None", [](Call& c) { return productOver(c, -2); },
        "The dot product of vectors, or the product of matrices.");
    binder.function(
        "matmul", "x1, x2, /, !out=None",
        [](Call& c) { return makeArrayOrScalar(matrixProduct(toArray(c[0]), toArray(c[1]))); },
        "The matrix product, as the @ operator gives it.");
    binder.function(
        "inner", "a, b, /", [](Call& c) { return productOver(c, -1); }, "Sums of products over the last axes.");
    binder.function("outer", "a, b, !out=None", outerProduct, "Every value of a times every value of b.");
    binder.function("cross", "a, b, !axis=None", crossProduct, "The cross product of vectors of three values.");
    binder.function("tensordot", "a, b, axes=2", tensorProduct, "Sums of products over the given axes.");
    binder.function("einsum", "subscripts, *operands", summedByLetters,
                    "Sums of products, with a letter for each axis.");
}

void defineLinalg(script::ModuleBuilder& module) {
    Binder binder(module);
    binder.function("norm", "x, ord=None, axis=None, keepdims=False", normOfArray,
                    "The length of a vector, or a matrix norm.");
    binder.function("inv", "a", [](Call& c) { return ofSquare(c, ops::inverse); }, "The inverse.");
    binder.function("det", "a", [](Call& c) { return ofSquare(c, ops::determinant); }, "The determinant.");
    binder.function(
        "cholesky", "a, /, *, !upper=False", [](Call& c) { return ofSquare(c, ops::cholesky); },
        "The lower triangular L in L @ L.T.");
    binder.function("solve", "a, b", solvedSystem, "The x in a @ x = b.");
    binder.function("lstsq", "a, b, rcond=None", leastSquaresSolution,
                    "The x that brings a @ x nearest to b; then the residuals, the rank and the singular values.");
    binder.function(
        "pinv", "a, rcond=None",
        [](Call& c) { return makeArray(ops::pseudoInverse(matrixArgument(c, MatrixForm::Any), c.optionalReal(1))); },
        "The pseudo-inverse.");
    binder.function(
        "matrix_rank", "A, !tol=None",
        [](Call& c) { return makeArrayOrScalar(ops::matrixRank(withRankAtLeast(asInexact(toArray(c[0])), 2))); },
        "The number of independent rows.");
    binder.function("matrix_power", "a, n", powerOfMatrix, "A matrix times itself n times.");
    binder.function("svd", "a, full_matrices=True, compute_uv=True", singularFactors,
                    "The singular value decomposition.");
    binder.function("qr", "a, mode='reduced'", orthogonalFactors, "An orthogonal and an upper triangular factor.");
    binder.function("eig", "a", eigenFactors, "The eigenvalues and eigenvectors, as complex numbers.");
    binder.function("eigh", "a, !UPLO='L'", symmetricFactors,
                    "The eigenvalues and eigenvectors of a symmetric matrix.");
    binder.function(
        "eigvalsh", "a, !UPLO='L'",
        [](Call& c) { return makeArray(ops::symmetricEigenvalues(matrixArgument(c, MatrixForm::Square))); },
        "The eigenvalues of a symmetric matrix.");
    module.type(linAlgErrorType);
    script::Interpreter::current().addException(linAlgErrorType);
    module.fromLibrary("numpy._matrices",
                       "cond eigvals matmul matrix_norm multi_dot outer slogdet svdvals vector_norm");
    module.lacks("cross diagonal matrix_transpose tensordot tensorinv tensorsolve trace vecdot");
}

} // namespace td::numpy
