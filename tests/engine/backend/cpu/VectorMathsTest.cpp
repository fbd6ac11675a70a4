#include "engine/backend/Loader.h"
#include "engine/backend/common/PhiloxBlock.h"
#include "tests/support/TestProgram.h"

#include <cmath>
#include <numbers>
#include <random>

using namespace td;
using namespace td::backend;

// The CPU's vector functions against the C library, whose long double is the judge of the last digit.
class VectorMathsTest : public QObject {
    Q_OBJECT

    using Exact = long double;

    struct Function {
        const char* name;
        MapOp op;
        Exact (*exact)(Exact, Exact);
        double floatUnits;  // the largest error allowed, in units of the last place
        double doubleUnits; // 0 if the C library works it out
    };

    // Ordinary values, then all magnitudes, then the edges, which meet each other in two lists of different seeds.
    template <class T>
    static std::vector<T> samples(unsigned seed) {
        using Limits = std::numeric_limits<T>;
        std::mt19937_64 words(seed);
        const auto between = [&](double low, double high) {
            return low + (high - low) * (static_cast<double>(words() >> 11) * 0x1p-53);
        };
        std::vector<T> values;
        for (int round = 0; round < 6000; ++round) {
            const double sign = words() & 1 ? 1 : -1;
            for (const double value :
                 {between(-1, 1), between(0, 12), between(-110, 110), std::floor(between(-9, 9)),
                  sign * std::exp2(between(-60, 24)), sign * (1 - std::exp2(between(-30, -1))),
                  sign * std::exp2(between(Limits::min_exponent - 20, Limits::max_exponent - 1))}) {
                values.push_back(static_cast<T>(value));
            }
        }
        const T edges[] = {0,
                           T(-0.0),
                           1,
                           -1,
                           2,
                           -3,
                           T(0.5),
                           T(708.5),
                           T(-745),
                           std::numbers::pi_v<T>,
                           std::numbers::pi_v<T> / 2,
                           Limits::denorm_min(),
                           Limits::max(),
                           Limits::lowest(),
                           Limits::infinity(),
                           -Limits::infinity(),
                           Limits::quiet_NaN()};
        for (const T first : edges) {
            for (const T second : edges) {
                values.push_back(seed == 1 ? first : second);
            }
        }
        return values;
    }

    // The result overwrites one of the inputs, which those values that go to the C library must survive.
    static void mapInPlace(MapOp op, DType dtype, void* first, void* second, std::int64_t count) {
        const std::int64_t step = 1;
        const View a{first, dtype, 1, &count, &step}, b{second, dtype, 1, &count, &step};
        cpuBackend().run(Map{op, dtype, inputCount(op) == 2 ? b : a, {a, b}});
    }

    template <class T>
    static std::vector<T> mapped(MapOp op, std::vector<T> first, std::vector<T> second) {
        mapInPlace(op, sizeof(T) == 4 ? DType::Float32 : DType::Float64, first.data(), second.data(),
                   std::ssize(first));
        return inputCount(op) == 2 ? second : first;
    }

    template <class T>
    static bool isSame(T found, T wanted) {
        return std::isnan(wanted) ? std::isnan(found) : found == wanted && std::signbit(found) == std::signbit(wanted);
    }

    // Empty if all results are within `units`, and otherwise the worst.
    template <class T>
    static QString worstMiss(const Function& function, double units) {
        const std::vector<T> a = samples<T>(1), b = samples<T>(2), results = mapped(function.op, a, b);
        QString worst;
        for (std::size_t index = 0; index < a.size(); ++index) {
            const Exact exact = function.exact(a[index], b[index]);
            const T nearest = static_cast<T>(exact), size = std::abs(nearest);
            const Exact unit = std::nextafter(size, std::numeric_limits<T>::infinity()) - size;
            const Exact error = results[index] == nearest ? HUGE_VALL : std::abs(results[index] - exact) / unit;
            if (!isSame(results[index], nearest) && !(error <= units)) {
                units = std::isnan(error) ? HUGE_VAL : static_cast<double>(error);
                worst += QString::asprintf("\n%s(%.17g, %.17g) is %.17g, off by %.3f", function.name, a[index],
                                           b[index], results[index], units);
            }
        }
        return worst.right(300);
    }

