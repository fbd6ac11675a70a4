#include "engine/dialects/torch/core/Arithmetic.h"

#include "engine/dialects/common/Arguments.h"
#include "engine/dialects/torch/core/Arguments.h"
#include "engine/dialects/torch/core/Session.h"
#include "engine/ops/Ops.h"
#include "engine/script/values/text/Spelling.h"

namespace td::torch {
namespace {

// Dtypes that the engine's operation takes and PyTorch's does not.
struct MissingKind {
    const ops::PointwiseOperation* operation;
    DTypeKind kind;
};

constexpr MissingKind missingKinds[] = {
    {&ops::abs, DTypeKind::Bool},          {&ops::shiftLeft, DTypeKind::Bool}, {&ops::shiftRight, DTypeKind::Bool},
    {&ops::sign, DTypeKind::Complex},      {&ops::relu, DTypeKind::Complex},   {&ops::hypot, DTypeKind::Integer},
    {&ops::logAddExp, DTypeKind::Integer},
};

void checkPointwiseOperands(const ops::PointwiseOperation& operation, TensorList operands) {
    for (const MissingKind& missing : missingKinds) {
        if (missing.operation == &operation && kindOf(resultType(operands)) == missing.kind) {
            throw dtypeRefusal("NotImplementedError", operation.name, operands[0]);
        }
    }
    if (&operation == &ops::subtract && (operands[0].dtype() == DType::Bool || operands[1].dtype() == DType::Bool)) {
        throw Error("RuntimeError", "PyTorch does not subtract with bool values.")
            .withOperands(operandsOf(operands))
            .withHint("To invert a mask, write ~mask. For arithmetic, convert it first: mask.float()");
    }
    if (&operation == &ops::power && operands[1].isNumber() && !isInexact(resultType(operands)) &&
        operands[1].item().toInteger() < 0) {
        throw Error("RuntimeError", "$1 holds integers, which cannot be raised to a negative integer power.")
            .withOperands(operandsOf({operands[0]}))
            .withHint("Convert it first: $1.float()");
    }
}

// Where PyTorch converts the operand and the engine would not.
std::optional<DType> widenedDType(const ops::PointwiseOperation& operation, const Tensor& first) {
    if (&operation == &ops::square && first.dtype() == DType::Bool) {
        return DType::Int64;
    }
    return &operation == &ops::angle && !isInexact(first.dtype()) ? std::optional(defaultFloat()) : std::nullopt;
}

// PyTorch wraps an integer round into a narrow dtype before using it: for uint8 values, `x < -1` means `x < 255`.
bool wrapsRound(const ops::PointwiseOperation& operation, const Tensor& number, const Tensor& other) {
    const bool staysWhole = operation.domain != ops::Domain::Inexact && operation.domain != ops::Domain::RealInexact;
    return number.isNumber() && number.dtype() == DType::Int64 && isInteger(other.dtype()) && staysWhole &&
           !number.item().fits(other.dtype());
}

// PyTorch numbers the gradients of these operations by which operands are tensors.
Tensor namedByOperands(const ops::PointwiseOperation& operation, TensorList operands, Tensor result) {
    if (&operation == &ops::power && !operands[1].isNumber()) {
        return autograd::named(operands[0].isNumber() ? "PowBackward2" : "PowBackward1", std::move(result));
    }
    if ((&operation == &ops::fmod || &operation == &ops::remainder) && !operands[1].isNumber()) {
        return autograd::named(&operation == &ops::fmod ? "FmodBackward1" : "RemainderBackward1", std::move(result));
    }
    return result;
}

// Most operations report a dtype that they do not take as not implemented.
void giveClassFor(const ops::PointwiseOperation& operation, Error& error) {
    const bool aboutDType = std::string_view(error.message.pattern()).ends_with("does not work on {} values.");
    if (aboutDType && !script::isAmong(operation.name, "neg sub relu maximum minimum")) {
        error.className = "NotImplementedError";
    }
    giveTorchClass(error);
}

} // namespace

Tensor applyPointwise(const ops::PointwiseOperation& operation, TensorList operands, unsigned spareOperands) {
    checkPointwiseOperands(operation, operands);
    if (operands.size() == 2 &&
        (wrapsRound(operation, operands[0], operands[1]) || wrapsRound(operation, operands[1], operands[0]))) {
        const DType dtype = resultType(operands);
        return applyPointwise(operation, {ops::cast(operands[0], dtype), ops::cast(operands[1], dtype)});
    }
    try {
        const ops::PointwiseOptions options{widenedDType(operation, operands[0]), defaultFloat(), spareOperands, true};
        return namedByOperands(operation, operands, operation.apply(operands, options));
    } catch (Error& error) {
        giveClassFor(operation, error);
        throw;
    }
}

void applyPointwiseInto(const ops::PointwiseOperation& operation, const Tensor& target, TensorList operands) {
    checkPointwiseOperands(operation, operands);
    try {
        operation.applyInto(target, operands, {.defaultFloat = defaultFloat()});
    } catch (Error& error) {
        giveClassFor(operation, error);
        throw;
    }
}

Tensor applyOperator(BinaryOperator operation, const Tensor& left, const Tensor& right, unsigned spareOperands) {
    if (operation == BinaryOperator::MatrixMultiply) {
        return ops::matmul(left, right);
    }
    // PyTorch works out `2 / x` as a product, which shows in the last digit and in grad_fn.
    if (operation == BinaryOperator::Divide && left.isNumber()) {
        return applyPointwise(ops::multiply, {applyPointwise(ops::reciprocal, {right}, spareOperands >> 1), left}, 1);
    }
    Tensor result = applyPointwise(*dialects::operationFor(operation), {left, right}, spareOperands);
    if (operation == BinaryOperator::Subtract && left.isNumber()) {
        return autograd::named("RsubBackward1", std::move(result));
    }
    return result;
}

} // namespace td::torch
