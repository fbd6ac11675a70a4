#include "engine/ops/pointwise/Declaring.h"

#include <cmath>
#include <limits>

// Pointwise operations that take options, and are built from the plain ones.
namespace td::ops {
namespace {

Tensor lerpGradient(const Step& step) {
    return step.grad * (step.which == 0   ? 1 - widenedInput(step, 2)
                        : step.which == 1 ? step.input(2)
                                          : step.input(1) - step.input(0));
}

constinit const PointwiseOperation realLerp =
    pointwise("lerp", "", MapOp::Lerp, Domain::RealInexact,
              {"LerpBackward1", {thirdInput, thirdInput, bothInputs}, lerpGradient});

constinit const PointwiseOperation makeFinite = pointwise(
    "nan_to_num", "", MapOp::MakeFinite, Domain::RealInexact,
    {"NanToNumBackward0", {firstInput}, [](const Step& step) { return onlyWhere(isFinite(step.input()), step.grad); }});

} // namespace

Tensor clamp(const Tensor& input, const Term& low, const Term& high) {
    if (!low && !high) {
        throw failure("clamp", "clamp needs a lower bound, an upper bound or both.", {input});
    }
    const Tensor result = !high ? clampMin(input, low) : !low ? clampMax(input, high) : clampBetween(input, low, high);
    const bool byNumbers = (!low || low.isNumber()) && (!high || high.isNumber());
    return named(byNumbers ? "ClampBackward1" : "ClampBackward0", result);
}

Tensor fraction(const Tensor& input) {
    requireFloating("frac", input);
    return named("FracBackward0", input - truncate(autograd::detach(input)), {input});
}

Tensor roundToDecimals(const Tensor& input, std::int64_t decimals) {
    requireFloating("round", input);
    const double scale = std::pow(10.0, std::abs(static_cast<double>(decimals)));
    const Tensor precise = cast(input, promoteTypes(input.dtype(), DType::Float32));
    const Tensor rounded = decimals < 0 ? round(precise / scale) * scale : round(precise * scale) / scale;
    return named("RoundBackward1", cast(rounded, input.dtype()));
}

Tensor lerp(const Tensor& start, const Tensor& end, const Term& weight) {
    requireInexact("lerp", start);
    const bool isReal = isFloating(resultType({start, end, weight}));
    const Tensor result = isReal ? realLerp(start, end, weight) : multiplyAdd(start, weight, end - start);
    return weight.isNumber() ? named("LerpBackward0", result, {start, end})
                             : named("LerpBackward1", result, {start, end, weight});
}

Tensor nanToNumber(const Tensor& input, double nan, std::optional<double> positiveInfinity,
                   std::optional<double> negativeInfinity) {
    if (!isInexact(input.dtype())) {
        return clone(input);
    }
    if (isComplex(input.dtype())) {
        return makeComplex(nanToNumber(real(input), nan, positiveInfinity, negativeInfinity),
                           nanToNumber(imaginary(input), nan, positiveInfinity, negativeInfinity));
    }
    if (!positiveInfinity && !negativeInfinity) {
        return named("NanToNumBackward0", makeFinite(input, nan, highestOf(input.dtype()).toDouble()), {input});
    }
    constexpr double infinity = std::numeric_limits<double>::infinity();
    Tensor result = where(isNan(input), nan, input);
    result = where(equal(input, infinity), positiveInfinity.value_or(highestOf(input.dtype()).toDouble()), result);
    result = where(equal(input, -infinity), negativeInfinity.value_or(lowestOf(input.dtype()).toDouble()), result);
    return named("NanToNumBackward0", result, {input});
}

Tensor isClose(const Tensor& left, const Tensor& right, double relative, double absolute, bool nansEqual) {
    if (relative < 0 || absolute < 0) {
        throw failure("isclose", "a tolerance cannot be negative.");
    }
    const autograd::Unrecorded guard;
    const DType promoted = resultType({left, right});
    const DType dtype = isInexact(promoted) ? promoted : DType::Float64;
    const Tensor error = abs(subtract.apply({left, right}, {dtype}));
    const Tensor within = lessEqual(error, absolute + relative * abs(cast(right, dtype)));
    const Tensor close = logicalOr(equal(left, right), logicalAnd(isFinite(error), within));
    return nansEqual ? logicalOr(close, logicalAnd(isNan(left), isNan(right))) : close;
}

bool allClose(const Tensor& left, const Tensor& right, double relative, double absolute, bool nansEqual) {
    return all(isClose(left, right, relative, absolute, nansEqual)).item().toBool();
}

bool allEqual(const Tensor& left, const Tensor& right) {
    return left.shape() == right.shape() && all(equal(left, right)).item().toBool();
}

Declarations compoundPointwiseDeclarations() {
    static constinit const Operation declared[] = {
        {"frac",
         Family::Pointwise,
         "input",
         "Keeps what follows the decimal point.",
         {{{{2, 3}}}, [](TensorList x) { return fraction(x[0]); }}},
        {"lerp",
         Family::Pointwise,
         "input, end, weight",
         "Goes a share of the way from one tensor to another.",
         {{{{2, 3}}, {{3}}, {{3}, 0, 1}}, [](TensorList x) { return lerp(x[0], x[1], x[2]); }}},
        {"nan_to_num",
         Family::Pointwise,
         "input, nan=0.0, posinf=None, neginf=None",
         "Replaces NaN and infinity with finite numbers.",
         {{{{2, 3}}}, [](TensorList x) { return nanToNumber(x[0]); }}},
        {"isclose",
         Family::Pointwise,
         "input, other, rtol=1e-05, atol=1e-08, equal_nan=False",
         "True where the cells are nearly equal.",
         {{{{2, 3}}, {{3}}}, [](TensorList x) { return isClose(x[0], x[1]); }},
         false},
    };
    return declared;
}

} // namespace td::ops
