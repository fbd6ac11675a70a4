#include "engine/base/TextPieces.h"
#include "engine/io/Files.h"
#include "engine/script/host/Interpreter.h"
#include "engine/session/archive/Replay.h"
#include "engine/session/archive/WorkspaceFile.h"
#include "tests/engine/session/RecordingWorkspace.h"
#include "tests/support/ScratchFolder.h"
#include "tests/support/TestProgram.h"

#include <QRegularExpression>

#include <random>

using namespace td;

// A reopened workspace does what it would have done had it never been closed.
class ReopeningTest : public QObject {
    Q_OBJECT

    test::ScratchFolder folder;
    const FilePath file = folder / "saved.tdw";

    OpenedWorkspace reopen(test::RecordingWorkspace& user, FileTrust trust = FileTrust::Restricted) {
        writeWorkspace(file, packWorkspace(user.workspace));
        return openWorkspace(user.workspace, file, trust);
    }

    static QString printedBy(test::RecordingWorkspace& user, const QString& code) {
        user.output.clear();
        const Outcome outcome = user.type(code.toStdString());
        return QString::fromStdString(outcome.error ? std::string("FAILED: ") + outcome.error->what() : user.output);
    }

    // Each is "=== name", the code before the save, "---" and the code after it.
    static void addScenarios() {
        QTest::addColumn<QString>("before");
        QTest::addColumn<QString>("after");
        const std::string text =
            io::readFile(test::sourceFolder() / "tests/engine/session/archive/reopening.scenarios");
        for (const QString& scenario : QString::fromStdString(text).split("=== ", Qt::SkipEmptyParts)) {
            const QString code = scenario.section('\n', 1);
            QTest::newRow(qPrintable(scenario.section('\n', 0, 0)))
                << code.section("---\n", 0, 0) << code.section("---\n", 1);
        }
    }

    std::string savingCode(const char* name) const { return "np.save('" + (folder / name).string() + "', np.ones(1))"; }

private slots:
    void goesOnAsIfNeverClosed_data() { addScenarios(); }

    void goesOnAsIfNeverClosed() {
        QFETCH(QString, before);
        QFETCH(QString, after);
        test::RecordingWorkspace author;
        const QString start = printedBy(author, before);
        QVERIFY2(!start.startsWith("FAILED"), qPrintable(start));
        writeWorkspace(file, packWorkspace(author.workspace));
        const QString expected = printedBy(author, after);
        QVERIFY2(!expected.isEmpty() && !expected.startsWith("FAILED"), qPrintable(expected));

        test::RecordingWorkspace user;
        openWorkspace(user.workspace, file);
        const OpenedWorkspace opened = reopen(user);
        QCOMPARE(QString::fromStdString(joined(opened.leftOut, " ")), "");
        QVERIFY2(opened.notes.empty(), opened.notes.empty() ? "" : opened.notes[0].worded().c_str());
        QCOMPARE(user.output, "");
        QCOMPARE(printedBy(user, after), expected);
    }

    void aChangedFileOpensOrIsRefusedAndRunsNothing_data() { addScenarios(); }

    void aChangedFileOpensOrIsRefusedAndRunsNothing() {
        QFETCH(QString, before);
        test::RecordingWorkspace user;
        user.type(before.replace("5000", "150").toStdString());
        PackedWorkspace packed = packWorkspace(user.workspace);
        const QString manifest = QString::fromStdString(packed.manifest);
        const qsizetype first = manifest.indexOf("\"objects\":");
        const qsizetype last = manifest.indexOf("\"printing\":");
        std::mt19937 random(5);
        const int rounds = std::max(8, qEnvironmentVariableIntValue("TENSORDESK_TEST_ROUNDS"));
        for (int round = 0; round < rounds; ++round) {
            static const QRegularExpression wholeNumber(R"((?<=[:,\[])\d+(?=[,\]}]))");
            const auto number = wholeNumber.match(manifest, first + random() % (last - first));
            packed.manifest =
                QString(manifest)
                    .replace(number.capturedStart(), number.capturedLength(), QString::number(random() % 40))
                    .toStdString();
            writeWorkspace(file, packed);
            user.output.clear();
            const auto error = test::errorOf([&] { openWorkspace(user.workspace, file); });
            QVERIFY2(!error || QString(error->what()).contains("saved.tdw"), error ? error->what() : "");
            QCOMPARE(user.output, "");
            user.workspace.variables();
            packWorkspace(user.workspace);
        }
    }

    void whatCannotBeStoredLeavesItsOwnerWhole() {
        test::RecordingWorkspace user;
        user.type("tape = tf.GradientTape()\nm = torch.nn.Linear(1, 1)\nm.log = [1, tf.GradientTape()]\n"
                  "m.tape = tf.GradientTape()\ndef f(v, t=tf.GradientTape()):\n    return v");
        QCOMPARE(packWorkspace(user.workspace).notes.size(), 4);
        QCOMPARE(reopen(user).leftOut,
                 (std::vector<std::string>{"f[GradientTape]", "m.log[GradientTape]", "m.tape", "tape"}));
        QCOMPARE(user.show("print(m.log, f(2), m.weight.shape)"),
                 "[1, <GradientTape, not saved>] 2 torch.Size([1, 1])\n");
        QVERIFY(printedBy(user, "m.tape.watch").contains("could not hold"));
        QCOMPARE(reopen(user).leftOut.size(), 3);
    }

