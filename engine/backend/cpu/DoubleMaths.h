#pragma once

#include "engine/backend/cpu/Lanes.h"

#include <numbers>

// The vector functions of float64. Lanes.h says what a NaN from them means.
//
// Learners see the last digit of these, so they carry about 60 bits and round once. Those that fuse
// their steps round as the C library does, and the others fuse none, so all give the same bits on every processor.
namespace td::backend::cpu::maths::precise {

// The number high + low, where low is far smaller.
struct Sum {
    Doubles rounded() const { return high + low; }

    Doubles high;
    Doubles low;
};

// `large` is 0 or at least as large as `small`.
inline Sum orderedSum(Doubles large, Doubles small) {
    const Doubles sum = large + small;
    return {sum, small - (sum - large)};
}

inline Sum exactSum(Doubles a, Doubles b) {
    const Doubles sum = a + b, ofSecond = sum - a;
    return {sum, (a - (sum - ofSecond)) + (b - ofSecond)};
}

inline Sum exactProduct(Doubles a, Doubles b) {
    const Doubles product = a * b;
#ifdef EIGEN_VECTORIZE_FMA
    return {product, multiplyAdd(a, b, -product)};
#else
    const auto halves = [](Doubles values) {
        const Doubles spread = values * (0x1p27 + 1), high = spread - (spread - values);
        return Sum{high, values - high};
    };
    const Sum x = halves(a), y = halves(b);
    return {product, x.high * y.high - product + x.high * y.low + x.low * y.high + x.low * y.low};
#endif
}

// a * b + c
template <bool fused>
Doubles step(Doubles a, Doubles b, Doubles c) {
    return fused ? multiplyAdd(a, b, c) : a * b + c;
}

// large + a * b, for a product that is small beside it.
template <bool fused>
Sum plusProduct(Doubles large, Doubles a, Doubles b) {
#ifdef EIGEN_VECTORIZE_FMA
    if constexpr (fused) {
        const Doubles sum = multiplyAdd(a, b, large);
        return {sum, multiplyAdd(a, b, large - sum)};
    }
#endif
    const Sum term = exactProduct(a, b), sum = orderedSum(large, term.high);
    return {sum.high, sum.low + term.low};
}

inline Sum product(Sum a, Sum b) {
    const Sum leading = exactProduct(a.high, b.high);
    return {leading.high, leading.low + (a.low * b.high + a.high * b.low)};
}

inline Sum tidied(Sum sum) {
    return orderedSum(sum.high, sum.low);
}

// Of two tidied sums.
inline Doubles quotient(Sum a, Sum b) {
    const Doubles inverse = 1 / b.high, guess = a.high * inverse;
    const Sum back = exactProduct(guess, b.high);
    return guess + (a.high - back.high - back.low + a.low - guess * b.low) * inverse;
}

// The C library's exp, log and pow are off by little more than half a unit. So it rounds as we do, unless the value
// lies within `margin` units of halfway between two doubles. Those are left to it, and np.exp(x) is always math.exp(x).
template <class Margin>
Doubles roundedAsLibrary(Sum sum, Margin margin) {
    sum = tidied(sum);
    return onlyIf(multiplyAdd(sum.low, Doubles{} + (1 + 2 * margin), sum.high) == sum.high, sum.high);
}

// Each entry as a Sum.
struct Table {
    // By the lowest four bits.
    static Doubles pick(const double* entries, DoubleBits places) {
#ifdef __AVX512F__
        return _mm512_permutex2var_pd(loadPacket(entries), reinterpret_cast<__m512i>(places), loadPacket(entries + 8));
#else
        places &= 15;
        return [&]<std::size_t... lane>(std::index_sequence<lane...>) {
            return Doubles{entries[places[lane]]...};
        }(std::make_index_sequence<packetSize<double>>());
#endif
    }
    Sum operator[](DoubleBits places) const { return {pick(high, places), pick(low, places)}; }

