#pragma once

#include "engine/backend/cpu/Packets.h"

#include <cfloat>

// What the vector functions of FloatMaths.h and DoubleMaths.h are made of.
//
// Such a function covers the usual arguments only. It gives NaN for any other, and its loop then hands that one value
// to the C library. So a formula must let a NaN through to its result.
namespace td::backend::cpu::maths {

using Floats = Packet<float>;
using Doubles = Packet<double>;
using FloatBits [[gnu::vector_size(sizeof(Floats))]] = std::uint32_t;
using DoubleBits [[gnu::vector_size(sizeof(Doubles))]] = std::uint64_t;

template <class V>
using LaneOf = std::conditional_t<sizeof(V{}[0]) == sizeof(float), float, double>;

inline FloatBits bitsOf(Floats values) {
    return reinterpret_cast<FloatBits>(values);
}
inline DoubleBits bitsOf(Doubles values) {
    return reinterpret_cast<DoubleBits>(values);
}
inline Floats fromBits(FloatBits bits) {
    return reinterpret_cast<Floats>(bits);
}
inline Doubles fromBits(DoubleBits bits) {
    return reinterpret_cast<Doubles>(bits);
}

template <class V>
V all(double value) {
    return repeated(static_cast<LaneOf<V>>(value));
}

// Leaves the other lanes to the C library.
template <class Mask, class V>
V onlyIf(Mask isCovered, V results) {
    return isCovered ? results : all<V>(NAN);
}

template <class V>
V magnitude(V values) {
    return fromBits(bitsOf(values) & ~bitsOf(all<V>(-0.0)));
}

// Changes the sign of `values` where that of `signs` is set.
template <class V>
V timesSign(V values, V signs) {
    return fromBits(bitsOf(values) ^ (bitsOf(signs) & bitsOf(all<V>(-0.0))));
}

// These two keep a NaN.
template <class V>
V atMost(V values, double bound) {
    return Eigen::internal::pmin(values, all<V>(bound));
}
template <class V>
V atLeast(V values, double bound) {
    return Eigen::internal::pmax(values, all<V>(bound));
}

template <class V>
V roundedDown(V values) {
    return Eigen::internal::pfloor(values);
}

inline Doubles squareRoot(Doubles values) {
    return Eigen::internal::psqrt(values);
}

// Adding this rounds a value to a whole number, and leaves that number in the lowest bits of the sum.
template <class V>
inline constexpr LaneOf<V> rounder = sizeof(LaneOf<V>) == sizeof(float) ? 0x1.8p23 : 0x1.8p52;

// values * 2^whole, rounded once, for a whole number within 250 of 0.
inline Floats scaledByTwoToThe(Floats values, Floats whole) {
#ifdef __AVX512F__
    return _mm512_scalef_ps(values, whole);
#else
    const FloatBits both = bitsOf(whole + (rounder<Floats> + 254)), half = both >> 1;
    return values * fromBits(half << 23) * fromBits((both - half) << 23);
#endif
}

// 2^k, from bits whose lowest hold k.
inline Doubles twoToThe(DoubleBits whole) {
    return fromBits((whole + 1023) << 52);
}

// A positive normal number as fraction * 2^exponent, with the fraction from `lowest` up to twice that.
struct Binade {
    Binade(Doubles values, double lowest) {
        shifted = bitsOf(values) - std::bit_cast<std::uint64_t>(lowest);
        fraction = fromBits(bitsOf(values) - (shifted >> 52 << 52));
        exponent = fromBits(shifted >> 52 ^ std::bit_cast<std::uint64_t>(0x1p52 + 2048)) - (0x1p52 + 2048);
    }

    Doubles fraction;
    Doubles exponent;
    DoubleBits shifted; // its low 52 bits say how far above `lowest` the fraction lies
};

// base ** exponent, given |base| ** exponent for a base other than 0.
template <class V>
V withSignOfPower(V size, V base, V exponent) {
    if (equalLanes(base, atLeast(base, FLT_MIN)) == (1u << packetSize<LaneOf<V>>)-1) {
        return size;
    }
    size = (base == 0) & (exponent > 0) ? V{} : size;
    const V half = exponent / 2, ifWhole = roundedDown(half) == half ? size : timesSign(size, base);
    return roundedDown(exponent) == exponent ? ifWhole : onlyIf(base >= 0, size);
}

// The coefficients ratio^n / (first + n * step)!, or without the factorial.
template <std::size_t terms>
constexpr std::array<double, terms> factorialSeries(int first, int step, double ratio) {
    std::array<double, terms> series{};
    double factorial = 1, sign = 1;
    for (int term = 0, reached = 0; term < int{terms}; ++term, sign *= ratio) {
        while (reached < first + term * step) {
            factorial *= ++reached;
        }
        series[term] = sign / factorial;
    }
    return series;
}

template <std::size_t terms>
constexpr std::array<double, terms> harmonicSeries(int first, int step, double ratio) {
    std::array<double, terms> series{};
    double sign = 1;
    for (int term = 0; term < int{terms}; ++term, sign *= ratio) {
        series[term] = sign / (first + term * step);
    }
    return series;
}

// From the constant term up. In a long one the even and the odd terms are summed side by side, which halves the wait.
// Without `fused`, a processor that has no fused multiply-add gets the same bits.
template <bool fused = true, class V, std::size_t terms>
V polynomial(V x, const std::array<double, terms>& coefficients) {
    const auto step = [](V sum, V factor, V term) {
        return fused ? multiplyAdd(sum, factor, term) : sum * factor + term;
    };
    constexpr int ways = terms > 8 ? 2 : 1;
    const V factor = ways == 2 ? x * x : x;
    V sums[ways];
#pragma GCC unroll 32
    for (int term = terms - 1; term >= 0; --term) {
        const V coefficient = all<V>(coefficients[term]);
        sums[term % ways] = term + ways >= int{terms} ? coefficient : step(sums[term % ways], factor, coefficient);
    }
    return ways == 2 ? step(sums[ways - 1], x, sums[0]) : sums[0];
}

} // namespace td::backend::cpu::maths
