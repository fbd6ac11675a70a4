#include "tests/app/window/NotebookFixture.h"
#include "widgets/notebook/CellView.h"
#include "widgets/notebook/insight/CellInsight.h"

#include <QSignalSpy>
#include <QTextBlock>

using namespace td;

class NotebookInsightTest : public QObject {
    Q_OBJECT

    static constexpr const char* function = "def f(x):\n    h = x @ torch.ones(2, 5)\n    return h + 1";

    static void runAt(test::NotebookFixture& desk, int index) {
        desk.list().edit(index);
        desk.keys("Ctrl+Return");
        desk.waitUntilIdle();
    }
    static QString warningOf(test::NotebookFixture& desk, int index) {
        desk.settle();
        return desk.list().openEditor(index)->accessibleDescription();
    }
    static void clickText(test::NotebookFixture& desk, int index, const QString& words) {
        CodeEditor* editor = desk.list().edit(index);
        QTextCursor cursor = editor->document()->find(words);
        cursor.setPosition(cursor.selectionEnd() - 1);
        QTest::mouseClick(editor->viewport(), Qt::LeftButton, {}, editor->cursorRect(cursor).center());
        desk.settle();
    }
    static void waitForPause(test::NotebookFixture& desk, const QString& words) {
        desk.waitFor([&] { return desk.isShown("stepperWords") && desk.textOf("stepperWords").startsWith(words); },
                     words);
        desk.settle();
    }
    static void keepPicture(test::NotebookFixture& desk, const QString& name) {
        if (const QString folder = qEnvironmentVariable("TENSORDESK_TEST_PICTURES"); !folder.isEmpty()) {
            desk.window.grab().save(folder + "/notebook-" + name + ".png");
        }
    }

private slots:
    void followsLinesThroughEdits() {
        const LineMap places({"a", "b", "c", "d", "e"}, {"new", "a", "b2", "c", "e"});
        QCOMPARE(places.unchanged(1), 2);
        QCOMPARE(places.unchanged(2), 0);
        QCOMPARE(places.nearest(2), 3);
        QCOMPARE(places.unchanged(3), 4);
        QCOMPARE(places.unchanged(4), 0);
        QCOMPARE(places.unchanged(5), 5);
    }

    void marksCellsWhoseInputsChanged() {
        test::NotebookFixture desk;
        desk.writeCells({"x = torch.rand(3, 2)", "y = x.sum(1)\nloss = y.mean()", "x += 1"});
        desk.click("runAllCells");
        desk.waitFor([&] { return desk.cell(2).runNumber.has_value(); }, "the last cell");
        desk.waitUntilIdle();
        QCOMPARE(warningOf(desk, 1), "");
        QCOMPARE(insightOf(*desk.notebook.at(1)).run.notes.at(0).shape, std::vector<std::int64_t>{3});
        runAt(desk, 0);
        QCOMPARE(warningOf(desk, 1), "x has changed since this ran");
        keepPicture(desk, "stale");
        runAt(desk, 1);
        QCOMPARE(warningOf(desk, 1), "");
        desk.run("x[0, 0] = 5");
        QCOMPARE(warningOf(desk, 1), "x has changed since this ran");
        desk.link.undo();
        QCOMPARE(warningOf(desk, 1), "");
    }

    void rewinds() {
        test::NotebookFixture desk;
        desk.runCell("n = 1");
        desk.runCell("n += 1\ntorch.rand(2)");
        desk.runCell("n *= 10");
        const QString drawn = desk.outputOf(1);
        desk.click("rewindToCell");
        QVERIFY(desk.textOf("notebookNotice").startsWith("This cell has not run"));
        desk.list().edit(1);
        desk.click("rewindToCell");
        QCOMPARE(warningOf(desk, 2), "This run has been undone");
        QCOMPARE(desk.variable("n")->brief, "1");
        QCOMPARE(warningOf(desk, 0), "");
        runAt(desk, 1);
        QCOMPARE(desk.outputOf(1), drawn);
    }

    void opensAClickedName() {
        test::NotebookFixture desk;
        desk.runCell("layer = torch.nn.Linear(2, 3)\nout = layer.weight * 2\nout.sum()");
        clickText(desk, 0, "torch");
        QVERIFY(!desk.isShown("sidePanel"));
        clickText(desk, 0, "layer.weight");
        QVERIFY(desk.textOf("sideName").startsWith("layer.weight   3 × 2"));
        clickText(desk, 0, "out.sum");
        QVERIFY(desk.textOf("sideName").startsWith("out   3 × 2"));
        keepPicture(desk, "values");
        desk.click("gradientsView");
        desk.settle();
        keepPicture(desk, "gradients");
        desk.click("madeView");
        QVERIFY(desk.find("madeCanvas"));
        desk.click("closeSidePanel");
        QVERIFY(!desk.isShown("sidePanel"));
    }

    void showsTheLocalsOfAFailedCall() {
        test::NotebookFixture desk;
        desk.runCell(function);
        desk.runCell("f(torch.ones(4, 3))");
        QVERIFY(!desk.variable("x"));
        desk.click("inspectLocals");
        desk.settle();
        QCOMPARE(desk.variable("x")->shape, (std::vector<std::int64_t>{4, 3}));
        keepPicture(desk, "failed");
        QCOMPARE(desk.link.submit({"x[0, 0] = 2", Origin::Form}), 0);
        desk.run("pass");
        QVERIFY(!desk.variable("x") && !desk.isShown("stepper"));
    }

    void pausesAndSteps() {
        test::NotebookFixture desk;
        desk.runCell(function);
        desk.list().edit(0);
        desk.keys("Ctrl+Home, Down, F9");
        desk.list().edit(1);
        desk.write("for n in (3, 4):\n    y = f(torch.ones(n, 2))");
        desk.keys("Ctrl+Return");
        waitForPause(desk, "Paused before line 2, in f.");
        QCOMPARE(desk.variable("x")->shape[0], 3);
        QCOMPARE(desk.link.submit({"x = 1"}), 0);
        desk.click("stepOver");
        waitForPause(desk, "Paused before line 3, in f.");
        QVERIFY(desk.textOf("sideName").startsWith("h   3 × 5") && desk.isShown("madeCanvas"));
        keepPicture(desk, "paused");
        desk.click("continueCell");
        waitForPause(desk, "Paused before line 2, in f.");
        QCOMPARE(desk.variable("x")->shape[0], 4);
        desk.click("stopCells");
        desk.waitUntilIdle();
        QVERIFY(!desk.variable("x") && !desk.isShown("stepper"));
        QCOMPARE(desk.list().current(), 1);

        desk.list().edit(0);
        desk.keys("Ctrl+Home, Down, F9");
        desk.list().edit(1);
        desk.click("stepCell");
        waitForPause(desk, "Paused before line 1.");
        desk.keys("F5");
        desk.waitUntilIdle();
        QCOMPARE(desk.variable("y")->shape[0], 4);
    }
};

TENSORDESK_TEST(NotebookInsightTest)

#include "NotebookInsightTest.moc"
