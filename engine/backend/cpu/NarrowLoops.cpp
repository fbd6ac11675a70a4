#include "engine/backend/common/MapFunctions.h"
#include "engine/backend/cpu/Halves.h"
#include "engine/backend/cpu/MapLoops.h"
#include "engine/backend/cpu/QuickLoop.h"

// The commonest operations on values that are narrower than their working dtype, taken as they are stored.
namespace td::backend::cpu {
namespace {

// Wrapping round in `T` gives what int64 would, cut down to `T`.
template <MapOp op, class T>
T applyNarrow(T a, T b, T c) {
    using Bits = std::make_unsigned_t<T>;
    switch (op) {
    case MapOp::Negate: return static_cast<T>(Bits{0} - Bits(a));
    case MapOp::Abs: return a > 0 ? a : applyNarrow<MapOp::Negate>(a, b, c);
    case MapOp::Square: return static_cast<T>(Bits(a) * Bits(a));
    case MapOp::Add: return static_cast<T>(Bits(a) + Bits(b));
    case MapOp::Subtract: return static_cast<T>(Bits(a) - Bits(b));
    case MapOp::Multiply: return static_cast<T>(Bits(a) * Bits(b));
    case MapOp::BitNot: return static_cast<T>(~a);
    case MapOp::BitAnd: return a & b;
    case MapOp::BitOr: return a | b;
    case MapOp::BitXor: return a ^ b;
    case MapOp::Maximum: return std::max(a, b);
    case MapOp::Minimum: return std::min(a, b);
    default: return std::min(std::max(a, b), c);
    }
}

template <MapOp op, class V>
V applyToHalves(V a, V b) {
    switch (op) {
    case MapOp::Negate: return -a;
    case MapOp::Square: return a * a;
    case MapOp::Relu: return a < 0 ? V{} : a;
    case MapOp::Add: return a + b;
    case MapOp::Subtract: return a - b;
    case MapOp::Multiply: return a * b;
    default: return a / b;
    }
}

template <class Half, MapOp op>
[[gnu::flatten]] void halfLoop(MapOp, void* out, const void* const* inputs, Index count) {
    const auto *a = static_cast<const Half*>(inputs[0]), *b = static_cast<const Half*>(inputs[1]);
    auto* results = static_cast<Half*>(out);
    Index index = 0;
    for (; index + packetSize<float> <= count; index += packetSize<float>) {
        storeHalves(results + index, applyToHalves<op>(loadHalves(a + index), loadHalves(b + index)));
    }
    for (; index < count; ++index) {
        results[index] = convert<Half>(applyToHalves<op>(toFloat(a[index]), toFloat(b[index])));
    }
}

template <class T, MapOp... ops>
constexpr LoopTable narrowTableOf() {
    LoopTable table;
    if constexpr (isHalfType<T>) {
        ((table[ops] = halfLoop<T, ops>), ...);
    } else {
        ((table[ops] = quickLoop<T, ops, applyNarrow<ops, T>>), ...);
    }
    return table;
}

template <class T>
constexpr LoopTable narrowTable = [] {
    using enum MapOp;
    if constexpr (isHalfType<T>) {
        return narrowTableOf<T, Negate, Square, Relu, Add, Subtract, Multiply, Divide>();
    } else {
        return narrowTableOf<T, Negate, Abs, Square, Add, Subtract, Multiply, BitNot, BitAnd, BitOr, BitXor, Maximum,
                             Minimum, Clamp, Equal, NotEqual, Less, LessEqual, Greater, GreaterEqual>();
    }
}();

} // namespace

MapLoop narrowLoopFor(MapOp op, DType dtype) {
    switch (dtype) {
    case DType::Bool: return maskLoopFor(op);
    case DType::UInt8: return narrowTable<std::uint8_t>[op];
    case DType::Int32: return narrowTable<std::int32_t>[op];
    case DType::Float16: return narrowTable<Float16>[op];
    case DType::BFloat16: return narrowTable<BFloat16>[op];
    default: return nullptr;
    }
}

} // namespace td::backend::cpu
