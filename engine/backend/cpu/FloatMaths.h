#pragma once

#include "engine/backend/cpu/Lanes.h"

#include <numbers>

// The vector functions of float32. Lanes.h says what a NaN from them means.
namespace td::backend::cpu::maths {

// Most are worked out in float64 to ten digits, so that rounding to float32 nearly always gives the nearest value.
namespace wide {

using std::numbers::pi;

// 2^x as scale * (1 + rest).
struct PowerOfTwo {
    explicit PowerOfTwo(Doubles x) {
        constexpr auto series = [] {
            auto terms = factorialSeries<9>(1, 1, std::numbers::ln2);
            std::ranges::for_each(terms, [](double& term) { term *= std::numbers::ln2; });
            return terms;
        }();
        x = atMost(atLeast(x, -400), 400);
        const Doubles shifted = x + rounder<Doubles>, left = x - (shifted - rounder<Doubles>);
        rest = left * polynomial(left, series);
        scale = twoToThe(bitsOf(shifted));
    }

    Doubles scale;
    Doubles rest;
};

inline Doubles exp2(Doubles x) {
    const PowerOfTwo parts(x);
    return multiplyAdd(parts.scale, parts.rest, parts.scale);
}
inline Doubles exp(Doubles x) {
    return exp2(x * std::numbers::log2e);
}
inline Doubles expm1(Doubles x) {
    const PowerOfTwo parts(x * std::numbers::log2e);
    return timesSign(magnitude(multiplyAdd(parts.scale, parts.rest, parts.scale - 1)), x);
}

// For a positive and finite x.
template <std::size_t terms = 6>
Doubles uncheckedLog2(Doubles x) {
    constexpr auto series = [] {
        auto scaled = harmonicSeries<terms>(1, 2, 1);
        std::ranges::for_each(scaled, [](double& term) { term *= 2 * std::numbers::log2e; });
        return scaled;
    }();
    const Binade parts(x, std::numbers::sqrt2 / 2);
    const Doubles ratio = (parts.fraction - 1) / (parts.fraction + 1);
    return multiplyAdd(ratio, polynomial(ratio * ratio, series), parts.exponent);
}
inline Doubles log2(Doubles x) {
    return onlyIf((x > 0) & (x < HUGE_VAL), uncheckedLog2(x));
}
inline Doubles log(Doubles x) {
    return log2(x) * std::numbers::ln2;
}
inline Doubles log10(Doubles x) {
    return log2(x) * (std::numbers::ln2 * std::numbers::log10e);
}
inline Doubles log1p(Doubles x) {
    return magnitude(x) < 0x1p-18 ? x * multiplyAdd(x, all<Doubles>(-0.5), all<Doubles>(1)) : log(1 + x);
}

inline Doubles uncheckedPower(Doubles base, Doubles exponent) {
    return exp2(exponent * uncheckedLog2<7>(base));
}

inline Doubles sinh(Doubles x) {
    const Doubles grown = expm1(magnitude(x));
    return timesSign(0.5 * (grown + grown / (grown + 1)), x);
}
inline Doubles cosh(Doubles x) {
    const Doubles grown = exp(x);
    return 0.5 * (grown + 1 / grown);
}
inline Doubles asinh(Doubles x) {
    return magnitude(x) < 0x1p-15 ? x : timesSign(log(magnitude(x) + squareRoot(x * x + 1)), x);
}
inline Doubles acosh(Doubles x) {
    return log(x + squareRoot((x - 1) * (x + 1)));
}
inline Doubles atanh(Doubles x) {
    return 0.5 * log1p((x + x) / (1 - x));
}

// The sine of x less `halfTurns` times pi, with its sign changed where the lowest bit of `flips` is set.
inline Doubles sineAfter(Doubles x, Doubles halfTurns, Doubles flips) {
    constexpr auto series = factorialSeries<8>(1, 2, -1);
    const Doubles near = multiplyAdd(halfTurns, all<Doubles>(-0x1.921fb54p+1), x);
    const Doubles left = multiplyAdd(halfTurns, all<Doubles>(-0x1.10b4611a62633p-29), near);
    return onlyIf(magnitude(x) < 0x1p22,
                  fromBits(bitsOf(left * polynomial(left * left, series)) ^ bitsOf(flips) << 63));
}
inline Doubles sin(Doubles x) {
    const Doubles shifted = multiplyAdd(x, all<Doubles>(1 / pi), all<Doubles>(rounder<Doubles>));
    return sineAfter(x, shifted - rounder<Doubles>, shifted);
}
inline Doubles cos(Doubles x) {
    const Doubles shifted = multiplyAdd(x, all<Doubles>(1 / pi), all<Doubles>(0.5)) + rounder<Doubles>;
    return sineAfter(x, shifted - rounder<Doubles> - 0.5, shifted);
}
inline Doubles tan(Doubles x) {
    return sin(x) / cos(x);
}

// Mirrors the point to within an eighth of a half turn of an axis or a diagonal.
inline Doubles atan2(Doubles y, Doubles x) {
    constexpr auto series = harmonicSeries<12>(1, 2, -1);
    const auto isSteep = magnitude(y) > magnitude(x);
    const Doubles rise = magnitude(isSteep ? x : y), run = magnitude(isSteep ? y : x);
    const auto isDiagonal = rise > (std::numbers::sqrt2 - 1) * run;
    const Doubles slope = (isDiagonal ? rise - run : rise) / (isDiagonal ? rise + run : run);
    Doubles angle = slope * polynomial(slope * slope, series);
    angle = isDiagonal ? angle + pi / 4 : angle;
    angle = isSteep ? pi / 2 - angle : angle;
    return timesSign(x < 0 ? pi - angle : angle, y);
}
inline Doubles atan(Doubles x) {
    return atan2(x, all<Doubles>(1));
}
inline Doubles asin(Doubles x) {
    return atan2(x, squareRoot(1 - x * x));
}
inline Doubles acos(Doubles x) {
    return atan2(squareRoot(1 - x * x), x);
}
inline Doubles hypot(Doubles a, Doubles b) {
    return squareRoot(a * a + b * b);
}

// Stirling's series, at x + 8. Near the zeros at 1 and 2 too few digits are left.
inline Doubles logGamma(Doubles x) {
    constexpr std::array<double, 5> series{1.0 / 12, -1.0 / 360, 1.0 / 1260, -1.0 / 1680, 1.0 / 1188};
    const Doubles far = x + 8, inverse = 1 / far, ends = x * (x + 7);
    const Doubles skipped = ends * (ends + 6) * (ends + 10) * (ends + 12); // x (x + 1) ... (x + 7)
    const Doubles logs = (far - 0.5) * uncheckedLog2<8>(far) - uncheckedLog2<7>(skipped * (1 / 2.5066282746310005));
    const Doubles results = logs * std::numbers::ln2 - far + inverse * polynomial(inverse * inverse, series);
    return onlyIf((x > 0) & (x < 1e30) & (magnitude(results) > 0.01), results);
}

// The next three are Chebyshev fits, each in a variable that runs from -1 to 1.
inline Doubles erf(Doubles x) {
    constexpr std::array<double, 20> fit{
        3.5353099562678e-01,  -1.7657623344967e-01, 1.3167512041673e-01,  -1.0771043396839e-01, 9.0208872207768e-02,
        -7.4728004281410e-02, 5.9888527264683e-02,  -4.5764162627367e-02, 3.3049760390083e-02,  -2.2476601465570e-02,
        1.4391090828794e-02,  -8.6026689106656e-03, 4.7581194692088e-03,  -2.5736541692621e-03, 1.4265857323756e-03,
        -6.3250446338626e-04, 1.6456736421613e-04,  -9.3064150997157e-05, 9.5942278394908e-05,  -3.2257957843139e-05};
    x = atMost(atLeast(x, -4), 4);
    return x * polynomial(multiplyAdd(x, 0.125 * x, all<Doubles>(-1)), fit);
}
inline Doubles erfc(Doubles x) {
    constexpr std::array<double, 14> fit{
        1.0740069072064e+00,  -8.8339445103908e-01, 5.9022834354299e-01,  -3.1046732820170e-01, 1.1952800607814e-01,
        -2.6826641719694e-02, -1.2140408264530e-03, 3.0317367312448e-03,  -5.4321168407170e-04, -2.7210568389057e-04,
        9.9268916986799e-05,  2.5310491278910e-05,  -1.0481740619416e-05, -1.7286264395662e-06};
    const Doubles share = 1 / (magnitude(x) + 3), tail = exp(-x * x) * share * polynomial(1 - 6 * share, fit);
    return x < 0 ? 2 - tail : tail;
}
inline Doubles erfInverse(Doubles x) {
    constexpr std::array<double, 20> fit{
        2.3967157036854e+00,  1.5640786262854e+00,  -1.0830654704682e-01, -1.0773787898662e-02, 8.0157415156393e-02,
        -8.8226470575856e-02, 4.2063288630271e-02,  1.5830670555214e-02,  -4.1506274889941e-02, 2.7277145937008e-02,
        1.9778360162410e-03,  -2.0009133137205e-02, 1.6158464635595e-02,  1.9567227944237e-03,  -1.2082263067914e-02,
        4.4631701175880e-03,  4.1331554483777e-03,  -2.5981095406993e-03, -5.9262552439876e-04, 4.9239326186771e-04};
    return x * polynomial(0.8 * squareRoot(4 - log(1 - x * x)) - 2.6, fit);
}

} // namespace wide

// A function of `wide`, on floats.
template <auto function, class... Arguments>
Floats throughDoubles(Arguments... arguments) {
    return narrowed({function(widened(arguments)[0]...), function(widened(arguments)[1]...)});
}

inline Floats floatPower(Floats base, Floats exponent) {
    const Floats size = magnitude(base), results = throughDoubles<wide::uncheckedPower>(size, exponent);
    return withSignOfPower(onlyIf((size > 0) & (size <= FLT_MAX), results), base, exponent);
}

// The commonest, which are also those of ActivationFunctions.h, stay in float32. They are right to about a unit in the
// last place, and all but log, log1p and tanh cover every argument. The coefficients are minimax fits.
struct FloatMaths {
    using Real = float;

