#include "engine/script/run/Operations.h"

#include "engine/script/run/Evaluation.h"
#include "engine/script/run/Reviewed.h"
#include "engine/script/run/Staging.h"

namespace td::script {
namespace {

// Absent unless it is == or != between plain strings.
[[gnu::always_inline]] inline Value quickTexts(BinaryOperator operation, const Value& left, const Value& right) {
    const Str *a = left.exactly<Str>(), *b = right.exactly<Str>();
    return a && b && isEquality(operation)
               ? answerEquality(operation, a->characterCount() == b->characterCount() && a->text() == b->text())
               : Value::absent();
}

template <BinaryOperator known>
struct KnownOperation : BinaryOperation {
    KnownOperation() : BinaryOperation(isComparison(known) ? Form::Condition : Form::Other) {}

    [[gnu::noinline]] Value evaluate(Frame& frame) const override { return evaluateInLine(frame); }
    [[gnu::noinline]] bool test(Frame& frame) const override {
        const Value result = isComparison(known) ? evaluateInLine(frame) : evaluate(frame);
        return result.isIntegral() ? result.asBool() : truthOfValue(*this, result, frame);
    }

private:
    [[gnu::always_inline]] Value evaluateInLine(Frame& frame) const {
        const Value a = evaluated(*left, frame);
        const Value b = evaluated(*right, frame);
        if (const Value result = quickBinary(known, a, b); !result.isAbsent()) [[likely]] {
            return result;
        }
        if (const Value result = quickTexts(known, a, b); !result.isAbsent()) {
            return result;
        }
        return operate(frame, a, b);
    }
};

// Between two names or constants, which it need not copy if they are numbers.
template <BinaryOperator known>
struct OperationOnLeaves final : KnownOperation<known> {
    Value evaluate(Frame& frame) const override {
        if (const Value result = onNumbers(frame); !result.isAbsent()) [[likely]] {
            return result;
        }
        return KnownOperation<known>::evaluate(frame);
    }
    bool test(Frame& frame) const override {
        const Value result = onNumbers(frame);
        return result.isIntegral() ? result.asBool() : KnownOperation<known>::test(frame);
    }

private:
    [[gnu::always_inline]] Value onNumbers(const Frame& frame) const {
        return quickBinary(known, peek(*this->left, frame), peek(*this->right, frame));
    }
};

template <std::size_t... operators>
std::unique_ptr<BinaryOperation> makeKnownOperation(BinaryOperator operation, bool onLeaves,
                                                    std::index_sequence<operators...> /*all*/) {
    using Maker = std::unique_ptr<BinaryOperation> (*)(bool);
    static constexpr Maker makers[] = {[](bool leaves) -> std::unique_ptr<BinaryOperation> {
        constexpr auto known = static_cast<BinaryOperator>(operators);
        return leaves ? std::make_unique<OperationOnLeaves<known>>() : std::make_unique<KnownOperation<known>>();
    }...};
    return makers[static_cast<std::size_t>(operation)](onLeaves);
}

[[gnu::noinline]] Value operateInPlace(const AugmentedAssignment& statement, Frame& frame, const Value& current,
                                       const Value& operand) {
    Str* text = statement.operation == BinaryOperator::Add && operand.exactly<Str>() ? current.exactly<Str>() : nullptr;
    const auto operate = [&] {
        return text ? text->Str::binary(BinaryOperator::Add, operand, false)
                    : inPlace(statement.operation, current, operand);
    };
    return reviewed(frame, statement,
                    statement.blamed(frame, operate, {{statement.target, current}, {statement.value, operand}}));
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

std::unique_ptr<BinaryOperation> BinaryOperation::make(BinaryOperator operation, const Expression& left,
                                                       const Expression& right) {
    constexpr auto count = static_cast<std::size_t>(BinaryOperator::GreaterEqual) + 1;
    const auto isLeaf = [](const Expression& operand) {
        return operand.form == Form::Variable || operand.ready != &unknown;
    };
    return makeKnownOperation(operation, isLeaf(left) && isLeaf(right), std::make_index_sequence<count>());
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
    if (links.size() == 1 && link.kind != Kind::Operator && !frame.runtime.stager) {
        const Value item = evaluated(*first, frame);
        const Value container = evaluated(*link.right, frame);
        return blamed(frame, [&] { return contains(container, item); }, {{first, item}, {link.right, container}}) ==
               (link.kind == Kind::In);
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
