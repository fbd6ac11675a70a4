#include "engine/notebook/NotebookFiles.h"
#include "tests/app/window/NotebookFixture.h"

using namespace td;

class NotebookFileTest : public QObject {
    Q_OBJECT

private slots:
    void anOpenedScriptWaitsRunsInItsFolderAndIsSaved() {
        test::NotebookFixture user;
        user.writeFile("number.txt", "6");
        const QString path = user.writeFile("sum.py", "\xEF\xBB\xBFtotal = int(open('number.txt').read())\r\n");
        user.open(path);
        QVERIFY(!user.variable("total"));
        user.keys("Shift+Return");
        user.waitUntilIdle();
        QCOMPARE(user.variable("total")->brief, "6");
        QVERIFY(user.notebook.count() == 1 && !user.notebook.hasEdits());
        user.write("total = 7");
        QVERIFY(user.window.windowTitle().startsWith("sum.py*"));
        user.save();
        QVERIFY(user.contentOf(path).contains("total = 7") && !user.notebook.hasEdits());
    }

    void figuresAreStoredAsPicturesAndExported() {
        test::NotebookFixture user;
        user.runCell("print('<b>bold')\nplt.plot([1, 4, 9])\nplt.show()");
        const QString path = user.scratch.filePath("plot.ipynb");
        user.useMenu("file.save");
        user.answerFileDialog(path);
        QTRY_COMPARE(user.notebook.path(), path);
        const std::string png =
            notebook::readNotebook(path.toStdString()).cells.at(0).outputs.at(1).content.at("image/png");
        QCOMPARE(QImage::fromData(QByteArray::fromStdString(png)).size(), QSize(640, 480));
        const auto exported = [&user](const QString& suffix) {
            const QString file = user.exportAs("plot", suffix);
            user.waitFor([&] { return QFile::exists(file); }, file);
            return user.contentOf(file);
        };
        const QByteArray page = exported("html");
        QVERIFY(page.contains("&lt;b&gt;bold") && !page.contains("<b>bold"));
        QVERIFY(page.contains(QByteArray::fromStdString(png).toBase64()));
        const QByteArray pdf = exported("pdf");
        QVERIFY(pdf.startsWith("%PDF") && pdf.contains("/Width 640"));
        QVERIFY(exported("py").contains("plt.plot([1, 4, 9])\n"));
    }