    // e^x as 2^whole * (1 + left * slope).
    struct Reduced {
        explicit Reduced(Floats x) {
            constexpr std::array<double, 6> fit{
                1, 0.499999934, 0.166665204, 0.0416683901, 0.00836874596, 0.00138145961};
            constexpr double shortLn2 = 0x1.63p-1;
            whole = multiplyAdd(x, all<Floats>(std::numbers::log2e), all<Floats>(rounder<Floats>)) - rounder<Floats>;
            left = multiplyAdd(whole, all<Floats>(shortLn2 - std::numbers::ln2),
                               multiplyAdd(whole, all<Floats>(-shortLn2), x));
            slope = polynomial(left, fit);
        }

        Floats whole, left, slope;
    };

    static Floats abs(Floats x) { return magnitude(x); }

    static Floats exp(Floats x) {
        const Reduced parts(atMost(atLeast(x, -105), 89));
        // Masked scores are common, and many processors take very long to underflow.
        const Floats near = x < -104.0f ? Floats{} : multiplyAdd(parts.left, parts.slope, all<Floats>(1));
        return scaledByTwoToThe(near, parts.whole);
    }

    // Up to 88.
    static Floats expm1(Floats x) {
        const Reduced parts(atLeast(x, -20));
        const Floats scale = scaledByTwoToThe(all<Floats>(1), parts.whole);
        return multiplyAdd(scale * parts.left, parts.slope, scale - 1);
    }

