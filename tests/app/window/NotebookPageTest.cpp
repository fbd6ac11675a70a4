#include "tests/app/window/NotebookFixture.h"
#include "widgets/notebook/CellView.h"

#include <QScrollBar>

using namespace td;

class NotebookPageTest : public QObject {
    Q_OBJECT

private slots:
    void outputBelongsToItsCellAndNotToTheConsole() {
        test::NotebookFixture user;
        user.runCell("print('first')\n1 + 1\n6 * 7");
        user.runCell("plt.plot([1, 4, 9])\nplt.show()");
        QCOMPARE(user.outputOf(0), "first\n42");
        QCOMPARE(user.cell(1).runNumber, 2);
        QCOMPARE(user.notebook.count(), 3);
        QVERIFY(user.list().isAncestorOf(user.find("figure")));
        QVERIFY(!user.isShown("figureChooser"));
        QVERIFY(!user.window.findChild<QPlainTextEdit*>("transcript")->toPlainText().contains("first"));
    }

    void anAnimationLeavesItsLastFrame() {
        test::NotebookFixture user;
        user.runCell("for i in range(3):\n    plt.plot([i])\n    plt.pause(0.01)");
        QCOMPARE(user.cell(0).outputs.size(), 1U);
        user.runCell("from IPython import display\nfig, ax = plt.subplots()\nfor i in range(3):\n"
                     "    print(i)\n    display.display(fig)\n    display.clear_output(wait=True)\nprint('end')");
        QCOMPARE(user.cell(1).outputs.size(), 2U);
        QCOMPARE(user.cell(1).outputs[0].content.at("text/plain"), "end\n");
        user.runCell("fig");
        QCOMPARE(user.cell(2).outputs.size(), 1U);
    }

    void anErrorDropsTheQueueAndCanBeUndone() {
        test::NotebookFixture user;
        user.writeCells({"a = 1", "a = 2\nprint(mising)", "b = 3"});
        user.click("runAllCells");
        user.waitUntilIdle();
        QVERIFY(user.textOf("cellMessage").contains("at line 2"));
        QVERIFY(!user.variable("b") && user.notebook.at(2)->state == LiveCell::State::Idle);
        QCOMPARE(user.list().viewOf(user.notebook.at(1).get())->editor()->extraSelections().at(0).cursor.selectedText(),
                 "mising");
        QCOMPARE(user.variable("a")->brief, "2");
        user.click("undoCell");
        QTRY_COMPARE(user.variable("a")->brief, "1");
        QVERIFY(!user.isShown("undoCell"));
    }

    void aLoopDrawsItsLossUntilItIsStopped() {
        test::NotebookFixture user;
        user.writeCells({"n = 0\nwhile True:\n    n += 1\n    loss = 1 / n", "after = 1"});
        user.click("runAllCells");
        QVERIFY(user.list().isAncestorOf(user.find("curves")));
        user.keys("Esc, Esc");
        user.settle();
        QCOMPARE(user.link.state(), RunState::Running);
        QCOMPARE(user.notebook.at(1)->state, LiveCell::State::Queued);
        user.keys("I, I");
        user.waitUntilIdle();
        QVERIFY(user.variable("n") && !user.variable("after"));
        QCOMPARE(user.currentPage(), "notebook");
    }

    void jupytersKeysChangeCellsAndUndoTakesEachBack() {
        test::NotebookFixture user;
        user.writeCells({"a", "b", "c"});
        const std::pair<QString, QStringList> steps[] = {
            {"Esc, K, D, D", {"a", "c"}},       {"A", {"a", "", "c"}},
            {"Ctrl+Shift+Up", {"", "a", "c"}},  {"J, Shift+M", {"", "a\n\nc"}},
            {"C, V", {"", "a\n\nc", "a\n\nc"}}, {"Return, Ctrl+End, Home, Ctrl+Shift+-, Esc", {"", "a\n\nc", "a", "c"}},
            {"Shift+Up, X", {"", "a\n\nc"}}};
        QList<QStringList> before;
        for (const auto& [keys, sources] : steps) {
            before << user.sources();
            user.keys(keys);
            QCOMPARE(user.sources(), sources);
        }
        while (!before.isEmpty()) {
            user.keys("Z");
            QCOMPARE(user.sources(), before.takeLast());
        }
        user.keys("Shift+Z, Home, 2, Ctrl+Return");
        QCOMPARE(user.sources(), QStringList({"## a", "c"}));
        QCOMPARE(user.textOf("cellText").trimmed(), "a");
    }

