#include "engine/ops/cells/Families.h"
#include "engine/ops/core/Defining.h"
#include "engine/ops/mistakes/NotFinite.h"
#include "engine/ops/mistakes/UsageChecks.h"
#include "engine/ops/mistakes/WrapAround.h"

namespace td::ops {
namespace {

Tensor multiplyMatrices(const char* name, const Tensor& left, const Tensor& right, const Tensor& bias = {});

Tensor swapLastTwo(const Tensor& matrices) {
    return transpose(matrices, -2, -1);
}

bool liesInColumns(const Tensor& matrix) {
    return matrix.rank() == 2 && matrix.strides()[0] == 1 && matrix.strides()[1] != 1;
}

// Each gradient is computed in its operand's own memory order, so that a transposed weight gets one without a copy.
struct MatrixProductGradient {
    bool leftInColumns;
    bool rightInColumns;

    Tensor operator()(const Step& step) const {
        const auto product = [](const Tensor& left, const Tensor& right) {
            return multiplyMatrices("MmBackward0", left, right);
        };
        if (step.which == 0) {
            return leftInColumns ? swapLastTwo(product(step.input(1), swapLastTwo(step.grad)))
                                 : product(step.grad, swapLastTwo(step.input(1)));
        }
        if (step.which == 1) {
            return rightInColumns ? swapLastTwo(product(swapLastTwo(step.grad), step.input(0)))
                                  : product(swapLastTwo(step.input(0)), step.grad);
        }
        return step.grad;
    }
};

// For checked operands of rank 2 or more.
Tensor multiplyMatrices(const char* name, const Tensor& left, const Tensor& right, const Tensor& bias) {
    Shape shape = broadcastShapes(left.shape().slice(0, left.rank() - 2), right.shape().slice(0, right.rank() - 2));
    shape.append({left.size(-2), right.size(-1)});
    const Tensor result = allocate(shape, left.dtype(), left.device());
    checkReading({left, right, bias});
    backendOf(left).run(backend::Matmul{viewOf(result), viewOf(left), viewOf(right), optionalViewOf(bias)});
    cells::contraction(result, left, right, bias, bias ? "{$0 × $1| + } + $2" : "{$0 × $1| + }");
    checkFinite("matmul", result, {left, right, bias});
    if (isInteger(result.dtype()) && !bias) {
        checkMatmulWrap(result, left, right);
    }
    return record(name, result, {left, right, bias}, {secondInput, firstInput},
                  MatrixProductGradient{liesInColumns(left), liesInColumns(right)});
}

Text matmulHint(const Tensor& left, const Tensor& right) {
    if (right.rank() == 2 && right.size(-1) == left.size(-1)) {
        return left.shape() == right.shape()
                   ? Text("The rows of both have one length, so perhaps you meant $2 transposed. For cell by cell, use "
                          "*.")
                   : Text("The rows of both have one length, so perhaps you meant $2 transposed.");
    }
    return "An (n x k) matrix times a (k x m) one gives (n x m): the two k must be equal.";
}

void requireMultipliable(const char* operation, const Tensor& left, const Tensor& right) {
    if (left.rank() == 0 || right.rank() == 0) {
        throw failure(operation, "a matrix product needs vectors or matrices, but $1 or $2 is a scalar.", {left, right})
            .withHint("To scale by a number, use *.");
    }
    const std::int64_t rows = right.size(right.rank() == 1 ? 0 : -2);
    if (left.size(-1) != rows) {
        throw failure(operation,
                      Text("cannot multiply $1 ({}) by $2 ({}) as matrices: the inner sizes {} and {} differ.",
                           describe(left.shape()), describe(right.shape()), left.size(-1), rows),
                      {left, right})
            .withHint(matmulHint(left, right));
    }
    requireAlike(operation, {left, right});
    if (left.dtype() == DType::Bool) {
        throw failure(operation, Text("{} does not work on {} values.", operation, "bool"), {left, right});
    }
}

Tensor productOfRanks(const char* operation, const Tensor& left, int leftRank, const Tensor& right, int rightRank) {
    requireRank(operation, left, leftRank);
    requireRank(operation, right, rightRank);
    requireMultipliable(operation, left, right);
    return matmul(left, right);
}

} // namespace

Tensor matmul(const Tensor& left, const Tensor& right) {
    requireMultipliable("matmul", left, right);
    if (right.rank() == 1) {
        const char* name = left.rank() == 1 ? "DotBackward0" : left.rank() == 2 ? "MvBackward0" : "UnsafeViewBackward0";
        return named(name, squeeze(matmul(left, unsqueeze(right, 1)), {-1}), {left, right});
    }
    if (left.rank() == 1) {
        return named(right.rank() == 2 ? "SqueezeBackward4" : "UnsafeViewBackward0",
                     squeeze(matmul(unsqueeze(left, 0), right), {-2}));
    }
    if (left.rank() > 2 && right.rank() == 2) {
        // One tall product is faster than many small ones, and its gradient needs no sum over the batch.
        Shape shape = left.shape();
        shape[shape.rank() - 1] = right.size(1);
        return named("UnsafeViewBackward0", view(multiplyMatrices("MmBackward0", flatten(left, 0, -2), right), shape));
    }
    return multiplyMatrices(left.rank() == 2 && right.rank() == 2 ? "MmBackward0" : "UnsafeViewBackward0", left, right);
}

Tensor mm(const Tensor& left, const Tensor& right) {
    return productOfRanks("mm", left, 2, right, 2);
}

Tensor bmm(const Tensor& left, const Tensor& right) {
    if (left.rank() == 3 && right.rank() == 3 && left.size(0) != right.size(0)) {
        throw failure("bmm", Text("$1 holds {} matrices and $2 holds {}.", left.size(0), right.size(0)), {left, right});
    }
    return named("BmmBackward0", productOfRanks("bmm", left, 3, right, 3));
}

Tensor mv(const Tensor& matrix, const Tensor& vector) {
    return productOfRanks("mv", matrix, 2, vector, 1);
}

Tensor dot(const Tensor& left, const Tensor& right) {
    return productOfRanks("dot", left, 1, right, 1);
}

Tensor addmm(const Tensor& bias, const Tensor& left, const Tensor& right) {
    requireRank("addmm", left, 2);
    requireRank("addmm", right, 2);
    requireMultipliable("addmm", left, right);
    requireAlike("addmm", {left, bias});
    if (const Shape shape{left.size(0), right.size(1)}; !broadcastsTo(bias.shape(), shape)) {
        throw failure("addmm",
                      Text("the bias $1 ({}) does not fit the product ({}).", describe(bias.shape()), describe(shape)),
                      {bias});
    }
    return multiplyMatrices("AddmmBackward0", left, right, bias);
}

Declarations matmulDeclarations() {
    static constinit const Operation declared[] = {
        {"matmul",
         Family::Contraction,
         "input, other",
         "The matrix product: each row times each column, added up.",
         {{{{2, 1, 2, 3}}, {{2, 3, 2}}}, [](TensorList x) { return matmul(x[0], x[1]); }}},
        {"mm",
         Family::Contraction,
         "input, mat2",
         "The product of two matrices.",
         {{{{3, 2}}, {{4, 3}}}, [](TensorList x) { return mm(reverseDims(x[0]), reverseDims(x[1])); }}},
        {"bmm",
         Family::Contraction,
         "input, mat2",
         "Multiplies two batches of matrices, pair by pair.",
         {{{{2, 2, 3}}, {{2, 3, 2}}}, [](TensorList x) { return bmm(x[0], x[1]); }}},
        {"mv",
         Family::Contraction,
         "input, vec",
         "The product of a matrix and a vector.",
         {{{{2, 3}}, {{3}}}, [](TensorList x) { return mv(x[0], x[1]); }}},
        {"dot",
         Family::Contraction,
         "input, other",
         "Multiplies two vectors cell by cell and adds up the products.",
         {{{{3}}, {{3}}}, [](TensorList x) { return dot(x[0], x[1]); }}},
        {"addmm",
         Family::Contraction,
         "input, mat1, mat2",
         "Adds a bias to the product of two matrices.",
         {{{{4}}, {{2, 3}}, {{3, 4}}}, [](TensorList x) { return addmm(x[0], x[1], x[2]); }}},
    };
    return declared;
}

} // namespace td::ops
