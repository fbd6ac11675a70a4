#pragma once

#include "engine/script/values/Value.h"

// Python's rules for bool, int and float.
namespace td::script {

// Absent unless both are such numbers and the operator applies to them.
Value numberBinary(BinaryOperator operation, const Value& left, const Value& right);
Value numberUnary(UnaryOperator operation, const Value& number);
Value convertNumber(const Value& number, Conversion conversion);

// Drops the fraction; an error for NaN and for what does not fit.
std::int64_t truncateToInteger(double number);

// CPython's own, since they decide the order in which a set prints.
std::size_t integerHash(std::int64_t number);
std::size_t floatHash(double number);

// __add__, __radd__ or __iadd__
enum class SpecialForm : std::uint8_t { Plain, Reflected, InPlace };
Name specialName(BinaryOperator operation, SpecialForm form);

template <class T>
bool compareAs(BinaryOperator comparison, const T& left, const T& right) {
    switch (comparison) {
    case BinaryOperator::Less: return left < right;
    case BinaryOperator::LessEqual: return left <= right;
    case BinaryOperator::Equal: return left == right;
    case BinaryOperator::NotEqual: return left != right;
    case BinaryOperator::Greater: return left > right;
    default: return left >= right;
    }
}

constexpr bool isEquality(BinaryOperator operation) {
    return operation == BinaryOperator::Equal || operation == BinaryOperator::NotEqual;
}

// The answer to == or !=.
constexpr bool answerEquality(BinaryOperator equality, bool equal) {
    return equal == (equality == BinaryOperator::Equal);
}

} // namespace td::script