    void aDamagedFileIsRefusedAndTheNotebookStays() {
        test::NotebookFixture user;
        user.open(user.writeFile("good.py", "a = 1\n"));
        user.openWorkspace(user.writeFile("cut.ipynb", "{\"cells\": ["));
        QVERIFY(user.textOf("workspaceFailure").contains("cut.ipynb"));
        user.click("dismissFailure");
        user.openWorkspace(user.writeFile("huge.py", QByteArray("a = 1\n").repeated(200'000)));
        QVERIFY(user.textOf("workspaceFailure").contains("over 1 MB"));
        QCOMPARE(user.notebook.fileName(), "good.py");
    }

    void aChangeOnDiskIsReadUnlessThereAreEdits() {
        test::NotebookFixture user;
        const QString path = user.writeFile("shared.py", "a = 1\n");
        user.open(path);
        user.writeFile("shared.py", "a = 2\n");
        QTRY_VERIFY(user.sources()[0].startsWith("a = 2"));
        user.write("a = 3");
        user.writeFile("shared.py", "a = 4\n");
        QVERIFY(user.textOf("notebookNotice").contains("changed on disk"));
        user.save();
        QCOMPARE(user.contentOf(path), "a = 4\n");
        user.click("replaceChangedFile");
        QTRY_VERIFY(user.contentOf(path).startsWith("a = 3"));
    }

    void aDeletedFileCountsAsUnsaved() {
        test::NotebookFixture user;
        const QString path = user.writeFile("only.py", "a = 1\n");
        user.open(path);
        QVERIFY(QFile::remove(path));
        QVERIFY(user.textOf("notebookNotice").contains("no longer on disk"));
        QVERIFY(user.notebook.hasEdits());
        user.save();
        QCOMPARE(user.contentOf(path), "a = 1\n");
        QVERIFY(!user.isShown("notebookNotice"));
    }

    void aScriptSavedAsANotebookAutosavesItsOutputs() {
        const QTemporaryDir home;
        const QString path = home.filePath("grown.ipynb");
        {
            test::NotebookFixture user(home.path());
            user.open(user.writeFile("small.py", "1\n"));
            user.document.notebookFile().save(path);
            QTRY_COMPARE(user.notebook.path(), path);
            user.runCell("6 * 7");
        }
        test::NotebookFixture user(home.path());
        user.open(path);
        QCOMPARE(user.outputOf(0), "42");
    }

    void undoOfClearedOutputsKeepsWhatWasTypedSince() {
        test::NotebookFixture user;
        user.runCell("1 + 1");
        user.notebook.clearOutputs(0, 1);
        user.notebook.setSource(*user.notebook.at(0), "typed = 1");
        user.notebook.undo();
        QCOMPARE(user.sources()[0] + ' ' + user.outputOf(0), "typed = 1 2");
    }

    void mergedCellsKeepPicturesOfOneName() {
        OpenNotebook notebook;
        for (const char* bytes : {"second", "first"}) {
            notebook::Cell cell = newCell(notebook::Cell::Kind::Text, "![](attachment:image.png)");
            cell.attachments["image.png"]["image/png"] = bytes;
            notebook.insert(0, {cell});
        }
        notebook.merge(0, 2);
        const notebook::Cell& merged = notebook.at(0)->data;
        QCOMPARE(merged.source, "![](attachment:image.png)\n\n![](attachment:2-image.png)");
        QCOMPARE(merged.attachments.at("2-image.png").at("image/png"), "second");
    }

    void aStoppedCellIsStoredAsInterrupted() {
        test::NotebookFixture user;
        user.write("print('begun')\nwhile True:\n    pass");
        user.keys("Ctrl+Return");
        QTRY_COMPARE(user.outputOf(0), "begun\n");
        user.link.stop();
        user.waitUntilIdle();
        QCOMPARE(user.notebook.snapshot()().cells[0].outputs.back().errorClass, "KeyboardInterrupt");
    }

    void editsAreNotLostWithoutAQuestion() {
        test::NotebookFixture user;
        user.write("precious = 1");
        user.window.close();
        user.click("cancel");
        user.useMenu("file.newNotebook");
        user.click("cancel");
        QVERIFY(user.window.isVisible());
        QCOMPARE(user.sources(), QStringList("precious = 1"));
        user.useMenu("file.newNotebook");
        user.click("discardChanges");
        QTRY_VERIFY(user.notebook.isBlank());
    }

    void editsOfAWindowThatWasNotClosedComeBackWithTheirFile() {
        const QTemporaryDir home;
        QFile script(home.filePath("work.py"));
        QVERIFY(script.open(QIODevice::WriteOnly) && script.write("a = 1\n") > 0);
        script.close();
        {
            test::NotebookFixture user(home.path());
            user.open(script.fileName());
            user.write("a = 2");
        }
        test::NotebookFixture user(home.path());
        user.open(script.fileName());
        QVERIFY(user.sources()[0].startsWith("a = 2") && user.notebook.hasEdits());
        user.save();
        QVERIFY(user.contentOf(script.fileName()).startsWith("a = 2"));
    }

    void theLastSessionComesBackWithItsVariables() {
        const QTemporaryDir home;
        {
            test::NotebookFixture user(home.path());
            user.runCell("weight = 6 * 7\nweight");
            user.window.close();
            user.click("saveChanges");
            user.answerFileDialog(home.filePath("work.ipynb"));
            QTRY_VERIFY(!user.window.isVisible());
        }
        test::NotebookFixture user(home.path());
        user.openPage("lessons");
        user.window.comeBack();
        user.document.lookAround(home.path());
        QTRY_VERIFY(user.notebook.fileName() == "work.ipynb" && user.variable("weight"));
        QCOMPARE(user.outputOf(0), "42");
        QCOMPARE(user.currentPage(), "notebook");
        QVERIFY(!user.isShown("recoveryQuestion"));
        user.settle();
        QCOMPARE(user.notebook.nextRunNumber(), 2);
    }
};

TENSORDESK_TEST(NotebookFileTest)
#include "NotebookFileTest.moc"
