#include "engine/script/binding/Native.h"
#include "engine/script/values/Arithmetic.h"
#include "engine/script/values/Errors.h"
#include "engine/script/values/text/FormatSpec.h"
#include "engine/script/values/text/NumberText.h"
#include "engine/script/values/text/Unicode.h"

#include <cmath>

namespace td::script {
namespace {

struct ComplexParts {
    double real;
    double imaginary;
};

ComplexParts complexProduct(ComplexParts a, ComplexParts b) {
    return {a.real * b.real - a.imaginary * b.imaginary, a.real * b.imaginary + a.imaginary * b.real};
}

// Smith's method, which rounds as Python does.
ComplexParts complexQuotient(ComplexParts a, ComplexParts b) {
    if (b.real == 0 && b.imaginary == 0) {
        throw Error("ZeroDivisionError", "division by zero");
    }
    if (std::abs(b.real) >= std::abs(b.imaginary)) {
        const double ratio = b.imaginary / b.real;
        const double scale = b.real + b.imaginary * ratio;
        return {(a.real + a.imaginary * ratio) / scale, (a.imaginary - a.real * ratio) / scale};
    }
    const double ratio = b.real / b.imaginary;
    const double scale = b.real * ratio + b.imaginary;
    return {(a.real * ratio + a.imaginary) / scale, (a.imaginary * ratio - a.real) / scale};
}

ComplexParts complexPower(ComplexParts base, ComplexParts exponent) {
    constexpr double largestByMultiplying = 100;
    if (exponent.imaginary == 0 && exponent.real == std::floor(exponent.real) &&
        std::abs(exponent.real) <= largestByMultiplying) {
        ComplexParts power{1, 0};
        for (int left = static_cast<int>(std::abs(exponent.real)); left > 0;
             left /= 2, base = complexProduct(base, base)) {
            power = left % 2 == 1 ? complexProduct(power, base) : power;
        }
        return exponent.real < 0 ? complexQuotient({1, 0}, power) : power;
    }
    const double radius = std::hypot(base.real, base.imaginary);
    if (radius == 0) {
        return exponent.imaginary != 0 || exponent.real < 0 ? complexQuotient({1, 0}, base) : ComplexParts{0, 0};
    }
    const double angle = std::atan2(base.imaginary, base.real);
    const double length = std::pow(radius, exponent.real) * std::exp(-angle * exponent.imaginary);
    const double phase =
        angle * exponent.real + (exponent.imaginary != 0 ? exponent.imaginary * std::log(radius) : -0.0);
    return {length * std::cos(phase), length * std::sin(phase)};
}

std::optional<ComplexParts> complexPartsOf(const Value& value) {
    if (const auto* number = value.as<Complex>()) {
        return ComplexParts{number->real, number->imaginary};
    }
    return value.isNumber() ? std::optional(ComplexParts{value.asDouble(), 0}) : std::nullopt;
}

Value parseComplex(const std::string& written) {
    std::string_view text = trimmed(written);
    if (text.starts_with('(') && text.ends_with(')')) {
        text = trimmed(text.substr(1, text.size() - 2));
    }
    if (const auto real = parseFloat(text)) {
        return makeComplex(*real, 0);
    }
    const bool hasImaginary = (text.ends_with('j') || text.ends_with('J')) && text.find(' ') == std::string::npos;
    for (std::size_t split = 0; hasImaginary && split < text.size(); ++split) {
        if (split == 0 || text[split] == '+' || text[split] == '-') {
            const std::string tail(text.substr(split, text.size() - split - 1));
            const auto real = split == 0 ? std::optional(0.0) : parseFloat(text.substr(0, split));
            const auto imaginary = parseFloat(tail.empty() || tail == "+" || tail == "-" ? tail + "1" : tail);
            if (real && imaginary) {
                return makeComplex(*real, *imaginary);
            }
        }
    }
    throw valueError(Text("could not convert string to complex: {}", quoteText(written)));
}

ComplexParts complexArgument(const Call& c, int position) {
    Value number = c[position].as<Complex>() ? c[position] : tryConvert(c[position], Conversion::Complex);
    return *complexPartsOf(number.isAbsent() ? Value(c.real(position)) : number);
}

Value constructComplex(Call& c) {
    if (c[0].as<Str>() && !c.given(1)) {
        return parseComplex(c.text(0));
    }
    const ComplexParts first = complexArgument(c, 0);
    const ComplexParts second = complexArgument(c, 1);
    return makeComplex(first.real - second.imaginary, !c.given(1)            ? first.imaginary
                                                      : first.imaginary == 0 ? second.real
                                                                             : first.imaginary + second.real);
}

void defineComplex(TypeBuilder& type) {
    type.constructor("real=0, imag=0", constructComplex);
    type.property("real", [](Call& c) -> Value { return c.self<Complex>().real; });
    type.property("imag", [](Call& c) -> Value { return c.self<Complex>().imaginary; });
    type.method("conjugate", "self",
                [](Call& c) -> Value { return makeComplex(c.self<Complex>().real, -c.self<Complex>().imaginary); });
}

std::string complexPartText(double part) {
    std::string text = floatRepr(part);
    return text.ends_with(".0") ? text.substr(0, text.size() - 2) : text;
}

} // namespace

const Type Complex::scriptType{"complex", defineComplex};

std::string Complex::repr() {
    const std::string tail = complexPartText(imaginary) + "j";
    if (real == 0 && !std::signbit(real)) {
        return tail;
    }
    return "(" + complexPartText(real) + (tail.starts_with('-') ? "" : "+") + tail + ")";
}

std::optional<std::string> Complex::format(std::string_view spec) {
    const FormatSpec whole(spec);
    if (whole.type == 0 && whole.precision < 0 && whole.sign == 0 && whole.grouping == 0) {
        return whole.pad(repr(), '>');
    }
    FormatSpec part = whole;
    part.width = 0;
    part.type = whole.type == 0 ? 'g' : whole.type;
    if (whole.type == 0 && real == 0 && !std::signbit(real)) {
        return whole.pad(part.applyToFloat(imaginary) + "j", '>');
    }
    std::string text = part.applyToFloat(real);
    part.sign = '+';
    text += part.applyToFloat(imaginary) + "j";
    return whole.pad(whole.type == 0 ? "(" + text + ")" : text, '>');
}

std::optional<std::size_t> Complex::hash() {
    return floatHash(real) + 1000003 * floatHash(imaginary);
}

Value Complex::binary(BinaryOperator operation, const Value& other, bool reflected) {
    const std::optional<ComplexParts> operand = complexPartsOf(other);
    if (!operand) {
        return Value::absent();
    }
    const ComplexParts a = reflected ? *operand : ComplexParts{real, imaginary};
    const ComplexParts b = reflected ? ComplexParts{real, imaginary} : *operand;
    const auto made = [](ComplexParts parts) { return makeComplex(parts.real, parts.imaginary); };
    switch (operation) {
    case BinaryOperator::Add: return makeComplex(a.real + b.real, a.imaginary + b.imaginary);
    case BinaryOperator::Subtract: return makeComplex(a.real - b.real, a.imaginary - b.imaginary);
    case BinaryOperator::Multiply: return made(complexProduct(a, b));
    case BinaryOperator::Divide: return made(complexQuotient(a, b));
    case BinaryOperator::Power: return made(complexPower(a, b));
    case BinaryOperator::Equal:
    case BinaryOperator::NotEqual: return answerEquality(operation, a.real == b.real && a.imaginary == b.imaginary);
    default: return Value::absent();
    }
}

Value Complex::unary(UnaryOperator operation) {
    switch (operation) {
    case UnaryOperator::Negate: return makeComplex(-real, -imaginary);
    case UnaryOperator::Plus: return this;
    case UnaryOperator::Absolute: return std::hypot(real, imaginary);
    default: return Value::absent();
    }
}

Value makeComplex(double real, double imaginary) {
    return makeRef<Complex>(real, imaginary);
}

} // namespace td::script
