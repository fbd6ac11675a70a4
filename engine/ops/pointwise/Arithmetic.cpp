#include "engine/ops/pointwise/Declaring.h"

namespace td::ops {
namespace {

Tensor divisionGradient(const Step& step) {
    const Tensor divisor = step.input(1);
    return step.which == 0 ? step.grad / divisor : -step.grad * (step.input(0) / divisor / divisor);
}

// Both are 0 where the formula would give 0 times infinity: x ** 0 is flat in x, and 0 ** y is flat in y.
Tensor powerGradient(const Step& step) {
    if (const Tensor given = step.input(1); given.isNumber()) {
        const double exponent = given.item().toDouble();
        const Tensor base = step.input(0);
        return exponent == 0 ? zeroGradient(step)
                             : step.grad * (exponent * (exponent == 2 ? base : power(base, exponent - 1)));
    }
    const Tensor base = widenedInput(step, 0);
    const Tensor exponent = widenedInput(step, 1);
    if (step.which == 0) {
        return onlyWhere(notEqual(exponent, 0), step.grad * (exponent * power(base, exponent - 1)));
    }
    return step.grad * onlyWhere(logicalOr(notEqual(base, 0), less(exponent, 0)), step.result() * log(base));
}

Tensor multiplyAddGradient(const Step& step) {
    return step.which == 0 ? step.grad : step.grad * step.input(3 - step.which);
}

} // namespace

constinit const PointwiseOperation add = pointwise("add", "Adds cell by cell.", MapOp::Add, Domain::Any,
                                                   {"AddBackward0", {}, [](const Step& step) { return step.grad; }});

constinit const PointwiseOperation subtract =
    pointwise("sub", "Subtracts cell by cell.", MapOp::Subtract, Domain::Numbers,
              {"SubBackward0", {}, [](const Step& step) { return step.which == 0 ? step.grad : -step.grad; }});

constinit const PointwiseOperation multiply =
    pointwise("mul", "Multiplies cell by cell.", MapOp::Multiply, Domain::Any,
              {"MulBackward0", {secondInput, firstInput}, [](const Step& step) {
                   return step.grad * step.input(1 - step.which);
               }});

constinit const PointwiseOperation divide =
    pointwise("div", "Divides cell by cell, giving floating point.", MapOp::Divide, Domain::Inexact,
              {"DivBackward0", {secondInput, bothInputs}, divisionGradient}, positiveValues);

constinit const PointwiseOperation floorDivide =
    pointwise("floor_divide", "Divides and rounds down.", MapOp::FloorDivide, Domain::RealNumbers,
              {"DivBackward2", {}, zeroGradient}, valuesAboveOne);

constinit const PointwiseOperation truncateDivide =
    pointwise("trunc_divide", "Divides and rounds towards zero.", MapOp::TruncateDivide, Domain::RealNumbers,
              {"DivBackward2", {}, zeroGradient}, valuesAboveOne);

constinit const PointwiseOperation remainder = pointwise(
    "remainder", "What is left after dividing, with the sign of the divisor.", MapOp::Remainder, Domain::RealNumbers,
    {"RemainderBackward0",
     {0, bothInputs},
     [](const Step& step) {
         return step.which == 0 ? step.grad : -step.grad * floorDivide(step.input(0), step.input(1));
     }},
    valuesAboveOne);

constinit const PointwiseOperation fmod =
    pointwise("fmod", "What is left after dividing, with the sign of the dividend.", MapOp::Fmod, Domain::RealNumbers,
              {"FmodBackward0",
               {0, bothInputs},
               [](const Step& step) {
                   return step.which == 0 ? step.grad : -step.grad * truncateDivide(step.input(0), step.input(1));
               }},
              valuesAboveOne);

constinit const PointwiseOperation power =
    pointwise("pow", "Raises each cell to a power.", MapOp::Power, Domain::Any,
              {"PowBackward0", {bothInputs, bothInputs | theResult}, powerGradient}, positiveValues);

constinit const PointwiseOperation negate =
    pointwise("neg", "Changes the sign of each cell.", MapOp::Negate, Domain::Numbers,
              {"NegBackward0", {}, [](const Step& step) { return -step.grad; }});

constinit const PointwiseOperation abs =
    pointwise("abs", "The distance of each cell from zero.", MapOp::Abs, Domain::Magnitude,
              {"AbsBackward0", {firstInput}, [](const Step& step) { return step.grad * sign(step.input()); }});

constinit const PointwiseOperation sign = pointwise("sign", "Gives -1, 0 or 1 by the sign of each cell.", MapOp::Sign,
                                                    Domain::Any, {"SignBackward0", {}, zeroGradient});

constinit const PointwiseOperation square =
    pointwise("square", "Multiplies each cell by itself.", MapOp::Square, Domain::Any,
              {"PowBackward0", {firstInput}, [](const Step& step) { return step.grad * (2 * step.input()); }});

constinit const PointwiseOperation reciprocal =
    pointwise("reciprocal", "Divides 1 by each cell.", MapOp::Reciprocal, Domain::Inexact,
              {"ReciprocalBackward0", {theResult}, [](const Step& step) { return -step.grad * square(step.result()); }},
              positiveValues);

constinit const PointwiseOperation multiplyAdd =
    pointwise("multiply_add", "Adds the product of two tensors to a third.", MapOp::MultiplyAdd, Domain::Any,
              {"AddcmulBackward0", {0, thirdInput, secondInput}, multiplyAddGradient});

constinit const PointwiseOperation floor = pointwise("floor", "Rounds each cell down.", MapOp::Floor,
                                                     Domain::RealNumbers, {"FloorBackward0", {}, zeroGradient});

constinit const PointwiseOperation ceil =
    pointwise("ceil", "Rounds each cell up.", MapOp::Ceil, Domain::RealNumbers, {"CeilBackward0", {}, zeroGradient});

constinit const PointwiseOperation round =
    pointwise("round", "Rounds to the nearest whole number; a tie goes to the even one.", MapOp::Round,
              Domain::RealNumbers, {"RoundBackward0", {}, zeroGradient});

constinit const PointwiseOperation truncate = pointwise("trunc", "Rounds each cell towards zero.", MapOp::Truncate,
                                                        Domain::RealNumbers, {"TruncBackward0", {}, zeroGradient});

PointwiseList arithmeticDeclarations() {
    return {&add,         &subtract, &multiply, &divide, &floorDivide, &truncateDivide, &remainder,
            &fmod,        &power,    &negate,   &abs,    &sign,        &square,         &reciprocal,
            &multiplyAdd, &floor,    &ceil,     &round,  &truncate};
}

} // namespace td::ops
