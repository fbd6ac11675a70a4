#include "engine/base/ErrorWording.h"
#include "tests/engine/tensor/TensorChecks.h"

using namespace td;
using namespace td::test;

class PointwiseTest : public QObject {
    Q_OBJECT

private slots:
    void numbersYieldToTheTensorsDType() {
        VERIFY_VALUES(vectorOf({250, 5}, DType::UInt8) + 300, {38, 49});
        const Tensor halves = vectorOf({3, 1001}, DType::Float16);
        VERIFY_VALUES(halves * 0.1, {0.300048828125, 100.125});
        VERIFY_VALUES(halves / 0.7, {4.28515625, 1430});
        VERIFY_VALUES(halves + 0.3, {3.30078125, 1001.5});
        QCOMPARE((ops::arange(2) + 9007199254740993).atFlat(1).toInteger(), 9007199254740994);
    }

    void domainsDecideTheResultsDType() {
        const Tensor integers = vectorOf({4, 9}, DType::Int32);
        QCOMPARE((integers / integers).dtype(), DType::Float32);
        QCOMPARE(ops::sqrt.apply({integers}, {.defaultFloat = DType::Float64}).dtype(), DType::Float64);
        QCOMPARE(ops::less(integers, 4.5).dtype(), DType::Bool);
        const Tensor size = ops::abs(ops::makeComplex(vectorOf({3}), vectorOf({4})));
        QCOMPARE(size.dtype(), DType::Float64);
        VERIFY_VALUES(size, {5});
        VERIFY_THROWS("RuntimeError", ops::power(integers, -1));
        VERIFY_THROWS("RuntimeError", ops::bitAnd(vectorOf({1}), 1));
        VERIFY_THROWS("RuntimeError", -ops::less(integers, 5));
        VERIFY_THROWS("RuntimeError", ops::where(integers, 1, 0));
    }

    void aShapeErrorNamesTheOperandsAndTheFix() {
        std::optional<Error> error = errorOf([] { counting({2, 3}) + counting({2}); });
        error->nameOperands({{"a", "2 x 3", "float64"}, {"b", "2", "float64"}});
        QCOMPARE(wordMessage(*error), "cannot add a (2 x 3) and b (2): lined up from the right, 3 meets 2.");
        QCOMPARE(wordHint(*error), "To use b with each column, give it a second axis: b[:, None]. A sum or a mean "
                                   "keeps that axis with keepdim=True, or keepdims=True outside PyTorch.");
        QCOMPARE(error->operation, "add");
    }

    void resultsKeepTheirOperandsMemoryOrder() {
        const Tensor turned = ops::permute(counting({2, 3, 4}), {2, 0, 1});
        QCOMPARE((turned * 2).strides(), (Strides{1, 12, 4}));
        QCOMPARE((counting({4, 2, 3}) + turned).strides(), (Strides{6, 3, 1}));
        QCOMPARE(ops::clone(ops::slice(turned, 0, {0, 4, 2})).strides(), (Strides{1, 6, 2}));
    }

    void inPlaceResultsMustFitTheirTarget() {
        const Tensor integers = ops::arange(3);
        VERIFY_THROWS("RuntimeError", ops::divide.applyInto(integers, {integers, ops::number(2)}));
        VERIFY_THROWS("RuntimeError", ops::add.applyInto(integers, {integers, counting({2, 3}, DType::Int64)}));
        const Tensor repeated = ops::expand(integers, {2, 3});
        VERIFY_THROWS("RuntimeError", ops::add.applyInto(repeated, {repeated, ops::number(1)}));
        VERIFY_VALUES(integers, {0, 1, 2});
    }

    void overlappingOperandsAreReadBeforeTheyAreWritten() {
        const Tensor line = counting({5});
        const Tensor tail = ops::slice(line, 0, {1});
        ops::add.applyInto(tail, {tail, ops::slice(line, 0, {{}, -1})});
        VERIFY_VALUES(line, {0, 1, 3, 5, 7});
        const Tensor square = counting({2, 2});
        ops::copyInto(square, ops::reverseDims(square));
        ops::subtract.applyInto(square, {square, ops::select(square, 0, 0)});
        VERIFY_VALUES(square, {0, 0, 1, 1});
    }

    void aSpareOperandIsReusedOnlyIfNothingSharesIt() {
        const Tensor spare = ops::ones({100}, DType::Float32);
        const Tensor shared = ops::ones({100}, DType::Float32);
        const Tensor view = ops::select(shared, 0, 0);
        QVERIFY(ops::exp.apply({spare}, {.spareOperands = 1}).sharesStorageWith(spare));
        QVERIFY(!ops::exp.apply({shared}, {.spareOperands = 1}).sharesStorageWith(shared));
    }

    void compoundOperations() {
        const Tensor odd = vectorOf({NAN, INFINITY, -1.25}, DType::Float16);
        VERIFY_VALUES(ops::nanToNumber(odd), {0, 65504, -1.25});
        VERIFY_VALUES(ops::isClose(odd, odd), {0, 1, 1});
        VERIFY_VALUES(ops::isClose(odd, vectorOf({NAN, 1, -1.3}, DType::Float16), 0.1, 0, true), {1, 0, 1});
        VERIFY_VALUES(ops::clamp(odd, {}, 2), {NAN, 2, -1.25});
        VERIFY_VALUES(ops::roundToDecimals(vectorOf({1250, 1351}), -2), {1200, 1400});
    }

    void gradientsAtCornersFollowPyTorch() {
        const Tensor x = leaf(vectorOf({-1, 0, 2}));
        const auto gradientOf = [&](const Tensor& result) { return ops::gradients({ops::sum(result)}, {x})[0]; };
        VERIFY_VALUES(gradientOf(ops::abs(x)), {-1, 0, 1});
        VERIFY_VALUES(gradientOf(ops::relu(x)), {0, 0, 1});
        VERIFY_VALUES(gradientOf(ops::maximum(x, 0)), {0, 0.5, 1});
        VERIFY_VALUES(gradientOf(ops::clamp(x, 0, 2)), {0, 1, 1});
        VERIFY_VALUES(gradientOf(ops::power(x, 0)), {0, 0, 0});
        VERIFY_CLOSE(gradientOf(ops::power(3, x)), 1e-14, {std::log(3) / 3, std::log(3), 9 * std::log(3)});
    }
};

TENSORDESK_TEST(PointwiseTest)
#include "PointwiseTest.moc"
