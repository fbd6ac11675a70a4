#include "engine/backend/common/MapFunctions.h"
#include "engine/backend/cpu/DoubleMaths.h"
#include "engine/backend/cpu/FloatMaths.h"
#include "engine/backend/cpu/MapLoops.h"

namespace td::backend::cpu {
namespace {

using namespace maths;

// So many values are worked out before their gaps are filled.
constexpr Index stretch = 1024;

// `gaps` has a bit for each lane of each packet that a vector function did not cover.
template <class T>
[[gnu::noinline]] void fillGaps(MapOp op, T* out, const T* a, const T* b, const T* c, const std::uint16_t* gaps,
                                Index packets) {
    std::uint16_t listed[stretch / packetSize<T>], *end = listed;
    for (Index packet = 0; packet < packets; ++packet) {
        *end = static_cast<std::uint16_t>(packet);
        end += gaps[packet] != 0;
    }
    std::for_each(listed, end, [&](Index packet) {
        for (unsigned lanes = gaps[packet]; lanes != 0; lanes &= lanes - 1) {
            const Index index = packet * packetSize<T> + std::countr_zero(lanes);
            out[index] = applyOp(op, a[index], b[index], c[index]);
        }
    });
}

template <auto function, class V>
V resultsOf(V a, V b, V c) {
    if constexpr (std::is_invocable_v<decltype(function), V>) {
        return function(a);
    } else if constexpr (std::is_invocable_v<decltype(function), V, V>) {
        return function(a, b);
    } else if constexpr (std::is_invocable_v<decltype(function), V, V, V>) {
        return function(a, b, c);
    } else if constexpr (std::is_invocable_v<decltype(function), Doubles>) {
        return throughDoubles<function>(a);
    } else {
        return throughDoubles<function>(a, b);
    }
}

// Whether a function leaves any arguments to the C library. If not, a NaN from it is its result.
enum class Covers : bool { Usual, All };

// Gaps are filled afterwards, since a branch or a call for each would cost more than the function. `count` is at most
// a stretch, in whole packets.
template <class T, auto function, Covers covers>
[[gnu::flatten]] void packetLoop(MapOp op, T* out, const T* a, const T* b, const T* c, Index count) {
    constexpr Index lanes = packetSize<T>;
    // An input that is being overwritten must stay in the gaps.
    const T* kept = out == b || out == c ? out : a;
    std::uint16_t gaps[stretch / lanes], *gap = gaps;
    unsigned anyGaps = 0;
    for (Index index = 0; index < count; index += lanes) {
        Packet<T> found = resultsOf<function>(loadPacket(a + index), loadPacket(b + index), loadPacket(c + index));
        if constexpr (covers == Covers::Usual) {
            anyGaps |= * gap++ = static_cast<std::uint16_t>(equalLanes(found, found) ^ ((1u << lanes) - 1));
            const Packet<T> earlier = loadPacket(kept + index);
            // NOLINTNEXTLINE(misc-redundant-expression): the test for NaN that works in every lane
            found = found == found ? found : earlier;
        }
        storePacket(out + index, found);
    }
    if (anyGaps != 0) {
        fillGaps(op, out, a, b, c, gaps, count / lanes);
    }
}

// The tail goes through the same code as the body, so a value's result does not depend on where it stands.
template <class T>
[[gnu::noinline]] void runInPackets(void (*loop)(MapOp, T*, const T*, const T*, const T*, Index), MapOp op, T* out,
                                    const void* const* inputs, Index count) {
    constexpr Index lanes = packetSize<T>;
    const auto input = [inputs](int number) { return static_cast<const T*>(inputs[number]); };
    const Index body = count / lanes * lanes;
    for (Index start = 0; start < body; start += stretch) {
        loop(op, out + start, input(0) + start, input(1) + start, input(2) + start, std::min(stretch, body - start));
    }
    if (body < count) {
        T padded[3][lanes], results[lanes];
        for (int number = 0; number < 3; ++number) {
            // A half leaves hardly any function a gap to fill.
            storePacket(padded[number], loadPadded(input(number) + body, count - body, T(0.5)));
        }
        loop(op, results, padded[0], padded[1], padded[2], lanes);
        storePartial(out + body, loadPacket(results), count - body);
    }
}

template <class T, auto function, Covers covers = Covers::Usual>
void functionLoop(MapOp op, void* out, const void* const* inputs, Index count) {
    runInPackets<T>(packetLoop<T, function, covers>, op, static_cast<T*>(out), inputs, count);
}

// The quotient may round up to the next whole number, but what is left is exact if the product is not rounded.
template <class V>
V truncatedRest(V a, V b) {
    const V size = magnitude(a), divisor = magnitude(b), whole = roundedDown(size / divisor);
    const V rest = multiplyAdd(-whole, divisor, size);
    return onlyIf(whole < rounder<V> / 4, timesSign(rest < 0 ? rest + divisor : rest, a));
}

template <class V>
V flooredRest(V a, V b) {
    const V rest = truncatedRest(a, b);
    return timesSign(rest, b) < 0 ? rest + b : rest;
}

template <class V>
V flooredQuotient(V a, V b) {
    const V rest = truncatedRest(a, b), whole = (a - rest) / b + rounder<V> - rounder<V>;
    return timesSign(timesSign(magnitude(timesSign(rest, b) < 0 ? whole - 1 : whole), a), b);
}

// Eigen's two keep a NaN in their first argument.
template <class V>
V clampedLanes(V values, V low, V high) {
    // NOLINTNEXTLINE(misc-redundant-expression): the test for NaN that works in every lane
    return onlyIf((low == low) & (high == high), Eigen::internal::pmin(Eigen::internal::pmax(values, low), high));
}

template <class V>
V finiteLanes(V values, V forNan, V highest) {
    // NOLINTNEXTLINE(misc-redundant-expression): the test for NaN that works in every lane
    return values == values ? Eigen::internal::pmin(Eigen::internal::pmax(values, -highest), highest) : forNan;
}

// A small whole power is multiplied out in twice the precision, which is as exact as the C library's.
template <class T>
void powerLoop(MapOp op, void* out, const void* const* inputs, Index count) {
    const auto *bases = static_cast<const T*>(inputs[0]), *exponents = static_cast<const T*>(inputs[1]);
    const T exponent = count > 0 ? exponents[0] : 0;
    const bool isSmall =
        (exponent == 3 || exponent == 4) && std::memcmp(exponents, exponents + 1, (count - 1) * sizeof(T)) == 0;
    if constexpr (std::is_same_v<T, double>) {
        (isSmall ? functionLoop<T, precise::smallPower> : functionLoop<T, precise::pow>)(op, out, inputs, count);
    } else if (isSmall && exponent == 3) {
        std::transform(bases, bases + count, static_cast<float*>(out),
                       [](double base) { return static_cast<float>(base * base * base); });
    } else if (isSmall) {
        std::transform(bases, bases + count, static_cast<float*>(out),
                       [](double base) { return static_cast<float>(base * base * (base * base)); });
    } else {
        functionLoop<T, floatPower>(op, out, inputs, count);
    }
}

template <class T>
using MathsOf = std::conditional_t<std::is_same_v<T, float>, FloatMaths, precise::DoubleMaths>;

template <class T>
Packet<T> logOfSumOfExps(Packet<T> a, Packet<T> b) {
    return onlyIf(a != b, (a > b ? a : b) + MathsOf<T>::softplusTail(a - b));
}

template <class T, MapOp op>
Packet<T> activation(Packet<T> a, Packet<T> b, Packet<T> c) {
    return Activations<MathsOf<T>, Packet<T>>::apply(op, a, b, c);
}

template <class T, Covers covers, MapOp... ops>
constexpr void addActivations(LoopTable& table) {
    ((table[ops] = functionLoop<T, activation<T, ops>, covers>), ...);
}

template <class T>
constexpr LoopTable loopsOfBothTypes() {
    using enum MapOp;
    LoopTable table;
    constexpr Covers byExp = std::is_same_v<T, float> ? Covers::All : Covers::Usual;
    addActivations<T, byExp, Gelu, Silu, Mish, Selu, LogSigmoid, Elu, CappedSoftplus, LogitCrossEntropy>(table);
    addActivations<T, byExp, GeluGradient, SiluGradient, MishGradient, SeluGradient, LogSigmoidGradient>(table);
    addActivations<T, byExp, EluGradient, CappedSoftplusGradient, LogitCrossEntropyGradient>(table);
    addActivations<T, Covers::Usual, GeluTanh, GeluTanhGradient, CrossEntropy>(table);
    table[Sigmoid] = functionLoop<T, Activations<MathsOf<T>, Packet<T>>::sigmoid, byExp>;
    table[Softplus] = functionLoop<T, Activations<MathsOf<T>, Packet<T>>::softplus, byExp>;
    table[LogAddExp] = functionLoop<T, logOfSumOfExps<T>>;
    table[Clamp] = functionLoop<T, clampedLanes<Packet<T>>, Covers::All>;
    table[MakeFinite] = functionLoop<T, finiteLanes<Packet<T>>, Covers::All>;
    table[Power] = powerLoop<T>;
#ifdef EIGEN_VECTORIZE_FMA
    table[Fmod] = functionLoop<T, truncatedRest<Packet<T>>>;
    table[Remainder] = functionLoop<T, flooredRest<Packet<T>>>;
    table[FloorDivide] = functionLoop<T, flooredQuotient<Packet<T>>>;
#endif
    return table;
}

constexpr LoopTable floatLoops = [] {
    using enum MapOp;
    LoopTable table = loopsOfBothTypes<float>();
    table[Exp] = functionLoop<float, FloatMaths::exp, Covers::All>;
    table[Log] = functionLoop<float, FloatMaths::log>;
    table[Tanh] = functionLoop<float, FloatMaths::tanh>;
    table[Exp2] = functionLoop<float, wide::exp2, Covers::All>;
    table[Expm1] = functionLoop<float, wide::expm1, Covers::All>;
    table[Log2] = functionLoop<float, wide::log2>;
    table[Log10] = functionLoop<float, wide::log10>;
    table[Log1p] = functionLoop<float, wide::log1p>;
    table[Sin] = functionLoop<float, wide::sin>;
    table[Cos] = functionLoop<float, wide::cos>;
    table[Tan] = functionLoop<float, wide::tan>;
    table[Asin] = functionLoop<float, wide::asin>;
    table[Acos] = functionLoop<float, wide::acos>;
    table[Atan] = functionLoop<float, wide::atan>;
    table[Atan2] = functionLoop<float, wide::atan2>;
    table[Hypot] = functionLoop<float, wide::hypot>;
    table[Sinh] = functionLoop<float, wide::sinh, Covers::All>;
    table[Cosh] = functionLoop<float, wide::cosh, Covers::All>;
    table[Asinh] = functionLoop<float, wide::asinh>;
    table[Acosh] = functionLoop<float, wide::acosh>;
    table[Atanh] = functionLoop<float, wide::atanh>;
    table[Erf] = functionLoop<float, wide::erf, Covers::All>;
    table[Erfc] = functionLoop<float, wide::erfc, Covers::All>;
    table[LogGamma] = functionLoop<float, wide::logGamma>;
    table[ErfInverse] = functionLoop<float, wide::erfInverse>;
    return table;
}();

constexpr LoopTable doubleLoops = [] {
    using enum MapOp;
    LoopTable table = loopsOfBothTypes<double>();
    table[Exp] = functionLoop<double, precise::exp>;
    table[Log] = functionLoop<double, precise::log>;
    table[Tanh] = functionLoop<double, precise::tanh>;
    table[Expm1] = functionLoop<double, precise::expm1>;
    table[Log2] = functionLoop<double, precise::log2>;
    table[Log10] = functionLoop<double, precise::log10>;
    table[Log1p] = functionLoop<double, precise::log1p>;
    table[Sin] = functionLoop<double, precise::sin>;
    table[Cos] = functionLoop<double, precise::cos>;
    table[Tan] = functionLoop<double, precise::tan>;
    table[Atan] = functionLoop<double, precise::atan>;
    table[Atan2] = functionLoop<double, precise::atan2>;
    table[Erf] = functionLoop<double, precise::erf>;
    return table;
}();

} // namespace

MapLoop functionLoopFor(MapOp op, DType work) {
    return work == DType::Float32 ? floatLoops[op] : work == DType::Float64 ? doubleLoops[op] : nullptr;
}

} // namespace td::backend::cpu
