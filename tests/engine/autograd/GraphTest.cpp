#include "engine/base/Memory.h"
#include "tests/engine/tensor/TensorChecks.h"

using namespace td;
using namespace td::test;
using autograd::gradFnName;
using autograd::gradOf;

class GraphTest : public QObject {
    Q_OBJECT

private slots:
    void init() { autograd::Mode::current().setGradEnabled(true); }

    void gradientsAccumulateInTheSameTensor() {
        const Tensor x = leaf(vectorOf({1, 2}));
        ops::backward({ops::sum(x * x + x)});
        const Tensor first = gradOf(x);
        ops::backward({ops::sum(x * 3)});
        QVERIFY(gradOf(x).sameAs(first));
        VERIFY_VALUES(first, {6, 8});
    }

    void leavesNeverShareAGradient() {
        const Tensor left = leaf(vectorOf({1, 2}));
        const Tensor right = leaf(vectorOf({3, 4}));
        const Tensor weight = vectorOf({5, 6});
        ops::backward({left + right}, {weight});
        ops::copyInto(gradOf(left), 0);
        VERIFY_VALUES(gradOf(right), {5, 6});
        VERIFY_VALUES(weight, {5, 6});
    }

    void gradientsTakeTheirLeafsShapeAndDType() {
        const Tensor column = leaf(ops::ones({2, 1}, DType::Float32));
        ops::backward({ops::sum(counting({2, 3}) * column)});
        VERIFY_SHAPE(gradOf(column), "2 x 1");
        QCOMPARE(gradOf(column).dtype(), DType::Float32);
        VERIFY_VALUES(gradOf(column), {3, 12});
    }

    void laterUsesAreAddedFirst() {
        const Tensor x = leaf(vectorOf({1}));
        const Tensor small = x * 1;
        const Tensor large = x * 1e20;
        const Tensor cancelling = x * -1e20;
        ops::backward({small + large + cancelling});
        VERIFY_VALUES(gradOf(x), {1});
    }

    void aGraphIsFreedUnlessRetained() {
        const Tensor x = leaf(vectorOf({3}));
        const Tensor y = x * x;
        ops::backward({y}, {}, {.retainGraph = true});
        ops::backward({y});
        VERIFY_VALUES(gradOf(x), {12});
        VERIFY_THROWS("RuntimeError", ops::backward({y}));
    }

    void onlyLeavesAndRetainingTensorsKeepGradients() {
        const Tensor x = leaf(vectorOf({2}));
        const Tensor tripled = x * 3;
        const Tensor raised = x + 1;
        autograd::retainGrad(raised);
        ops::backward({tripled * raised});
        QVERIFY(!gradOf(tripled));
        VERIFY_VALUES(gradOf(raised), {6});
        VERIFY_VALUES(gradOf(x), {15});
    }

    void backwardCanBeLimitedToSomeInputs() {
        const Tensor wanted = leaf(vectorOf({2}));
        const Tensor other = leaf(vectorOf({5}));
        ops::backward({wanted * other}, {}, {}, {wanted});
        VERIFY_VALUES(gradOf(wanted), {5});
        QVERIFY(!gradOf(other));
    }

    void gradReportsUnusedInputs() {
        const Tensor x = leaf(vectorOf({2}));
        const Tensor unused = leaf(vectorOf({1}));
        VERIFY_THROWS("RuntimeError", ops::gradients({x * x}, {x, unused}));
        const std::vector<Tensor> found = ops::gradients({x * x}, {x, unused}, {}, {.allowUnused = true});
        VERIFY_VALUES(found[0], {4});
        QVERIFY(!found[1] && !gradOf(x));
    }

    void misuseIsRefused() {
        const Tensor x = leaf(vectorOf({1, 2}));
        VERIFY_THROWS("RuntimeError", ops::backward({x * 2}));
        VERIFY_THROWS("RuntimeError", ops::backward({vectorOf({1})}));
        VERIFY_THROWS("RuntimeError", leaf(ops::arange(2)));
        VERIFY_THROWS("RuntimeError", autograd::setRequiresGrad(x * 2, false));
        VERIFY_THROWS("RuntimeError", ops::add.applyInto(x, {x, x}));
        VERIFY_THROWS("RuntimeError", ops::copyInto(ops::select(x, 0, 0), 1));
        VERIFY_THROWS("NotImplementedError", ops::backward({ops::sum(ops::abs(ops::makeComplex(x, x)))}));
        VERIFY_VALUES(x, {1, 2});
    }

    void onlyValuesThatAGradientReadsAreProtected() {
        const Tensor y = leaf(vectorOf({1})) * 2;
        const Tensor scaled = y / 4;
        const Tensor squared = y * y;
        ops::add.applyInto(y, {y, ops::number(1)});
        QCOMPARE(gradFnName(y), "AddBackward0");
        ops::backward({scaled}, {}, {.retainGraph = true});
        VERIFY_THROWS("RuntimeError", ops::backward({squared}));
    }

