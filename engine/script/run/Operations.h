#pragma once

#include "engine/script/run/Node.h"

// The expressions that apply an operator.
namespace td::script {

// Also a single comparison such as a < b.
struct BinaryOperation : Expression {
    // Each operator has a class of its own, which works out plain numbers and leaves the rest to operate().
    static std::unique_ptr<BinaryOperation> make(BinaryOperator operation, const Expression& left,
                                                 const Expression& right);

    using Expression::Expression;

    Value operate(Frame& frame, const Value& a, const Value& b) const;

    BinaryOperator operation{};
    Expression* left = nullptr;
    Expression* right = nullptr;
};

struct UnaryOperation final : Expression {
    Value evaluate(Frame& frame) const override;

    UnaryOperator operation{};
    Expression* operand = nullptr;
};

// a < b <= c, and anything with `in` or `is`.
struct ComparisonChain final : Expression {
    enum class Kind : std::uint8_t { Operator, In, NotIn, Is, IsNot };
    struct Link {
        Kind kind;
        BinaryOperator operation;
        Expression* right;
    };

    ComparisonChain() : Expression(Form::Condition) {}

    Value evaluate(Frame& frame) const override;
    bool test(Frame& frame) const override;

    Expression* first = nullptr;
    std::vector<Link> links;
};

// `and` or `or`.
struct Logical final : Expression {
    Logical() : Expression(Form::Condition) {}

    Value evaluate(Frame& frame) const override;
    bool test(Frame& frame) const override;

    bool isOr = false;
    Expression* left = nullptr;
    Expression* right = nullptr;
};

struct Negation final : Expression {
    Value evaluate(Frame& frame) const override;

    Expression* operand = nullptr;
};

struct Conditional final : Expression {
    Value evaluate(Frame& frame) const override;

    Expression* condition = nullptr;
    Expression* whenTrue = nullptr;
    Expression* whenFalse = nullptr;
};

} // namespace td::script
