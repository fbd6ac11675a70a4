#include "engine/dialects/tf/core/Inputs.h"
#include "engine/ops/pointwise/Operators.h"

namespace td::tf {
namespace {

constexpr TypeSet multipliable = takes::indices | takes::inexact;

const RecordType qrType{"tensorflow.python.ops.gen_linalg_ops.Qr", {"q", "r"}};

const Tensor& matrixOperand(const Inputs& in, std::size_t operand, const char* className = "InvalidArgumentError") {
    if (in[operand].rank() < 2) {
        throw in.failure(Text("{} needs matrices, which have at least two axes.", in.call.functionName()), className)
            .withHint("Give a vector a second axis with v[:, tf.newaxis], or use tf.linalg.matvec or tf.tensordot.");
    }
    return in[operand];
}

Tensor turnedMatrix(const Inputs& in, std::size_t operand, bool transposed, bool adjoint) {
    if (transposed && adjoint) {
        throw in.failure("an operand is transposed or adjoint, but not both.", "ValueError");
    }
    const Tensor& matrix = matrixOperand(in, operand);
    if (!transposed && !adjoint) {
        return matrix;
    }
    return ops::transpose(adjoint && isComplex(matrix.dtype()) ? ops::conjugate(matrix) : matrix, -1, -2);
}

Value matrixProduct(Inputs& in) {
    const Call& c = in.call;
    return wrap(
        ops::matmul(turnedMatrix(in, 0, c.boolean(2), c.boolean(4)), turnedMatrix(in, 1, c.boolean(3), c.boolean(5))));
}

Value matrixTimesVector(Inputs& in) {
    checkedAxis(-1, in[1].rank());
    const Tensor matrix = turnedMatrix(in, 0, in.call.boolean(2), in.call.boolean(3));
    return wrap(ops::squeeze(ops::matmul(matrix, ops::unsqueeze(in[1], -1)), {-1}));
}

Value contractAxes(Inputs& in) {
    Dims left, right;
    if (const Values* pair = sequenceItems(in.call["axes"])) {
        if (pair->size() != 2) {
            throw in.failure("axes must be one integer, or a pair of lists of axes.", "ValueError");
        }
        left = readIntegers(pair->front());
        right = readIntegers(pair->back());
    } else {
        const std::int64_t count = in.call.integer("axes");
        if (count < 0 || count > in[0].rank()) {
            throw in.failure(Text("axes must be between 0 and {}.", in[0].rank()), "ValueError");
        }
        for (std::int64_t axis = 0; axis < count; ++axis) {
            left.append(in[0].rank() - count + axis);
            right.append(axis);
        }
    }
    return wrap(ops::tensordot(in[0], in[1], left, right));
}

Value einsteinSum(Inputs& in) {
    std::vector<Tensor> operands;
    for (const Value& argument : in.call.rest()) {
        const Dense operand = toDense(argument);
        if ((only(operand.type()) & multipliable) == 0 ||
            (!operands.empty() && operand.type() != operands[0].dtype())) {
            throw in.failure("einsum needs floats, int32 or int64, all of one dtype.");
        }
        operands.push_back(operands.empty() ? operand.tensor : ops::toDevice(operand.tensor, operands[0].device()));
    }
    const Tensor total = ops::einsum(in.call.text(0), operands);
    return wrap(ops::cast(total, operands[0].dtype()));
}

Tensor normOver(const Inputs& in, bool keepDims) {
    const Value& order = in.call["ord"];
    const Dims axes = in.axes("axis", in[0].rank());
    const bool ofMatrices = in.call.has("axis") && axes.rank() == 2;
    const bool isNamed = order.as<script::Str>() != nullptr;
    const double power = isNamed ? 2 : in.call.real("ord");
    if ((isNamed && in.call.choice("ord", {"euclidean", "fro"}) == 1 && !ofMatrices) || !(power > 0) ||
        (in.call.has("axis") && axes.rank() > 2)) {
        throw in.failure("ord must be 'euclidean', a positive number or np.inf; 'fro' needs two axes.", "ValueError");
    }
    if (isNamed || !ofMatrices) {
        return ops::cast(ops::norm(in[0], power, axes, keepDims), in[0].dtype());
    }
    const Tensor norms = ops::matrixNorm(ops::moveDims(in[0], axes, {-2, -1}), power);
    return keepDims ? ops::reshape(norms, ops::sum(in[0], axes, true).shape()) : norms;
}

Value unitLength(Inputs& in) {
    const Tensor squares = ops::sum(ops::square(in[0]), in.axes("axis", in[0].rank()), true);
    return wrap(in[0] * ops::rsqrt(ops::clampMin(squares, in.call.real("epsilon"))));
}

Value clipByNorm(Inputs& in) {
    const Tensor length = ops::norm(in[0], 2, in.axes("axes", in[0].rank()), true);
    return wrap(in[0] * in[1] / ops::maximum(length, in[1]));
}

Value bandOf(Inputs& in) {
    const std::int64_t below = in.call.integer(1), above = in.call.integer(2);
    const Tensor upper = below < 0 ? matrixOperand(in, 0) : ops::triu(in[0], -below);
    return in.result(above < 0 ? upper : ops::tril(upper, above));
}

Value singularValues(Inputs& in) {
    const ops::SvdFactors factors =
        ops::svd(matrixOperand(in, 0), in.call.boolean("full_matrices"), ops::VectorSigns::Eigen);
    return in.call.boolean("compute_uv")
               ? makeTuple({wrap(factors.values), wrap(factors.u), wrap(ops::transpose(factors.vTransposed, -1, -2))})
               : wrap(factors.values);
}

// As in TensorFlow, only the fast method heeds the regularizer.
Value closestSolution(Inputs& in) {
    const Tensor &matrix = matrixOperand(in, 0), &right = matrixOperand(in, 1);
    const double penalty = in.call.boolean("fast") ? in.call.real("l2_regularizer") : 0;
    if (penalty == 0) {
        return wrap(ops::leastSquares(matrix, right));
    }
    const Tensor turned = turnedMatrix(in, 0, false, true);
    const Tensor identity = ops::eye(matrix.size(-1), matrix.size(-1), matrix.dtype(), in.device());
    return wrap(ops::solve(ops::matmul(turned, matrix) + identity * penalty, ops::matmul(turned, right)));
}

Value independentRows(Inputs& in) {
    const Tensor& matrix = matrixOperand(in, 0, "ValueError");
    const Tensor rank = in.call.has("tol")
                            ? ops::sum(ops::greater(ops::singularValues(matrix), in.call.real("tol")), -1)
                            : ops::matrixRank(matrix);
    return wrap(ops::cast(rank, DType::Int32));
}

void addProducts(Catalog& catalog) {
    const std::string signature = "$a, $b, transpose_a=False, transpose_b=False, adjoint_a=False, adjoint_b=False, "
                                  "!a_is_sparse=False, !b_is_sparse=False, !output_type=None";
    catalog.add("matmul linalg.matmul", signature, "MatMul", multipliable, matrixProduct, "The matrix product.")
        .lackingKernelsFor(only(DType::UInt8))
        .with(Operation::FirstDecides);
    catalog.add("internal.matmul", signature, "matmul", multipliable, matrixProduct)
        .lackingKernelsFor(only(DType::UInt8))
        .with(Operation::FirstDecides);
    catalog
        .add("linalg.matvec", "$a, $b, transpose_a=False, adjoint_a=False", "MatVec/Squeeze", multipliable,
             matrixTimesVector, "A matrix times a vector.")
        .lackingKernelsFor(only(DType::UInt8));
    catalog
        .add("tensordot linalg.tensordot", "$a, $b, axes", "Tensordot", multipliable, contractAxes,
             "Multiplies and sums over pairs of axes.")
        .lackingKernelsFor(only(DType::UInt8));
    catalog.add("einsum linalg.einsum", "equation, *inputs", "einsum/Einsum", 0, einsteinSum,
                "A sum of products, written with a letter for each axis.");
    catalog.add(
        "linalg.cross", "$a, $b", "Cross", takes::reals, [](Inputs& in) { return wrap(ops::cross(in[0], in[1])); },
        "The cross product of vectors of three values.");
}

void addMatrixParts(Catalog& catalog) {
    catalog.add(
        "linalg.matrix_transpose", "$a, name=None, !conjugate=False", "matrix_transpose/transpose", takes::anything,
        [](Inputs& in) { return in.result(ops::transpose(matrixOperand(in, 0, "ValueError"), -1, -2)); },
        "Swaps the last two axes.");
    catalog.add(
        "linalg.diag", "$diagonal, name=None, k=0, !num_rows=-1, !num_cols=-1, !padding_value=0", "diag",
        takes::numbers | takes::bools,
        [](Inputs& in) {
            checkedAxis(-1, in[0].rank());
            return wrap(ops::diagEmbed(in[0], in.call.integer("k")));
        },
        "A matrix with these values on its diagonal.");
    catalog.add(
        "linalg.diag_part", "$input, name=None, k=0, !padding_value=0", "diag_part", takes::numbers | takes::bools,
        [](Inputs& in) { return wrap(ops::diagonal(matrixOperand(in, 0), in.call.integer("k"), -2, -1)); },
        "The diagonal of a matrix.");
    catalog.add(
        "linalg.trace", "$x", "Trace", takes::numbers,
        [](Inputs& in) {
            return wrap(ops::sum(ops::diagonal(matrixOperand(in, 0), 0, -2, -1), -1, false, in[0].dtype()));
        },
        "The sum of the diagonal.");
    catalog.add("linalg.band_part", "$input, num_lower, num_upper", "MatrixBandPart", takes::numbers | takes::bools,
                bandOf, "Keeps a band round the diagonal; -1 keeps a whole triangle.");
}

void addDecompositions(Catalog& catalog) {
    constexpr TypeSet types = takes::wideFloats | takes::complexes;
    catalog.add(
        "linalg.inv", "$input, adjoint=False", "MatrixInverse", types,
        [](Inputs& in) { return wrap(ops::inverse(turnedMatrix(in, 0, false, in.call.boolean(1)))); },
        "The inverse of a square matrix.");
    catalog.add(
        "linalg.det", "$input", "MatrixDeterminant", types,
        [](Inputs& in) { return wrap(ops::determinant(matrixOperand(in, 0))); }, "The determinant of a square matrix.");
    catalog.add(
        "linalg.solve", "$matrix, $rhs, adjoint=False", "MatrixSolve", types,
        [](Inputs& in) {
            return wrap(ops::solve(turnedMatrix(in, 0, false, in.call.boolean(2)), matrixOperand(in, 1)));
        },
        "Solves matrix @ x = rhs.");
    catalog.add("linalg.lstsq", "$matrix, $rhs, l2_regularizer=0.0, fast=True", "matrix_solve_ls", types,
                closestSolution, "The x that brings matrix @ x nearest to rhs.");
    catalog.add(
        "linalg.cholesky", "$input", "Cholesky", types,
        [](Inputs& in) { return wrap(ops::cholesky(matrixOperand(in, 0))); },
        "The lower triangle L with L @ transpose(L) equal to the matrix.");
    catalog.add(
        "linalg.pinv", "$a, rcond=None", "pinv/MatMul", types,
        [](Inputs& in) {
            return wrap(ops::pseudoInverse(matrixOperand(in, 0, "ValueError"), in.call.optionalReal(1)));
        },
        "The pseudo-inverse of a matrix.");
    catalog.add("linalg.matrix_rank", "$a, tol=None", "matrix_rank/Sum", types, independentRows,
                "The number of independent rows, which is not the number of axes.");
    catalog.add("linalg.svd", "$tensor, full_matrices=False, compute_uv=True", "Svd", types, singularValues,
                "The singular values and vectors: s, u and v.");
    catalog.add(
        "linalg.qr", "$input, full_matrices=False", "Qr", types,
        [](Inputs& in) {
            const ops::QrFactors factors = ops::qr(matrixOperand(in, 0), in.call.boolean(1));
            return qrType.make({wrap(factors.q), wrap(factors.r)});
        },
        "An orthogonal q and an upper triangle r whose product is the matrix.");
    catalog.add(
        "linalg.eigh", "$tensor", "SelfAdjointEigV2", types,
        [](Inputs& in) {
            const ops::EigenFactors factors = ops::eigh(matrixOperand(in, 0), ops::VectorSigns::Eigen);
            return makeTuple({wrap(factors.values), wrap(factors.vectors)});
        },
        "The eigenvalues and eigenvectors of a symmetric matrix.");
    catalog.add(
        "linalg.eigvalsh", "$tensor", "SelfAdjointEigV2", types,
        [](Inputs& in) { return wrap(ops::symmetricEigenvalues(matrixOperand(in, 0))); },
        "The eigenvalues of a symmetric matrix.");
}

} // namespace

void addLinearAlgebra(Catalog& catalog) {
    addProducts(catalog);
    addMatrixParts(catalog);
    addDecompositions(catalog);
    catalog.add(
        "norm linalg.norm", "$tensor, ord='euclidean', axis=None, keepdims=None", "norm/Squeeze", takes::inexact,
        [](Inputs& in) { return wrap(normOver(in, in.call.boolean("keepdims"))); }, "The length of a vector.");
    catalog
        .add("math.l2_normalize nn.l2_normalize linalg.l2_normalize", "$x, axis=None, epsilon=1e-12", "l2_normalize",
             takes::floats, unitLength, "Scales to length 1 along an axis.")
        .refusingWith("TypeError");
    catalog.add("clip_by_norm", "$t, $clip_norm, axes=None", "clip_by_norm", takes::floats, clipByNorm,
                "Scales a tensor down if it is longer than clip_norm.");
}

} // namespace td::tf
