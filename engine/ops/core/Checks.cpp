#include "engine/ops/core/Checks.h"

#include "engine/ops/mistakes/Hints.h"
#include "engine/tensor/Promotion.h"

namespace td::ops {
namespace {

Error sizeOverflow() {
    return Error("RuntimeError", "the result would have too many elements to count.")
        .withHint("Choose a smaller size.");
}

Error needsFloatingPoint(const char* operation, const Tensor& input) {
    return failure(operation, Text("{} needs floating-point values, but $1 is {}.", operation, nameOf(input.dtype())),
                   {input})
        .withHint("Convert it first: $1.float()");
}

} // namespace

Error failure(const char* operation, Text message, TensorList operands) {
    return failureOfClass("RuntimeError", operation, std::move(message), operands);
}

Error failureOfClass(const char* className, const char* operation, Text message, TensorList operands) {
    return Error(className, std::move(message)).withOperation(operation).withOperands(operandsOf(operands));
}

Device commonDevice(const char* operation, TensorList operands, bool hostScalarsAllowed) {
    const Tensor* first = nullptr;
    for (const Tensor& operand : operands) {
        if (!operand || (hostScalarsAllowed && operand.rank() == 0 && operand.device().isCpu())) {
            continue;
        }
        if (first && operand.device() != first->device()) {
            throw failure(operation,
                          Text("$1 is on {} and $2 is on {}, but {} needs them on one device.", nameOf(first->device()),
                               nameOf(operand.device()), operation),
                          {*first, operand})
                .withHint(R"(Move one of them first, with .to("cuda") or .cpu(). A model moves in the same way.)");
        }
        first = first ? first : &operand;
    }
    return first ? first->device() : Device();
}

void requireAlike(const char* operation, TensorList operands) {
    commonDevice(operation, operands);
    for (const Tensor& operand : operands) {
        if (operand && operand.dtype() != operands[0].dtype()) {
            throw failure(operation,
                          Text("$1 is {} and $2 is {}, but {} needs them to have one dtype.",
                               nameOf(operands[0].dtype()), nameOf(operand.dtype()), operation),
                          {operands[0], operand})
                .withHint(commonDTypeHint(operands[0], operand));
        }
    }
}

void requireFloating(const char* operation, const Tensor& input) {
    if (!isFloating(input.dtype())) {
        throw needsFloatingPoint(operation, input);
    }
}

void requireInexact(const char* operation, const Tensor& input) {
    if (!isInexact(input.dtype())) {
        throw needsFloatingPoint(operation, input);
    }
}

void requireOrdered(const char* operation, const Tensor& input) {
    if (isComplex(input.dtype())) {
        throw failure(operation, Text("{} needs an order, and the complex numbers of $1 have none.", operation),
                      {input});
    }
}

void requireRank(const char* operation, const Tensor& input, int rank) {
    if (input.rank() != rank) {
        throw failure(operation,
                      Text("{} needs a tensor of rank {}, but $1 has rank {}.", operation, rank, input.rank()),
                      {input});
    }
}

void requireRankAtLeast(const char* operation, const Tensor& input, int rank) {
    if (input.rank() < rank) {
        throw failure(operation,
                      Text("{} needs a tensor of rank {} or more, but $1 has rank {}.", operation, rank, input.rank()),
                      {input});
    }
}

void requireSquare(const char* operation, const Tensor& matrices) {
    requireRankAtLeast(operation, matrices, 2);
    if (matrices.size(-2) != matrices.size(-1)) {
        throw failure(operation,
                      Text("{} needs a square matrix, but $1 is ({}).", operation, describe(matrices.shape())),
                      {matrices});
    }
}

void requireDistinctCells(const char* operation, const Tensor& target) {
    for (int axis = 0; axis < target.rank(); ++axis) {
        if (target.shape()[axis] > 1 && target.strides()[axis] == 0 && target.count() > 0) {
            throw failure(operation, "several cells of $1 share one place in memory, so it cannot be written to.",
                          {target})
                .withHint("That is how expanding and broadcasting repeat values. Write to a copy.");
        }
    }
}

void requireStorable(const char* operation, const Tensor& target, const Shape& shape, DType dtype) {
    if (shape != target.shape()) {
        throw failure(operation,
                      Text("the result ({}) does not fit into $1 ({}), which keeps its shape when changed in place.",
                           describe(shape), describe(target.shape())),
                      {target})
            .withHint(
                shape.count() == target.count() * target.count() || shape.count() == target.count()
                    ? Text("If the cells are meant to go together one by one, reshape the other operand to ({}) first.",
                           describe(target.shape()))
                    : Text("If the result is meant to be larger, make a new tensor: write x = x + y in place of x += "
                           "y."));
    }
    if (!canCast(dtype, target.dtype())) {
        throw failure(operation,
                      Text("the result is {}, which cannot be stored in $1, a tensor of {}.", nameOf(dtype),
                           nameOf(target.dtype())),
                      {target})
            .withHint("Make a new tensor: write x = x / y in place of x /= y.");
    }
    requireDistinctCells(operation, target);
}

std::int64_t addSizes(std::int64_t left, std::int64_t right) {
    std::int64_t sum = 0;
    if (__builtin_add_overflow(left, right, &sum)) {
        throw sizeOverflow();
    }
    return sum;
}

std::int64_t multiplySizes(std::int64_t left, std::int64_t right) {
    std::int64_t product = 0;
    if (__builtin_mul_overflow(left, right, &product)) {
        throw sizeOverflow();
    }
    return product;
}

} // namespace td::ops