    template <class T>
    static QString firstDifference(MapOp op, T (*library)(T, T), const std::vector<T>& b = samples<T>(2)) {
        const std::vector<T> a = samples<T>(1), results = mapped(op, a, b);
        for (std::size_t index = 0; index < a.size(); ++index) {
            if (!isSame(results[index], library(a[index], b[index]))) {
                return QString::asprintf("of %.17g and %.17g it is %.17g", a[index], b[index], results[index]);
            }
        }
        return {};
    }

    template <class T>
    static void compareDivisions() {
        QCOMPARE(firstDifference<T>(MapOp::Fmod, [](T a, T b) { return std::fmod(a, b); }), "");
        QCOMPARE(firstDifference<T>(MapOp::Remainder,
                                    [](T a, T b) {
                                        const T rest = std::fmod(a, b);
                                        return rest != 0 && (rest < 0) != (b < 0) ? rest + b : rest;
                                    }),
                 "");
        QCOMPARE(firstDifference<T>(MapOp::FloorDivide,
                                    [](T a, T b) {
                                        const T rest = std::fmod(a, b), whole = std::rint((a - rest) / b) -
                                                                                (rest != 0 && (rest < 0) != (b < 0));
                                        return b == 0 ? a / b : whole == 0 ? std::copysign(T(0), a / b) : whole;
                                    }),
                 "");
    }

    static constexpr std::uint32_t key[] = {42, 7};
    // The count carries through all four words on the way.
    static constexpr PhiloxWords counter{0xFFFFFF00, 0xFFFFFFFF, 0xFFFFFFFF, 5};

    static PhiloxWords blockAt(std::uint64_t place) {
        const __uint128_t sum = std::bit_cast<__uint128_t>(counter) + place;
        return philoxBlock(std::bit_cast<PhiloxWords>(sum), key[0], key[1]);
    }

    static std::array<float, 4> normalsAt(std::uint64_t place) {
        const PhiloxWords words = blockAt(place);
        std::array<float, 4> normals{};
        for (const int pair : {0, 2}) {
            const float size = std::max(static_cast<float>(words[pair] % (1 << 23)) * 0x1p-23f, 1e-7f);
            const auto angle = static_cast<float>(2 * std::numbers::pi * (words[pair + 1] % (1 << 23)) * 0x1p-23);
            normals[pair] = std::sqrt(-2 * std::log(size)) * std::sin(angle);
            normals[pair + 1] = std::sqrt(-2 * std::log(size)) * std::cos(angle);
        }
        return normals;
    }

