#include "engine/backend/Loader.h"
#include "tests/engine/backend/suite/Trial.h"
#include "tests/support/TestProgram.h"

#include <QScopeGuard>

#include <numbers>
#include <random>
#include <thread>

using namespace td;
using namespace td::backend;

class CpuBackendTest : public QObject {
    Q_OBJECT

    // The module under test, with its pool set to `threads`.
    static Backend withThreads(int threads) { return Backend(openCpuModule(threads)); }

    static Backend withInstructionSet(const char* name) {
        const auto restore = qScopeGuard([earlier = qgetenv("TENSORDESK_CPU")] { qputenv("TENSORDESK_CPU", earlier); });
        qputenv("TENSORDESK_CPU", name);
        return withThreads(2);
    }

    struct Twister {
        explicit Twister(std::uint32_t seed) {
            for (std::uint32_t index = 0; index < 624; ++index) {
                state[index] = seed;
                seed = 1812433253 * (seed ^ seed >> 30) + index + 1;
            }
        }

        template <class T>
        std::vector<T> draw(MersenneDraw::Form form, std::int64_t count, double scale = 1, double offset = 0) {
            std::vector<T> values(count);
            const DType dtype = sizeof(T) == 8 ? DType::Float64 : DType::Float32;
            cpuBackend().run(MersenneDraw{form, values.data(), count, state, &position, dtype, scale, offset});
            return values;
        }

        std::uint32_t state[624];
        int position = 624;
    };

    template <class T>
    static double largestErrorOfNormals(std::int64_t count) {
        const auto uniforms = Twister(7).draw<T>(MersenneDraw::Form::Uniforms, count);
        const auto normals = Twister(7).draw<T>(MersenneDraw::Form::Normals, count, 0.5, 2);
        double largest = 0;
        for (std::int64_t index = 0; index < count; ++index) {
            const double radius = std::sqrt(-2 * std::log(1.0 - uniforms[index & ~8]));
            const double angle = 2 * std::numbers::pi * uniforms[index | 8];
            const double expected = 2 + 0.5 * radius * (index & 8 ? std::sin(angle) : std::cos(angle));
            largest = std::isnan(normals[index]) ? HUGE_VAL : std::max(largest, std::abs(normals[index] - expected));
        }
        return largest;
    }

private slots:
    void describesItself() {
        QVERIFY(withThreads(2).describe().ends_with(" · 2 threads"));
        if (qgetenv("TENSORDESK_CPU") == "baseline") {
            QCOMPARE(withThreads(1).describe(), "CPU · baseline · 1 thread");
        }
    }

    void passesTheSuiteWithTheSameBitsOnAnyThreads_data() {
        QTest::addColumn<int>("number");
        int number = 0;
        for (const suite::Case& testCase : suite::allCases()) {
            QTest::newRow(testCase.name) << number++;
        }
    }

    void passesTheSuiteWithTheSameBitsOnAnyThreads() {
        QFETCH(int, number);
        const suite::Case testCase = suite::allCases()[number];
        const suite::Outcome alone = suite::runCase(testCase, withThreads(1));
        QVERIFY2(alone.failure.empty(), alone.failure.c_str());
        for (const int threads : {7, 2}) {
            QCOMPARE(suite::runCase(testCase, withThreads(threads)).digest, alone.digest);
        }
    }

    void givesTheSameBitsWithAvx2AsWithAvx512() {
        if (cpuBackend().describe().find("AVX-512") == std::string::npos) {
            QSKIP("The AVX-512 module is not in use.");
        }
        const Backend narrower = withInstructionSet("avx2");
        QVERIFY(narrower.describe().find("AVX2") != std::string::npos);
        for (const suite::Case& testCase : suite::allCases()) {
            const suite::Outcome outcome = suite::runCase(testCase, narrower);
            QVERIFY2(outcome.failure.empty(), outcome.failure.c_str());
            QVERIFY2(outcome.digest == suite::runCase(testCase, cpuBackend()).digest, testCase.name);
        }
    }

