#include "tests/engine/session/RecordingWorkspace.h"
#include "tests/support/ScratchFolder.h"
#include "tests/support/TestProgram.h"

#include <QRegularExpression>

using namespace td;

class CellTest : public QObject {
    Q_OBJECT

    static Outcome runCell(test::RecordingWorkspace& desk, const std::string& code, const std::string& folder = "") {
        desk.output.clear();
        return desk.workspace.run({.code = code, .origin = Origin::Cell, .folder = folder});
    }
    static bool matches(const std::string& text, const char* pattern) {
        return QRegularExpression(QRegularExpression::anchoredPattern(pattern)).match(text.c_str()).hasMatch();
    }

private slots:
    void showsOnlyItsLastValue() {
        test::RecordingWorkspace desk;
        QCOMPARE(runCell(desk, "1\nprint(2)\n'a;'  # b;\n").value, "'a;'");
        QCOMPARE(desk.output, "2\n");
        QCOMPARE(runCell(desk, "\n  if True:\n    y = 4\n  y").value, "4");
        QCOMPARE(runCell(desk, "    # note\nif True:\n    y = '''a\n    b'''\ny").value, "'a\\n    b'");
        for (const char* code :
             {"3;  # quiet", "3\nx = 1", "plt.plot([1])", "torch.manual_seed(0)", "", "if True: 3"}) {
            const Outcome outcome = runCell(desk, code);
            QVERIFY2(!outcome.error && outcome.value.empty(), code);
        }
    }

    void displayNeedsNoImportAndTheHistoryGetsOne() {
        test::RecordingWorkspace desk;
        QCOMPARE(desk.show("display(1)"), "NameError");
        QVERIFY(!runCell(desk, "def show(x):\n    display(x)\nshow('a')").error);
        QCOMPARE(desk.output, "'a'\n");
        QVERIFY(desk.workspace.historyAsPython().find("from IPython.display import display\ndef") != std::string::npos);
        runCell(desk, "display = 3");
        QCOMPARE(runCell(desk, "display").value, "3");
    }

    void anUnderscoreIsTheLastResultShown() {
        test::RecordingWorkspace desk;
        QCOMPARE(runCell(desk, "_").error->className, "NameError");
        QCOMPARE(runCell(desk, "6 * 7").stepsKept, 0);
        runCell(desk, "1;");
        QCOMPARE(runCell(desk, "_ + 1").value, "43");
        QCOMPARE(runCell(desk, "_").value, "43");
        runCell(desk, "for _ in range(3): pass\n9");
        QCOMPARE(runCell(desk, "_").value, "2");
    }

    void aFailedAssertionPointsToTheSample() {
        test::RecordingWorkspace desk;
        QVERIFY(runCell(desk, "assert 0.7 < 0.5, 0.7").error->hint.empty());
        runCell(desk, "tf.keras.datasets.mnist.load_data()");
        QVERIFY(
            matches(runCell(desk, "assert 0.7 < 0.5, 0.7").error->hint.worded(), ".*MNIST sample may be too small.*"));
    }

    void isOneUndoStepEvenWithAnError() {
        test::RecordingWorkspace desk;
        runCell(desk, "a = 1");
        QCOMPARE(runCell(desk, "%matplotlib inline\na = 2\nb = 3\nc").error->trace[0].line, 4);
        QCOMPARE(desk.workspace.printed("a, b"), "(2, 3)");
        desk.workspace.undo();
        QCOMPARE(desk.show("a"), "1\n");
        QCOMPARE(desk.show("b"), "NameError");
    }

    void passesOverWhatIsNotPython() {
        test::RecordingWorkspace desk;
        const Outcome outcome = runCell(
            desk, "!pip install a \\\n  b\npip install c\nif True:\n    !ls\ns = '''\n%x\n'''\npip = (7\n% 4)\ns, pip");
        QCOMPARE(outcome.value, "('\\n%x\\n', 3)");
        QCOMPARE(std::ranges::count(desk.notices, '\n'), 3);
        QVERIFY(!runCell(desk, "%%bash\necho 'a\nrm -r b").error);
        QVERIFY(desk.workspace.historyAsPython().find("\n# !pip install a") != std::string::npos);
    }

    void timesLinesAndCells() {
        constexpr const char* times = "CPU times: total: [\\d.]+ .?s\nWall time: [\\d.]+ .?s\n";
        test::RecordingWorkspace desk;
        QCOMPARE(runCell(desk, "x = 1\n%time x += 1\n%time x * 2").value, "4");
        QVERIFY2(matches(desk.output, qPrintable(QString("(%1){2}").arg(times))), desk.output.c_str());
        QCOMPARE(runCell(desk, "%%time\nx = 5\nx").value, "5");
        QVERIFY(matches(desk.output, times));
        runCell(desk, "seen = []\n%timeit -n 3 -r2 x = seen.append(1)\nprint(len(seen), x)");
        QVERIFY2(matches(desk.output, ".+ ± .+ per loop \\(mean ± std. dev. of 2 runs, 3 loops each\\)\n6 5\n"),
                 desk.output.c_str());
        runCell(desk, "%%timeit -n1000 -r1 seen = []\nfor n in range(2):\n    seen.append(n)");
        QVERIFY(desk.output.ends_with("1 run, 1,000 loops each)\n"));
        QCOMPARE(desk.show("len(seen)"), "2000\n");
    }

    void aQuestionMarkAsksForHelp() {
        test::RecordingWorkspace desk;
        runCell(desk, "def area(side: int, times=2):\n    'Of a square.'\narea?");
        QCOMPARE(desk.output, "area(side, times=2)\n    Of a square.\n");
        runCell(desk, "?torch.zeros");
        QVERIFY(desk.output.starts_with("zeros(*size"));
    }

    void relativePathsStartAtItsFolder() {
        test::RecordingWorkspace desk;
        const test::ScratchFolder scratch;
        const std::string folder = scratch.path().string();
        runCell(desk, "%%writefile own.py\nname = '名'", folder);
        QCOMPARE(runCell(desk, "import os, own\nos.mkdir('in')\n%cd in\nown.name", folder).value, "'名'");
        runCell(desk, "open('a.txt', 'w').write('b')", folder);
        QCOMPARE(scratch.read("in/a.txt"), "b");
    }

    void drawsProgressBarsOnlyInCells() {
        constexpr const char* loop =
            "from tqdm.auto import tqdm\nbar = tqdm(range(4), desc='epoch')\nfor n in bar: bar.set_postfix(loss=n / 7)";
        test::RecordingWorkspace desk;
        QVERIFY(!desk.type(loop).error && desk.notices.empty());
        runCell(desk, loop);
        QVERIFY2(matches(desk.notices.substr(desk.notices.rfind('\r') + 1),
                         "epoch: 100%\\|█{20}\\| 4/4 \\[.*, loss=0.429\\] *\n"),
                 desk.notices.c_str());
    }
};

TENSORDESK_TEST(CellTest)

#include "CellTest.moc"
