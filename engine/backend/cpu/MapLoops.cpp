#include "engine/backend/cpu/MapLoops.h"

#include "engine/backend/common/MapFunctions.h"
#include "engine/backend/common/MapRules.h"
#include "engine/backend/cpu/QuickLoop.h"
#include "engine/backend/cpu/Vectorised.h"

#include <algorithm>
#include <bit>

namespace td::backend::cpu {
namespace {

// Chooses the operation anew for each element, which costs little beside a call to the maths library.
template <class T>
[[gnu::noinline]] void generalLoop(MapOp op, void* out, const void* const* inputs, Index count) {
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

template <MapOp op, class T>
[[gnu::flatten]] T applyWide(T a, T b, T c) {
    return applyOp(op, a, b, c);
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

// Integers within 2^50 of 0 are divided as doubles, which is exact there and has vector instructions. Adding this
// number converts either way, also where no instruction does.
constexpr double wholeNumberShift = 0x1.8p52;

template <MapOp op>
[[gnu::flatten]] void integerDivisionLoop(MapOp, void* out, const void* const* inputs, Index count) {
    constexpr auto shiftBits = std::bit_cast<Index>(wholeNumberShift);
    constexpr std::uint64_t reach = std::uint64_t{1} << 50;
    const auto *a = static_cast<const Index*>(inputs[0]), *b = static_cast<const Index*>(inputs[1]);
    std::uint64_t unfit = 0;
    for (Index index = 0; index < count; ++index) {
        const auto dividend = static_cast<std::uint64_t>(a[index]), divisor = static_cast<std::uint64_t>(b[index]);
        // Of all divisors, only 0 gains its highest bit by taking 1 away.
        unfit |= ((dividend + reach) | (divisor + reach)) >> 51 | ((divisor - 1) & ~divisor) >> 63;
    }
    if (unfit != 0) {
        return generalLoop<Index>(op, out, inputs, count);
    }
    TD_INDEPENDENT_TURNS
    for (Index index = 0; index < count; ++index) {
        const double dividend = std::bit_cast<double>(a[index] + shiftBits) - wholeNumberShift;
        const double divisor = std::bit_cast<double>(b[index] + shiftBits) - wholeNumberShift;
        const bool floors = op == MapOp::FloorDivide || op == MapOp::Remainder;
        const double whole = floors ? std::floor(dividend / divisor) : std::trunc(dividend / divisor);
        const double result = op == MapOp::Remainder || op == MapOp::Fmod ? dividend - whole * divisor : whole;
        static_cast<Index*>(out)[index] = std::bit_cast<Index>(result + wholeNumberShift) - shiftBits;
    }
}

template <class T, MapOp... ops>
constexpr void addQuickLoops(LoopTable& table) {
    ((table[ops] = quickLoop<T, ops, applyWide<ops, T>>), ...);
}

template <class T>
constexpr LoopTable loopTable = [] {
    using enum MapOp;
    LoopTable table;
    std::ranges::fill(table.loops, generalLoop<T>);
    if constexpr (!isComplexType<T>) {
        addQuickLoops<T, Negate, Abs, Square, Add, Subtract, Multiply, Maximum, Minimum, Where>(table);
        addQuickLoops<T, Sign, Relu, MultiplyAdd, LogicalNot, LogicalAnd, LogicalOr>(table);
        addQuickLoops<T, Equal, NotEqual, Less, LessEqual, Greater, GreaterEqual>(table);
    }
    if constexpr (std::is_integral_v<T>) {
        addQuickLoops<T, Clamp, BitAnd, BitOr, BitXor, BitNot, ShiftLeft, ShiftRight>(table);
        table[FloorDivide] = integerDivisionLoop<FloorDivide>;
        table[TruncateDivide] = integerDivisionLoop<TruncateDivide>;
        table[Remainder] = integerDivisionLoop<Remainder>;
        table[Fmod] = integerDivisionLoop<Fmod>;
    }
    if constexpr (std::is_floating_point_v<T>) {
        addQuickLoops<T, Floor, Ceil, Round, Truncate, Reciprocal, Sqrt, Rsqrt, IsNan, IsInf, IsFinite>(table);
        addQuickLoops<T, Divide, ReluGradient, SigmoidGradient, TanhGradient, Leak, TruncateDivide, CopySign>(table);
        addQuickLoops<T, HardSigmoid, HardSwish, HardSigmoidGradient, HardSwishGradient, Huber>(table);
        addQuickLoops<T, CrossEntropyGradient, KeepIfAtMost, DropIfAtMost, Lerp>(table);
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
    const MapLoop function = functionLoopFor(op, work);
    return function ? function : visitWork(work, [op]<class T>(T) { return loopTable<T>[op]; });
}

} // namespace td::backend::cpu
