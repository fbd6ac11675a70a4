#include "tests/app/window/WindowFixture.h"
#include "widgets/controls/Wording.h"

#include <QDirIterator>
#include <QProcess>

using namespace td;

// What has been typed and not yet run, and what the window says when it cannot keep something.
class DraftsTest : public QObject {
    Q_OBJECT

    static constexpr const char* typistVariable = "TENSORDESK_TEST_TYPIST";
    static inline const QString unsent = "for i in range(3):\n    print('你好', i";

    static void openTeachersLesson(test::WindowFixture& user) {
        user.useMenu("lessons.openFolder");
        user.answerFileDialog(toQString(test::sourceFolder() / "tests/engine/lessons/format-2"));
        user.click("open-tripling");
        user.settle();
    }

    // The answer comes last, so that its editor never loses the focus.
    static void typeEverywhere(test::WindowFixture& user) {
        user.document.lookAround(user.settings);
        openTeachersLesson(user);
        user.paste("consoleInput", unsent);
        user.paste("stepCode", "mine = \"@1, 2\"\n");
        user.click("nextStep");
        user.paste("answer", "y = half_written");
    }

    static void checkAllIsBack(const QString& home) {
        test::WindowFixture user(home);
        user.document.lookAround(user.settings);
        user.waitFor([&] { return user.transcript().contains("It has not run"); }, "the draft");
        QCOMPARE(user.textOf("consoleInput"), unsent);
        user.click("continueCourse");
        QCOMPARE(user.textOf("answer"), "y = half_written");
        user.click("previousStep");
        user.settle();
        QCOMPARE(user.textOf("stepCode"), "mine = \"@1, 2\"\n");
        user.click("restoreCode");
        user.click("nextStep");
        user.click("previousStep");
        user.settle();
        QVERIFY(!user.textOf("stepCode").contains("mine"));
        user.run("entered = 1");
    }

    static QStringList draftsIn(const QString& home) {
        QStringList drafts;
        for (QDirIterator each(home, {"console.py"}, QDir::Files, QDirIterator::Subdirectories); each.hasNext();) {
            drafts << test::WindowFixture::contentOf(each.next());
        }
        drafts.sort();
        return drafts;
    }

    static void drawInALesson(test::WindowFixture& user) {
        openTeachersLesson(user);
        user.paste("stepCode", "plt.plot([1, 2])");
        user.click("runStep");
        user.settle();
        user.waitUntilIdle();
    }

    static QByteArray saveReport(test::WindowFixture& user) {
        const QString path = user.scratch.filePath("report.html");
        user.useMenu("lessons.report");
        user.paste("learnerName", "Li");
        user.click("reportHtml");
        user.answerFileDialog(path);
        user.waitFor([&] { return QFile::exists(path); }, "the report");
        return user.contentOf(path);
    }

private slots:
    void initTestCase() {
        if (const QString home = qEnvironmentVariable(typistVariable); !home.isEmpty()) {
            test::WindowFixture user(home);
            typeEverywhere(user);
            QApplication::exec();
        }
    }

    void outlastAQuit() {
        const QTemporaryDir home;
        {
            test::WindowFixture user(home.path());
            typeEverywhere(user);
            QVERIFY(user.window.close());
        }
        checkAllIsBack(home.path());
        QCOMPARE(draftsIn(home.path()), QStringList());
    }

    void outlastAKill() {
        const QTemporaryDir home;
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        environment.insert(typistVariable, home.path());
        environment.insert("TMPDIR", home.path());
        QProcess typist;
        typist.setProcessEnvironment(environment);
        typist.start(QCoreApplication::applicationFilePath(), {"DraftsTest"});
        test::WindowFixture::waitFor(
            [&] {
                return draftsIn(home.path()).contains(unsent) &&
                       test::WindowFixture::contentOf(home.filePath("progress.ini")).contains("half_written");
            },
            "the typing to be kept");
        typist.kill();
        typist.waitForFinished();
        checkAllIsBack(home.path());
    }

    void eachWindowKeepsItsOwnAlsoWhileItRecallsAStatement() {
        const QTemporaryDir home;
        {
            test::WindowFixture first(home.path());
            first.document.lookAround(home.path());
            first.run("1");
            first.type("consoleInput", "first");
            first.press(Qt::Key_Up);
            QCOMPARE(first.textOf("consoleInput"), "1");
            first.waitFor([&] { return draftsIn(home.path()).contains("first"); }, "the draft");
            first.window.hide();
            test::WindowFixture second(home.path());
            second.document.lookAround(home.path());
            second.type("consoleInput", "second");
        }
        QCOMPARE(draftsIn(home.path()), (QStringList{"first", "second"}));
    }

    void aPlotThatCannotBeWrittenIsReportedAndStillHandedIn() {
        const QTemporaryDir home;
        QVERIFY(QFile(home.filePath("lesson-plots")).open(QIODevice::WriteOnly));
        test::WindowFixture user(home.path());
        drawInALesson(user);
        user.waitFor([&] { return user.transcript().contains("cannot be kept for your report"); }, "the warning");
        QVERIFY(saveReport(user).contains("data:image/png"));
    }

    void aPlotThatCannotBeReadIsNamed() {
        const QTemporaryDir home;
        {
            test::WindowFixture user(home.path());
            drawInALesson(user);
        }
        QVERIFY(QFile::resize(home.filePath("lesson-plots/tripling.1.png"), 10));
        test::WindowFixture user(home.path());
        QVERIFY(saveReport(user).contains("its file cannot be read"));
        QVERIFY(user.textOf("reportMessage").endsWith(", step 1"));
    }

    void saysWhenProgressOrSettingsCannotBeWritten() {
        test::WindowFixture user(QCoreApplication::applicationFilePath() + "/home");
        user.click("tfDialect");
        user.click("open-broadcasting");
        for (const char* warning : {"settings.ini cannot be written", "progress.ini cannot be written"}) {
            user.waitFor([&] { return user.transcript().contains(warning); }, warning);
        }
    }
};

TENSORDESK_TEST(DraftsTest)
#include "DraftsTest.moc"
