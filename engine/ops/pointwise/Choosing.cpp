#include "engine/ops/pointwise/Declaring.h"

namespace td::ops {
namespace {

// The gradient of relu in one pass. It is an operation itself, so that it can be differentiated again.
constinit const PointwiseOperation reluSlope =
    pointwise("threshold_backward", "", MapOp::ReluGradient, Domain::RealInexact,
              {"ThresholdBackwardBackward0", {secondInput}, [](const Step& step) {
                   return step.which == 0 ? reluSlope(step.grad, step.input(1)) : zeroGradient(step);
               }});

// The gradient goes to the operand that did not lose; a tie halves it.
Tensor winnerGradient(const Step& step, const PointwiseOperation& loses) {
    const Tensor own = step.input(step.which);
    const Tensor other = step.input(1 - step.which);
    return where(loses(own, other), 0, where(equal(own, other), step.grad / 2, step.grad));
}

// An input that a gradient only compares, and so does not depend on.
Tensor comparedInput(const Step& step, int index) {
    const Tensor input = step.input(index);
    return input.isNumber() ? input : autograd::detach(input);
}

// A cell that lies on its bound keeps its gradient. `lower` is the operand that must not exceed the other.
Tensor boundGradient(const Step& step, int lower) {
    const Tensor low = comparedInput(step, lower);
    const Tensor high = comparedInput(step, 1 - lower);
    return step.which == 0 ? keepIfAtMost(step.grad, low, high) : onlyWhere(greater(low, high), step.grad);
}

Tensor clampGradient(const Step& step) {
    const Tensor input = comparedInput(step, 0);
    const Tensor low = cast(comparedInput(step, 1), step.grad.dtype());
    const Tensor high = cast(comparedInput(step, 2), step.grad.dtype());
    switch (step.which) {
    case 0: return keepIfAtMost.apply({keepIfAtMost(step.grad, low, input), input, high}, {.spareOperands = 1});
    case 1: return onlyWhere(logicalAnd(less(input, low), less(low, high)), step.grad);
    default: return onlyWhere(logicalOr(greater(input, high), less(high, low)), step.grad);
    }
}

Tensor copySignGradient(const Step& step) {
    return step.which == 0 ? step.grad * sign(step.input()) * sign(step.result()) : zeroGradient(step);
}

constexpr unsigned allThreeInputs = bothInputs | thirdInput;

} // namespace

constinit const PointwiseOperation keepIfAtMost =
    pointwise("keep_if_at_most", "", MapOp::KeepIfAtMost, Domain::RealInexact,
              {"WhereBackward0", {secondInput | thirdInput}, [](const Step& step) {
                   return step.which == 0 ? keepIfAtMost(step.grad, step.input(1), step.input(2)) : zeroGradient(step);
               }});

constinit const PointwiseOperation dropIfAtMost =
    pointwise("drop_if_at_most", "", MapOp::DropIfAtMost, Domain::RealInexact,
              {"HardtanhBackwardBackward0", {secondInput | thirdInput}, [](const Step& step) {
                   return step.which == 0 ? dropIfAtMost(step.grad, step.input(1), step.input(2)) : zeroGradient(step);
               }});

constinit const PointwiseOperation maximum = pointwise(
    "maximum", "The larger of each pair of cells.", MapOp::Maximum, Domain::Ordered,
    {"MaximumBackward0", {bothInputs, bothInputs}, [](const Step& step) { return winnerGradient(step, less); }});

constinit const PointwiseOperation minimum = pointwise(
    "minimum", "The smaller of each pair of cells.", MapOp::Minimum, Domain::Ordered,
    {"MinimumBackward0", {bothInputs, bothInputs}, [](const Step& step) { return winnerGradient(step, greater); }});

constinit const PointwiseOperation relu =
    pointwise("relu", "Replaces negative cells with 0.", MapOp::Relu, Domain::RealNumbers,
              {"ReluBackward0", {theResult}, [](const Step& step) { return reluSlope(step.grad, step.result()); }});

constinit const PointwiseOperation where =
    pointwise("where", "Takes each cell from one tensor or the other, by a condition.", MapOp::Where, Domain::Any,
              {"WhereBackward0", {0, firstInput, firstInput}, [](const Step& step) {
                   return step.which == 1 ? where(step.input(), step.grad, 0) : where(step.input(), 0, step.grad);
               }});

constinit const PointwiseOperation clampBetween =
    pointwise("clamp", "Holds each cell between two bounds.", MapOp::Clamp, Domain::Ordered,
              {"ClampBackward1", {allThreeInputs, allThreeInputs, allThreeInputs}, clampGradient});

constinit const PointwiseOperation clampMin =
    pointwise("clamp_min", "Raises each cell to at least a bound.", MapOp::Maximum, Domain::Ordered,
              {"ClampMinBackward0", {bothInputs, bothInputs}, [](const Step& step) { return boundGradient(step, 1); }});

constinit const PointwiseOperation clampMax =
    pointwise("clamp_max", "Lowers each cell to at most a bound.", MapOp::Minimum, Domain::Ordered,
              {"ClampMaxBackward0", {bothInputs, bothInputs}, [](const Step& step) { return boundGradient(step, 0); }});

constinit const PointwiseOperation copySign =
    pointwise("copysign", "Gives each cell the sign of another.", MapOp::CopySign, Domain::RealInexact,
              {"CopysignBackward0", {firstInput | theResult}, copySignGradient});

PointwiseList choosingDeclarations() {
    return {&maximum, &minimum, &relu, &where, &clampBetween, &clampMin, &clampMax, &copySign};
}

} // namespace td::ops
