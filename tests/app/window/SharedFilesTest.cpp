#include "engine/session/Workspace.h"
#include "tests/app/window/WindowFixture.h"
#include "widgets/controls/Wording.h"

#include <QDir>
#include <QSysInfo>
#include <QUuid>

using namespace td;

// Two windows on one file, and two computers on one home folder.
class SharedFilesTest : public QObject {
    Q_OBJECT

    static void write(const QString& path, const QByteArray& content) {
        QFile file(path);
        QVERIFY(file.open(QIODevice::WriteOnly) && file.write(content) == content.size());
    }

    static void saveElsewhere(const QString& path, const std::string& code, const PackingOptions& options = {}) {
        Workspace other;
        other.run({code});
        writeWorkspace(toPath(path), packWorkspace(other, options));
    }

    static std::string nIn(const QString& path) {
        Workspace saved;
        openWorkspace(saved, toPath(path));
        return saved.printed("n");
    }

    static void waitUntilSaved(test::WindowFixture& user) {
        user.waitFor([&] { return !user.document.isSaving(); }, "the save");
    }

    static void open(test::WindowFixture& user, const QString& path) {
        user.openWorkspace(path);
        user.waitFor([&] { return user.document.path() == path; }, "the file");
    }

    // The autosave of a window on a computer that was set up from the same image, and whose clock is `daysAhead`.
    static QString leaveForeignAutosave(const QString& settings, const std::string& code, int daysAhead) {
        const QString folder = settings + "/autosave/" + QUuid::createUuid().toString(QUuid::WithoutBraces);
        QDir().mkpath(folder);
        saveElsewhere(folder + "/workspace.tdw", code);
        write(folder + ".lock", "4242\ntensordesk\nanother-seat\n" + QSysInfo::machineUniqueId() + "\nanother-boot\n");
        write(folder + ".pulse", "0");
        for (const char* suffix : {"/workspace.tdw", ".lock", ".pulse"}) {
            QFile file(folder + suffix);
            file.open(QIODevice::ReadWrite);
            file.setFileTime(QDateTime::currentDateTime().addDays(daysAhead), QFile::FileModificationTime);
        }
        return folder;
    }

    static QStringList autosavesIn(const QString& settings) {
        QStringList folders;
        for (const QFileInfo& each : QDir(settings + "/autosave").entryInfoList(QDir::Dirs | QDir::NoDotAndDotDot)) {
            folders << (QFile::exists(each.filePath() + "/workspace.tdw") ? QStringList(each.filePath())
                                                                          : QStringList());
        }
        return folders;
    }

private slots:
    void asksBeforeReplacingAnotherWindowsSave() {
        test::WindowFixture user;
        const QString path = user.scratch.filePath("work.tdw");
        saveElsewhere(path, "n = 0");
        open(user, path);
        {
            test::WindowFixture other;
            open(other, path);
            for (const char* code : {"n = 1", "n = 2"}) { // its own saves are no news to it
                other.link.submit({code});
                other.waitUntilIdle();
                other.document.save(path);
                waitUntilSaved(other);
            }
        }
        user.run("n = 3");
        user.useMenu("file.save");
        QVERIFY(user.textOf("changedOnDisk").startsWith("work.tdw has changed on disk"));
        user.click("cancel");
        QCOMPARE(nIn(path), "2");
        QVERIFY(user.document.hasEdits());

        QVERIFY(!user.window.close());
        user.click("saveChanges");
        QTest::keyClick(user.find("changedOnDisk"), Qt::Key_Return);
        QCOMPARE(user.textOf("fileNameEdit"), "work-2.tdw");
        user.answerFileDialog(user.scratch.filePath("work-2.tdw"));
        user.waitFor([&] { return !user.window.isVisible(); }, "the window to close");
        QCOMPARE(nIn(path), "2");
        QCOMPARE(nIn(user.scratch.filePath("work-2.tdw")), "3");
    }

