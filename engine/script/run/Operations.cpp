#include "engine/script/run/Operations.h"

#include "engine/script/run/Evaluation.h"
#include "engine/script/run/Reviewed.h"
#include "engine/script/run/Staging.h"

namespace td::script {
namespace {

// Two operands that lie ready are worked out before the function has need of a stack frame.
template <BinaryOperator known>
struct KnownOperation final : BinaryOperation {
    KnownOperation() : BinaryOperation(isComparison(known) ? Form::Condition : Form::Other) {}

    Value evaluate(Frame& frame) const override {
        if (const Value result = quickBinary(known, peek(*left, frame), peek(*right, frame)); !result.isAbsent()) {
            return result;
        }
        return evaluateOperands(frame);
    }
    bool test(Frame& frame) const override {
        if constexpr (isComparison(known)) {
            const Value result = quickBinary(known, peek(*left, frame), peek(*right, frame));
            return result.isAbsent() ? testOperands(frame) : result.asBool();
        }
        return Expression::test(frame);
    }

private:
    [[gnu::noinline]] Value evaluateOperands(Frame& frame) const {
        const Value a = evaluated(*left, frame);
        const Value b = evaluated(*right, frame);
        if (const Value result = quickBinary(known, a, b); !result.isAbsent()) {
            return result;
        }
        return operate(frame, a, b);
    }
    [[gnu::noinline]] bool testOperands(Frame& frame) const {
        const Value result = evaluateOperands(frame);
        return result.isIntegral() ? result.asBool() : truthOfValue(*this, result, frame);
    }
};

template <std::size_t... operators>
std::unique_ptr<BinaryOperation> makeKnownOperation(BinaryOperator operation,
                                                    std::index_sequence<operators...> /*all*/) {
    using Maker = std::unique_ptr<BinaryOperation> (*)();
    static constexpr Maker makers[] = {[]() -> std::unique_ptr<BinaryOperation> {
        return std::make_unique<KnownOperation<static_cast<BinaryOperator>(operators)>>();
    }...};
    return makers[static_cast<std::size_t>(operation)]();
}

[[gnu::noinline]] Value operateInPlace(const AugmentedAssignment& statement, Frame& frame, const Value& current,
                                       const Value& operand) {
    return reviewed(frame, statement,
                    statement.blamed(frame, [&] { return inPlace(statement.operation, current, operand); },
                                     {{statement.target, current}, {statement.value, operand}}));
}

[[gnu::always_inline]] inline Value combined(const AugmentedAssignment& statement, Frame& frame, const Value& current) {
    const Value operand = evaluated(*statement.value, frame);
    if (const Value result = quickBinary(statement.operation, current, operand); !result.isAbsent()) {
        return result;
    }
    return operateInPlace(statement, frame, current, operand);
}

[[gnu::always_inline]] inline Value compareLink(const ComparisonChain::Link& link, const Value& left,
                                                const Value& right) {
    switch (link.kind) {
    case ComparisonChain::Kind::In: return contains(right, left);
    case ComparisonChain::Kind::NotIn: return !contains(right, left);
    case ComparisonChain::Kind::Is: return left.is(right);
    case ComparisonChain::Kind::IsNot: return !left.is(right);
    default: break;
    }
    Value result = quickBinary(link.operation, left, right);
    return result.isAbsent() ? binary(link.operation, left, right) : std::move(result);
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

std::unique_ptr<BinaryOperation> BinaryOperation::make(BinaryOperator operation) {
    constexpr auto count = static_cast<std::size_t>(BinaryOperator::GreaterEqual) + 1;
    return makeKnownOperation(operation, std::make_index_sequence<count>());
}

Value BinaryOperation::operate(Frame& frame, const Value& a, const Value& b) const {
    return reviewed(frame, *this, blamed(frame, [&] { return binary(operation, a, b); }, {{left, a}, {right, b}}));
}

Flow AugmentedAssignment::execute(Frame& frame) const {
    if (target->form == Expression::Form::Variable) {
        assignTo(*target, frame, combined(*this, frame, evaluated(*target, frame)));
    } else {
        target->update(frame, *this);
    }
    return Flow::Next;
}

Value AugmentedAssignment::combine(Frame& frame, const Value& current) const {
    return combined(*this, frame, current);
}

Value UnaryOperation::evaluate(Frame& frame) const {
    const Value value = evaluated(*operand, frame);
    if (operation == UnaryOperator::Negate && actsAsFloat(value)) {
        return value.isFloat() ? Value(-value.asDouble()) : Value(-value.asInt());
    }
    return reviewed(frame, *this, blamed(frame, [&] { return unary(operation, value); }, {{operand, value}}));
}

bool ComparisonChain::test(Frame& frame) const {
    const Link& link = links.front();
    if (links.size() == 1 && (link.kind == Kind::Is || link.kind == Kind::IsNot)) {
        const Value left = evaluated(*first, frame);
        return left.is(evaluated(*link.right, frame)) == (link.kind == Kind::Is);
    }
    const Value result = evaluate(frame);
    return result.isIntegral() ? result.asBool() : truthOfValue(*this, result, frame);
}

Value ComparisonChain::evaluate(Frame& frame) const {
    const Expression* leftSource = first;
    Value left = evaluated(*first, frame);
    if (frame.runtime.stager) [[unlikely]] {
        return blamed(frame, [&] { return stageLinks(links, left, frame); });
    }
    for (const Link* link = links.data();; ++link) {
        Value right = evaluated(*link->right, frame);
        Value result;
        const auto settles = [&] {
            result = compareLink(*link, left, right);
            return link == &links.back() || !quickTruth(result);
        };
        if (blamed(frame, settles, {{leftSource, left}, {link->right, right}})) {
            return result;
        }
        leftSource = link->right;
        left = std::move(right);
    }
}

Value Negation::evaluate(Frame& frame) const {
    return frame.runtime.stager ? stageNegation(*this, frame) : Value(!tested(*operand, frame));
}

Value Conditional::evaluate(Frame& frame) const {
    if (frame.runtime.stager) [[unlikely]] {
        return stageConditional(*this, frame);
    }
    return evaluated(tested(*condition, frame) ? *whenTrue : *whenFalse, frame);
}

Value Logical::evaluate(Frame& frame) const {
    if (frame.runtime.stager) [[unlikely]] {
        return stageLogical(*this, frame);
    }
    Value value = evaluated(*left, frame);
    const bool isTrue = value.isIntegral() ? value.asBool() : truthOfValue(*left, value, frame);
    return isTrue == isOr ? std::move(value) : evaluated(*right, frame);
}

bool Logical::test(Frame& frame) const {
    return tested(*left, frame) == isOr ? isOr : tested(*right, frame);
}

} // namespace td::script
