#pragma once

#include <cstdint>
#include <string_view>

namespace td::script {

enum class BinaryOperator : std::uint8_t {
    Add,
    Subtract,
    Multiply,
    MatrixMultiply,
    Divide,
    FloorDivide,
    Modulo,
    Power,
    ShiftLeft,
    ShiftRight,
    And,
    Or,
    Xor,
    Less,
    LessEqual,
    Equal,
    NotEqual,
    Greater,
    GreaterEqual,
};

enum class UnaryOperator : std::uint8_t { Negate, Plus, Invert, Absolute };

// __index__, __int__, __float__ and __complex__.
enum class Conversion : std::uint8_t { Index, Int, Float, Complex };

constexpr bool isComparison(BinaryOperator operation) {
    return operation >= BinaryOperator::Less;
}

// The comparison that gives the same answer with its operands swapped: Greater for Less.
BinaryOperator mirrored(BinaryOperator comparison);

// "+"
std::string_view symbolOf(BinaryOperator operation);
std::string_view symbolOf(UnaryOperator operation);

} // namespace td::script