    void theEditorIndentsCommentsAndCompletes() {
        test::NotebookFixture user;
        user.type("cellEditor", "if True:\nx = torch.linsp");
        user.keys("Tab");
        QTRY_COMPARE(user.sources()[0], "if True:\n    x = torch.linspace");
        user.keys("(");
        QTRY_VERIFY(user.textOf("notebookHelp").startsWith("linspace("));
        user.keys("Ctrl+A, Ctrl+/");
        QCOMPARE(user.sources()[0], "# if True:\n#     x = torch.linspace(");
        user.keys("Ctrl+/, Tab");
        QCOMPARE(user.sources()[0], "    if True:\n        x = torch.linspace(");
        user.keys("Ctrl+Z");
        QCOMPARE(user.sources()[0], "if True:\n    x = torch.linspace(");
    }

    void outputAtTheFootOfThePageComesIntoSight() {
        test::NotebookFixture user;
        user.write(QString("a = 1\n").repeated(60) + "print('x\\n' * 5)");
        user.settle();
        user.keys("Ctrl+Return");
        user.waitUntilIdle();
        const QWidget* output = user.find("cellOutput");
        QTRY_COMPARE(output->visibleRegion().boundingRect().height(), output->height());
    }

    void aSelectionRunsAlone() {
        test::NotebookFixture user;
        user.write("a = 1\nif a:\n    b = 2");
        user.keys("Ctrl+Shift+Return");
        user.waitUntilIdle();
        QVERIFY(user.variable("b") && !user.variable("a"));
    }

    void enterInTheMiddleOfAChineseWordRunsNothing() {
        test::NotebookFixture user;
        user.write("a = 1 # ");
        QInputMethodEvent composing("zhang", {});
        QApplication::sendEvent(user.find("cellEditor"), &composing);
        user.keys("Shift+Return");
        user.waitUntilIdle();
        QVERIFY(!user.variable("a"));
        QInputMethodEvent chosen;
        chosen.setCommitString("张量");
        QApplication::sendEvent(user.find("cellEditor"), &chosen);
        QCOMPARE(user.sources(), QStringList("a = 1 # 张量"));
    }

    void findAndReplaceReachEveryCell() {
        test::NotebookFixture user;
        user.writeCells({"lr = 1", "x = 2", "print(lr, LR)"});
        user.keys("Ctrl+F");
        user.type("findText", "lr");
        QCOMPARE(user.textOf("findCount"), "3 found");
        user.keys("Return");
        QCOMPARE(user.list().current(), 0);
        user.type("replacementText", "rate");
        user.click("replaceOne");
        QCOMPARE(user.sources()[0], "rate = 1");
        user.click("matchCase");
        user.click("replaceAll");
        QCOMPARE(user.sources()[2], "print(rate, LR)");
    }

    void codeFromElsewhereBecomesACellThatWaits() {
        test::NotebookFixture user;
        user.run("a = 5");
        user.useMenu("edit.sendToNotebook");
        QCOMPARE(user.sources()[0], "a = 5");
        user.window.openPage("train", "regression");
        user.click("showCode");
        user.click("sendScript");
        QCOMPARE(user.currentPage(), "notebook");
        QVERIFY(user.sources()[1].contains("backward()") && !user.cell(1).runNumber);
    }

    void aLongNotebookHasWidgetsOnlyInSightAndSurvivesANewLook() {
        test::NotebookFixture user;
        QByteArray script;
        for (int index = 0; index < 500; ++index) {
            script += "# %%\nx = " + QByteArray::number(index) + "\n";
        }
        user.open(user.writeFile("long.py", script));
        QScrollBar* bar = user.list().verticalScrollBar();
        bar->setValue(bar->maximum() / 2);
        QVERIFY(user.list().views().size() < 30);
        user.keys("End");
        user.useMenu("theme.dark");
        user.settle();
        QCOMPARE(user.list().current(), 499);
        const CellView* last = user.list().viewOf(user.notebook.at(499).get());
        QVERIFY(last && user.list().rect().contains(last->geometry()));
        user.useMenu("theme.light");
    }
};

TENSORDESK_TEST(NotebookPageTest)
#include "NotebookPageTest.moc"