    double high[16];
    double low[16];
};

// 2^(n / 16)
inline constexpr Table powersOfTwo{
    {0x1p+0, 0x1.0b5586cf9890fp+0, 0x1.172b83c7d517bp+0, 0x1.2387a6e756238p+0, 0x1.306fe0a31b715p+0,
     0x1.3dea64c123422p+0, 0x1.4bfdad5362a27p+0, 0x1.5ab07dd485429p+0, 0x1.6a09e667f3bcdp+0, 0x1.7a11473eb0187p+0,
     0x1.8ace5422aa0dbp+0, 0x1.9c49182a3f09p+0, 0x1.ae89f995ad3adp+0, 0x1.c199bdd85529cp+0, 0x1.d5818dcfba487p+0,
     0x1.ea4afa2a490dap+0},
    {0, 0x1.8a62e4adc610bp-54, -0x1.19041b9d78a76p-55, 0x1.9b07eb6c70573p-54, 0x1.6f46ad23182e4p-55,
     0x1.ada0911f09ebcp-55, 0x1.d4397afec42e2p-56, 0x1.6324c054647adp-54, -0x1.bdd3413b26456p-54,
     -0x1.41577ee04992fp-55, 0x1.6e9f156864b27p-54, 0x1.c7c46b071f2bep-56, 0x1.7a1cd345dcc81p-54, 0x1.11065895048ddp-55,
     0x1.2ed02d75b3707p-55, -0x1.e9c23179c2893p-54}};

// 1 / c, rounded, for the middles c of the 16 parts into which the bits cut the range from 45/64 to 45/32.
inline constexpr auto inverseMiddles = [] {
    std::array<double, 16> inverses{};
    for (int part = 0; part < 16; ++part) {
        inverses[part] = 1 / (1 + (part - 9) / (part < 9 ? 32.0 : 16.0));
    }
    return inverses;
}();

// Minus their logarithms. The high parts are short, so that adding a multiple of ln2High is exact.
inline constexpr Table logsOfMiddles{
    {-0x1.522ae0738bp-2, -0x1.269621134ep-2, -0x1.f991c6cb3cp-3, -0x1.a93ed3c8aep-3, -0x1.5bf406b544p-3,
     -0x1.1178e8228p-3, -0x1.9335e5d598p-4, -0x1.08598b59e4p-4, -0x1.0415d89e78p-5, 0, 0x1.f0a30c011p-5,
     0x1.e27076e2acp-4, 0x1.5ff3070a78p-3, 0x1.c8ff7c79a8p-3, 0x1.1675cababap-2, 0x1.4618bc21c5p-2},
    {0x1.85163dfa6ce2ap-43, 0x1.1ba1f10522625p-44, 0x1.90b84cd7cc834p-44, 0x1.86a4350562169p-45, 0x1.28023eb68981cp-46,
     0x1.b8621cc74be04p-43, 0x1.b3c28f150ae0ap-43, 0x1.7e9dd7009902cp-46, 0x1.ddfc7f461c516p-44, 0,
     0x1.8aa185f325c5cp-43, 0x1.974f4f543fff1p-43, 0x1.3d5c873e20a07p-43, 0x1.a1fac25d81ef3p-43, 0x1.83c0e731f55c4p-44,
     0x1.d83fa16f66f66p-43}};

// sin(n pi / 16)
inline constexpr Table sines{
    {0, 0x1.8f8b83c69a60bp-3, 0x1.87de2a6aea963p-2, 0x1.1c73b39ae68c8p-1, 0x1.6a09e667f3bcdp-1, 0x1.a9b66290ea1a3p-1,
     0x1.d906bcf328d46p-1, 0x1.f6297cff75cbp-1, 0x1p+0, 0x1.f6297cff75cbp-1, 0x1.d906bcf328d46p-1, 0x1.a9b66290ea1a3p-1,
     0x1.6a09e667f3bcdp-1, 0x1.1c73b39ae68c8p-1, 0x1.87de2a6aea963p-2, 0x1.8f8b83c69a60bp-3},
    {0, -0x1.26d19b9ff8d82p-57, -0x1.72cedd3d5a61p-57, 0x1.b25dd267f66p-55, -0x1.bdd3413b26456p-55,
     0x1.9f630e8b6dac8p-60, 0x1.457e610231ac2p-56, 0x1.562172a361fd3p-56, 0, 0x1.562172a361fd3p-56,
     0x1.457e610231ac2p-56, 0x1.9f630e8b6dac8p-60, -0x1.bdd3413b26456p-55, 0x1.b25dd267f66p-55, -0x1.72cedd3d5a61p-57,
     -0x1.26d19b9ff8d82p-57}};

inline constexpr double ln2High = 0x1.62e42fefap-1, ln2Low = 0x1.cf79abc9e3b3ap-40;

// e^(x + xLow) as scale * sum, for x within 708 of 0.
template <bool fused>
struct Exponential {
    explicit Exponential(Doubles x, Doubles xLow = all<Doubles>(-0.0)) {
        constexpr auto series = factorialSeries<7>(2, 1, 1);
        const Doubles shifted = step<fused>(x, all<Doubles>(16 * std::numbers::log2e), all<Doubles>(rounder<Doubles>));
        const Doubles steps = shifted - rounder<Doubles>, high = multiplyAdd(steps, all<Doubles>(-ln2High / 16), x);
        const Doubles low = step<fused>(steps, all<Doubles>(-ln2Low / 16), xLow), left = high + low;
        const Sum base = powersOfTwo[bitsOf(shifted)];
        const Doubles curved = step<fused>(left * left, polynomial<fused>(left, series), low);
        sum = plusProduct<fused>(base.high, base.high, high);
        sum.low = step<fused>(base.high, curved, sum.low + step<fused>(base.low, left, base.low));
        scale = twoToThe(bitsOf(shifted) >> 4);
    }

