#include "tests/engine/tensor/TensorChecks.h"

using namespace td;
using namespace td::test;
using autograd::Tape;

class TapeTest : public QObject {
    Q_OBJECT

    static Ref<Tape> watching(const Tensor& tensor, bool persistent = false) {
        auto tape = makeRef<Tape>(persistent);
        tape->start();
        tape->watch(tensor);
        return tape;
    }

private slots:
    void onlyWatchedSourcesAndRecordedOperationsCount() {
        const Tensor x = vectorOf({1, 2});
        const Tensor unwatched = vectorOf({3, 4});
        const auto tape = watching(x, true);
        const Tensor inside = x * unwatched;
        const Tensor squared = inside * inside;
        tape->stop();
        const Tensor outside = inside * 2;
        const std::vector<Tensor> found = ops::tapeGradients(*tape, {squared}, {x, inside, unwatched});
        VERIFY_VALUES(found[0], {18, 64});
        VERIFY_VALUES(found[1], {6, 16});
        QVERIFY(!found[2] && !ops::tapeGradients(*tape, {outside}, {x})[0]);
        QVERIFY(!autograd::requiresGrad(squared));
    }

    void aPlainTapeAnswersOnce() {
        const Tensor x = vectorOf({1});
        const auto tape = watching(x);
        const Tensor y = x * x;
        ops::tapeGradients(*tape, {y}, {x});
        QVERIFY(!tape->isRecording());
        VERIFY_THROWS("RuntimeError", ops::tapeGradients(*tape, {y}, {x}));
    }

    void integersAndDetachedValuesAreUnconnected() {
        const Tensor x = vectorOf({3});
        const auto tape = watching(x, true);
        const Tensor whole = ops::cast(ops::cast(x, DType::Int32), DType::Float64);
        const Tensor half = x * autograd::detach(x);
        tape->stop();
        QVERIFY(!ops::tapeGradients(*tape, {whole}, {x})[0]);
        VERIFY_VALUES(ops::tapeGradients(*tape, {half}, {x})[0], {3});
    }

    void nestedTapesGiveASecondDerivative() {
        const Tensor x = vectorOf({0.5});
        const auto outer = watching(x);
        const auto inner = watching(x);
        const Tensor y = ops::exp(x * x);
        const Tensor slope = ops::tapeGradients(*inner, {y}, {x})[0];
        VERIFY_CLOSE(ops::tapeGradients(*outer, {slope}, {x})[0], 1e-12, {3 * std::exp(0.25)});
    }

    void aTapeKeepsTheValueThatAVariableHad() {
        const Tensor variable = vectorOf({3});
        const auto tape = makeRef<Tape>();
        tape->start();
        autograd::watchVariable(variable);
        const Tensor before = variable * variable;
        variable.rebind(vectorOf({10}));
        const Tensor total = before + variable * variable;
        VERIFY_VALUES(ops::tapeGradients(*tape, {total}, {variable})[0], {26});
    }

    void assignmentToACopyIsRecorded() {
        const Tensor x = vectorOf({1, 2});
        const auto tape = watching(x);
        const Tensor copy = ops::clone(x);
        const ops::Index first[] = {std::int64_t{0}};
        ops::assignIndex(copy, first, ops::select(x, 0, 1) * 5);
        VERIFY_VALUES(ops::tapeGradients(*tape, {copy}, {x})[0], {0, 6});
    }

    void rollbackUnspendsATape() {
        const Tensor x = vectorOf({3});
        const auto tape = watching(x);
        const Tensor y = x * x;
        {
            const Transaction abandoned;
            ops::tapeGradients(*tape, {y}, {x});
        }
        QVERIFY(tape->isRecording());
        VERIFY_VALUES(ops::tapeGradients(*tape, {y}, {x})[0], {6});
    }
};

TENSORDESK_TEST(TapeTest)
#include "TapeTest.moc"
