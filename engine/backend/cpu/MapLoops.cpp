#include "engine/backend/cpu/MapLoops.h"

#include "engine/backend/common/MapFunctions.h"
#include "engine/backend/common/MapRules.h"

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
void quickLoop(MapOp, void* out, const void* const* inputs, Index count) {
    const auto *a = static_cast<const T*>(inputs[0]), *b = static_cast<const T*>(inputs[1]);
    const auto* c = static_cast<const T*>(inputs[2]);
#pragma GCC ivdep
    for (Index index = 0; index < count; ++index) {
        if constexpr (givesBool(op)) {
            static_cast<bool*>(out)[index] = applyTest(op, a[index], b[index]);
        } else if constexpr (std::is_integral_v<T>) {
            static_cast<T*>(out)[index] = applyOrdered(op, a[index], b[index], c[index]);
        } else {
            static_cast<T*>(out)[index] = applyQuick(op, a[index], b[index], c[index]);
        }
    }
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
        addQuickLoops<T, Add, Subtract, Multiply, Maximum, Minimum, Where, Clamp>(table);
        addQuickLoops<T, Equal, NotEqual, Less, LessEqual, Greater, GreaterEqual>(table);
    }
    if constexpr (std::is_floating_point_v<T>) {
        addQuickLoops<T, Negate, Abs, Sign, Square, Round, Relu, Reciprocal, Sqrt, Rsqrt, IsNan>(table);
        addQuickLoops<T, Divide, ReluGradient, SigmoidGradient, TanhGradient, MultiplyAdd>(table);
    }
    return table;
}();

} // namespace

MapLoop mapLoopFor(MapOp op, DType work) {
    if (const MapLoop loop = work == DType::Float32 ? elementaryLoopFor(op) : nullptr) {
        return loop;
    }
    return visitWork(work, [op]<class T>(T) { return loopTable<T>[static_cast<std::size_t>(op)]; });
}

} // namespace td::backend::cpu
