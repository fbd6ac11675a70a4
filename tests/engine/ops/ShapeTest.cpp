#include "tests/engine/tensor/TensorChecks.h"

#include <limits>

using namespace td;
using namespace td::test;

class ShapeTest : public QObject {
    Q_OBJECT

    static constexpr std::int64_t largest = std::numeric_limits<std::int64_t>::max();
    static constexpr std::int64_t smallest = std::numeric_limits<std::int64_t>::min();

private slots:
    void reshapeCopiesOnlyWhenItMust() {
        const Tensor cube = counting({2, 3, 4});
        const Tensor gapped = ops::slice(cube, 2, {{}, {}, 2});
        QCOMPARE(ops::view(gapped, {3, -1}).strides(), (Strides{8, 2}));
        const Tensor turned = ops::transpose(cube, 0, 2);
        QVERIFY(ops::reshape(turned, {2, 2, 3, 2}).sharesStorageWith(cube));
        QVERIFY(!ops::flatten(turned).sharesStorageWith(cube));
        VERIFY_THROWS("RuntimeError", ops::view(turned, {24}));
        VERIFY_THROWS("RuntimeError", ops::reshape(cube, {5, -1}));
        VERIFY_THROWS("RuntimeError", ops::reshape(counting({0}), {0, -1}));
    }

    void stridesMatchPyTorch() {
        const Tensor cube = counting({2, 3, 4});
        QCOMPARE(ops::unsqueeze(cube, 1).strides(), (Strides{12, 12, 4, 1}));
        QCOMPARE(ops::expand(counting({2, 1}), {4, -1, 3}).strides(), (Strides{0, 1, 0}));
        QCOMPARE(ops::diagonal(cube, 1, 1, 2).strides(), (Strides{12, 5}));
        VERIFY_SHAPE(ops::moveDims(cube, {0, 1}, {2, 0}), "3 x 4 x 2");
    }

    void slicesFollowPython() {
        const Tensor line = counting({6});
        VERIFY_VALUES(ops::slice(line, 0, {-2}), {4, 5});
        VERIFY_VALUES(ops::slice(line, 0, {4, {}, -2}), {4, 2, 0});
        VERIFY_VALUES(ops::slice(line, 0, {4, 2}), {});
        VERIFY_VALUES(ops::slice(line, 0, {smallest, largest, largest}), {0});
        VERIFY_VALUES(ops::slice(line, 0, {largest, smallest, smallest}), {5});
        VERIFY_THROWS("ValueError", ops::slice(line, 0, {0, 1, 0}));
    }

    void hugeArgumentsAreErrorsOrHarmless() {
        const Tensor square = counting({2, 2});
        VERIFY_SHAPE(ops::diagonal(square, smallest), "0");
        VERIFY_VALUES(ops::tril(square, largest), {0, 1, 2, 3});
        VERIFY_VALUES(ops::roll(square, {smallest}, {0}), {0, 1, 2, 3});
        VERIFY_THROWS("RuntimeError", ops::repeat(square, {largest, 1}));
        VERIFY_THROWS("RuntimeError", ops::pad(square, {largest, 0}, {1, 0}));
        VERIFY_THROWS("RuntimeError", ops::diagEmbed(square, smallest));
        VERIFY_THROWS("RuntimeError", ops::narrow(square, 0, 1, largest));
        VERIFY_THROWS("RuntimeError", ops::asStrided(square, {{2, 2}, {3, 1}}));
        VERIFY_THROWS("MemoryError", ops::splitEvenly(square, largest));
    }

    void joining() {
        const Tensor joined = ops::cat({counting({0}), counting({2, 1}, DType::Int64), counting({2, 2})}, -1);
        VERIFY_VALUES(joined, {0, 0, 1, 1, 2, 3});
        VERIFY_VALUES(ops::stack({counting({2}), counting({2}) + 5}, 1), {0, 5, 1, 6});
        VERIFY_SHAPE(ops::vstack({counting({}), counting({1})}), "2 x 1");
        VERIFY_SHAPE(ops::dstack({counting({3}), counting({1, 3})}), "1 x 3 x 2");
        VERIFY_THROWS("RuntimeError", ops::cat({counting({2, 3}), counting({2, 4})}));
        VERIFY_THROWS("RuntimeError", ops::stack({}));
    }

    void splitting() {
        const auto lengths = [](const std::vector<Tensor>& pieces) {
            Shape sizes;
            std::ranges::for_each(pieces, [&](const Tensor& piece) { sizes.append(piece.count()); });
            return describe(sizes);
        };
        QCOMPARE(lengths(ops::split(counting({7}), 3)), "3 x 3 x 1");
        QCOMPARE(lengths(ops::chunk(counting({6}), 4)), "2 x 2 x 2");
        QCOMPARE(lengths(ops::splitEvenly(counting({6}), 4)), "2 x 2 x 1 x 1");
        QCOMPARE(lengths(ops::splitAt(counting({6}), std::vector<std::int64_t>{1, -2})), "1 x 3 x 2");
    }

    void repeating() {
        const Tensor pair = vectorOf({1, 2});
        VERIFY_VALUES(ops::repeat(pair, {2, 2}), {1, 2, 1, 2, 1, 2, 1, 2});
        QVERIFY(!ops::repeat(pair, {1}).sharesStorageWith(pair));
        VERIFY_VALUES(ops::repeatInterleave(pair, 2, 0), {1, 1, 2, 2});
        VERIFY_VALUES(ops::repeatInterleave(pair, vectorOf({0, 3}, DType::Int32), 0), {2, 2, 2});
        VERIFY_VALUES(ops::roll(counting({2, 2}), {-1}, {}), {1, 2, 3, 0});
    }

    void padding() {
        const Tensor line = vectorOf({1, 2, 3});
        VERIFY_VALUES(ops::pad(line, {2}, {-1}, ops::PadMode::Constant, 9), {9, 9, 1, 2});
        VERIFY_VALUES(ops::pad(line, {2}, {1}, ops::PadMode::Reflect), {3, 2, 1, 2, 3, 2});
        VERIFY_VALUES(ops::pad(line, {2}, {1}, ops::PadMode::Symmetric), {2, 1, 1, 2, 3, 3});
        VERIFY_VALUES(ops::pad(line, {2}, {1}, ops::PadMode::Replicate), {1, 1, 1, 2, 3, 3});
        VERIFY_VALUES(ops::pad(line, {2}, {1}, ops::PadMode::Circular), {2, 3, 1, 2, 3, 1});
        VERIFY_VALUES(ops::diag(vectorOf({1, 2}), -1), {0, 0, 0, 1, 0, 0, 0, 2, 0});
    }

    void partsOfComplexNumbersAreViews() {
        const Tensor numbers = ops::makeComplex(vectorOf({1, 2}), vectorOf({3, 4}));
        ops::copyInto(ops::imaginary(ops::select(numbers, 0, 1)), 9);
        VERIFY_VALUES(ops::viewAsDType(numbers, DType::Float64), {1, 3, 2, 9});
    }
};

TENSORDESK_TEST(ShapeTest)
#include "ShapeTest.moc"