    // Eigen's two, which TensorFlow uses too, are wrong at the edges.
    static Floats log(Floats x) { return onlyIf((x >= FLT_MIN) & (x <= FLT_MAX), Eigen::internal::plog(x)); }
    static Floats tanh(Floats x) {
        return magnitude(x) > 9.1f ? timesSign(all<Floats>(1), x)
                                   : onlyIf(magnitude(x) <= 7.0f, Eigen::internal::ptanh(x));
    }

    static Floats log1p(Floats x) { return throughDoubles<wide::log1p>(x); }

    // Right to 1e-7 of 1, not of itself, as the frameworks' 1 + erf is. The fit is of the tail's logarithm.
    static Floats bellShare(Floats x) {
        constexpr std::array<double, 8> ofTail{-1,
                                               -1.15110884,
                                               -0.459164311,
                                               -0.0526666423,
                                               0.00736317058,
                                               -0.000407008798,
                                               -5.76884779e-05,
                                               8.85743722e-06};
        constexpr std::array<double, 6> ofPower{1, 0.693146977, 0.240222418, 0.055507338, 0.00967153236, 0.00132647818};
        const Floats exponent = polynomial(atMost(magnitude(x), 6), ofTail);
        const Floats whole = exponent + rounder<Floats> - rounder<Floats>;
        return 0.5f + timesSign(0.5f - scaledByTwoToThe(polynomial(exponent - whole, ofPower), whole), x);
    }

    static Floats softplusTail(Floats x) {
        constexpr auto series = harmonicSeries<6>(3, 2, 1);
        const Floats small = exp(-magnitude(x)), ratio = small / (small + 2.0f);
        // Far from 0 the square would only underflow, slowly.
        const Floats square = atLeast(ratio, 1e-9) * atLeast(ratio, 1e-9);
        return multiplyAdd(ratio, multiplyAdd(square + square, polynomial(square, series), -small), small);
    }
};

} // namespace td::backend::cpu::maths