    Sum lessOne() const {
        const Sum leading = exactSum(scale * sum.high, all<Doubles>(-1));
        return {leading.high, leading.low + scale * sum.low};
    }

    Sum sum;
    Doubles scale;
};

inline Doubles exp(Doubles x) {
    const Exponential<true> parts(x);
    const Doubles results = onlyIf(magnitude(x) < 708, roundedAsLibrary(parts.sum, 0.012) * parts.scale);
    return x < -746 ? Doubles{} : results;
}

inline Doubles expm1(Doubles x) {
    const Doubles results = Exponential<false>(atLeast(x, -40)).lessOne().rounded();
    return magnitude(x) < 0x1p-32 ? x - (0.0 - 0.5 * x * x) : onlyIf(x < 708, results);
}

inline Doubles tanh(Doubles x) {
    const Doubles size = atMost(magnitude(x), 20);
    const Sum grown = tidied(Exponential<false>(size + size).lessOne()), below = exactSum(grown.high, all<Doubles>(2));
    return size < 0x1p-28 ? x : timesSign(quotient(grown, {below.high, below.low + grown.low}), x);
}

template <bool fused>
Sum logarithm(Doubles x) {
    constexpr auto series = harmonicSeries<10>(3, 1, -1);
    const Binade parts(x, 45.0 / 64);
    const Sum base = logsOfMiddles[parts.shifted >> 48];
    const Sum ratio = exactProduct(parts.fraction, Table::pick(inverseMiddles.data(), parts.shifted >> 48));
    const Doubles left = ratio.high - 1, square = left * left;
    const Sum linear = orderedSum(multiplyAdd(parts.exponent, all<Doubles>(ln2High), base.high), left);
    const Sum curved = plusProduct<fused>(linear.high, -0.5 * left, left);
    const Doubles rests = step<fused>(parts.exponent, all<Doubles>(ln2Low), base.low) + (linear.low + curved.low) +
                          step<fused>(ratio.low, square - left, ratio.low);
    return {onlyIf((x >= DBL_MIN) & (x <= DBL_MAX), curved.high),
            step<fused>(square * left, polynomial<fused>(left, series), rests)};
}

inline Doubles log(Doubles x) {
    return roundedAsLibrary(logarithm<true>(x), 0.02);
}
inline Doubles log2(Doubles x) {
    return product(tidied(logarithm<false>(x)),
                   {all<Doubles>(std::numbers::log2e), all<Doubles>(0x1.777d0ffda0d24p-56)})
        .rounded();
}
inline Doubles log10(Doubles x) {
    return product(tidied(logarithm<false>(x)),
                   {all<Doubles>(std::numbers::log10e), all<Doubles>(0x1.95355baaafad3p-57)})
        .rounded();
}
inline Doubles log1p(Doubles x) {
    const Sum sum = exactSum(all<Doubles>(1), x), ofHigh = logarithm<false>(sum.high);
    return magnitude(x) < 0x1p-32 ? x - 0.5 * x * x : ofHigh.high + (ofHigh.low + sum.low / sum.high);
}

// The error of the logarithm grows with the exponent, and the margin with it.
inline Doubles pow(Doubles base, Doubles exponent) {
    const Sum total = product(tidied(logarithm<true>(magnitude(base))), {exponent, Doubles{}});
    const Exponential<true> parts(total.high, total.low);
    const Doubles reach = magnitude(total.high);
    const Doubles size = onlyIf(reach < 128, roundedAsLibrary(parts.sum, 0.016 + reach / 256) * parts.scale);
    return withSignOfPower(size, base, exponent);
}

// For exponents of 3 and 4.
inline Doubles smallPower(Doubles base, Doubles exponent) {
    const Sum square = exactProduct(base, base);
    const Sum other{exponent == 3 ? base : square.high, exponent == 3 ? Doubles{} : square.low};
    return onlyIf((square.high > 0x1p-400) & (square.high < 0x1p400), roundedAsLibrary(product(square, other), 0.016));
}

// sin(x + steps * pi / 16), by the sum of a tabled angle and a small one.
inline Sum sineAhead(Doubles x, std::uint64_t steps) {
    constexpr auto sineSeries = factorialSeries<5>(3, 2, -1), cosineSeries = factorialSeries<5>(2, 2, -1);
    const Doubles shifted = x * (16 / std::numbers::pi) + rounder<Doubles>, whole = shifted - rounder<Doubles>;
    Sum left = exactSum(x - whole * 0x1.921fb544p-3, whole * -0x1.0b4611a6p-37);
    left.low -= whole * 0x1.3198a2e037073p-72;
    const auto tabled = [](DoubleBits places) {
        const Sum entry = sines[places];
        return Sum{timesSign(entry.high, fromBits(places << 59)), timesSign(entry.low, fromBits(places << 59))};
    };
    const Sum sine = tabled(bitsOf(shifted) + steps), cosine = tabled(bitsOf(shifted) + (steps + 8));
    const Sum linear = product(cosine, left), sum = orderedSum(sine.high, linear.high);
    const Doubles small = left.rounded(), square = small * small;
    const Doubles curved = square * (sine.high * polynomial<false>(square, cosineSeries) +
                                     cosine.high * small * polynomial<false>(square, sineSeries));
    return {onlyIf(magnitude(x) < 0x1p17, sum.high), sum.low + linear.low + sine.low - curved};
}

inline Doubles sin(Doubles x) {
    return magnitude(x) < 0x1p-28 ? x : sineAhead(x, 0).rounded();
}
inline Doubles cos(Doubles x) {
    return sineAhead(x, 8).rounded();
}
inline Doubles tan(Doubles x) {
    return magnitude(x) < 0x1p-28 ? x : quotient(tidied(sineAhead(x, 0)), tidied(sineAhead(x, 8)));
}

// The angle is that of the nearest slope n / 15, and a small one.
inline Doubles atan2(Doubles y, Doubles x) {
    static constexpr Table angles{
        {0, 0x1.10a9c765f3724p-4, 0x1.0f772d81fdc0bp-3, 0x1.94441f8f7260cp-3, 0x1.0adb5a7741c03p-2,
         0x1.4978fa3269ee1p-2, 0x1.85a376b677dcp-2, 0x1.bf1b30afc731bp-2, 0x1.f5b75f92c80ddp-2, 0x1.14b1dd5f90ce1p-1,
         0x1.2d0ead6066395p-1, 0x1.43f7a7c1d53c7p-1, 0x1.5977a5103ea93p-1, 0x1.6d9d4bc9d5828p-1, 0x1.8079c6293aeep-1,
         0x1.921fb54442d18p-1},
        {0, -0x1.40108d2f59ae2p-58, 0x1.3e1959820e856p-60, -0x1.bd7fbfba49d93p-58, 0x1.dc8f0bd95a7ap-56,
         -0x1.424cbde73c20fp-57, 0x1.05437130f10cdp-58, 0x1.5ca225f568c1dp-60, 0x1.206ab5bf89282p-56,
         -0x1.bdc3d8b25f2a4p-56, 0x1.90737b3d6cbc1p-56, -0x1.4b583245c4c55p-55, -0x1.df27bdae742c1p-55,
         -0x1.0ceccdd81fc31p-56, -0x1.c2cfe75319506p-56, 0x1.1a62633145c07p-55}};
    constexpr auto series = harmonicSeries<5>(3, 2, -1);
    constexpr double halfPiLow = 0x1.1a62633145c07p-54;
    const auto isSteep = magnitude(y) > magnitude(x);
    const Doubles rise = magnitude(isSteep ? x : y), run = magnitude(isSteep ? y : x);
    const Doubles shifted = rise / run * 15 + rounder<Doubles>, slope = (shifted - rounder<Doubles>)*(1.0 / 15);
    const Sum along = exactProduct(slope, run), across = exactProduct(slope, rise),
              below = orderedSum(run, across.high);
    const Sum above = exactSum(rise, -along.high);
    const Doubles inverse = 1 / below.high, left = (above.high - along.low) * inverse, square = left * left;
    const Sum back = exactProduct(left, below.high), base = angles[bitsOf(shifted)];
    const Doubles leftLow =
        (above.high - back.high - back.low + (above.low - along.low) - left * (below.low + across.low)) * inverse;
    Sum angle = orderedSum(base.high, left);
    angle.low += base.low + leftLow * (1 - square) - square * left * polynomial<false>(square, series);
    // Mirrored back, it is added to or taken from 0, 1 or 2 right angles.
    const Doubles turns = isSteep ? all<Doubles>(1) : x < 0 ? all<Doubles>(2) : Doubles{}, sign = isSteep ? -x : x;
    const Sum total = orderedSum(turns * (std::numbers::pi / 2), timesSign(angle.high, sign));
    const Doubles size = total.high + (total.low + (turns * halfPiLow + timesSign(angle.low, sign)));
    return onlyIf((rise > 0x1p-400) & (run < 0x1p400), timesSign(size, y));
}
inline Doubles atan(Doubles x) {
    return atan2(x, all<Doubles>(1));
}

// Right to a unit or two only. The two are Chebyshev fits: of erf(x) / x - 1 below 1, and of erfc(x) e^(x^2) above.
inline Doubles erf(Doubles x) {
    constexpr std::array<double, 12> ofSmall{0.12837916709551256,     -0.37612638903183543,   0.11283791670945006,
                                             -0.02686617064323777,    0.0052239776071164225,  -0.0008548325975389692,
                                             0.00012055294904839707,  -1.492473690741966e-05, 1.6447424703317362e-06,
                                             -1.6208483801871705e-07, 1.3720064546777686e-08, -7.795898827002142e-10};
    constexpr std::array<double, 16> ofLarge{
        0.21080636406114356,    -0.3717367339489732,     0.251713193217456,       -0.12503305237885554,
        0.0399225390747838,     -0.0039937011641469865,  -0.002642365927759658,   0.0008759154019168855,
        0.00022837955896605415, -0.00012887649615317198, -3.4172229273553035e-05, 1.8609712314617464e-05,
        7.484801178526281e-06,  -2.2842173094341345e-06, -1.562525850774316e-06,  8.134380709229634e-08};
    const Doubles size = atMost(magnitude(x), 6);
    const Sum square = exactProduct(size, size);
    const Exponential<false> bell(-square.high, -square.low);
    const Doubles tail = bell.sum.rounded() * bell.scale * polynomial<false>((size - 2.5) / (size + 2.5), ofLarge);
    return timesSign(size < 1 ? size + size * polynomial<false>(square.high, ofSmall) : 1 - tail, x);
}

// For ActivationFunctions.h.
struct DoubleMaths {
    using Real = double;

    static Doubles abs(Doubles x) { return magnitude(x); }
    static Doubles exp(Doubles x) { return precise::exp(x); }
    static Doubles expm1(Doubles x) { return precise::expm1(x); }
    static Doubles log(Doubles x) { return precise::log(x); }
    static Doubles log1p(Doubles x) { return precise::log1p(x); }
    static Doubles tanh(Doubles x) { return precise::tanh(x); }
    static Doubles bellShare(Doubles x) { return 0.5 + 0.5 * erf(x * (std::numbers::sqrt2 / 2)); }
    static Doubles softplusTail(Doubles x) { return log1p(exp(-abs(x))); }
};

} // namespace td::backend::cpu::maths::precise
