#include "engine/base/Memory.h"
#include "engine/script/binding/Native.h"
#include "engine/script/values/Arithmetic.h"
#include "engine/script/values/Errors.h"
#include "engine/script/values/text/NumberText.h"

#include <algorithm>
#include <bit>
#include <cmath>

// The types of None, bool, int and float.
namespace td::script {
namespace {

const std::string* writtenNumber(const Value& value) {
    return value.as<Str>() ? &value.as<Str>()->text() : value.as<Bytes>() ? &value.as<Bytes>()->bytes() : nullptr;
}

Value convertedArgument(const Call& c, Conversion conversion) {
    Value number = tryConvert(c[0], conversion);
    if (number.isAbsent()) {
        throw c.wrongType(0, "a string or a real number");
    }
    return number;
}

Value constructInt(Call& c) {
    const std::string* text = writtenNumber(c[0]);
    if (!text) {
        if (c.given("base")) {
            throw c.wrongType(0, "a string when a base is given");
        }
        return convertedArgument(c, Conversion::Int);
    }
    const std::int64_t base = c.integer("base");
    if (base < 0 || base == 1 || base > 36) {
        throw valueError("the base must be from 2 to 36, or 0.");
    }
    const auto number = parseInteger(*text, static_cast<int>(base));
    if (!number) {
        throw valueError(Text("invalid literal for int() with base {}: {}", base, repr(c[0])))
            .withHint(parseFloat(*text) ? "For text with a decimal point, write int(float(text))." : Text());
    }
    return *number;
}

Value constructFloat(Call& c) {
    const std::string* text = writtenNumber(c[0]);
    if (!text) {
        return convertedArgument(c, Conversion::Float);
    }
    const auto number = parseFloat(*text);
    if (!number) {
        throw valueError(Text("could not convert string to float: {}", repr(c[0])));
    }
    return *number;
}

std::int64_t roundInteger(std::int64_t number, std::int64_t decimals) {
    constexpr std::int64_t mostDigits = 18;
    if (decimals >= 0 || decimals < -mostDigits) {
        return decimals >= 0 ? number : 0;
    }
    const Value unit = numberBinary(BinaryOperator::Power, 10, -decimals);
    const std::int64_t units = numberBinary(BinaryOperator::FloorDivide, number, unit).asInt();
    const std::int64_t twiceRest = 2 * numberBinary(BinaryOperator::Modulo, number, unit).asInt();
    const bool up = twiceRest > unit.asInt() || (twiceRest == unit.asInt() && units % 2 != 0);
    return numberBinary(BinaryOperator::Multiply, units + (up ? 1 : 0), unit).asInt();
}

// Through decimal text, which sees that 2.675 is stored as slightly less.
double roundFloat(double number, std::int64_t decimals) {
    constexpr std::int64_t mostDecimals = 323;
    if (!std::isfinite(number) || decimals > mostDecimals) {
        return number;
    }
    if (decimals >= 0) {
        return *parseFloat(fixedText(number, static_cast<int>(decimals)));
    }
    const long double unit = std::pow(10.0L, -std::max(decimals, -mostDecimals));
    return static_cast<double>(std::nearbyint(number / unit) * unit);
}

Value roundNumber(Call& c) {
    if (!c[0].isFloat()) {
        return roundInteger(c.integer(0), c.optionalInteger(1).value_or(0));
    }
    return c.has(1) ? Value(roundFloat(c.real(0), c.integer(1))) : truncateToInteger(std::nearbyint(c.real(0)));
}

void defineRealNumber(TypeBuilder& type) {
    type.property("real", [](Call& c) -> Value { return unary(UnaryOperator::Plus, c[0]); });
    type.property("imag", [](Call& c) -> Value { return c[0].isFloat() ? Value(0.0) : Value(0); });
    type.method("conjugate", "self", [](Call& c) -> Value { return unary(UnaryOperator::Plus, c[0]); });
    type.method("is_integer", "self",
                [](Call& c) -> Value { return std::isfinite(c.real(0)) && c.real(0) == std::floor(c.real(0)); });
    type.method("__round__", "self, ndigits=None, /", roundNumber);
    type.misspelling("item", "This is already a plain Python number, so leave out .item().");
    type.lacks("as_integer_ratio");
}

bool isBigEndian(const Call& c) {
    return c.choice(c.declares("length") ? 2 : 1, {"big", "little"}) == 0;
}

Value integerOfBytes(Call& c) {
    std::string bytes = c.object<Bytes>(0).bytes();
    if (!isBigEndian(c)) {
        std::ranges::reverse(bytes);
    }
    Value number = c.boolean("signed") && !bytes.empty() && (bytes[0] & 0x80) != 0 ? -1 : 0;
    for (const char byte : bytes) {
        number = numberBinary(BinaryOperator::Multiply, number, 256).asInt() + static_cast<unsigned char>(byte);
    }
    return number;
}

Value bytesOfInteger(Call& c) {
    if (c.integer("length") < 0) {
        throw valueError("the length must not be negative.");
    }
    memory::require(c.integer("length"));
    std::string bytes(c.integer("length"), '\0');
    std::int64_t rest = c.integer(0);
    for (char& byte : bytes) {
        byte = static_cast<char>(rest & 0xFF);
        rest >>= 8;
    }
    if (rest != (c.boolean("signed") && !bytes.empty() && (bytes.back() & 0x80) != 0 ? -1 : 0)) {
        throw Error("OverflowError", Text("{} does not fit into {} bytes.", c.integer(0), bytes.size()));
    }
    if (isBigEndian(c)) {
        std::ranges::reverse(bytes);
    }
    return makeBytes(std::move(bytes));
}

void defineInt(TypeBuilder& type) {
    type.constructor("x=0, /, base=10", constructInt, "A whole number, from text or by dropping a fraction.");
    type.constructorShortcut(
        [](ValueSpan given) { return given.size() == 1 ? convertNumber(given[0], Conversion::Int) : Value::absent(); });
    defineRealNumber(type);
    type.method("bit_length", "self", [](Call& c) -> Value {
        const auto bits = static_cast<std::uint64_t>(c.integer(0));
        return std::bit_width(c.integer(0) < 0 ? 0 - bits : bits);
    });
    type.function("from_bytes", "bytes, byteorder='big', *, signed=False", integerOfBytes);
    type.method("to_bytes", "self, length=1, byteorder='big', *, signed=False", bytesOfInteger);
    type.lacks("bit_count numerator denominator");
}

void defineFloat(TypeBuilder& type) {
    type.constructor("x=0, /", constructFloat, "A 64-bit floating-point number.");
    type.constructorShortcut([](ValueSpan given) {
        return given.size() == 1 && given[0].isNumber() ? given[0].asDouble() : Value::absent();
    });
    defineRealNumber(type);
    type.lacks("hex fromhex");
}

} // namespace

const Type noneType{"NoneType"};
const Type intType{"int", defineInt};
const Type floatType{"float", defineFloat};
const Type boolType{
    "bool", [](TypeBuilder& type) { type.constructor("x=False, /", [](Call& c) -> Value { return truth(c[0]); }); },
    &intType};

} // namespace td::script
