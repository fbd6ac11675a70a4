#pragma once

#include "engine/backend/MapOp.h"
#include "engine/backend/common/ActivationFunctions.h"
#include "engine/backend/common/Numbers.h"

// What each MapOp does to one element. Where `op` is a constant, the compiler keeps only that case.
namespace td::backend {

TD_PORTABLE std::int64_t integerPower(std::int64_t base, std::int64_t exponent) {
    if (exponent < 0) {
        return base == 1 || base == -1 ? (exponent & 1 ? base : 1) : 0;
    }
    std::int64_t result = 1;
    for (; exponent > 0; exponent >>= 1, base = times(base, base)) {
        result = exponent & 1 ? times(result, base) : result;
    }
    return result;
}

// Dividing by 0, which the kernel reports, or the lowest integer by -1 would trap.
TD_PORTABLE std::int64_t integerDivision(MapOp op, std::int64_t a, std::int64_t b) {
    const bool traps = b == 0 || b == -1;
    const std::int64_t quotient = traps ? times(a, b) : a / b;
    const std::int64_t rest = traps ? 0 : a % b;
    const bool overshot = rest != 0 && (rest < 0) != (b < 0);
    switch (op) {
    case MapOp::FloorDivide: return quotient - overshot;
    case MapOp::Remainder: return overshot ? rest + b : rest;
    case MapOp::Fmod: return rest;
    default: return quotient;
    }
}

template <class T>
TD_PORTABLE T floorRemainder(T a, T b) {
    const T rest = std::fmod(a, b);
    return rest != 0 && (rest < 0) != (b < 0) ? rest + b : rest;
}

// Consistent with floorRemainder, which floor(a / b) is not: 1 // 0.1 is 9.
template <class T>
TD_PORTABLE T floorQuotient(T a, T b) {
    if (b == 0) {
        return a / b;
    }
    const T rest = std::fmod(a, b);
    const T quotient = std::rint((a - rest) / b) - (rest != 0 && (rest < 0) != (b < 0));
    return quotient == 0 ? std::copysign(T(0), a / b) : quotient;
}

// Newton's method on log(erfc), which is concave, so it converges from a start that is too high.
TD_PORTABLE double inverseErf(double value) {
    const double size = std::fabs(value);
    if (!(size < 1)) {
        return size == 1 ? value * HUGE_VAL : NAN;
    }
    const double target = std::log1p(-size);
    double root = size < 0.5 ? size : std::sqrt(-target);
    for (int round = 0; round < 7; ++round) {
        const double rest = std::erfc(root);
        const double reached = root < 0.5 ? std::log1p(-std::erf(root)) : std::log(rest);
        root += (reached - target) * rest * std::exp(root * root) * 0.886226925452758014; // sqrt(pi) / 2
    }
    return std::copysign(root, value);
}

template <class T>
TD_PORTABLE T logAddExp(T a, T b) {
    return a == b ? a + T(0.693147180559945309) : larger(a, b) + std::log1p(std::exp(-std::fabs(a - b)));
}

// The operations that mean the same in all four working types.
template <class T>
[[gnu::always_inline]] TD_PORTABLE T applyArithmetic(MapOp op, T a, T b, T c) {
    switch (op) {
    case MapOp::Square: return times(a, a);
    case MapOp::Add: return plus(a, b);
    case MapOp::Subtract: return minus(a, b);
    case MapOp::Multiply: return times(a, b);
    case MapOp::Where: return a != T{} ? b : c;
    case MapOp::MultiplyAdd: return plus(a, times(b, c));
    default: return a; // such as the Floor of an integer, or the Conjugate of a real number
    }
}

// The same as smaller(larger(value, low), high), which GCC turns into branches.
template <class T>
TD_PORTABLE T clamped(T value, T low, T high) {
    const T raised = value < low ? low : value;
    const T bounded = raised > high ? high : raised;
    return isNan(low) | isNan(high) ? plus(low, high) : bounded;
}

template <class T>
[[gnu::always_inline]] TD_PORTABLE T applyOrdered(MapOp op, T a, T b, T c) {
    switch (op) {
    case MapOp::Sign: return a > 0 ? T(1) : a < 0 ? T(-1) : T(0);
    case MapOp::Imaginary: return 0;
    case MapOp::Angle: return a < 0 ? static_cast<T>(3.14159265358979324) : isNan(a) ? a : T(0);
    case MapOp::Relu: return a < 0 ? T(0) : a;
    case MapOp::Maximum: return larger(a, b);
    case MapOp::Minimum: return smaller(a, b);
    case MapOp::Clamp: return clamped(a, b, c);
    default: return applyArithmetic(op, a, b, c);
    }
}

// The operations on floats that take a few instructions.
template <class T>
[[gnu::always_inline]] TD_PORTABLE T applyQuick(MapOp op, T a, T b, T c) {
    switch (op) {
    case MapOp::Negate: return -a;
    case MapOp::Abs: return std::fabs(a);
    case MapOp::Floor: return std::floor(a);
    case MapOp::Ceil: return std::ceil(a);
    case MapOp::Round: return std::rint(a);
    case MapOp::Truncate: return std::trunc(a);
    case MapOp::Reciprocal: return 1 / a;
    case MapOp::Sqrt: return std::sqrt(a);
    case MapOp::Rsqrt: return 1 / std::sqrt(a);
    case MapOp::Divide: return a / b;
    case MapOp::TruncateDivide: return std::trunc(a / b);
    case MapOp::CopySign: return std::copysign(a, b);
    case MapOp::ReluGradient: return b <= 0 ? T(0) : a;
    case MapOp::Leak: return b > 0 ? a : a * c;
    case MapOp::SigmoidGradient: return a * (1 - b) * b;
    case MapOp::TanhGradient: return a * (1 - b * b);
    default: return applyOrdered(op, a, b, c);
    }
}

template <class T>
    requires std::is_floating_point_v<T>
TD_PORTABLE T applyOp(MapOp op, T a, T b, T c) {
    switch (op) {
    case MapOp::Exp: return std::exp(a);
    case MapOp::Log: return std::log(a);
    case MapOp::Log2: return std::log2(a);
    case MapOp::Log10: return std::log10(a);
    case MapOp::Sin: return std::sin(a);
    case MapOp::Cos: return std::cos(a);
    case MapOp::Tan: return std::tan(a);
    case MapOp::Sinh: return std::sinh(a);
    case MapOp::Cosh: return std::cosh(a);
    case MapOp::Tanh: return std::tanh(a);
    case MapOp::Sigmoid: return 1 / (1 + std::exp(-a));
    case MapOp::Exp2: return std::exp2(a);
    case MapOp::Expm1: return std::expm1(a);
    case MapOp::Log1p: return std::log1p(a);
    case MapOp::Asin: return std::asin(a);
    case MapOp::Acos: return std::acos(a);
    case MapOp::Atan: return std::atan(a);
    case MapOp::Asinh: return std::asinh(a);
    case MapOp::Acosh: return std::acosh(a);
    case MapOp::Atanh: return std::atanh(a);
    case MapOp::Erf: return std::erf(a);
    case MapOp::Erfc: return std::erfc(a);
    case MapOp::ErfInverse: return static_cast<T>(inverseErf(a));
    case MapOp::LogGamma: return std::lgamma(a);
    case MapOp::Softplus: return logAddExp(a, T(0));
    case MapOp::Power: return std::pow(a, b);
    case MapOp::FloorDivide: return floorQuotient(a, b);
    case MapOp::Remainder: return floorRemainder(a, b);
    case MapOp::Fmod: return std::fmod(a, b);
    case MapOp::Atan2: return std::atan2(a, b);
    case MapOp::Hypot: return std::hypot(a, b);
    case MapOp::LogAddExp: return logAddExp(a, b);
    default: return op >= MapOp::Gelu ? Activations<NumberMaths<T>, T>::apply(op, a, b, c) : applyQuick(op, a, b, c);
    }
}

TD_PORTABLE std::int64_t applyOp(MapOp op, std::int64_t a, std::int64_t b, std::int64_t c) {
    const bool shiftsAllOut = b < 0 || b > 63;
    switch (op) {
    case MapOp::Negate: return minus(std::int64_t{0}, a);
    case MapOp::Abs: return a < 0 ? minus(std::int64_t{0}, a) : a;
    case MapOp::BitNot: return ~a;
    case MapOp::Power: return integerPower(a, b);
    case MapOp::FloorDivide:
    case MapOp::TruncateDivide:
    case MapOp::Remainder:
    case MapOp::Fmod: return integerDivision(op, a, b);
    case MapOp::BitAnd: return a & b;
    case MapOp::BitOr: return a | b;
    case MapOp::BitXor: return a ^ b;
    case MapOp::ShiftLeft: return shiftsAllOut ? 0 : a << b;
    case MapOp::ShiftRight: return a >> (shiftsAllOut ? 63 : b);
    default: return applyOrdered(op, a, b, c);
    }
}

// Small whole exponents are multiplied out, so that i ** 2 is exactly -1.
TD_PORTABLE Complex complexPower(Complex base, Complex exponent) {
    const double whole = std::rint(exponent.real());
    if (exponent != Complex(whole) || std::fabs(whole) > 64) {
        return base == Complex() && exponent.real() > 0 ? base : exp(exponent * log(base));
    }
    Complex result(1);
    for (int factor = 0; factor < std::fabs(whole); ++factor) {
        result *= base;
    }
    return whole < 0 ? 1.0 / result : result;
}

TD_PORTABLE Complex applyOp(MapOp op, Complex a, Complex b, Complex c) {
    switch (op) {
    case MapOp::Negate: return -a;
    case MapOp::Abs: return abs(a);
    case MapOp::Sign: return a == Complex() ? a : a / abs(a);
    case MapOp::Conjugate: return conj(a);
    case MapOp::Real: return a.real();
    case MapOp::Imaginary: return a.imag();
    case MapOp::Angle: return arg(a);
    case MapOp::Reciprocal: return 1.0 / a;
    case MapOp::Sqrt: return sqrt(a);
    case MapOp::Rsqrt: return 1.0 / sqrt(a);
    case MapOp::Exp: return exp(a);
    case MapOp::Log: return log(a);
    case MapOp::Log2: return log(a) / 0.693147180559945309;
    case MapOp::Log10: return log(a) / 2.30258509299404568;
    case MapOp::Sin: return sin(a);
    case MapOp::Cos: return cos(a);
    case MapOp::Tan: return tan(a);
    case MapOp::Sinh: return sinh(a);
    case MapOp::Cosh: return cosh(a);
    case MapOp::Tanh: return tanh(a);
    case MapOp::Sigmoid: return 1.0 / (1.0 + exp(-a));
    case MapOp::Power: return complexPower(a, b);
    case MapOp::Divide: return a / b;
    case MapOp::MakeComplex: return {a.real(), b.real()};
    default: return applyArithmetic(op, a, b, c);
    }
}

template <class T>
TD_PORTABLE bool isInfinite(T value) {
    if constexpr (isComplexType<T>) {
        return isInfinite(value.real()) || isInfinite(value.imag());
    } else {
        return std::fabs(static_cast<double>(value)) == HUGE_VAL;
    }
}

// The operations whose result is true or false.
template <class T>
[[gnu::always_inline]] TD_PORTABLE bool applyTest(MapOp op, T a, T b) {
    if constexpr (!isComplexType<T>) {
        switch (op) {
        case MapOp::Less: return a < b;
        case MapOp::LessEqual: return a <= b;
        case MapOp::Greater: return a > b;
        case MapOp::GreaterEqual: return a >= b;
        default: break;
        }
    }
    switch (op) {
    case MapOp::IsNan: return isNan(a);
    case MapOp::IsInf: return isInfinite(a);
    case MapOp::IsFinite: return !isNan(a) && !isInfinite(a);
    case MapOp::LogicalNot: return a == T{};
    case MapOp::LogicalAnd: return (a != T{}) & (b != T{});
    case MapOp::LogicalOr: return (a != T{}) | (b != T{});
    case MapOp::LogicalXor: return (a != T{}) != (b != T{});
    case MapOp::Equal: return a == b;
    default: return a != b;
    }
}

} // namespace td::backend
