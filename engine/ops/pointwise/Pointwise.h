#pragma once

#include "engine/ops/pointwise/PointwiseOperation.h"

// Cell-by-cell operations: ops::exp(x), ops::add(x, 1). Their `name` is PyTorch's.
namespace td::ops {

// Arithmetic. remainder has the sign of the divisor and fmod that of the dividend.
extern const PointwiseOperation add, subtract, multiply, divide, floorDivide, truncateDivide, remainder, fmod, power,
    negate, abs, sign, square, reciprocal, multiplyAdd;

// Rounding. round sends ties to the even neighbour.
extern const PointwiseOperation floor, ceil, round, truncate;

// Roots, exponentials and special functions.
extern const PointwiseOperation sqrt, rsqrt, exp, exp2, expm1, log, log2, log10, log1p, logAddExp, sigmoid, softplus,
    erf, erfc, erfInverse, logGamma;

// Trigonometry.
extern const PointwiseOperation sin, cos, tan, asin, acos, atan, atan2, hypot, sinh, cosh, tanh, asinh, acosh, atanh;

// Comparisons and logic, which give bool.
extern const PointwiseOperation equal, notEqual, less, lessEqual, greater, greaterEqual, isNan, isInf, isFinite,
    logicalAnd, logicalOr, logicalXor, logicalNot;

// Bits.
extern const PointwiseOperation bitAnd, bitOr, bitXor, bitNot, shiftLeft, shiftRight;

// Choosing: where(condition, ifTrue, ifFalse) and clampBetween(input, low, high).
extern const PointwiseOperation maximum, minimum, relu, where, clampBetween, clampMin, clampMax, copySign;

// Complex numbers: makeComplex(real, imaginary). For the parts, see Views.h.
extern const PointwiseOperation conjugate, angle, makeComplex;

// Either bound may be absent.
Tensor clamp(const Tensor& input, const Term& low, const Term& high);
Tensor fraction(const Tensor& input);
Tensor roundToDecimals(const Tensor& input, std::int64_t decimals);
Tensor lerp(const Tensor& start, const Tensor& end, const Term& weight);
// The infinities become the dtype's extremes unless given.
Tensor nanToNumber(const Tensor& input, double nan = 0, std::optional<double> positiveInfinity = {},
                   std::optional<double> negativeInfinity = {});
Tensor isClose(const Tensor& left, const Tensor& right, double relative = 1e-5, double absolute = 1e-8,
               bool nansEqual = false);
bool allClose(const Tensor& left, const Tensor& right, double relative = 1e-5, double absolute = 1e-8,
              bool nansEqual = false);
// The same shape and equal values.
bool allEqual(const Tensor& left, const Tensor& right);

} // namespace td::ops
