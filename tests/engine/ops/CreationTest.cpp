#include "engine/base/Stop.h"
#include "engine/ops/random/Philox.h"
#include "tests/engine/tensor/TensorChecks.h"

#include <random>

using namespace td;
using namespace td::test;
using ops::Generator;
using ops::Philox;

// The expected values were printed by PyTorch 2.13, TensorFlow 2.19 and Python.
class CreationTest : public QObject {
    Q_OBJECT

    static Tensor some(const Tensor& tensor, const Values& positions) {
        return ops::take(tensor, vectorOf(positions, DType::Int64));
    }

private slots:
    void rangesMatchToTheLastBit() {
        VERIFY_VALUES(some(ops::arange(-5, 5, 0.1, DType::Float32), {13, 50, 99}),
                      {-3.6999998092651367, -2.9802322831784522e-09, 4.900000095367432});
        VERIFY_VALUES(some(ops::linspace(0, 1, 7, DType::Float32), {1, 4, 6}),
                      {0.1666666716337204, 0.6666666269302368, 1});
        VERIFY_VALUES(ops::arange(5, 0, -2, DType::Int64), {5, 3, 1});
        VERIFY_THROWS("RuntimeError", ops::arange(0, 1, 0, DType::Int64));
        VERIFY_THROWS("RuntimeError", ops::arange(5, 0, 1, DType::Int64));
        VERIFY_THROWS("RuntimeError", ops::arange(0, INFINITY, 1, DType::Float32));
    }

    void theTwisterIsTheStandardOneHoweverItIsDrawn() {
        std::mt19937 expected(5);
        ops::MersenneTwister twister(5);
        std::vector<std::uint32_t> words(700);
        for (int round = 0; round < 3; ++round) {
            twister.fillWords(words);
            QVERIFY(std::ranges::all_of(words, [&](std::uint32_t word) { return word == expected(); }));
            QVERIFY(std::ranges::all_of(words, [&](std::uint32_t) { return twister.next() == expected(); }));
        }
        const std::uint32_t key[] = {42};
        QCOMPARE(ops::MersenneTwister::fromKey(key).next(), 2746317213u);
    }

    void torchUniforms() {
        const auto generator = makeRef<Generator>(0);
        VERIFY_VALUES(ops::uniform(*generator, {3}, 0, 1, DType::Float32),
                      {0.49625658988952637, 0.7682217955589294, 0.08847743272781372});
        VERIFY_VALUES(ops::uniform(*generator, {2}, 0, 1, DType::Float64), {0.0562441839043476, 0.07262971157225484});
        VERIFY_VALUES(ops::uniform(*generator, {2}, -0.3, 0.7, DType::Float32),
                      {0.5964447259902954, 0.15562796592712402});
        generator->reseed(0);
        VERIFY_VALUES(ops::uniform(*generator, {2}, 0, 1, DType::Float16), {0.496337890625, 0.76806640625});
    }

    void torchNormalsKeepTheirSpare() {
        const auto generator = makeRef<Generator>(0);
        VERIFY_VALUES(ops::normal(*generator, {3}, 0, 1, DType::Float32),
                      {1.5409960746765137, -0.293428897857666, -2.1787893772125244});
        VERIFY_VALUES(ops::normal(*generator, {}, 0, 1, DType::Float32), {0.5684312582015991});
    }

    void torchNormalsInBlocks() {
        const auto generator = makeRef<Generator>(0);
        VERIFY_CLOSE(some(ops::normal(*generator, {20}, 0, 1, DType::Float32), {0, 3, 4, 19}), 1e-6,
                     {-1.1258398294448853, -0.4338788092136383, 0.5988394618034363, 0.05373690277338028});
        VERIFY_VALUES(ops::uniform(*generator, {}, 0, 1, DType::Float32), {0.20812976360321045});
        generator->reseed(0);
        VERIFY_CLOSE(some(ops::normal(*generator, {20}, 0, 1, DType::Float64), {0, 3, 4, 19}), 1e-15,
                     {-2.310411800234176, 0.9995093547811761, -0.019964750907762653, -0.7498915228391941});
        VERIFY_VALUES(ops::uniform(*generator, {}, 0, 1, DType::Float32), {0.6965049505233765});
    }

