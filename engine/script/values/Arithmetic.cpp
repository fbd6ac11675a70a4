#include "engine/script/values/Arithmetic.h"

#include "engine/script/values/Errors.h"
#include "engine/script/values/objects/Complex.h"

#include <cmath>
#include <limits>

namespace td::script {
namespace {

constexpr std::uint64_t hashModulus = (std::uint64_t{1} << 61) - 1;

void refuseZeroDivisor(bool isZero) {
    if (isZero) {
        throw Error("ZeroDivisionError", "division by zero");
    }
}

std::int64_t checkedProduct(std::int64_t left, std::int64_t right) {
    std::int64_t product = 0;
    if (__builtin_mul_overflow(left, right, &product)) {
        throw integerOverflow();
    }
    return product;
}

Value floatPower(double base, double exponent) {
    if (base == 0 && exponent < 0 && std::isfinite(exponent)) {
        throw Error("ZeroDivisionError", "zero cannot be raised to a negative power.");
    }
    const bool finite = std::isfinite(base) && std::isfinite(exponent);
    if (finite && base < 0 && exponent != std::floor(exponent)) {
        return makeComplex(base, 0).object()->binary(BinaryOperator::Power, exponent, false);
    }
    const double power = std::pow(base, exponent);
    if (finite && std::isinf(power)) {
        throw Error("OverflowError", "the result is too large for a float.");
    }
    return power;
}

std::int64_t integerPower(std::int64_t base, std::int64_t exponent) {
    std::int64_t power = 1;
    for (; exponent > 0; exponent /= 2) {
        power = exponent % 2 == 1 ? checkedProduct(power, base) : power;
        base = exponent > 1 ? checkedProduct(base, base) : base;
    }
    return power;
}

std::int64_t shifted(BinaryOperator direction, std::int64_t number, std::int64_t places) {
    if (places < 0) {
        throw valueError("negative shift count.");
    }
    if (direction == BinaryOperator::ShiftRight) {
        return number >> std::min<std::int64_t>(places, 63);
    }
    if (number != 0 && (places > 63 || (number << places) >> places != number)) {
        throw integerOverflow();
    }
    return number == 0 ? 0 : number << places;
}

// The remainder takes the sign of the divisor.
std::int64_t floorModulo(std::int64_t left, std::int64_t right) {
    refuseZeroDivisor(right == 0);
    const std::int64_t remainder = right == -1 ? 0 : left % right;
    return remainder != 0 && (remainder < 0) != (right < 0) ? remainder + right : remainder;
}

std::int64_t floorQuotient(std::int64_t left, std::int64_t right) {
    refuseZeroDivisor(right == 0);
    if (right == -1) {
        return checkedProduct(left, -1);
    }
    return left / right - (left % right != 0 && (left < 0) != (right < 0) ? 1 : 0);
}

double trueQuotient(std::int64_t left, std::int64_t right) {
    constexpr std::int64_t exact = std::int64_t{1} << 53;
    refuseZeroDivisor(right == 0);
    if (left > -exact && left < exact && right > -exact && right < exact) {
        return static_cast<double>(left) / static_cast<double>(right);
    }
    return static_cast<double>(static_cast<long double>(left) / static_cast<long double>(right));
}

Value integerBinary(BinaryOperator operation, std::int64_t left, std::int64_t right, bool bothBool) {
    std::int64_t result = 0;
    bool overflows = false;
    switch (operation) {
    case BinaryOperator::Add: overflows = __builtin_add_overflow(left, right, &result); break;
    case BinaryOperator::Subtract: overflows = __builtin_sub_overflow(left, right, &result); break;
    case BinaryOperator::Multiply: return checkedProduct(left, right);
    case BinaryOperator::MatrixMultiply: return Value::absent();
    case BinaryOperator::Divide: return trueQuotient(left, right);
    case BinaryOperator::FloorDivide: return floorQuotient(left, right);
    case BinaryOperator::Modulo: return floorModulo(left, right);
    case BinaryOperator::Power:
        return right < 0 ? floatPower(static_cast<double>(left), static_cast<double>(right))
                         : Value(integerPower(left, right));
    case BinaryOperator::ShiftLeft:
    case BinaryOperator::ShiftRight: return shifted(operation, left, right);
    case BinaryOperator::And: return bothBool ? Value((left & right) != 0) : Value(left & right);
    case BinaryOperator::Or: return bothBool ? Value((left | right) != 0) : Value(left | right);
    case BinaryOperator::Xor: return bothBool ? Value(left != right) : Value(left ^ right);
    default: return compareAs(operation, left, right);
    }
    if (overflows) {
        throw integerOverflow();
    }
    return result;
}

double floorModulo(double left, double right) {
    refuseZeroDivisor(right == 0);
    const double remainder = std::fmod(left, right);
    if (remainder == 0) {
        return std::copysign(0.0, right);
    }
    return (remainder < 0) != (right < 0) ? remainder + right : remainder;
}

// Derived from the exact remainder, so that 1 // 0.1 is 9.0 and agrees with 1 % 0.1.
double floorQuotient(double left, double right) {
    refuseZeroDivisor(right == 0);
    const double remainder = std::fmod(left, right);
    const double quotient = (left - remainder) / right - (remainder != 0 && (remainder < 0) != (right < 0) ? 1 : 0);
    if (quotient == 0) {
        return std::copysign(0.0, left / right);
    }
    return std::floor(quotient) + (quotient - std::floor(quotient) > 0.5 ? 1 : 0);
}

Value floatBinary(BinaryOperator operation, double left, double right) {
    switch (operation) {
    case BinaryOperator::Add: return left + right;
    case BinaryOperator::Subtract: return left - right;
    case BinaryOperator::Multiply: return left * right;
    case BinaryOperator::Divide: refuseZeroDivisor(right == 0); return left / right;
    case BinaryOperator::FloorDivide: return floorQuotient(left, right);
    case BinaryOperator::Modulo: return floorModulo(left, right);
    case BinaryOperator::Power: return floatPower(left, right);
    default: return Value::absent();
    }
}

long double withoutRounding(const Value& number) {
    return number.isFloat() ? static_cast<long double>(number.asDouble()) : static_cast<long double>(number.asInt());
}

std::size_t signedHash(std::uint64_t magnitude, bool negative) {
    return !negative ? magnitude : magnitude == 1 ? static_cast<std::size_t>(-2) : 0 - magnitude;
}

} // namespace

Value numberBinary(BinaryOperator operation, const Value& left, const Value& right) {
    if (left.isIntegral() && right.isIntegral()) {
        return integerBinary(operation, left.asInt(), right.asInt(), left.isBool() && right.isBool());
    }
    if (!left.isNumber() || !right.isNumber()) {
        return Value::absent();
    }
    return isComparison(operation) ? Value(compareAs(operation, withoutRounding(left), withoutRounding(right)))
                                   : floatBinary(operation, left.asDouble(), right.asDouble());
}

Value numberUnary(UnaryOperator operation, const Value& number) {
    if (!number.isNumber() || (number.isFloat() && operation == UnaryOperator::Invert)) {
        return Value::absent();
    }
    const bool negates =
        operation == UnaryOperator::Negate || (operation == UnaryOperator::Absolute && std::signbit(number.asDouble()));
    if (number.isFloat()) {
        return negates ? -number.asDouble() : number.asDouble();
    }
    return operation == UnaryOperator::Invert ? ~number.asInt() : checkedProduct(number.asInt(), negates ? -1 : 1);
}

Value convertNumber(const Value& number, Conversion conversion) {
    if (!number.isNumber()) {
        return Value::absent();
    }
    switch (conversion) {
    case Conversion::Index: return number.isFloat() ? Value::absent() : Value(number.asInt());
    case Conversion::Int: return number.isFloat() ? truncateToInteger(number.asDouble()) : number.asInt();
    case Conversion::Float: return number.asDouble();
    default: return makeComplex(number.asDouble(), 0);
    }
}

std::int64_t truncateToInteger(double number) {
    if (std::isnan(number)) {
        throw valueError("cannot convert float NaN to integer.");
    }
    if (std::isinf(number)) {
        throw Error("OverflowError", "cannot convert float infinity to integer.");
    }
    if (number >= 0x1p63 || number < -0x1p63) {
        throw integerOverflow();
    }
    return static_cast<std::int64_t>(number);
}

std::size_t integerHash(std::int64_t number) {
    const auto bits = static_cast<std::uint64_t>(number);
    return signedHash((number < 0 ? 0 - bits : bits) % hashModulus, number < 0);
}

// The exact value modulo 2**61 - 1, where multiplying by a power of two is a rotation of 61 bits.
std::size_t floatHash(double number) {
    constexpr int mantissaBits = std::numeric_limits<double>::digits;
    if (!std::isfinite(number)) {
        return std::isnan(number) ? 0 : signedHash(314159, number < 0);
    }
    int exponent = 0;
    const auto mantissa = static_cast<std::uint64_t>(std::ldexp(std::frexp(std::abs(number), &exponent), mantissaBits));
    const int rotation = ((exponent - mantissaBits) % 61 + 61) % 61;
    return signedHash(((mantissa << rotation) & hashModulus) | (mantissa >> (61 - rotation)), number < 0);
}

} // namespace td::script