    void anOperationInPlaceSeesTheOldValues() {
        const Tensor x = leaf(vectorOf({2, 3}));
        const Tensor y = x * 1;
        ops::multiply.applyInto(y, {y, y});
        const Tensor plain = vectorOf({10, 20});
        ops::multiply.applyInto(plain, {plain, y});
        ops::backward({ops::sum(plain)});
        VERIFY_VALUES(gradOf(x), {40, 120});
    }

    void aChangeThroughAViewReachesTheBaseAndItsOtherViews() {
        const Tensor x = leaf(counting({2, 2}));
        const Tensor factor = leaf(vectorOf({10}));
        const Tensor base = ops::reverseDims(x) * 1;
        const Tensor column = ops::select(base, 1, 0);
        const Tensor row = ops::select(base, 0, 1);
        ops::multiply.applyInto(row, {row, factor});
        QCOMPARE(gradFnName(base), "CopySlices");
        QCOMPARE(gradFnName(column), "AsStridedBackward0");
        ops::backward({ops::sum(column)});
        VERIFY_VALUES(gradOf(x), {1, 10, 0, 0});
        VERIFY_VALUES(gradOf(factor), {1});
    }

    void assignmentGivesAPlainTensorAHistory() {
        const Tensor x = leaf(vectorOf({3}));
        const Tensor powers = ops::ones({3}, DType::Float64);
        for (std::int64_t next = 1; next < 3; ++next) {
            const ops::Index position[] = {next};
            ops::assignIndex(powers, position, ops::clone(ops::select(powers, 0, next - 1)) * x);
        }
        ops::backward({ops::sum(powers)});
        VERIFY_VALUES(gradOf(x), {7});
    }

    void aViewThatWasMadeALeafStaysOne() {
        const Tensor x = leaf(ops::view(vectorOf({1, 2, 3, 4}), {2, 2}));
        const Tensor row = ops::select(x, 0, 1);
        autograd::Mode::current().setGradEnabled(false);
        ops::add.applyInto(x, {x, ops::number(1)});
        QVERIFY(!autograd::requiresGrad(x * 2));
        autograd::Mode::current().setGradEnabled(true);
        QVERIFY(autograd::isLeaf(x));
        ops::backward({ops::sum(row * row)});
        VERIFY_VALUES(gradOf(x), {0, 0, 8, 10});
    }

    void laterChangesToPositionsDoNotReachTheGradient() {
        const Tensor x = leaf(vectorOf({1, 2}));
        const Tensor positions = ops::zeros({1}, DType::Int64);
        const Tensor picked = ops::indexSelect(x, 0, positions);
        ops::copyInto(positions, 1);
        ops::backward({picked});
        VERIFY_VALUES(gradOf(x), {1, 0});
    }

    void rollbackRestoresGradientsAndTheGraph() {
        const Tensor x = leaf(vectorOf({3}));
        const Tensor y = x * x;
        const Tensor plain = vectorOf({1});
        {
            const Transaction abandoned;
            ops::backward({y});
            ops::add.applyInto(plain, {plain, x});
            autograd::setRequiresGrad(x, false);
            autograd::Mode::current().setGradEnabled(false);
        }
        QVERIFY(!gradOf(x) && !autograd::requiresGrad(plain) && autograd::Mode::current().gradEnabled());
        ops::backward({y});
        VERIFY_VALUES(gradOf(x), {6});
    }

    void eachModeIsItsOwn() {
        const auto other = makeRef<autograd::Mode>();
        {
            const autograd::ModeScope scope(*other);
            autograd::Mode::current().setGradEnabled(false);
        }
        QVERIFY(autograd::Mode::current().gradEnabled() && !other->gradEnabled());
    }

    void aGraphThatGrowsForEverMeetsTheMemoryLimit() {
        const std::size_t usualLimit = memory::limit();
        const auto restore = qScopeGuard([&] { memory::setLimit(usualLimit); });
        memory::setLimit(memory::inUse() + 1'000'000);
        const Tensor x = leaf(vectorOf({0}));
        Tensor total = x;
        VERIFY_THROWS("MemoryError", for (int step = 0; step < 100'000; ++step) { total = total + x; });
    }

    void aLongChainIsWalkedAndFreedWithoutRecursion() {
        const Tensor x = leaf(vectorOf({0}));
        Tensor y = x;
        for (int step = 0; step < 200'000; ++step) {
            y = ops::unsqueeze(ops::select(y, 0, 0), 0);
        }
        ops::backward({y});
        VERIFY_VALUES(gradOf(x), {1});
    }
};

TENSORDESK_TEST(GraphTest)
#include "GraphTest.moc"
