#include "engine/csharp/writing/Writer.h"
#include <cmath>

namespace td::csharp::writing {
namespace {

using script::BinaryOperator;

struct CSharpOperator {
    const char* sign;
    Grip grip;
    const char* method; // of a tensor, where it has no such operator
};

// In the order of BinaryOperator.
constexpr CSharpOperator csharpOperators[] = {
    {"+", Grip::Sum, ""},
    {"-", Grip::Sum, ""},
    {"*", Grip::Product, ""},
    {"@", Grip::Whole, "matmul"},
    {"/", Grip::Product, ""},
    {"/", Grip::Product, "floor_divide"},
    {"%", Grip::Product, ""},
    {"**", Grip::Whole, "pow"},
    {"<<", Grip::Shift, "bitwise_left_shift"},
    {">>", Grip::Shift, "bitwise_right_shift"},
    {"&", Grip::BitAnd, ""},
    {"|", Grip::BitOr, ""},
    {"^", Grip::BitXor, ""},
    {"<", Grip::Relation, ""},
    {"<=", Grip::Relation, ""},
    {"==", Grip::Equality, ""},
    {"!=", Grip::Equality, ""},
    {">", Grip::Relation, ""},
    {">=", Grip::Relation, ""},
};

const CSharpOperator& operatorFor(BinaryOperator operation) {
    return csharpOperators[static_cast<int>(operation)];
}

Phrase infix(BinaryOperator operation, const Phrase& left, const Phrase& right, ValueType type) {
    const auto [sign, grip, method] = operatorFor(operation);
    const auto firmer = static_cast<Grip>(static_cast<int>(grip) + 1);
    return {left.within(grip) + " " + sign + " " + right.within(firmer), std::move(type), grip};
}

Phrase asDouble(const Phrase& number) {
    return number.type.name == "double" ? number
           : number.number              ? realNumber(*number.number)
                                        : Phrase{"(double)" + number.within(Grip::Sign), {"double"}, Grip::Sign};
}

Phrase asLong(const Phrase& whole) {
    return whole.type.name == "long" ? whole
           : whole.number            ? Phrase{whole.code + "L", {"long"}, whole.grip}
                                     : Phrase{"(long)" + whole.within(Grip::Sign), {"long"}, Grip::Sign};
}

// A sum, a difference or a product of whole numbers, as a long if an int might not hold it.
Phrase withoutWrapping(BinaryOperator operation, const Phrase& left, const Phrase& right, ValueType type) {
    const bool cancels = operation == BinaryOperator::Subtract && left.type.isNatural && right.type.isNatural;
    const double most = operation == BinaryOperator::Multiply ? largestOf(left) * largestOf(right)
                        : cancels                             ? std::max(largestOf(left), largestOf(right))
                                                              : largestOf(left) + largestOf(right);
    const bool widens = type.name == "int" && most >= 0x1p31 && !cancels;
    type.name = widens ? "long" : type.name;
    Phrase result = infix(operation, widens && !right.number ? asLong(left) : left,
                          widens && right.number ? asLong(right) : right, std::move(type));
    result.most = most;
    return result;
}

} // namespace

Phrase Writer::unary(const script::UnaryOperation& node) {
    const Phrase operand = phrase(*node.operand);
    const bool negates = node.operation == script::UnaryOperator::Negate;
    if (negates && operand.imaginary) {
        return {.type = operand.type, .number = -*operand.number, .imaginary = -*operand.imaginary};
    }
    if (negates && operand.number && operand.code[0] != '-') {
        return operand.type.isWhole() ? wholeNumber(-std::stoll(operand.code)) : realNumber(-*operand.number);
    }
    if ((!operand.type.isNumber() && !operand.type.isTensor()) || operand.type.isNumPy) {
        refuseCode(node);
    }
    if (node.operation == script::UnaryOperator::Plus) {
        return operand;
    }
    ValueType type = operand.type.isTensor() ? ValueType::tensor(operand.type.dtype, operand.type.rank) : operand.type;
    type.isNatural = false;
    return {(negates ? "-" : "~") + operand.within(Grip::Whole), type, Grip::Sign};
}

Phrase Writer::binary(BinaryOperator operation, const Phrase& left, const Phrase& right) {
    using enum BinaryOperator;
    if (left.type.isNumPy || right.type.isNumPy) {
        refuse(Text("an array of NumPy"));
    }
    if (left.number && !left.imaginary && right.imaginary && (operation == Add || operation == Subtract)) {
        return {.type = right.type, .number = left.number, .imaginary = *right.imaginary * (operation == Add ? 1 : -1)};
    }
    if (left.code.empty() || right.code.empty()) {
        refuseCode(*statement_);
    }
    if (left.type.isTensor() || right.type.isTensor()) {
        return ofTensors(operation, left, right);
    }
    if (left.type.isNumber() && right.type.isNumber()) {
        return ofNumbers(operation, left, right);
    }
    const bool areAlike = left.type.name == right.type.name && (left.type.name == "string" || left.type.name == "bool");
    if (areAlike && (operation == Equal || operation == NotEqual)) {
        return left.text && right.text ? truthValue((left.text == right.text) == (operation == Equal))
                                       : infix(operation, left, right, {"bool"});
    }
    return areAlike && left.type.name == "string" && operation == Add ? infix(operation, left, right, {"string"})
                                                                      : ofLists(operation, left, right);
}

Phrase Writer::ofTensors(BinaryOperator operation, const Phrase& left, const Phrase& right) {
    using enum BinaryOperator;
    const auto isOperand = [](const ValueType& type) {
        return type.isTensor() || type.isNumber() || type.name == "bool";
    };
    if (!isOperand(left.type) || !isOperand(right.type)) {
        refuseCode(*statement_);
    }
    ValueType type = promoted(left.type, right.type);
    type.dtype =
        script::isComparison(operation) ? "bool"
        : operation == Divide && !type.dtype.empty() && !type.hasFractions() && !type.dtype.starts_with("complex")
            ? "float32"
            : type.dtype;
    const auto asTensor = [&](const Phrase& operand) {
        return operand.type.isTensor() ? operand
                                       : Phrase{as(operand, ValueType::tensor(type.dtype)), ValueType::tensor()};
    };
    if (const std::string method = operatorFor(operation).method; !method.empty()) {
        const bool takesNumber = operation == Power || operation == FloorDivide;
        type.rank = operation == MatrixMultiply && (left.type.rank < 2 || right.type.rank < 2) ? -1 : type.rank;
        return asTensor(left).then("." + method + "(" + (takesNumber ? right : asTensor(right)).code + ")", type);
    }
    const bool isOfBits = operation == And || operation == Or || operation == Xor;
    return infix(operation, isOfBits || operation == Modulo ? asTensor(left) : left, isOfBits ? asTensor(right) : right,
                 type);
}

Phrase Writer::ofNumbers(BinaryOperator operation, const Phrase& left, const Phrase& right) {
    using enum BinaryOperator;
    if (script::isComparison(operation)) {
        return infix(operation, left, right, {"bool"});
    }
    const bool areWhole = left.type.isWhole() && right.type.isWhole();
    const bool areNatural = left.type.isNatural && right.type.isNatural;
    ValueType type{!areWhole ? "double" : left.type.name == "long" || right.type.name == "long" ? "long" : "int"};
    type.isNatural = areNatural && operation != Subtract;
    // Python has no float32, and divides whole numbers exactly.
    const Phrase exact = right.type.name == "double" ? left : asDouble(left);
    const bool isExactAsDouble = largestOf(left) <= 0x1p53 && largestOf(right) <= 0x1p53;
    const bool repeatsAnAct =
        !areNatural && (operation == Modulo ? right.acts : !isExactAsDouble && (left.acts || right.acts));
    // Fractions would round otherwise than in Python.
    if ((operation == FloorDivide || operation == Modulo) && (!areWhole || repeatsAnAct)) {
        refuseCode(*statement_);
    }
    const auto upTo = [](double most, Phrase whole) {
        whole.most = most;
        return whole;
    };
    switch (operation) {
    case Add:
    case Subtract:
    case Multiply:
        return areWhole ? withoutWrapping(operation, left, right, type) : infix(operation, exact, right, type);
    case Divide: return infix(operation, exact, right, {"double"});
    case FloorDivide: {
        if (!areNatural && !isExactAsDouble) {
            return infix(operation, infix(Subtract, left, ofNumbers(Modulo, left, right), type), right, type);
        }
        const std::string floored = "Math.Floor(" + infix(Divide, exact, right, {}).code + ")";
        return upTo(largestOf(left), areNatural ? infix(operation, left, right, type)
                                                : Phrase{"(" + type.name + ")" + floored, type, Grip::Sign});
    }
    case Modulo: {
        const Phrase remainder = upTo(largestOf(right), infix(operation, left, right, type));
        if (areNatural) {
            return remainder;
        }
        const Phrase raised = withoutWrapping(Add, remainder, right, type);
        return upTo(largestOf(right), infix(operation, raised, right, raised.type));
    }
    case Power:
        return areWhole && right.number.value_or(0) >= 0
                   ? wholePower(left, right)
                   : Phrase{"Math.Pow(" + left.code + ", " + right.code + ")", {"double"}};
    case And:
    case Or:
    case Xor: return infix(operation, left, right, type);
    default: refuseCode(*statement_);
    }
}

// Math.Pow works in doubles, which lose digits above 2 to the 53.
Phrase Writer::wholePower(const Phrase& base, const Phrase& exponent) {
    const double most = std::pow(std::max(largestOf(base), 1.0), largestOf(exponent));
    const std::string power = "Math.Pow(" + base.code + ", " + exponent.code + ")";
    ValueType type{"long"};
    type.isNatural = base.type.isNatural;
    if (most <= 0x1p53) {
        Phrase small = exponent.type.isNatural ? Phrase{"(long)" + power, type, Grip::Sign} : Phrase{power, {"double"}};
        small.most = most;
        return small;
    }
    if (!exponent.type.isNatural || (base.number && exponent.number && most >= 0x1p63)) {
        refuseCode(*statement_);
    }
    if (exponent.number == 2 && !base.acts) {
        return infix(BinaryOperator::Multiply, asLong(base), base, type);
    }
    return {fmt::format("Enumerable.Repeat({0}, {1}).Aggregate(1L, ({2}, {3}) => {2} * {3})", base.code,
                        as(exponent, {"int"}), unusedName("product"), unusedName("factor")),
            type};
}

Phrase Writer::ofLists(BinaryOperator operation, const Phrase& left, const Phrase& right) {
    if (operation == BinaryOperator::Multiply && left.type.name == "string" && right.type.isWhole()) {
        return {"string.Concat(Enumerable.Repeat(" + left.code + ", " + as(right, {"int"}) + "))", {"string"}};
    }
    if (operation == BinaryOperator::Multiply && left.isDisplay && left.items.size() == 1 && right.type.isWhole()) {
        return {"Enumerable.Repeat(" + left.items[0].code + ", " + as(right, {"int"}) + ").ToArray()", left.type};
    }
    const auto item = operation == BinaryOperator::Add && left.type.isCollection() && right.type.isCollection()
                          ? commonType(left.type.items[0], right.type.items[0])
                          : std::nullopt;
    if (!item) {
        refuseCode(*statement_);
    }
    expectItems(left, *item);
    expectItems(right, *item);
    const ValueType items{ValueType::sequence, {*item}};
    std::string more = as(right, items);
    more.resize(more.size() - (more.ends_with(".ToArray()") ? std::string_view(".ToArray()").size() : 0));
    return {as(left, items) + ".Concat(" + more + ").ToArray()", ValueType::arrayOf(*item)};
}

} // namespace td::csharp::writing
