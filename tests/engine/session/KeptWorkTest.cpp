#include "engine/base/Memory.h"
#include "engine/session/History.h"
#include "engine/session/archive/Replay.h"
#include "engine/session/runs/RunLog.h"
#include "tests/engine/session/RecordingWorkspace.h"
#include "tests/support/TestProgram.h"

#include <QScopeGuard>

using namespace td;

// What an error leaves, and what undo can keep. Expected values are those of the same code in Python.
class KeptWorkTest : public QObject {
    Q_OBJECT

    static constexpr const char* loopWithATypo =
        "for i in range(300):\n  loss = torch.rand(1); total += loss; text = f\"\"\"a\n{i}\n\"\"\" + \"\"\"\nb\"\"\"\n"
        "  if i == 199: total *= rate";

    static auto allowing(std::size_t moreBytes) {
        const std::size_t limit = memory::limit();
        memory::setLimit(memory::inUse() + moreBytes);
        return qScopeGuard([limit] { memory::setLimit(limit); });
    }

private slots:
    void anErrorKeepsWhatRanAsOneUndoStep_data() {
        QTest::addColumn<Origin>("origin");
        QTest::newRow("console") << Origin::Console;
        QTest::newRow("lesson") << Origin::Lesson;
        QTest::newRow("experiment") << Origin::Experiment;
    }

    void anErrorKeepsWhatRanAsOneUndoStep() {
        QFETCH(Origin, origin);
        test::RecordingWorkspace desk;
        desk.type("a = torch.zeros(2); view = a[:1]; items = []; torch.manual_seed(0)\n"
                  "w = torch.ones(1, requires_grad=True); v = tf.Variable(1)");
        const Outcome outcome = desk.workspace.run({"for i in [1]:\n  a += 1; items.append(i); torch.rand(1); "
                                                    "w.sum().backward()\n  v.assign(2); a + torch.ones(3)",
                                                    origin});
        QVERIFY(outcome.error && outcome.stepsKept == 1 && outcome.canBeUndone);
        QCOMPARE(outcome.changed.back(), "i");
        const char* state = "f'{a} {view} {items} {w.grad} {v.numpy()} {torch.rand(1)}'";
        QCOMPARE(desk.workspace.printed(state), "tensor([1., 1.]) tensor([1.]) [1] tensor([1.]) 2 tensor([0.7682])");
        QVERIFY(desk.workspace.undo());
        QCOMPARE(desk.workspace.printed(state), "tensor([0., 0.]) tensor([0.]) [] None 1 tensor([0.4963])");
        QCOMPARE(desk.show("i"), "NameError");
        QVERIFY(desk.workspace.redo());
        QCOMPARE(desk.show("i"), "1\n");
    }

    void anErrorThatChangedNothingIsNoStep() {
        test::RecordingWorkspace desk;
        QCOMPARE(desk.type("a = tocrh.ones(1)").stepsKept, 0U);
        QCOMPARE(desk.workspace.run({"a = 1\nb = nothing", Origin::Form}).stepsKept, 0U);
        QVERIFY(desk.workspace.history().entries().empty());
    }

    void theHistoryRepeatsAFailedStatementAsFarAsItRan() {
        test::RecordingWorkspace desk;
        desk.type("total = torch.zeros(1)");
        QCOMPARE(desk.show(loopWithATypo), "NameError");
        QCOMPARE(desk.workspace.runs().records().back().curves[0].points.size(), 200U);
        QVERIFY(!desk.workspace.runs().records().back().isComplete);
        desk.type("rate = 2\nlater = torch.rand(1)");
        const char* state = "(i, text, rate, total.item(), later.item())";
        const std::string reached = desk.workspace.printed(state);
        QVERIFY2(reached.starts_with("(199, 'a\\n199\\n\\nb', 2, "), reached.c_str());

        test::RecordingWorkspace exported;
        QVERIFY(!exported.type(desk.workspace.historyAsPython()).error);
        QCOMPARE(exported.workspace.printed(state), reached);
        QVERIFY(!desk.workspace.runAgain(replayOf(desk.workspace).statements).error);
        QCOMPARE(desk.workspace.printed(state), reached);
    }

    void aHistoryThatFailsWhenRunAgainLosesNoVariable() {
        test::RecordingWorkspace desk;
        desk.type("a = 1; b = 2");
        QVERIFY(desk.workspace.runAgain({{"try: a = 3\nexcept: pass"}, {"oops"}, {"b = 4"}}).error);
        QCOMPARE(desk.show("a, b"), "(3, 2)\n");
        desk.workspace.undo();
        QCOMPARE(desk.show("a, b"), "(1, 2)\n");
    }

    void figuresDrawnBeforeAnErrorAreShownOnce() {
        test::RecordingWorkspace desk;
        desk.type("plt.plot([1, 2])\noops");
        QCOMPARE(desk.figuresShown, 1);
        desk.type("a = 1");
        QCOMPARE(desk.figuresShown, 1);
    }

    void whatFilledTheMemoryCanBeDeleted() {
        test::RecordingWorkspace desk;
        const auto restore = allowing(30'000'000);
        desk.type("items = []");
        QCOMPARE(desk.show("while True: items.append(torch.zeros(1000))"), "MemoryError");
        QCOMPARE(desk.workspace.variables().size(), 1U);
        QVERIFY(!desk.type("del items").error);
        QCOMPARE(desk.show("a = torch.zeros(5_000_000)"), "");
    }

    void copiesOfTheDataCostUndoNothing() {
        test::RecordingWorkspace desk;
        const auto restore = allowing(60'000'000); // undo may hold about two copies
        desk.type("first = 1\nimport torchvision");
        const char* run = "images = np.load('mnist/train-images.npy')\nfloats = torch.from_numpy(images).float()\n"
                          "data = torchvision.datasets.MNIST('.')\nsteps = {}";
        for (int turn = 0; turn < 10; ++turn) {
            QVERIFY(!desk.workspace.run({fmt::format(fmt::runtime(run), turn), Origin::Experiment}).error);
        }
        for (int turn = 9; turn >= 0; --turn) {
            QCOMPARE(desk.workspace.printed("steps"), std::to_string(turn));
            QVERIFY(desk.workspace.undo());
        }
        QCOMPARE(desk.workspace.printed("first"), "1");
        QVERIFY(desk.workspace.canUndo());
    }

    void equalTensorsOfDifferentStepsStayApart() {
        test::RecordingWorkspace desk;
        desk.type("a = torch.zeros(300_000)\na += 1\na = torch.ones(300_000)\na = torch.ones(300_000)\n"
                  "address = a.data_ptr()\na += 2");
        QCOMPARE(desk.workspace.printed("a.data_ptr() == address"), "True");
        const auto mean = [&] { return desk.workspace.printed("int(a.sum()) // 300_000"); };
        for (int round = 0; round < 2; ++round) {
            for (const char* wanted : {"1", "1", "1", "1", "0"}) {
                desk.workspace.undo();
                QCOMPARE(mean(), wanted);
            }
            for (const char* wanted : {"1", "1", "1", "1", "3"}) {
                desk.workspace.redo();
                QCOMPARE(mean(), wanted);
            }
        }
        for (int step = 0; step < 3; ++step) {
            desk.workspace.undo();
        }
        desk.type("a *= 5");
        QCOMPARE(mean(), "5");
        desk.workspace.undo();
        desk.workspace.undo();
        QCOMPARE(mean(), "1");
    }
};

TENSORDESK_TEST(KeptWorkTest)
#include "KeptWorkTest.moc"
