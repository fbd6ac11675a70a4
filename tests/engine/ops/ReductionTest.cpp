#include "tests/engine/tensor/TensorChecks.h"

using namespace td;
using namespace td::test;

class ReductionTest : public QObject {
    Q_OBJECT

private slots:
    void axesAndDTypes() {
        const Tensor cube = counting({2, 3, 4}, DType::UInt8);
        VERIFY_VALUES(ops::sum(cube), {276});
        VERIFY_VALUES(ops::sum(cube, {0, -1}), {60, 92, 124});
        VERIFY_SHAPE(ops::amax(cube, 1, true), "2 x 1 x 4");
        VERIFY_SHAPE(ops::sum(cube, Dims()), "2 x 3 x 4");
        VERIFY_VALUES(ops::mean(cube, {}, false, DType::Float32), {11.5});
        VERIFY_THROWS("RuntimeError", ops::mean(cube));
        VERIFY_THROWS("RuntimeError", ops::sum(cube, {0, -3}));
        VERIFY_THROWS("IndexError", ops::sum(cube, 3));
    }

    void noCellsAndNoAxes() {
        const Tensor nothing = counting({0, 2});
        VERIFY_VALUES(ops::prod(nothing, 0), {1, 1});
        VERIFY_VALUES(ops::mean(nothing), {NAN});
        VERIFY_VALUES(ops::logSumExp(nothing), {-INFINITY});
        VERIFY_SHAPE(ops::amax(nothing, 1), "0");
        VERIFY_THROWS("RuntimeError", ops::amax(nothing));
        VERIFY_THROWS("IndexError", ops::maxAlong(nothing, 0));
        const Tensor scalar = ops::full({}, 7, DType::Float32);
        for (const Tensor& result : {ops::sum(scalar, -1), ops::cumsum(scalar, 0), ops::maxAlong(scalar, 0).values,
                                     ops::sort(scalar).values, ops::median(scalar)}) {
            VERIFY_SHAPE(result, "scalar");
            VERIFY_VALUES(result, {7});
        }
    }

    void spread() {
        const Tensor values = vectorOf({1, 2, 6}) + 1e9;
        VERIFY_VALUES(ops::variance(values), {7});
        VERIFY_CLOSE(ops::standardDeviation(values, {}, 0), 1e-15, {std::sqrt(14.0 / 3)});
        VERIFY_VALUES(ops::variance(vectorOf({1})), {NAN});
        const Tensor sides = vectorOf({3, 0, -4});
        VERIFY_VALUES(
            ops::stack({ops::norm(sides), ops::norm(sides, 1), ops::norm(sides, 0), ops::norm(sides, INFINITY)}),
            {5, 7, 2, 4});
        VERIFY_CLOSE(ops::logSumExp(vectorOf({1000, 1000})), 1e-15, {1000 + std::log(2)});
    }

    void gradientsAtTiesAndZeros() {
        const Tensor x = leaf(vectorOf({3, 0, 3, 2}));
        const auto gradientOf = [&](const Tensor& result) { return ops::gradients({ops::sum(result)}, {x})[0]; };
        VERIFY_VALUES(gradientOf(ops::amax(x)), {0.5, 0, 0.5, 0});
        VERIFY_VALUES(gradientOf(ops::maxAlong(x, 0).values), {1, 0, 0, 0});
        VERIFY_VALUES(gradientOf(ops::prod(x)), {0, 18, 0, 0});
        VERIFY_VALUES(gradientOf(ops::cumprod(x, 0)), {1, 30, 0, 0});
        VERIFY_VALUES(gradientOf(ops::norm(x * 0)), {0, 0, 0, 0});
        VERIFY_VALUES(gradientOf(ops::standardDeviation(x * 0)), {0, 0, 0, 0});
    }

    void orderStatistics() {
        const Tensor values = vectorOf({1, 2, 2, 1, 3, 2, 1});
        VERIFY_VALUES(ops::argsort(values, 0, true), {4, 1, 2, 5, 0, 3, 6});
        VERIFY_VALUES(ops::topk(values, 2).values, {3, 2});
        VERIFY_VALUES(ops::kthValue(values, 4).values, {2});
        VERIFY_VALUES(ops::mode(values).indices, {6});
        VERIFY_VALUES(ops::median(vectorOf({4, 1, 3, 2})), {2});
        VERIFY_VALUES(ops::median(vectorOf({4, NAN, 3})), {NAN});
        VERIFY_VALUES(ops::quantile(vectorOf({4, 1, 3, 2}), vectorOf({0.5, 1}), 0), {2.5, 4});
        VERIFY_THROWS("RuntimeError", ops::topk(values, 8));
    }

    void theFirstFewOfLongLinesAreThoseOfASort() {
        const Ref<ops::Generator> generator = makeRef<ops::Generator>(5);
        const Tensor tied = ops::randint(*generator, {2, 1501, 3}, 0, 400, DType::Float32);
        const Tensor rising = ops::reshape(ops::arange(2 * 1501 * 3), tied.shape());
        for (const Tensor& values : {tied, rising, ops::where(ops::equal(tied, 7), NAN, tied), ops::less(tied, 1)}) {
            for (const std::int64_t k : {1, 4, 11}) {
                for (const bool largest : {false, true}) {
                    QCOMPARE(ops::toDoubles(ops::topk(values, k, 1, largest).indices),
                             ops::toDoubles(ops::narrow(ops::argsort(values, 1, largest), 1, 0, k)));
                }
            }
        }
    }

    void countingValues() {
        const Tensor labels = vectorOf({4, 1, 4, 2, 1, 4}, DType::Int64);
        const ops::UniqueValues found = ops::unique(labels);
        VERIFY_VALUES(found.values, {1, 2, 4});
        VERIFY_VALUES(found.counts, {2, 1, 3});
        VERIFY_VALUES(found.inverse, {2, 0, 2, 1, 0, 2});
        VERIFY_VALUES(found.firstIndices, {1, 3, 0});
        VERIFY_VALUES(ops::bincount(labels, {}, 6), {0, 2, 1, 0, 3, 0});
        const Tensor values = vectorOf({0, 0.5, 1, 2.5, 3.5, 4, 8});
        VERIFY_VALUES(ops::histc(values, 4, 0, 4), {2, 1, 1, 2});
        VERIFY_VALUES(ops::histc(values, 2), {5, 2});
        VERIFY_VALUES(ops::histogram(values, vectorOf({0, 1, 8})), {2, 5});
    }
};

TENSORDESK_TEST(ReductionTest)
#include "ReductionTest.moc"
