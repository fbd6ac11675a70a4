#include "engine/script/binding/Native.h"
#include "engine/script/modules/StandardModules.h"

#include <cmath>

// `_csharp`: quick forms of the helpers that translated C# calls in its inner loops. Each has its Python beside the
// others in resources/library/csharp, which is what a converted file takes along.
namespace td::script {
namespace {

std::int64_t divisorOf(Call& c) {
    const std::int64_t divisor = c.integer(1);
    if (divisor == 0) {
        throw Error("ZeroDivisionError", Text("Attempted to divide by zero."));
    }
    if (divisor == -1 && c.integer(0) == std::numeric_limits<std::int64_t>::min()) {
        throw Error("OverflowError", Text("Arithmetic operation resulted in an overflow."));
    }
    return divisor;
}

std::uint64_t bitsOf(Call& c, int position) {
    return static_cast<std::uint64_t>(c.integer(position));
}

} // namespace

void defineCSharpArithmetic(ModuleBuilder& module) {
    module.function("int32", "number, /", [](Call& c) -> Value { return static_cast<std::int32_t>(c.integer(0)); });
    module.function("counted", "number, /", [](Call& c) -> Value {
        if (constexpr std::int64_t most = 2'146'000'000; std::abs(c.integer(0)) > most) {
            throw Error("NotImplementedError",
                        Text("{} is not supported in TensorDesk.", Text("Counting an int beyond {}", most)))
                .withHint("Make it a long.");
        }
        return c[0];
    });
    module.function("add64", "a, b, /", [](Call& c) -> Value { return bitsOf(c, 0) + bitsOf(c, 1); });
    module.function("subtract64", "a, b, /", [](Call& c) -> Value { return bitsOf(c, 0) - bitsOf(c, 1); });
    module.function("multiply64", "a, b, /", [](Call& c) -> Value { return bitsOf(c, 0) * bitsOf(c, 1); });
    module.function("shift64", "a, b, /", [](Call& c) -> Value { return bitsOf(c, 0) << (bitsOf(c, 1) & 63U); });
    module.function("float32", "number, /", [](Call& c) -> Value {
        return static_cast<double>(c[0].isInt() ? static_cast<float>(c[0].asInt()) : static_cast<float>(c.real(0)));
    });
    module.function("quotient", "a, b, /", [](Call& c) -> Value { return c.integer(0) / divisorOf(c); });
    module.function("remainder", "a, b, /", [](Call& c) -> Value { return c.integer(0) % divisorOf(c); });
    module.function("divide", "a, b, /", [](Call& c) -> Value { return c.real(0) / c.real(1); });
    module.function("index", "position, /", [](Call& c) -> Value {
        if (c.integer(0) < 0) {
            throw Error("IndexError", Text("Index was outside the bounds of the array."))
                .withHint("C# counts from the end with ^1, not with -1.");
        }
        return c[0];
    });
}

} // namespace td::script