    static std::vector<float> drawn(PhiloxDraw::Form form, std::int64_t count) {
        std::vector<float> values(count);
        cpuBackend().run(PhiloxDraw{form, {values.data(), DType::Float32}, count, key, counter.data()});
        return values;
    }

private slots:
    void staysWithinItsUnitsInTheLastPlace() {
#define ONE(op, function, floatUnits, doubleUnits)                                                                     \
    {#function, MapOp::op, [](Exact a, Exact) { return std::function(a); }, floatUnits, doubleUnits}
#define TWO(op, function, floatUnits, doubleUnits)                                                                     \
    {#function, MapOp::op, [](Exact a, Exact b) { return std::function(a, b); }, floatUnits, doubleUnits}
        const Function functions[] = {
            ONE(Exp, exp, 1.3, 0),
            ONE(Log, log, 1.1, 0),
            ONE(Tanh, tanh, 7, 0.55),
            ONE(Exp2, exp2, 0.51, 0),
            ONE(Expm1, expm1, 0.51, 0.55),
            ONE(Log2, log2, 0.51, 0.55),
            ONE(Log10, log10, 0.51, 0.55),
            ONE(Log1p, log1p, 0.51, 0.55),
            ONE(Sin, sin, 0.6, 0.55),
            ONE(Cos, cos, 0.6, 0.55),
            ONE(Tan, tan, 1, 0.6),
            ONE(Asin, asin, 0.51, 0),
            ONE(Acos, acos, 0.51, 0),
            ONE(Atan, atan, 0.51, 0.55),
            ONE(Sinh, sinh, 0.51, 0),
            ONE(Cosh, cosh, 0.51, 0),
            ONE(Asinh, asinh, 0.51, 0),
            ONE(Acosh, acosh, 0.51, 0),
            ONE(Atanh, atanh, 0.51, 0),
            ONE(Erf, erf, 0.51, 1.6),
            ONE(Erfc, erfc, 0.51, 0),
            TWO(Atan2, atan2, 0.51, 0.55),
            TWO(Hypot, hypot, 0.51, 0),
            TWO(Power, pow, 0.51, 0),
            {"softplus", MapOp::Softplus,
             [](Exact a, Exact) { return std::max(a, 0.0L) + std::log1p(std::exp(-std::abs(a))); }, 2.5, 2},
        };
#undef ONE
#undef TWO
        QString misses;
        for (const Function& function : functions) {
            misses += worstMiss<float>(function, function.floatUnits);
            misses += function.doubleUnits > 0 ? worstMiss<double>(function, function.doubleUnits) : QString();
        }
        QVERIFY2(misses.isEmpty(), qPrintable(misses));
    }

    // The C library's own lgammaf, which takes the rest, is off by several units.
    void roundsLogGammaWellAwayFromItsZeros() {
        const std::vector<float> values = samples<float>(1), results = mapped(MapOp::LogGamma, values, values);
        for (std::size_t index = 0; index < values.size(); ++index) {
            const double exact = std::lgamma(double{values[index]});
            QVERIFY(isSame(results[index], std::lgamma(values[index])) ||
                    std::abs(results[index] - exact) < 6.2e-8 * std::abs(exact));
        }
    }

    void invertsTheErrorFunction() {
        const std::vector<float> values = samples<float>(1), roots = mapped(MapOp::ErfInverse, values, values);
        for (std::size_t index = 0; index < values.size(); ++index) {
            const float size = std::abs(values[index]), root = std::abs(roots[index]);
            QVERIFY(size < 1 ? std::erf(Exact{std::nextafter(root, 0.0f)}) <= size &&
                                   size <= std::erf(Exact{std::nextafter(root, 9.0f)})
                    : size == 1 ? std::isinf(root)
                                : std::isnan(root));
        }
    }

    void roundsExpLogAndPowAsTheLibraryDoes() {
        QCOMPARE(firstDifference<double>(MapOp::Exp, [](double a, double) { return std::exp(a); }), "");
        QCOMPARE(firstDifference<double>(MapOp::Log, [](double a, double) { return std::log(a); }), "");
        const auto power = [](double a, double b) { return std::pow(a, b); };
        QCOMPARE(firstDifference<double>(MapOp::Power, power), "");
        for (const double exponent : {3, 4}) {
            QCOMPARE(firstDifference<double>(MapOp::Power, power, std::vector(samples<double>(1).size(), exponent)),
                     "");
        }
    }

    void dividesExactly() {
        compareDivisions<float>();
        compareDivisions<double>();
    }

    void philoxGivesItsPublishedBlock() {
        const PhiloxWords published{0xD16CFE09, 0x94FDCCEB, 0x5001E420, 0x24126EA1};
        QVERIFY(philoxBlock({0x243F6A88, 0x85A308D3, 0x13198A2E, 0x03707344}, 0xA4093822, 0x299F31D0) == published);
    }

    void philoxDrawsInBulkAsOneByOne() {
        constexpr std::int64_t count = 50'001;
        const std::vector<float> uniforms = drawn(PhiloxDraw::Form::Uniforms, count),
                                 normals = drawn(PhiloxDraw::Form::Normals, count);
        const std::vector<float> truncated = drawn(PhiloxDraw::Form::TruncatedNormals, count);
        std::vector<float> group;
        for (std::int64_t index = 0; index < count; ++index) {
            QVERIFY(uniforms[index] == static_cast<float>(blockAt(index / 4)[index % 4] % (1 << 23)) * 0x1p-23f);
            QVERIFY(normals[index] == normalsAt(index / 4)[index % 4]);
            group.resize(index % 4 == 0 ? 0 : group.size());
            for (std::int64_t place = 64 * index; group.size() < 4; ++place) {
                std::ranges::copy_if(normalsAt(place), std::back_inserter(group),
                                     [](float value) { return std::abs(value) < 2; });
            }
            QVERIFY(truncated[index] == group[index % 4]);
        }
    }
};

TENSORDESK_TEST(VectorMathsTest)
#include "VectorMathsTest.moc"
