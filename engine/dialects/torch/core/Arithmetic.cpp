#include "engine/dialects/torch/core/Arithmetic.h"

#include "engine/dialects/common/Arguments.h"
#include "engine/dialects/torch/core/Arguments.h"
#include "engine/dialects/torch/core/Session.h"
#include "engine/ops/Ops.h"
#include "engine/script/text/Spelling.h"

namespace td::torch {
namespace {

void checkPointwiseOperands(const ops::PointwiseOperation& operation, TensorList operands) {
    if (&operation == &ops::power && operands[1].isNumber() && !isInexact(resultType(operands)) &&
        operands[1].item().toInteger() < 0) {
        throw Error("RuntimeError", "$1 holds integers, which cannot be raised to a negative integer power.")
            .withOperands(operandsOf({operands[0]}))
            .withHint("Convert it first: $1.float()");
    }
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
    try {
        return operation.apply(operands, {.defaultFloat = defaultFloat(), .spareOperands = spareOperands});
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
