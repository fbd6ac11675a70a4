#include "engine/base/TextPieces.h"
#include "engine/csharp/translating/Translator.h"

#include <algorithm>

namespace td::csharp {

Code Translator::negated(const Code& test) {
    return {"not " + test.at(Precedence::Not), {"bool"}, Precedence::Not, test.effect};
}

Code Translator::unary(const Node& node) {
    const std::string& symbol = node.text;
    if (symbol == "++" || symbol == "--") {
        const auto one = [] { return Code{"1", {"int"}, Precedence::Atom, Effect::Constant, {1, 1}, true}; };
        return update(node, symbol.substr(1), one, unused_ != &node);
    }
    if (symbol == "^") {
        return {position(node, false).text, {"TensorIndex"}, Precedence::Sign};
    }
    if (symbol == "-" && node[0].kind == Kind::Number && node[0].text == "2147483648") {
        return {"-2147483648", {"int"}, Precedence::Sign, Effect::Constant, {-0x1p31, -0x1p31}, true};
    }
    Code operand = expression(node[0]);
    if (const std::vector<Member> own = membersOf(operand.type, "operator " + symbol, true); !own.empty()) {
        return invoke(own, nullptr, {{nullptr, operand}});
    }
    if (!operand.type.isNullable || !isValueType(operand.type)) {
        return prefixed(symbol, operand);
    }
    operand = simple(operand);
    operand.type.isNullable = false;
    return chosen(
        infix(operand, "is not", {"None"}, Precedence::Compare, {"bool"}), [&] { return prefixed(symbol, operand); },
        [] { return Code{"None", {"null"}}; }, nullptr);
}

Code Translator::prefixed(const std::string& symbol, Code operand) {
    if (symbol == "!") {
        return negated(converted(operand, {"bool"}));
    }
    const bool isTensor = asAncestor(operand.type, "Tensor").has_value();
    if (!isTensor && operand.type != "dynamic" &&
        !(symbol == "~" ? isInteger(operand.type) : isNumeric(operand.type))) {
        throw mistake("TypeError", Text("C# cannot apply {} to {}.", symbol, spelled(operand.type)));
    }
    const Type type = isTensor                                  ? Type{"Tensor"}
                      : !isNumeric(operand.type)                ? operand.type
                      : operand.type == "uint" && symbol == "-" ? Type{"long"}
                                                                : promoted(operand.type, operand.type);
    operand = isInteger(operand.type) ? numberAs(operand, type) : operand;
    if (symbol == "+") {
        return operand;
    }
    if (isReal(type) && operand.isLiteral && operand.bounds.low == operand.bounds.high) {
        return realLiteral(-operand.bounds.low, type);
    }
    const Bounds bounds = boundsOf(operand);
    const double shift = symbol == "~" ? 1 : 0;
    Code result{symbol + operand.at(Precedence::Sign),
                type,
                Precedence::Sign,
                operand.effect,
                {-bounds.high - shift, -bounds.low - shift},
                operand.isLiteral};
    return isInteger(type) && type != "long" ? wrapped(result, type) : result;
}

Code Translator::logical(const Code& left, const Producer& right, bool isAnd) {
    Code second;
    Lines before = captured([&] { second = right(); });
    if (before.empty()) {
        return isAnd && left.text == "True" ? second
               : isAnd && second.text == "True"
                   ? left
                   : infix(left, isAnd ? "and" : "or", second, isAnd ? Precedence::And : Precedence::Or, {"bool"});
    }
    Code result = stored(left);
    emitUnder((isAnd ? "if " : "if not ") + result.text, [&] {
        append(std::move(before));
        emit(result.text + " = " + second.text);
    });
    return result;
}

Code Translator::binary(const Node& node, const Type* wanted) {
    if (node.text == "&&" || node.text == "||") {
        return logical(condition(node[0]), [&] { return condition(node[1]); }, node.text == "&&");
    }
    Code left = expression(node[0]);
    if (node.text == "??") {
        left = simple(left);
        left.type.isNullable = false;
        return chosen(
            infix(left, "is not", {"None"}, Precedence::Compare, {"bool"}), [&] { return left; },
            [&] { return expression(node[1], &left.type); }, wanted);
    }
    const Code right = after({&left, 1}, [&] { return expression(node[1]); });
    return operate(node.text, left, right);
}

Code Translator::compare(const std::string& symbol, Code left, Code right) {
    const bool isEquality = symbol == "==" || symbol == "!=";
    const auto compared = [&](const std::string& python) {
        return infix(left, python, right, Precedence::Compare, {"bool"});
    };
    if (isEquality && (left.type == "null" || right.type == "null")) {
        return compared(symbol == "==" ? "is" : "is not");
    }
    if (isNumeric(left.type) && isNumeric(right.type)) {
        if (isEquality && !left.inlined.empty() &&
            right.bounds.isWithin({0, 0})) { // the sign of a remainder is no matter
            left = {left.inlined, left.type, Precedence::Product, left.effect};
        }
        if (left.type != "char" || right.type != "char") {
            const Type type = promoted(left.type, right.type);
            left = operandAs(left, type);
            right = operandAs(right, type);
        }
        return compared(symbol);
    }
    const auto isEither = [&](const char* name) { return left.type == name || right.type == name; };
    if (isEither("dynamic") || isEither("Scalar") || (isEnum(left.type) && left.type == right.type.name)) {
        return compared(symbol);
    }
    if (!isEquality || (cost(left, right.type, false) < 0 && cost(right, left.type, false) < 0)) {
        throw mistake("TypeError",
                      Text("C# cannot apply {} to {} and {}.", symbol, spelled(left.type), spelled(right.type)));
    }
    const ClassSymbol* symbolOfLeft = findClass(left.type.name);
    const bool isByValue = isValueType(left.type) || isEither("string") || isEither("Type") || isEither("TimeSpan") ||
                           (symbolOfLeft && symbolOfLeft->declaration->has(Record));
    return compared(isByValue ? symbol : symbol == "==" ? "is" : "is not");
}

Code Translator::operate(const std::string& symbol, Code left, Code right) {
    static const std::map<std::string, Precedence, std::less<>> precedences{
        {"+", Precedence::Sum},     {"-", Precedence::Sum},    {"*", Precedence::Product}, {"/", Precedence::Product},
        {"%", Precedence::Product}, {"&", Precedence::BitAnd}, {"|", Precedence::BitOr},   {"^", Precedence::BitXor},
        {"<<", Precedence::Shift},  {">>", Precedence::Shift}};
    const bool isComparison = isOneOf(symbol, "== != < <= > >=");
    const auto known = precedences.find(symbol);
    const Precedence precedence = known == precedences.end() ? Precedence::Compare : known->second;
    const auto isEither = [&](const char* name) { return left.type == name || right.type == name; };
    if (symbol == "+" && isEither("string")) {
        return infix(textOf(left), "+", textOf(right), precedence, {"string"});
    }
    if (isNumeric(left.type) && isNumeric(right.type) && (left.type.isNullable || right.type.isNullable) &&
        !isOneOf(symbol, "== !=")) { // null gives null, or false
        left = simple(left);
        right = simple(right);
        const Code exists{"None not in (" + left.text + ", " + right.text + ")", {"bool"}, Precedence::Compare};
        left.type.isNullable = right.type.isNullable = false;
        const Code otherwise = isComparison ? Code{"False", {"bool"}} : Code{"None", {"null"}};
        return chosen(exists, [&] { return operate(symbol, left, right); }, [&] { return otherwise; }, nullptr);
    }
    if (isNumeric(left.type) && isNumeric(right.type) && !isComparison) {
        for (Code* constant : {&left, &right}) { // beside a uint it is one too
            if (isEither("uint") && constant->type == "int" && constant->isLiteral && constant->bounds.low >= 0) {
                constant->type = {"uint"};
            }
        }
        return arithmetic(symbol, left, right,
                          promoted(left.type, isOneOf(symbol, "<< >> >>>") ? left.type : right.type));
    }
    std::vector<Member> own = membersOf(left.type, "operator " + symbol, true);
    own = own.empty() ? membersOf(right.type, "operator " + symbol, true) : own;
    if (!own.empty() && !isEither("null")) {
        return invoke(own, nullptr, {{nullptr, left}, {nullptr, right}});
    }
    if ((asAncestor(left.type, "Tensor") || asAncestor(right.type, "Tensor")) && !isEither("null") && symbol != ">>>") {
        note(Effect::Reads);
        return infix(converted(left, {"Operand"}), symbol, converted(right, {"Operand"}), precedence, {"Tensor"});
    }
    if (isComparison) {
        return compare(symbol, left, right);
    }
    if (isEither("dynamic") && symbol != ">>>") {
        return isOneOf(symbol, "/ %")
                   ? called(symbol == "/" ? "cs.any_quotient" : "cs.any_remainder", {left, right}, {"dynamic"})
                   : infix(left, symbol, right, precedence, {"dynamic"});
    }
    if (left.type == "bool" && right.type == "bool" && isOneOf(symbol, "& | ^")) {
        return infix(left, symbol, right, precedence, left.type);
    }
    if (isEnum(left.type) || isEnum(right.type)) {
        throw refusal(Text("Arithmetic on an enum")).withHint("Cast it to int first.");
    }
    throw mistake("TypeError",
                  Text("C# cannot apply {} to {} and {}.", symbol, spelled(left.type), spelled(right.type)));
}

} // namespace td::csharp
