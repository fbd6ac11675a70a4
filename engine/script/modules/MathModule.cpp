#include "engine/script/binding/Native.h"
#include "engine/script/modules/StandardModules.h"
#include "engine/script/values/Arithmetic.h"
#include "engine/script/values/Errors.h"

#include <cmath>
#include <limits>
#include <numbers>

namespace td::script {
namespace {

struct RealFunction {
    const char* name;
    double (*compute)(double);
    bool grows; // an infinite result is an overflow, not a pole
};

// Its pole at 0 is outside its domain, and no overflow.
double gammaOrNan(double x) {
    return x == 0 ? NAN : std::tgamma(x);
}

constexpr RealFunction realFunctions[] = {
    {"sqrt", std::sqrt, false},    {"cbrt", std::cbrt, false},   {"exp", std::exp, true},
    {"exp2", std::exp2, true},     {"expm1", std::expm1, true},  {"log2", std::log2, false},
    {"log10", std::log10, false},  {"log1p", std::log1p, false}, {"sin", std::sin, false},
    {"cos", std::cos, false},      {"tan", std::tan, false},     {"asin", std::asin, false},
    {"acos", std::acos, false},    {"atan", std::atan, false},   {"sinh", std::sinh, true},
    {"cosh", std::cosh, true},     {"tanh", std::tanh, false},   {"asinh", std::asinh, false},
    {"acosh", std::acosh, false},  {"atanh", std::atanh, false}, {"erf", std::erf, false},
    {"erfc", std::erfc, false},    {"fabs", std::fabs, false},   {"gamma", gammaOrNan, true},
    {"lgamma", std::lgamma, false}};

double checkedResult(const Call& c, double result, double x, double y = 0, bool grows = false) {
    const bool overflows = std::isinf(result) && std::isfinite(x) && std::isfinite(y);
    if (overflows && grows) {
        throw Error("OverflowError", "math range error");
    }
    if (overflows || (std::isnan(result) && !std::isnan(x) && !std::isnan(y))) {
        throw valueError("math domain error").withHint(Text("{}() is not defined for this value.", c.functionName()));
    }
    return result;
}

Value logarithmOf(Call& c) {
    const auto natural = [&](int position) { return checkedResult(c, std::log(c.real(position)), c.real(position)); };
    return c.given(1) ? binary(BinaryOperator::Divide, natural(0), natural(1)) : natural(0);
}

Value wholePart(const Call& c, double (*round)(double)) {
    return c[0].isIntegral() ? c[0].asInt() : truncateToInteger(round(c.real(0)));
}

std::int64_t naturalArgument(const Call& c, int position) {
    if (c.integer(position) < 0) {
        throw valueError(Text("{}() is not defined for negative numbers.", c.functionName()));
    }
    return c.integer(position);
}

// n (n - 1) ... for `count` factors; divided by count! when the order of choosing does not matter.
std::int64_t waysToChoose(std::int64_t n, std::int64_t count, bool ordered) {
    __int128 ways = count <= n ? 1 : 0;
    for (std::int64_t i = 0; ways > 0 && i < (ordered ? count : std::min(count, n - count)); ++i) {
        ways = ways * (n - i) / (ordered ? 1 : i + 1);
        if (ways > std::numeric_limits<std::int64_t>::max()) {
            throw integerOverflow();
        }
    }
    return static_cast<std::int64_t>(ways);
}

std::int64_t absoluteIndex(const Value& value) {
    return unary(UnaryOperator::Absolute, toIndex(value)).asInt();
}

std::int64_t commonDivisor(std::int64_t a, std::int64_t b) {
    return b == 0 ? a : commonDivisor(b, a % b);
}

Value greatestCommonDivisor(Call& c) {
    std::int64_t divisor = 0;
    for (const Value& value : c.rest()) {
        divisor = commonDivisor(divisor, absoluteIndex(value));
    }
    return divisor;
}

Value leastCommonMultiple(Call& c) {
    Value multiple = 1;
    for (const Value& value : c.rest()) {
        const std::int64_t number = absoluteIndex(value);
        multiple = binary(BinaryOperator::Multiply, multiple,
                          number == 0 ? 0 : number / commonDivisor(multiple.asInt(), number));
    }
    return multiple;
}

Value productOfItems(Call& c) {
    Value product = c[1];
    for (const Value& item : collect(c[0])) {
        product = binary(BinaryOperator::Multiply, product, item);
    }
    return product;
}

// Shewchuk's method: the exact sum is kept as floats that do not overlap.
Value exactSum(Call& c) {
    std::vector<double> parts;
    double unbounded = 0;
    for (const Value& item : collect(c[0])) {
        double sum = toDouble(item);
        if (!std::isfinite(sum)) {
            unbounded = checkedResult(c, unbounded + sum, unbounded, sum);
            continue;
        }
        for (const double part : std::exchange(parts, {})) {
            const double rounded = checkedResult(c, sum + part, sum, part, true);
            const double lost = std::abs(sum) >= std::abs(part) ? part - (rounded - sum) : sum - (rounded - part);
            parts.insert(parts.end(), lost != 0 ? 1 : 0, lost);
            sum = rounded;
        }
        parts.push_back(sum);
    }
    long double total = 0;
    for (const double part : parts) {
        total += part;
    }
    return unbounded != 0 ? unbounded : static_cast<double>(total);
}

Value areClose(Call& c) {
    const double a = c.real(0);
    const double b = c.real(1);
    if (c.real(2) < 0 || c.real(3) < 0) {
        throw valueError("tolerances must not be negative.");
    }
    return a == b || (std::isfinite(a) && std::isfinite(b) &&
                      std::abs(a - b) <= std::max(c.real(2) * std::max(std::abs(a), std::abs(b)), c.real(3)));
}

Value lengthOfVector(Call& c) {
    long double squares = 0;
    for (const Value& value : c.rest()) {
        const long double coordinate = toDouble(value);
        squares += coordinate * coordinate;
    }
    return static_cast<double>(std::sqrt(squares));
}

template <double (*compute)(double)>
Value finiteResultOf(ValueSpan given) {
    const double result = given.size() == 1 && given[0].isNumber() ? compute(given[0].asDouble()) : NAN;
    return std::isfinite(result) ? result : Value::absent();
}

template <std::size_t... positions>
void addRealFunctions(ModuleBuilder& m, std::index_sequence<positions...> /*all*/) {
    for (const RealFunction& function : realFunctions) {
        m.function(function.name, "x, /", [&function](Call& c) {
            const double x = c.real(0);
            return checkedResult(c, function.compute(x), x, 0, function.grows);
        });
    }
    (m.shortcut(realFunctions[positions].name, finiteResultOf<realFunctions[positions].compute>), ...);
}

void addIntegerMath(ModuleBuilder& m) {
    m.function("floor", "x, /", [](Call& c) -> Value { return wholePart(c, std::floor); });
    m.function("ceil", "x, /", [](Call& c) -> Value { return wholePart(c, std::ceil); });
    m.function("trunc", "x, /", [](Call& c) -> Value { return wholePart(c, std::trunc); });
    m.function("factorial", "n, /",
               [](Call& c) -> Value { return waysToChoose(naturalArgument(c, 0), c.integer(0), true); });
    m.function("comb", "n, k, /",
               [](Call& c) -> Value { return waysToChoose(naturalArgument(c, 0), naturalArgument(c, 1), false); });
    m.function("perm", "n, k=None, /", [](Call& c) -> Value {
        return waysToChoose(naturalArgument(c, 0), naturalArgument(c, c.has(1) ? 1 : 0), true);
    });
    m.function("isqrt", "n, /", [](Call& c) -> Value {
        return static_cast<std::int64_t>(std::sqrt(static_cast<long double>(naturalArgument(c, 0))));
    });
    m.function("gcd", "*integers", greatestCommonDivisor);
    m.function("lcm", "*integers", leastCommonMultiple);
}

} // namespace

void defineMathModule(ModuleBuilder& m) {
    using std::numbers::pi;
    m.value("pi", pi);
    m.value("tau", 2 * pi);
    m.value("e", std::numbers::e);
    m.value("inf", std::numeric_limits<double>::infinity());
    m.value("nan", std::numeric_limits<double>::quiet_NaN());
    addRealFunctions(m, std::make_index_sequence<std::size(realFunctions)>());
    addIntegerMath(m);
    m.function("log", "x, base=e, /", logarithmOf);
    m.shortcut("log", finiteResultOf<std::log>);
    m.function("pow", "x, y, /", [](Call& c) -> Value {
        return checkedResult(c, std::pow(c.real(0), c.real(1)), c.real(0), c.real(1), c.real(0) != 0);
    });
    m.function("fmod", "x, y, /", [](Call& c) -> Value {
        return checkedResult(c, std::fmod(c.real(0), c.real(1)), c.real(0), c.real(1));
    });
    m.function("atan2", "y, x, /", [](Call& c) -> Value { return std::atan2(c.real(0), c.real(1)); });
    m.function("copysign", "x, y, /", [](Call& c) -> Value { return std::copysign(c.real(0), c.real(1)); });
    m.function("degrees", "x, /", [](Call& c) -> Value { return c.real(0) * (180 / pi); });
    m.function("radians", "x, /", [](Call& c) -> Value { return c.real(0) * (pi / 180); });
    m.function("isnan", "x, /", [](Call& c) -> Value { return std::isnan(c.real(0)); });
    m.function("isinf", "x, /", [](Call& c) -> Value { return std::isinf(c.real(0)); });
    m.function("isfinite", "x, /", [](Call& c) -> Value { return std::isfinite(c.real(0)); });
    m.function("isclose", "a, b, *, rel_tol=1e-09, abs_tol=0.0", areClose);
    m.function("hypot", "*coordinates", lengthOfVector);
    m.function("prod", "iterable, /, *, start=1", productOfItems, "Multiplies the items together.");
    m.function("fsum", "iterable, /", exactSum);
    m.lacks("dist frexp ldexp modf nextafter remainder sumprod ulp");
}

} // namespace td::script