    void goesByContentAndNotByTime() {
        test::WindowFixture user;
        const QString path = user.scratch.filePath("work.tdw");
        const auto setTime = [&](const QDateTime& time) {
            QFile file(path);
            QVERIFY(file.open(QIODevice::ReadWrite) && file.setFileTime(time, QFile::FileModificationTime));
        };
        saveElsewhere(path, "n = 0");
        open(user, path);
        setTime(QDateTime::currentDateTime().addDays(1));
        user.useMenu("file.save");
        waitUntilSaved(user);
        QVERIFY(!user.isShown("changedOnDisk"));

        const QDateTime time = QFileInfo(path).lastModified();
        saveElsewhere(path, "n = 1");
        setTime(time);
        user.useMenu("file.save");
        user.click("replaceChangedFile");
        waitUntilSaved(user);
        QCOMPARE(nIn(path), "0");
    }

    void asksIfTheFileChangedBetweenAKillAndTheRecovery() {
        const QTemporaryDir home;
        const QString path = home.filePath("work.tdw");
        saveElsewhere(path, "n = 0");
        {
            test::WindowFixture user(home.path());
            open(user, path);
            user.run("n = 1");
            user.waitFor([&] { return !autosavesIn(home.path()).isEmpty(); }, "the autosave");
        }
        saveElsewhere(path, "n = 2");
        test::WindowFixture user(home.path());
        user.document.lookAround(user.settings);
        user.click("recover");
        user.waitFor([&] { return user.document.hasEdits(); }, "the recovery");
        user.useMenu("file.save");
        user.find("changedOnDisk");
        QCOMPARE(nIn(path), "2");
    }

    void offersADeadComputersWorkAndLeavesALiveOnesAlone() {
        const QTemporaryDir home;
        const QString dead = leaveForeignAutosave(home.path(), "n = 'dead'", 1);
        const QString slow = leaveForeignAutosave(home.path(), "n = 'live'", -400);
        const QString fast = leaveForeignAutosave(home.path(), "n = 'live'", 400);
        QTimer life;
        life.callOnTimeout([&, beats = 0]() mutable {
            write(slow + ".pulse", QByteArray::number(++beats));
            write(fast + ".pulse", QByteArray::number(beats));
        });
        life.start(500);
        test::WindowFixture user(home.path());
        user.document.lookAround(user.settings);
        user.waitFor([&] { return user.isShown("recoveryQuestion"); }, "the offer");
        user.click("recover");
        user.waitFor([&] { return user.document.hasEdits() && !user.document.leftAutosave(); }, "the recovery");
        QCOMPARE(user.variable("n")->brief, "'dead'");
        QVERIFY(!QFile::exists(dead));
        for (const QString& live : {slow, fast}) {
            QCOMPARE(nIn(live + "/workspace.tdw"), "live");
            QVERIFY(user.contentOf(live + ".lock").contains("another-seat"));
        }
    }

    void aWindowShowsThatItLivesAndAutosavesAgainIfTakenForDead() {
        test::WindowFixture user;
        user.run("n = 1");
        user.waitFor([&] { return autosavesIn(user.settings).size() == 1; }, "the autosave");
        const QString folder = autosavesIn(user.settings).front();
        for (int beat = 0; beat < 2; ++beat) {
            const QByteArray pulse = user.contentOf(folder + ".pulse");
            user.waitFor([&] { return user.contentOf(folder + ".pulse") != pulse; }, "a pulse");
        }
#ifdef Q_OS_WIN
        QSKIP("Windows lets nobody remove a lock that is held, so a living window is never taken for dead.");
#endif
        QVERIFY(QDir(folder).removeRecursively() && QFile::remove(folder + ".lock"));
        user.waitFor([&] { return autosavesIn(user.settings).size() == 1; }, "another autosave");
        QCOMPARE(nIn(autosavesIn(user.settings).front() + "/workspace.tdw"), "1");
    }
};

TENSORDESK_TEST(SharedFilesTest)
#include "SharedFilesTest.moc"