    void servesSeveralThreadsAtOnce() {
        const Backend backend = withThreads(3);
        std::vector<std::string> failures(4);
        std::vector<std::jthread> threads;
        for (std::string& failure : failures) {
            threads.emplace_back([&] { failure = suite::runCase(suite::productCases()[1], backend).failure; });
        }
        threads.clear();
        QCOMPARE(failures, std::vector<std::string>(4));
    }

    void longKernelsSeeStop() {
        suite::Trial trial(cpuBackend());
        const suite::Array matrix = trial.blank(DType::Float32, {600, 600}),
                           out = trial.blank(DType::Float32, {600, 600});
        const suite::Array line = trial.blank(DType::Float32, {360'000});
        const std::int64_t sizes[] = {std::int64_t{1} << 50}, strides[] = {0};
        const View endless{line.first, DType::Float32, 1, sizes, strides};
        const std::atomic<bool> stop = true;
        const StopScope scope(stop);
        QVERIFY_THROWS_EXCEPTION(Stopped, trial.run(Matmul{out, matrix, matrix}));
        QVERIFY_THROWS_EXCEPTION(Stopped, trial.run(Distance{out, matrix, matrix, 1}));
        QVERIFY_THROWS_EXCEPTION(Stopped, trial.run(Sort{out.first, nullptr, line, 0}));
        const suite::Array image = trial.blank(DType::Float32, {1, 1, 50, 50}),
                           other = trial.blank(DType::Float32, {1, 1, 50, 50}),
                           weight = trial.blank(DType::Float32, {1, 1, 1, 1});
        for (const Pass pass : {Pass::Forward, Pass::InputGradient, Pass::WeightGradient}) {
            QVERIFY_THROWS_EXCEPTION(Stopped, trial.run(Convolution{pass, image, weight, other}));
        }
        QVERIFY_THROWS_EXCEPTION(Stopped,
                                 trial.run(Pooling{PoolOp::Max, Pass::Forward, image, other, nullptr, {1, 1}}));
        QVERIFY_THROWS_EXCEPTION(Stopped, Twister(1).draw<float>(MersenneDraw::Form::Normals, 1'000'000));
        QVERIFY_THROWS_EXCEPTION(Stopped, trial.run(Map{MapOp::ErfInverse, DType::Float64, out, {matrix}}));
        QVERIFY_THROWS_EXCEPTION(Stopped, trial.run(Scan{ScanOp::Sum, out, line, 0}));
        QVERIFY_THROWS_EXCEPTION(Stopped, trial.run(Reduce{ReduceOp::Sum, out, endless, 1}));
    }

    void stopLeavesNoShortUpdateHalfDone() {
        suite::Trial trial(cpuBackend());
        const suite::Array weights = trial.vector(DType::Float32, suite::Values(100'000, 1));
        const std::atomic<bool> stop = true;
        const StopScope scope(stop);
        trial.run(Map{MapOp::Add, DType::Float32, weights, {weights, immediate(1.0)}});
        QVERIFY(trial.read(weights) == suite::Values(100'000, 2));
    }

    void multipliesInOrderWhereALaneWouldOverflow() {
        std::vector<float> factors(533, 1);
        for (std::size_t index = 0; index < factors.size(); index += 32) {
            factors[index] = 0x1p120f;
            factors[index + 1] = 0x1p-120f;
        }
        const std::int64_t size = std::ssize(factors), stride = 1;
        float product = 0;
        const View input{factors.data(), DType::Float32, 1, &size, &stride};
        cpuBackend().run(Reduce{ReduceOp::Product, {&product, DType::Float32}, input, 1});
        QCOMPARE(product, 1.0f);

        // One lane underflows, and none overflows.
        std::ranges::fill(factors, 1.0f);
        for (std::size_t index = 0; index < 4; ++index) {
            factors[16 * index] = 0x1p-40f;
            factors[1 + index] = 0x1p40f;
        }
        cpuBackend().run(Reduce{ReduceOp::Product, {&product, DType::Float32}, input, 1});
        QCOMPARE(product, 1.0f);
    }

    void reusesLargeBlocks() {
        void* first = cpuBackend().allocate(40'000'000);
        cpuBackend().release(first, 40'000'000);
        void* second = cpuBackend().allocate(39'999'000);
        cpuBackend().release(second, 39'999'000);
        QCOMPARE(second, first);
    }

    void adamLeavesNoSubnormals() {
        float weight = 1, gradient = 0, mean = 1.2e-38f, meanSquare = 1.176e-38f;
        cpuBackend().run(
            AdamStep{DType::Float32, 1, &weight, &gradient, &mean, &meanSquare, 0.9, 0.999, 1e-8, 1e-3, 1});
        QVERIFY(weight == 1 && mean == 0 && meanSquare == 0);
    }

    void drawsTheStandardMersenneTwister() {
        Twister twister(42);
        std::mt19937 standard(42);
        for (const std::int64_t count : {0, 5, 700, 300'000}) {
            for (const std::uint32_t word : twister.draw<std::uint32_t>(MersenneDraw::Form::Words, count)) {
                QVERIFY(word == standard());
            }
            for (const float value : twister.draw<float>(MersenneDraw::Form::Uniforms, count)) {
                QVERIFY(value == static_cast<float>(standard() % (1 << 24)) / (1 << 24));
            }
            const auto nextWideUniform = [&] {
                const std::uint64_t high = standard() % (1 << 21);
                return static_cast<double>(high << 32 | standard()) * 0x1p-53;
            };
            for (const double value : twister.draw<double>(MersenneDraw::Form::Uniforms, count, 3, -1)) {
                QVERIFY(value == std::fma(nextWideUniform(), 3, -1));
            }
            for (const float coin : twister.draw<float>(MersenneDraw::Form::Coins, count, 0.3)) {
                QVERIFY(coin == (nextWideUniform() < 0.3 ? 1 : 0));
            }
        }
    }

    void turnsUniformsIntoNormals() {
        for (const std::int64_t count : {16, 600'000}) {
            QVERIFY(largestErrorOfNormals<float>(count) < 3e-6);
            QVERIFY(largestErrorOfNormals<double>(count) < 1e-14);
        }
    }

    void drawsNumPysUniformsAndNormals() {
        Twister twister(42);
        std::mt19937 standard(42);
        const auto nextUniform = [&] {
            const std::uint64_t high = standard() >> 5;
            return static_cast<double>(high << 26 | standard() >> 6) * 0x1p-53;
        };
        for (const std::int64_t count : {2, 700, 100'000}) {
            const auto normals = twister.draw<double>(MersenneDraw::Form::PolarNormals, count);
            for (std::int64_t index = 0; index < count;) {
                const double x = 2 * nextUniform() - 1, y = 2 * nextUniform() - 1, size = x * x + y * y;
                if (size < 1) {
                    const double scale = std::sqrt(-2 * std::log(size) / size);
                    QVERIFY(normals[index] == scale * y && normals[index + 1] == scale * x);
                    index += 2;
                }
            }
            for (const double value : twister.draw<double>(MersenneDraw::Form::SplitUniforms, count)) {
                QVERIFY(value == nextUniform());
            }
        }
    }

    void refusesAnUnknownInstructionSet() {
        const auto error = test::errorOf([] { withInstructionSet("avx3"); });
        QVERIFY(error && error->message.worded().ends_with("not 'avx3'."));
    }

    void explainsAMissingGpu() {
        const GpuReport& report = probeGpu();
        QVERIFY(!report.description.empty());
        QCOMPARE(report.deviceCount, report.state == GpuState::Ready ? 1 : 0);
        const auto error =
            test::errorOf([&] { backendFor(Device::cuda(static_cast<std::int16_t>(report.deviceCount))); });
        QVERIFY(error);
        QVERIFY(report.state == GpuState::Ready ||
                error->message.worded().find(report.description.worded()) != std::string::npos);
    }
};

TENSORDESK_TEST(CpuBackendTest)
#include "CpuBackendTest.moc"
