#include "engine/script/binding/Native.h"
#include "engine/script/modules/builtins/Builtins.h"
#include "engine/script/values/Errors.h"
#include "engine/script/values/Quick.h"
#include "engine/script/values/objects/Walking.h"

#include <cmath>

namespace td::script {
namespace {

// Floats are added with Neumaier's correction, as Python has done since 3.12.
Value sumOfItems(Call& c) {
    if (c[1].as<Str>()) {
        throw typeError("sum() cannot add strings.").withHint("Use \"\".join(items).");
    }
    Value total = c[1];
    double correction = 0;
    const auto corrected = [&] {
        const double lost = std::exchange(correction, 0);
        return lost != 0 && std::isfinite(lost) ? total.asDouble() + lost : total;
    };
    const Ref<Iterator> iterator = iterate(c[0]);
    for (Value item = nextOf(*iterator); !item.isAbsent(); item = nextOf(*iterator)) {
        if (total.isFloat() && item.isFloat()) {
            const double a = total.asDouble();
            const double b = item.asDouble();
            total = a + b;
            correction += std::abs(a) >= std::abs(b) ? (a - (a + b)) + b : (b - (a + b)) + a;
        } else if (std::int64_t sum = 0;
                   total.isInt() && item.isIntegral() && !__builtin_add_overflow(total.asInt(), item.asInt(), &sum)) {
            total = sum;
        } else {
            total = binary(BinaryOperator::Add, item.isIntegral() ? total : corrected(), item);
        }
        throwIfStopped();
    }
    return corrected();
}

template <BinaryOperator beats>
Value extremeOfTwo(ValueSpan given) {
    const Value secondWins = given.size() == 2 ? quickBinary(beats, given[1], given[0]) : Value::absent();
    return secondWins.isAbsent() ? secondWins : given[secondWins.asBool() ? 1 : 0];
}

template <BinaryOperator beats>
Value extremeItem(Call& c) {
    if (c.rest().empty() || (c.rest().size() > 1 && c.given("default"))) {
        throw typeError(Text("{}() takes one iterable, or several values without a default.", c.functionName()));
    }
    const Ref<Iterator> iterator =
        c.rest().size() == 1 ? iterate(c.rest()[0]) : makeIterator(Values(c.rest().begin(), c.rest().end()));
    const Value& keyFunction = c["key"];
    Value best = Value::absent();
    Value bestKey;
    for (Value item = nextOf(*iterator); !item.isAbsent(); item = nextOf(*iterator)) {
        Value key = keyFunction.isNone() ? item : call(keyFunction, {item}); // a copy, or it looks temporary
        if (best.isAbsent() || compares(beats, key, bestKey)) {
            best = std::move(item);
            bestKey = std::move(key);
        }
        throwIfStopped();
    }
    if (best.isAbsent() && !c.given("default")) {
        throw valueError(Text("{}() got no items.", c.functionName()));
    }
    return best.isAbsent() ? c["default"] : best;
}

Value roundValue(Call& c) {
    static const Name special("__round__");
    if (!c[0].type().find(special)) {
        throw typeError(Text("round() does not work on a '{}'.", typeName(c[0])))
            .withHint(c[0].isObject() && c[0].object()->operand()
                          ? "Take the number out first, as in round(x.item(), 2)."
                          : Text());
    }
    return c.has(1) ? callMethod(c[0], special, {c[1]}) : callMethod(c[0], special);
}

Value powerOf(Call& c) {
    if (!c.has("mod")) {
        return binary(BinaryOperator::Power, c[0], c[1]);
    }
    const std::int64_t modulus = c.integer("mod");
    if (modulus == 0) {
        throw valueError("the third argument of pow() cannot be 0.");
    }
    if (c.integer(1) < 0) {
        throw notSupported(Text("pow() with a modulus and a negative exponent"));
    }
    __int128 power = 1;
    __int128 base = c.integer(0);
    for (std::int64_t exponent = c.integer(1); exponent > 0; exponent /= 2, base = base * base % modulus) {
        power = exponent % 2 == 1 ? power * base % modulus : power;
    }
    return binary(BinaryOperator::Modulo, static_cast<std::int64_t>(power), modulus);
}

} // namespace

void addNumberBuiltins(ModuleBuilder& builtins) {
    const char* extreme = "*values, key=None, default=None";
    builtins.function("sum", "iterable, /, start=0", sumOfItems, "Adds up the items.");
    builtins.function("min", extreme, extremeItem<BinaryOperator::Less>, "The smallest item.");
    builtins.shortcut("min", extremeOfTwo<BinaryOperator::Less>);
    builtins.function("max", extreme, extremeItem<BinaryOperator::Greater>, "The largest item.");
    builtins.shortcut("max", extremeOfTwo<BinaryOperator::Greater>);
    builtins.function(
        "abs", "x, /", [](Call& c) -> Value { return unary(UnaryOperator::Absolute, c[0]); }, "The absolute value.");
    builtins.shortcut("abs", [](ValueSpan given) {
        return given.size() == 1 ? numberUnary(UnaryOperator::Absolute, given[0]) : Value::absent();
    });
    builtins.function("round", "number, ndigits=None", roundValue, "Rounds, with halves going to the even neighbour.");
    builtins.function("pow", "base, exp, mod=None", powerOf);
    builtins.function("divmod", "x, y, /", [](Call& c) -> Value {
        return makeTuple({binary(BinaryOperator::FloorDivide, Value(c[0]), Value(c[1])),
                          binary(BinaryOperator::Modulo, c[0], c[1])});
    });
    builtins.function("bin", "number, /", [](Call& c) -> Value { return format(c.integer(0), "#b"); });
    builtins.function("oct", "number, /", [](Call& c) -> Value { return format(c.integer(0), "#o"); });
    builtins.function("hex", "number, /", [](Call& c) -> Value { return format(c.integer(0), "#x"); });
}

} // namespace td::script
