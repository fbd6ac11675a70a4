#include "engine/script/binding/Native.h"
#include "engine/script/values/Arithmetic.h"
#include "engine/script/values/Attributes.h"
#include "engine/script/values/Errors.h"
#include "engine/script/values/Quick.h"
#include "engine/script/values/objects/ScriptClass.h"

namespace td::script {
namespace {

struct OperatorNames {
    std::string_view symbol;
    std::string_view special;
};

// In the order of the enumerations.
constexpr OperatorNames binaryOperatorNames[] = {{"+", "add"},     {"-", "sub"},       {"*", "mul"}, {"@", "matmul"},
                                                 {"/", "truediv"}, {"//", "floordiv"}, {"%", "mod"}, {"**", "pow"},
                                                 {"<<", "lshift"}, {">>", "rshift"},   {"&", "and"}, {"|", "or"},
                                                 {"^", "xor"},     {"<", "lt"},        {"<=", "le"}, {"==", "eq"},
                                                 {"!=", "ne"},     {">", "gt"},        {">=", "ge"}};
constexpr OperatorNames unaryOperatorNames[] = {
    {"-", "__neg__"}, {"+", "__pos__"}, {"~", "__invert__"}, {"abs()", "__abs__"}};

Value unlessNotImplemented(Value result) {
    return !result.isCounted() && result.isObject() && result.is(notImplemented()) ? Value::absent()
                                                                                   : std::move(result);
}

// What one operand makes of the operation; absent if nothing.
Value askOperand(const Value& operand, BinaryOperator operation, const Value& other, bool reflected) {
    if (isScripted(operand)) {
        const Name name = !reflected                ? specialName(operation, SpecialForm::Plain)
                          : isComparison(operation) ? specialName(mirrored(operation), SpecialForm::Plain)
                                                    : specialName(operation, SpecialForm::Reflected);
        if (const Member* special = findOverride(operand, name)) {
            return unlessNotImplemented(callMember(*special, operand, {{&other, 1}}));
        }
        if (operation == BinaryOperator::NotEqual && findOverride(operand, "__eq__"_name)) {
            const Value same = askOperand(operand, BinaryOperator::Equal, other, reflected);
            return same.isAbsent() ? same : Value(!truth(same));
        }
    }
    return operand.isObject() ? operand.object()->binary(operation, other, reflected) : Value::absent();
}

// A subclass on the right goes first, if it has its own answer to the operation.
bool rightGoesFirst(BinaryOperator operation, const Value& left, const Value& right) {
    if (!isScripted(right) || &left.type() == &right.type() || !isInstance(right, left.type())) {
        return false;
    }
    const Name reflection = specialName(operation, SpecialForm::Reflected);
    return isComparison(operation) || findOverride(right, reflection) != findOverride(left, reflection);
}

Text hintForOperands(BinaryOperator operation, const Value& left, const Value& right) {
    if (operation == BinaryOperator::Add && (left.as<Str>() || right.as<Str>())) {
        return "To join text and a number, convert the number with str(), or use an f-string.";
    }
    if (operation == BinaryOperator::Xor && (left.isFloat() || right.isFloat())) {
        return "For a power, write ** instead of ^.";
    }
    if (isCallable(left) || isCallable(right)) {
        return "One side is a function. Add () to call it.";
    }
    return {};
}

// When the operand that goes first has no answer.
[[gnu::noinline]] Value askSecondOperand(BinaryOperator operation, const Value& left, const Value& right,
                                         bool rightFirst) {
    Value result = !rightFirst       ? askOperand(right, operation, left, true)
                   : left.isObject() ? askOperand(left, operation, right, false)
                                     : numberBinary(operation, left, right);
    if (!result.isAbsent()) {
        return result;
    }
    if (isEquality(operation)) {
        return answerEquality(operation, left.is(right));
    }
    throw typeError(
        Text("'{}' is not supported between '{}' and '{}'.", symbolOf(operation), typeName(left), typeName(right)))
        .withHint(hintForOperands(operation, left, right));
}

} // namespace

BinaryOperator mirrored(BinaryOperator comparison) {
    switch (comparison) {
    case BinaryOperator::Less: return BinaryOperator::Greater;
    case BinaryOperator::LessEqual: return BinaryOperator::GreaterEqual;
    case BinaryOperator::Greater: return BinaryOperator::Less;
    case BinaryOperator::GreaterEqual: return BinaryOperator::LessEqual;
    default: return comparison;
    }
}

std::string_view symbolOf(BinaryOperator operation) {
    return binaryOperatorNames[static_cast<std::size_t>(operation)].symbol;
}

std::string_view symbolOf(UnaryOperator operation) {
    return unaryOperatorNames[static_cast<std::size_t>(operation)].symbol;
}

Name specialName(BinaryOperator operation, SpecialForm form) {
    static const std::vector<Name> names = [] {
        std::vector<Name> made;
        for (const OperatorNames& each : binaryOperatorNames) {
            for (const char* prefix : {"", "r", "i"}) {
                made.emplace_back(fmt::format("__{}{}__", prefix, each.special));
            }
        }
        return made;
    }();
    return names[3 * static_cast<std::size_t>(operation) + static_cast<std::size_t>(form)];
}

Value binary(BinaryOperator operation, const Value& left, const Value& right) {
    const bool rightFirst = isScripted(right) && rightGoesFirst(operation, left, right);
    Value result = rightFirst        ? askOperand(right, operation, left, true)
                   : left.isObject() ? askOperand(left, operation, right, false)
                                     : numberBinary(operation, left, right);
    if (result.isAbsent()) {
        result = askSecondOperand(operation, left, right, rightFirst);
    }
    return result;
}

Value inPlace(BinaryOperator operation, const Value& left, const Value& right) {
    Value result = Value::absent();
    if (isScripted(left)) {
        result = unlessNotImplemented(callSpecial(left, specialName(operation, SpecialForm::InPlace), {right}));
    }
    if (result.isAbsent() && left.isObject()) {
        result = left.object()->inPlace(operation, right);
    }
    return result.isAbsent() ? binary(operation, left, right) : std::move(result);
}

Value unary(UnaryOperator operation, const Value& value) {
    Value result = isScripted(value)
                       ? callSpecial(value, unaryOperatorNames[static_cast<std::size_t>(operation)].special)
                       : Value::absent();
    if (result.isAbsent()) {
        result = value.isObject() ? value.object()->unary(operation) : numberUnary(operation, value);
    }
    if (result.isAbsent()) {
        throw typeError(Text("'{}' is not supported for '{}'.", symbolOf(operation), typeName(value)));
    }
    return result;
}

bool equal(const Value& left, const Value& right) {
    return left.is(right) || compares(BinaryOperator::Equal, left, right);
}

} // namespace td::script
