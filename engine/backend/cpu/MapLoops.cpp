#include "engine/backend/cpu/MapLoops.h"

#include "engine/backend/common/MapFunctions.h"
#include "engine/backend/common/MapRules.h"
#include "engine/backend/cpu/Vectorised.h"

#include <algorithm>
#include <array>

namespace td::backend::cpu {
namespace {

// Chooses the operation anew for each element, which costs little beside a call to the maths library.
template <class T>
void generalLoop(MapOp op, void* out, const void* const* inputs, Index count) {
    const auto *a = static_cast<const T*>(inputs[0]), *b = static_cast<const T*>(inputs[1]);
    const auto* c = static_cast<const T*>(inputs[2]);
    if (std::is_integral_v<T> && isDivision(op) && std::find(b, b + count, T(0)) != b + count) {
        throw Failure{Status::DivisionByZero};
    }
    for (Index index = 0; index < count; ++index) {
        if (givesBool(op)) {
            static_cast<bool*>(out)[index] = applyTest(op, a[index], b[index]);
        } else {
            static_cast<T*>(out)[index] = applyOp(op, a[index], b[index], c[index]);
        }
    }
}

// Compiled for one operation, and so vectorised.
template <class T, MapOp op>
[[gnu::flatten]] void quickLoop(MapOp, void* out, const void* const* inputs, Index count) {
    const auto *a = static_cast<const T*>(inputs[0]), *b = static_cast<const T*>(inputs[1]);
    const auto* c = static_cast<const T*>(inputs[2]);
    TD_INDEPENDENT_TURNS
    for (Index index = 0; index < count; ++index) {
        if constexpr (givesBool(op)) {
            static_cast<bool*>(out)[index] = applyTest(op, a[index], b[index]);
        } else {
            static_cast<T*>(out)[index] = applyOp(op, a[index], b[index], c[index]);
        }
    }
}

// Masks are combined as the bytes that they are.
template <MapOp op>
void maskLoop(MapOp, void* out, const void* const* inputs, Index count) {
    const auto *a = static_cast<const std::uint8_t*>(inputs[0]), *b = static_cast<const std::uint8_t*>(inputs[1]);
    TD_INDEPENDENT_TURNS
    for (Index index = 0; index < count; ++index) {
        static_cast<bool*>(out)[index] = applyTest(op, a[index], b[index]);
    }
}

// A small whole power of a float, multiplied out in float64, is as exact as the maths library's.
void floatPowerLoop(MapOp op, void* out, const void* const* inputs, Index count) {
    const auto *bases = static_cast<const float*>(inputs[0]), *exponents = static_cast<const float*>(inputs[1]);
    const float exponent = exponents[0];
    if ((exponent != 3 && exponent != 4) || std::count(exponents, exponents + count, exponent) != count) {
        const MapLoop loop = libraryLoopFor(op);
        return (loop ? loop : generalLoop<float>)(op, out, inputs, count);
    }
    std::transform(bases, bases + count, static_cast<float*>(out), [exponent](double base) {
        return static_cast<float>(base * base * (exponent == 3 ? base : base * base));
    });
}

using LoopTable = std::array<MapLoop, static_cast<std::size_t>(MapOp::Clamp) + 1>;

template <class T, MapOp... ops>
constexpr void addQuickLoops(LoopTable& table) {
    ((table[static_cast<std::size_t>(ops)] = quickLoop<T, ops>), ...);
}

template <class T>
constexpr LoopTable loopTable = [] {
    using enum MapOp;
    LoopTable table{};
    table.fill(generalLoop<T>);
    if constexpr (!isComplexType<T>) {
        addQuickLoops<T, Negate, Abs, Square, Add, Subtract, Multiply, Maximum, Minimum, Where, Clamp>(table);
        addQuickLoops<T, Sign, Relu>(table);
        addQuickLoops<T, Equal, NotEqual, Less, LessEqual, Greater, GreaterEqual>(table);
    }
    if constexpr (std::is_integral_v<T>) {
        addQuickLoops<T, BitAnd, BitOr>(table);
    }
    if constexpr (std::is_floating_point_v<T>) {
        addQuickLoops<T, Floor, Ceil, Round, Truncate, Reciprocal, Sqrt, Rsqrt, IsNan, IsInf, IsFinite>(table);
        addQuickLoops<T, Divide, ReluGradient, SigmoidGradient, TanhGradient, MultiplyAdd, Leak>(table);
    }
    if constexpr (std::is_same_v<T, double>) {
        addQuickLoops<T, Exp, Log>(table);
    } else if constexpr (std::is_same_v<T, float>) {
        table[static_cast<std::size_t>(Power)] = floatPowerLoop;
    }
    return table;
}();

} // namespace

bool goesOneByOne(MapLoop loop) {
    return loop == generalLoop<float> || loop == generalLoop<double> || loop == generalLoop<Complex>;
}

MapLoop maskLoopFor(MapOp op) {
    switch (op) {
    case MapOp::LogicalNot: return maskLoop<MapOp::LogicalNot>;
    case MapOp::BitAnd:
    case MapOp::LogicalAnd: return maskLoop<MapOp::LogicalAnd>;
    case MapOp::BitOr:
    case MapOp::LogicalOr: return maskLoop<MapOp::LogicalOr>;
    case MapOp::BitXor:
    case MapOp::LogicalXor:
    case MapOp::NotEqual: return maskLoop<MapOp::NotEqual>;
    case MapOp::Equal: return maskLoop<MapOp::Equal>;
    default: return nullptr;
    }
}

MapLoop mapLoopFor(MapOp op, DType work) {
    const MapLoop loop = visitWork(work, [op]<class T>(T) { return loopTable<T>[static_cast<std::size_t>(op)]; });
    if (loop != generalLoop<float>) {
        return loop;
    }
    const MapLoop elementary = elementaryLoopFor(op), vectorised = elementary ? elementary : libraryLoopFor(op);
    return vectorised ? vectorised : loop;
}

} // namespace td::backend::cpu