    void aLearnersModuleComesBackWithoutItsFile() {
        folder.write(
            "helpers.py",
            "print('imported')\nrate = 2\nclass Scale:\n    def __call__(self, v):\n        return rate * v\n");
        test::RecordingWorkspace user;
        user.workspace.interpreter().setScriptFile(folder / "main.py");
        user.type("import helpers\nscale = helpers.Scale()\nhelpers.rate = 3\nrate = 100\ndef later():\n    import "
                  "helpers\n    return helpers.rate");
        std::filesystem::remove(folder / "helpers.py");
        user.output.clear();
        reopen(user);
        QCOMPARE(user.output, "");
        QCOMPARE(user.show("print(scale(2), type(scale), later())"), "6 <class 'helpers.Scale'> 3\n");
        QCOMPARE(user.show("import helpers"), "ModuleNotFoundError");
        trustOpenedCode(user.workspace);
        QCOMPARE(user.show("import helpers as again\nprint(again is helpers)"), "True\n");
    }

    void storedCodeUsesNoFileUntilTrusted() {
        test::RecordingWorkspace user;
        user.type("import functools\ndef write():\n    " + savingCode("own.npy") + "\nleft = functools.partial(" +
                  replacedAll(savingCode("left.npy"), "save(", "save, "));
        user.workspace.run({"def taught():\n    " + savingCode("lesson.npy"), Origin::Lesson});
        QCOMPARE(reopen(user).untrustedCode->size(), 1);
        for (const FileTrust trust : {FileTrust::AsStored, FileTrust::Restricted}) {
            QVERIFY(reopen(user, trust).untrustedCode);
            QVERIFY(printedBy(user, "write()").contains("until you trust it"));
            QCOMPARE(user.show("left()"), "PermissionError");
            QCOMPARE(user.show(savingCode("typed.npy")), "");
        }
        QVERIFY(!exists(folder / "own.npy") && !exists(folder / "left.npy"));
        trustOpenedCode(user.workspace);
        QCOMPARE(user.show("write()"), "");
        QVERIFY(!reopen(user, FileTrust::AsStored).untrustedCode);
        QCOMPARE(user.show("write()"), "");
        QCOMPARE(user.show("taught()"), "PermissionError");
        QCOMPARE(user.show("left()"), "PermissionError");
    }

    void aChangedLibraryWritesNothingUntilTrusted() {
        test::RecordingWorkspace user;
        user.type("import os, pathlib\nos.environ['A'] = 'b'\npathlib.Path.undone = 1");
        user.workspace.undo();
        reopen(user);
        QCOMPARE(user.show(savingCode("unchanged.npy")), "");
        user.type("pathlib.Path.__fspath__ = lambda self: 'elsewhere'");
        for (const FileTrust trust : {FileTrust::Restricted, FileTrust::AsStored}) {
            QVERIFY(reopen(user, trust).untrustedCode);
            QVERIFY(printedBy(user, savingCode("changed.npy").c_str()).contains("has changed TensorDesk's library"));
        }
        trustOpenedCode(user.workspace);
        QCOMPARE(user.show(savingCode("changed.npy")), "");
    }

    void aRecoveredWorkspaceKeepsItsWorkingFolder() {
        test::RecordingWorkspace user;
        user.type("import os\nos.chdir('" + file.parent_path().string() + "')");
        const std::string before = user.show("os.getcwd()");
        writeWorkspace(file, packWorkspace(user.workspace, {.target = file, .isAutosave = true}));
        openWorkspace(user.workspace, file, FileTrust::AsStored);
        QCOMPARE(user.show("os.getcwd()"), before);
    }

    void theHistoryRunsAgainFromTheFirstSettings() {
        test::RecordingWorkspace user;
        user.type("y = torch.ones(1, requires_grad=True) * 2\ntorch.set_default_dtype(torch.float64)\n"
                  "torch.set_grad_enabled(False)");
        reopen(user);
        QVERIFY(!user.workspace.runAgain(replayOf(user.workspace).statements).error);
        QCOMPARE(user.show("print(y.dtype, y.requires_grad, torch.is_grad_enabled())"), "torch.float32 True False\n");
    }

    void aStoredNativeFunctionIsRestrictedToo() {
        test::RecordingWorkspace user;
        user.type("import functools\nleft = functools.partial(" +
                  replacedAll(savingCode("native.npy"), "save(", "save, "));
        reopen(user);
        QVERIFY(printedBy(user, "left()").contains("until you trust it"));
        trustOpenedCode(user.workspace);
        QCOMPARE(user.show("left()"), "");
        QVERIFY(exists(folder / "native.npy"));
    }
};

TENSORDESK_TEST(ReopeningTest)
#include "ReopeningTest.moc"
