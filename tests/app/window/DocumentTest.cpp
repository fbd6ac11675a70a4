#include "engine/session/Workspace.h"
#include "tests/app/window/WindowFixture.h"

#include <QDirIterator>
#include <QProcess>

using namespace td;

namespace {

constexpr const char* victimVariable = "TENSORDESK_TEST_VICTIM";

QStringList filesBelow(const QString& folder, const QString& pattern) {
    QStringList files;
    for (QDirIterator each(folder, {pattern}, QDir::Files | QDir::Hidden, QDirIterator::Subdirectories);
         each.hasNext();) {
        files << each.next();
    }
    return files;
}

} // namespace

class DocumentTest : public QObject {
    Q_OBJECT

    static void waitUntilSaved(test::WindowFixture& user) {
        user.waitFor([&] { return !user.document.isSaving(); }, "the save");
    }

    static QString saveAs(test::WindowFixture& user, const QString& path) {
        user.useMenu("file.saveAs");
        user.answerFileDialog(path);
        waitUntilSaved(user);
        return path;
    }

    static void waitForAutosaves(const QString& settings, int count) {
        test::WindowFixture::waitFor([&] { return filesBelow(settings, "workspace.tdw").size() == count; },
                                     "autosaves");
    }

    // The process that is killed. It saves n = 1, autosaves n = 2, and then goes on saving, or autosaving, for ever.
    [[noreturn]] static void beTheVictim(const QString& folder, bool savesItself) {
        test::WindowFixture user(folder);
        user.run("n = 1\nbig = torch.ones(5_000_000)");
        saveAs(user, folder + "/work.tdw");
        user.run("n = 2");
        waitForAutosaves(folder, 1);
        QDir().mkdir(folder + "/ready");
        if (savesItself) {
            user.start("while True: pass");
        }
        while (true) {
            savesItself ? user.document.save(folder + "/work.tdw") : emit user.link.edited();
            waitUntilSaved(user);
            QTest::qWait(20);
        }
    }

private slots:
    void initTestCase() {
        if (const QString role = qEnvironmentVariable(victimVariable); !role.isEmpty()) {
            beTheVictim(QDir::currentPath(), role == "save");
        }
    }

    void savesListsWhatIsLeftOutAndOpensAgain() {
        test::WindowFixture user;
        user.run("x = torch.arange(3)\ntape = tf.GradientTape()");
        QCOMPARE(user.textOf("savedMark"), "Not saved");
        saveAs(user, user.scratch.filePath("first"));
        QCOMPARE(user.window.windowTitle(), "first.tdw – TensorDesk");
        QCOMPARE(user.textOf("savedMark"), "Saved");
        QVERIFY(user.transcript().contains("tape is left out"));

        user.useMenu("file.newWorkspace");
        QVERIFY(!user.variable("x"));
        user.useMenu("recent.first.tdw");
        QVERIFY(user.variable("x") && user.transcript().contains("Not in the file: tape"));
        user.useMenu("file.runHistory");
        QVERIFY(user.isShown("trustHistory") && user.textOf("historyCode").contains("tf.GradientTape()"));
        user.click("runWholeHistory");
        user.waitUntilIdle();
        QVERIFY(user.variable("tape"));
        QCOMPARE(user.window.windowTitle(), "first.tdw* – TensorDesk");
    }

    void asksBeforeLosingChanges() {
        test::WindowFixture user;
        user.run("x = 1");
        user.useMenu("file.newWorkspace");
        user.click("cancel");
        user.settle();
        QVERIFY(user.variable("x"));
        QVERIFY(!user.window.close());
        user.click("saveChanges");
        user.answerFileDialog(user.scratch.filePath("kept.tdw"));
        user.waitFor([&] { return !user.window.isVisible(); }, "the window to close");
        QVERIFY(QFile::exists(user.scratch.filePath("kept.tdw")));
    }