    void torchDiscreteDraws() {
        const auto generator = makeRef<Generator>(0);
        VERIFY_VALUES(ops::randint(*generator, {5}, 0, 10, DType::Int64), {4, 9, 3, 0, 3});
        VERIFY_VALUES(ops::randint(*generator, {1}, 0, std::int64_t{1} << 40, DType::Int64), {1080377046723});
        VERIFY_VALUES(ops::randperm(*generator, 6), {1, 3, 5, 2, 4, 0});
        generator->reseed(0);
        const Tensor weights = vectorOf({0.1, 0.2, 0.3, 0.4}, DType::Float32);
        VERIFY_VALUES(ops::multinomial(*generator, weights, 3, false), {2, 1, 3});
        VERIFY_VALUES(ops::multinomial(*generator, weights, 6, true), {3, 3, 1, 2, 2, 1});
        VERIFY_THROWS("RuntimeError", ops::randint(*generator, {1}, 0, 300, DType::UInt8));
    }

    void anAbandonedDrawDoesNotAdvanceTheSeed() {
        const auto generator = makeRef<Generator>(0);
        {
            const Transaction abandoned;
            ops::normal(*generator, {1000}, 0, 1, DType::Float32);
        }
        VERIFY_VALUES(ops::uniform(*generator, {}, 0, 1, DType::Float32), {0.49625658988952637});
    }

    void stopEndsALongDraw() {
        const std::atomic<bool> stop = true;
        const StopScope scope(stop);
        QVERIFY_THROWS_EXCEPTION(Stopped, ops::normal(*makeRef<Generator>(0), {1 << 22}, 0, 1, DType::Float32));
        QVERIFY_THROWS_EXCEPTION(Stopped, ops::philoxNormal({}, {1 << 22}, DType::Float32));
    }

    void tensorFlowStream() {
        VERIFY_CLOSE(ops::philoxUniform(Philox::forSeeds(42, 478163327), {2}, DType::Float32), 5e-8,
                     {0.6645621, 0.44100678});
        VERIFY_VALUES(ops::philoxIntegers(Philox::forSeeds(42, 107420369), {4}, 0, 10, DType::Int32), {8, 3, 9, 4});
        VERIFY_CLOSE(ops::philoxNormal(Philox::forSeeds(42, 1181241943), {2}, DType::Float32), 1e-6,
                     {-0.55909735, -0.5347214});
        VERIFY_CLOSE(ops::philoxUniform(Philox::forSeeds(42, 7, 512), {1}, DType::Float32), 5e-8, {0.4587108});
        VERIFY_VALUES(ops::philoxPermutation(Philox::forSeeds(42, 7), 6), {4, 0, 3, 5, 1, 2});
    }

    void tensorFlowStatelessStream() {
        const Philox stream = Philox::forStatelessSeeds(7);
        VERIFY_VALUES(ops::philoxUniform(stream, {3}, DType::Float16), {0.0693359375, 0.5, 0.330078125});
        VERIFY_CLOSE(ops::philoxNormal(stream, {3}, DType::Float64), 1e-15,
                     {0.05111744622105001, -0.21137948648118993, -0.8740810151041886});
        VERIFY_CLOSE(some(ops::philoxTruncatedNormal(stream, {6}, DType::Float32), {0, 3, 5}), 1e-6,
                     {-0.6741727590560913, -1.4728931188583374, 0.7603579163551331});
        VERIFY_CLOSE(some(ops::philoxTruncatedNormal(stream, {6}, DType::Float64), {0, 3, 5}), 1e-15,
                     {0.05111744622105001, -1.3954322855670063, 0.8227031597030002});
    }
};

TENSORDESK_TEST(CreationTest)
#include "CreationTest.moc"
