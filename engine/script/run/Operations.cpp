#include "engine/script/run/Operations.h"

#include "engine/script/run/Reviewed.h"
#include "engine/script/run/Staging.h"
#include "engine/script/run/Statements.h"
#include "engine/script/values/Arithmetic.h"
#include "engine/script/values/Protocols.h"

namespace td::script {
namespace {

// The commonest arithmetic, where it cannot fail; absent for all else.
inline Value quickBinary(BinaryOperator operation, const Value& left, const Value& right) {
    if (left.isInt() && right.isInt()) {
        const std::int64_t a = left.asInt();
        const std::int64_t b = right.asInt();
        std::int64_t result = 0;
        switch (operation) {
        case BinaryOperator::Add: return __builtin_add_overflow(a, b, &result) ? Value::absent() : result;
        case BinaryOperator::Subtract: return __builtin_sub_overflow(a, b, &result) ? Value::absent() : result;
        case BinaryOperator::Multiply: return __builtin_mul_overflow(a, b, &result) ? Value::absent() : result;
        case BinaryOperator::Modulo: return a >= 0 && b > 0 ? a % b : Value::absent();
        default: return isComparison(operation) ? compareAs(operation, a, b) : Value::absent();
        }
    }
    if (left.isFloat() && right.isFloat()) {
        switch (operation) {
        case BinaryOperator::Add: return left.asDouble() + right.asDouble();
        case BinaryOperator::Subtract: return left.asDouble() - right.asDouble();
        case BinaryOperator::Multiply: return left.asDouble() * right.asDouble();
        default: break;
        }
    }
    return Value::absent();
}

Value compareLink(const ComparisonChain::Link& link, const Value& left, const Value& right) {
    switch (link.kind) {
    case ComparisonChain::Kind::In: return contains(right, left);
    case ComparisonChain::Kind::NotIn: return !contains(right, left);
    case ComparisonChain::Kind::Is: return left.is(right);
    case ComparisonChain::Kind::IsNot: return !left.is(right);
    default: return binary(link.operation, left, right);
    }
}

// a < b < c is a < b and b < c.
Value stageLinks(std::span<const ComparisonChain::Link> links, const Value& left, Frame& frame) {
    const Value right = links.front().right->evaluate(frame);
    const Value result = compareLink(links.front(), left, right);
    return links.size() == 1
               ? result
               : stageShortCircuit(frame, result, false, [&] { return stageLinks(links.subspan(1), right, frame); });
}

} // namespace

Value BinaryOperation::evaluate(Frame& frame) const {
    const Value a = left->evaluate(frame);
    const Value b = right->evaluate(frame);
    if (Value result = quickBinary(operation, a, b); !result.isAbsent()) {
        return result;
    }
    return reviewed(frame, *this, blamed(frame, [&] { return binary(operation, a, b); }, {{left, a}, {right, b}}));
}

Value AugmentedAssignment::combine(Frame& frame, const Value& current) const {
    const Value operand = value->evaluate(frame);
    if (Value result = quickBinary(operation, current, operand); !result.isAbsent()) {
        return result;
    }
    return reviewed(
        frame, *this,
        blamed(frame, [&] { return inPlace(operation, current, operand); }, {{target, current}, {value, operand}}));
}

Value UnaryOperation::evaluate(Frame& frame) const {
    const Value value = operand->evaluate(frame);
    return reviewed(frame, *this, blamed(frame, [&] { return unary(operation, value); }, {{operand, value}}));
}

Value ComparisonChain::evaluate(Frame& frame) const {
    const Expression* leftSource = first;
    Value left = first->evaluate(frame);
    if (frame.runtime.stager) [[unlikely]] {
        return blamed(frame, [&] { return stageLinks(links, left, frame); });
    }
    for (const Link* link = links.data();; ++link) {
        Value right = link->right->evaluate(frame);
        Value result;
        const auto settles = [&] {
            result = compareLink(*link, left, right);
            return link == &links.back() || !truth(result);
        };
        if (blamed(frame, settles, {{leftSource, left}, {link->right, right}})) {
            return result;
        }
        leftSource = link->right;
        left = std::move(right);
    }
}

Value Negation::evaluate(Frame& frame) const {
    return frame.runtime.stager ? stageNegation(*this, frame) : Value(!operand->test(frame));
}

Value Conditional::evaluate(Frame& frame) const {
    if (frame.runtime.stager) [[unlikely]] {
        return stageConditional(*this, frame);
    }
    return (condition->test(frame) ? whenTrue : whenFalse)->evaluate(frame);
}

Value Logical::evaluate(Frame& frame) const {
    if (frame.runtime.stager) [[unlikely]] {
        return stageLogical(*this, frame);
    }
    Value value = left->evaluate(frame);
    const bool isTrue = left->blamed(frame, [&] { return truth(value); }, {{left, value}});
    return isTrue == isOr ? std::move(value) : right->evaluate(frame);
}

bool Logical::test(Frame& frame) const {
    return left->test(frame) == isOr ? isOr : right->test(frame);
}

} // namespace td::script