    void aFailedSaveOrOpenLosesNothing() {
        test::WindowFixture user;
        user.run("x = 1");
        user.document.save(user.scratch.filePath("no/such/folder.tdw"));
        QVERIFY(user.textOf("workspaceFailure").contains("folder.tdw"));
        user.click("dismissFailure");
        user.openWorkspace(QCoreApplication::applicationFilePath());
        user.click("discardChanges");
        user.find("workspaceFailure");
        QVERIFY(user.variable("x") && user.document.isChanged());
    }

    void savesWhileCodeRuns() {
        test::WindowFixture user;
        user.start("n = 0\nwhile True: n += 1");
        user.waitFor([&] { return user.variable("n"); }, "the loop");
        const QString path = saveAs(user, user.scratch.filePath("running.tdw"));
        QCOMPARE(user.link.state(), RunState::Running);
        user.openWorkspace(path);
        user.click("discardChanges");
        user.waitFor([&] { return !user.document.isChanged(); }, "the file");
        QVERIFY(user.variable("n"));
    }

    void twoWindowsKeepTheirOwnAutosaves() {
        const QTemporaryDir shared;
        test::WindowFixture first(shared.path());
        first.link.submit({"a = 1"});
        {
            test::WindowFixture second(shared.path());
            second.link.submit({"b = 2"});
            waitForAutosaves(shared.path(), 2);
            second.document.lookAround(shared.path());
            second.document.save(shared.filePath("b.tdw"));
            waitUntilSaved(second);
            QVERIFY(!second.document.leftAutosave());
        }
        waitForAutosaves(shared.path(), 1);
        Workspace kept;
        openWorkspace(kept, filesBelow(shared.path(), "workspace.tdw").front().toStdString());
        QCOMPARE(kept.printed("a"), "1");
    }

    void saysWhatItCannotKeep() {
        test::WindowFixture user(QCoreApplication::applicationFilePath() + "/home");
        user.document.lookAround(user.settings);
        user.waitFor([&] { return user.transcript().contains("there is no autosave"); }, "the warning");
        QVERIFY(user.transcript().contains("lesson progress will not be kept"));
    }

    void recoversAfterAKillDuring_data() {
        QTest::addColumn<QString>("role");
        QTest::newRow("a save") << "save";
        QTest::newRow("an autosave") << "autosave";
    }

    void recoversAfterAKillDuring() {
        QFETCH(QString, role);
        const QTemporaryDir folder;
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        environment.insert(victimVariable, role);
        environment.insert("TMPDIR", folder.path());
        environment.insert("TMP", folder.path());
        QProcess victim;
        victim.setProcessEnvironment(environment);
        victim.setWorkingDirectory(folder.path());
        victim.start(QCoreApplication::applicationFilePath(), {"DocumentTest"});
        test::WindowFixture::waitFor([&] { return QFile::exists(folder.filePath("ready")); }, "the victim");
        for (const QDeadlineTimer deadline(60'000); filesBelow(folder.path(), "*.part").isEmpty();) {
            QVERIFY(!deadline.hasExpired());
        }
        victim.kill();
        victim.waitForFinished();

        Workspace saved;
        openWorkspace(saved, folder.filePath("work.tdw").toStdString());
        QCOMPARE(saved.printed("big.sum().item()"), "5000000.0");
        test::WindowFixture user(folder.path());
        user.document.lookAround(user.settings);
        user.click("recover");
        user.waitFor([&] { return user.document.hasEdits(); }, "the recovery");
        QCOMPARE(user.variable("n")->brief, "2");
        QCOMPARE(user.window.windowTitle(), "work.tdw* – TensorDesk");
        user.useMenu("file.save");
        waitUntilSaved(user);
        if (role == "save" && user.isShown("changedOnDisk")) { // one of the victim's saves was newer than its autosave
            user.click("replaceChangedFile");
        }
        waitForAutosaves(folder.path(), 0);
    }
};

TENSORDESK_TEST(DocumentTest)
#include "DocumentTest.moc"
