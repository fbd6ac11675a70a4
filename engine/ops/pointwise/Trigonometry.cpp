#include "engine/ops/pointwise/Declaring.h"

namespace td::ops {
namespace {

// The gradient of tanh in one pass. It is an operation itself, so that it can be differentiated again.
constinit const PointwiseOperation tanhSlope = pointwise(
    "tanh_backward", "", MapOp::TanhGradient, Domain::RealInexact,
    {"TanhBackwardBackward0", {secondInput, bothInputs}, [](const Step& step) {
         return step.which == 0 ? tanhSlope(step.grad, step.input(1)) : -2 * step.grad * step.input(0) * step.input(1);
     }});

Tensor atan2Gradient(const Step& step) {
    const Tensor y = widenedInput(step, 0);
    const Tensor x = widenedInput(step, 1);
    return step.grad * (step.which == 0 ? x : -y) / (square(x) + square(y));
}

} // namespace

constinit const PointwiseOperation sin =
    pointwise("sin", "The sine of each angle, in radians.", MapOp::Sin, Domain::Inexact,
              {"SinBackward0", {firstInput}, [](const Step& step) { return step.grad * cos(step.input()); }});

constinit const PointwiseOperation cos =
    pointwise("cos", "The cosine of each angle, in radians.", MapOp::Cos, Domain::Inexact,
              {"CosBackward0", {firstInput}, [](const Step& step) { return step.grad * -sin(step.input()); }});

constinit const PointwiseOperation tan =
    pointwise("tan", "The tangent of each angle, in radians.", MapOp::Tan, Domain::Inexact,
              {"TanBackward0", {theResult}, [](const Step& step) { return step.grad * (1 + square(step.result())); }},
              valuesWithinOne);

constinit const PointwiseOperation asin = pointwise(
    "asin", "The angle whose sine is each cell.", MapOp::Asin, Domain::RealInexact,
    {"AsinBackward0", {firstInput}, [](const Step& step) { return step.grad * rsqrt(1 - square(step.input())); }},
    valuesWithinOne);

constinit const PointwiseOperation acos = pointwise(
    "acos", "The angle whose cosine is each cell.", MapOp::Acos, Domain::RealInexact,
    {"AcosBackward0", {firstInput}, [](const Step& step) { return -step.grad * rsqrt(1 - square(step.input())); }},
    valuesWithinOne);

constinit const PointwiseOperation atan =
    pointwise("atan", "The angle whose tangent is each cell.", MapOp::Atan, Domain::RealInexact,
              {"AtanBackward0", {firstInput}, [](const Step& step) { return step.grad / (1 + square(step.input())); }});

constinit const PointwiseOperation atan2 =
    pointwise("atan2", "The angle of the point whose y is the first operand and whose x is the second.", MapOp::Atan2,
              Domain::RealInexact, {"Atan2Backward0", {bothInputs, bothInputs}, atan2Gradient});

constinit const PointwiseOperation hypot =
    pointwise("hypot", "The long side of a right triangle with these short sides.", MapOp::Hypot, Domain::RealInexact,
              {"HypotBackward0", {firstInput | theResult, secondInput | theResult}, [](const Step& step) {
                   return step.grad * (step.input(step.which) / step.result());
               }});

constinit const PointwiseOperation sinh =
    pointwise("sinh", "The hyperbolic sine of each cell.", MapOp::Sinh, Domain::Inexact,
              {"SinhBackward0", {firstInput}, [](const Step& step) { return step.grad * cosh(step.input()); }});

constinit const PointwiseOperation cosh =
    pointwise("cosh", "The hyperbolic cosine of each cell.", MapOp::Cosh, Domain::Inexact,
              {"CoshBackward0", {firstInput}, [](const Step& step) { return step.grad * sinh(step.input()); }});

constinit const PointwiseOperation tanh =
    pointwise("tanh", "Squeezes each cell to between -1 and 1.", MapOp::Tanh, Domain::Inexact,
              {"TanhBackward0", {theResult}, [](const Step& step) { return tanhSlope(step.grad, step.result()); }});

constinit const PointwiseOperation asinh = pointwise(
    "asinh", "The inverse of the hyperbolic sine.", MapOp::Asinh, Domain::RealInexact,
    {"AsinhBackward0", {firstInput}, [](const Step& step) { return step.grad * rsqrt(square(step.input()) + 1); }});

constinit const PointwiseOperation acosh = pointwise(
    "acosh", "The inverse of the hyperbolic cosine.", MapOp::Acosh, Domain::RealInexact,
    {"AcoshBackward0", {firstInput}, [](const Step& step) { return step.grad * rsqrt(square(step.input()) - 1); }},
    valuesAboveOne);

constinit const PointwiseOperation atanh =
    pointwise("atanh", "The inverse of the hyperbolic tangent.", MapOp::Atanh, Domain::RealInexact,
              {"AtanhBackward0", {firstInput}, [](const Step& step) { return step.grad / (1 - square(step.input())); }},
              valuesWithinOne);

// The backward pass refuses complex tensors, so these three rules meet only real ones.
constinit const PointwiseOperation conjugate =
    pointwise("conj", "Changes the sign of each imaginary part.", MapOp::Conjugate, Domain::Any,
              {"ConjBackward0", {}, [](const Step& step) { return step.grad; }});

constinit const PointwiseOperation angle =
    pointwise("angle", "The angle of each complex number, in radians.", MapOp::Angle, Domain::Magnitude,
              {"AngleBackward0", {}, zeroGradient});

constinit const PointwiseOperation makeComplex =
    pointwise("complex", "Makes complex numbers of real and imaginary parts.", MapOp::MakeComplex, Domain::FloatsToPair,
              {"ComplexBackward0", {}, zeroGradient});

PointwiseList trigonometryDeclarations() {
    return {&sin,  &cos,  &tan,   &asin,  &acos,  &atan,      &atan2, &hypot,      &sinh,
            &cosh, &tanh, &asinh, &acosh, &atanh, &conjugate, &angle, &makeComplex};
}

} // namespace td::ops
