#pragma once

#include "engine/script/values/Arithmetic.h"
#include "engine/script/values/Protocols.h"
#include "engine/script/values/objects/Str.h"

// The commonest cases of Protocols.h, for loops to inline. They give the same answers.
namespace td::script {

// Whether a double holds it exactly.
constexpr bool isExactAsDouble(std::int64_t number) {
    return static_cast<std::uint64_t>(number) + (1ULL << 53) <= 1ULL << 54;
}

// Absent where the operator could fail or is seldom used.
[[gnu::always_inline]] inline Value quickIntegers(BinaryOperator operation, std::int64_t a, std::int64_t b) {
    using enum BinaryOperator;
    std::int64_t result = 0;
    switch (operation) {
    case Add: return __builtin_add_overflow(a, b, &result) ? Value::absent() : result;
    case Subtract: return __builtin_sub_overflow(a, b, &result) ? Value::absent() : result;
    case Multiply: return __builtin_mul_overflow(a, b, &result) ? Value::absent() : result;
    case Divide:
        return b != 0 && isExactAsDouble(a) && isExactAsDouble(b) ? static_cast<double>(a) / static_cast<double>(b)
                                                                  : Value::absent();
    case FloorDivide: return b > 0 ? a / b - (a % b < 0 ? 1 : 0) : Value::absent();
    case Modulo: return b > 0 ? a % b + (a % b < 0 ? b : 0) : Value::absent();
    case ShiftRight: return b >= 0 && b < 64 ? a >> b : Value::absent();
    case And: return a & b;
    case Or: return a | b;
    case Xor: return a ^ b;
    case Less: return a < b;
    case LessEqual: return a <= b;
    case Equal: return a == b;
    case NotEqual: return a != b;
    case Greater: return a > b;
    case GreaterEqual: return a >= b;
    default: return Value::absent();
    }
}

[[gnu::always_inline]] inline Value quickFloats(BinaryOperator operation, double a, double b) {
    using enum BinaryOperator;
    switch (operation) {
    case Add: return a + b;
    case Subtract: return a - b;
    case Multiply: return a * b;
    case Divide: return b != 0 ? a / b : Value::absent();
    case Less: return a < b;
    case LessEqual: return a <= b;
    case Equal: return a == b;
    case NotEqual: return a != b;
    case Greater: return a > b;
    case GreaterEqual: return a >= b;
    default: return Value::absent();
    }
}

inline bool actsAsFloat(const Value& value) {
    return value.isFloat() || (value.isInt() && isExactAsDouble(value.asInt()));
}

// Absent for all but ints and floats, an absent operand included.
[[gnu::always_inline]] inline Value quickBinary(BinaryOperator operation, const Value& left, const Value& right) {
    if (left.isInt() && right.isInt()) {
        return quickIntegers(operation, left.asInt(), right.asInt());
    }
    return actsAsFloat(left) && actsAsFloat(right) ? quickFloats(operation, left.asDouble(), right.asDouble())
                                                   : Value::absent();
}

inline bool quickTruth(const Value& value) {
    return value.isIntegral() ? value.asBool() : truth(value);
}

// truth(binary(comparison, left, right))
[[gnu::always_inline]] inline bool compares(BinaryOperator comparison, const Value& left, const Value& right) {
    if (const Value answer = quickBinary(comparison, left, right); !answer.isAbsent()) {
        return answer.asBool();
    }
    if (const Str *a = left.exactly<Str>(), *b = right.exactly<Str>(); a && b) {
        return isEquality(comparison) ? answerEquality(comparison, a->text() == b->text())
                                      : compareAs(comparison, a->text().compare(b->text()), 0);
    }
    return quickTruth(binary(comparison, left, right));
}

// equal(held, other), where a script's __eq__ could take `held` out of its container.
[[gnu::always_inline]] inline bool equalsHeld(const Value& held, const Value& other) {
    if (held.isInt() && other.isInt()) {
        return held.asInt() == other.asInt();
    }
    if (const Str *a = held.exactly<Str>(), *b = other.exactly<Str>(); a && b) {
        return a == b || a->text() == b->text();
    }
    return held.is(other) || equal(Value(held), other);
}

inline std::size_t quickHash(const Value& value) {
    if (value.isInt() && static_cast<std::uint64_t>(value.asInt()) < 1ULL << 60) {
        return value.asInt();
    }
    const Str* text = value.exactly<Str>();
    return text ? text->textHash() : hash(value);
}

} // namespace td::script
