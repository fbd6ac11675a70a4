#include "engine/csharp/translating/Translator.h"

#include <algorithm>
#include <cmath>

// C#'s numbers. Python's own operators are used wherever the bounds show that they give the same.
namespace td::csharp {
namespace {

Bounds hullOf(std::initializer_list<double> values) {
    return {std::min(values), std::max(values)};
}

Bounds combined(const std::string& symbol, Bounds left, Bounds right) {
    if (symbol == "*") {
        return hullOf({left.low * right.low, left.low * right.high, left.high * right.low, left.high * right.high});
    }
    return symbol == "+" ? Bounds{left.low + right.low, left.high + right.high}
                         : Bounds{left.low - right.high, left.high - right.low};
}

constexpr Bounds ofPython{-0x1p62, 0x1p62}; // the interpreter's integers have 64 bits

bool isKnownAndLarge(const Code& code) {
    return std::isfinite(code.bounds.high) && !code.bounds.isWithin({-0x1p61, 0x1p61});
}

} // namespace

Code Translator::wrapped(Code exact, const Type& type) {
    exact.type = type;
    if (exact.bounds.isWithin(boundsOf(type))) {
        return exact;
    }
    Code code = type == "int" ? called("cs.int32", {exact}, type)
                              : called("cs.wrap", {exact, {stringLiteral(type.name)}}, type);
    code.isLiteral = exact.isLiteral;
    if (type == "int") { // a narrower type loses bits that later arithmetic would keep
        exact.exact = nullptr;
        exact.type = {"long"};
        code.exact = std::make_shared<const Code>(std::move(exact));
    }
    return code;
}

// Python mixes integers with floats by itself.
Code Translator::operandAs(const Code& value, const Type& type) {
    if (isReal(type) && isInteger(value.type)) {
        Code whole = numberAs(value, {"long"});
        return type == "double" || boundsOf(value).isWithin({-0x1p24, 0x1p24}) ? whole : numberAs(whole, type);
    }
    return numberAs(value, type);
}

Code Translator::arithmetic(const std::string& symbol, const Code& left, const Code& right, const Type& type) {
    const Code first = operandAs(left, type);
    const Code second = operandAs(right, isOneOf(symbol, "<< >> >>>") && isInteger(right.type) ? Type{"long"} : type);
    Code result;
    if (isInteger(type) && isInteger(right.type)) {
        result = integerArithmetic(symbol, first, second, type);
        result.isLiteral = left.isLiteral && right.isLiteral;
        return result;
    }
    if (!isOneOf(symbol, "+ - * / %")) {
        throw mistake("TypeError",
                      Text("C# cannot apply {} to {} and {}.", symbol, spelled(left.type), spelled(right.type)));
    }
    const bool mayBeZero = second.bounds.low <= 0 && second.bounds.high >= 0;
    result = symbol == "%" ? called("cs.real_remainder", {first, second}, type)
             : symbol == "/" && mayBeZero
                 ? called("cs.divide", {first, second}, type)
                 : infix(first, symbol, second, isOneOf(symbol, "+ -") ? Precedence::Sum : Precedence::Product, type);
    return type == "float" ? called("cs.float32", {result}, type) : result;
}

Code Translator::integerArithmetic(const std::string& symbol, const Code& left, const Code& right, const Type& type) {
    const Bounds first = boundsOf(left);
    const Bounds second = boundsOf(right);
    const bool isLong = type == "long";
    Code result;
    if (isOneOf(symbol, "+ - *")) {
        const Precedence precedence = symbol == "*" ? Precedence::Product : Precedence::Sum;
        // Wrapping once, at the end of a sum of products, gives the same bits as wrapping at each step.
        const Code& one = left.exact && !isLong ? *left.exact : left;
        const Code& other = right.exact && !isLong ? *right.exact : right;
        const Bounds unwrapped = combined(symbol, boundsOf(one), boundsOf(other));
        const bool isUnwrapped = unwrapped.isWithin(ofPython);
        result = infix(isUnwrapped ? one : left, symbol, isUnwrapped ? other : right, precedence, type);
        result.bounds = isUnwrapped ? unwrapped : combined(symbol, first, second);
        // A sum of longs that overflows for all that stops with an OverflowError.
        const bool mayOverflow =
            symbol == "*" || known_.hasHugeNumber || isKnownAndLarge(left) || isKnownAndLarge(right);
        if (!result.bounds.isWithin(ofPython) && mayOverflow) {
            result = called(symbol == "*"   ? "cs.multiply64"
                            : symbol == "+" ? "cs.add64"
                                            : "cs.subtract64",
                            {left, right}, type);
            result.bounds = boundsOf(Type{"long"});
        } else if (!result.bounds.isWithin(ofPython)) {
            result.bounds = {};
        }
        return isLong ? result : wrapped(result, type);
    }
    const double most = std::max(-first.low, first.high);
    if (symbol == "/" || symbol == "%") {
        const Code plain = infix(left, symbol == "/" ? "//" : "%", right, Precedence::Product, type);
        const bool isPlain = first.low >= 0 && second.low >= 0;
        result = isPlain ? plain : called(symbol == "/" ? "cs.quotient" : "cs.remainder", {left, right}, type);
        const double reach = symbol == "%" ? std::min(most, std::max(-second.low, second.high) - 1)
                                           : std::floor(most / std::max(second.low, 1.0));
        result.bounds = {isPlain || (symbol == "%" && first.low >= 0) ? 0 : -reach, reach};
        result.bounds = reach > 0x1p53 ? Bounds() : result.bounds;
        if (isPlain && symbol == "/" && second.high > 0) {
            result.bounds.low = first.low < 0x1p53 ? std::floor(first.low / second.high) : 0;
        }
        result.inlined = symbol == "%" ? plain.text : "";
        return result;
    }
    if (isOneOf(symbol, "& | ^")) {
        result = infix(left, symbol, right,
                       symbol == "&"   ? Precedence::BitAnd
                       : symbol == "|" ? Precedence::BitOr
                                       : Precedence::BitXor,
                       type);
        if (symbol == "&" && (first.low >= 0 || second.low >= 0)) {
            result.bounds = {0, std::min(first.low >= 0 ? first.high : 0x1p63, second.low >= 0 ? second.high : 0x1p63)};
        }
        return result;
    }
    const double mask = isLong ? 63 : 31;
    const Code count =
        second.isWithin({0, mask}) ? right : infix(right, "&", {fmt::format("{}", mask)}, Precedence::BitAnd, type);
    if (symbol == ">>") {
        result = infix(left, ">>", count, Precedence::Shift, type);
        result.bounds = {std::min(first.low, 0.0), std::max(first.high, 0.0)};
        return result;
    }
    if (symbol == ">>>") {
        if (isLong) {
            throw refusal(Text("C#'s {}", "long >>> int"));
        }
        return wrapped(
            infix(infix(left, "&", {"0xFFFFFFFF"}, Precedence::BitAnd, type), ">>", count, Precedence::Shift, type),
            type);
    }
    const Bounds factor =
        second.isWithin({0, mask}) ? Bounds{std::exp2(second.low), std::exp2(second.high)} : Bounds{1, std::exp2(mask)};
    const Bounds bounds = combined("*", first, factor);
    result = bounds.isWithin(ofPython) ? infix(left, "<<", count, Precedence::Shift, type)
                                       : called("cs.shift64", {left, count}, type);
    result.bounds = bounds.isWithin(ofPython) ? bounds : boundsOf(Type{"long"});
    return wrapped(result, type);
}

} // namespace td::csharp
