#include "tests/app/window/WindowFixture.h"
#include "widgets/lessons/ProseLabel.h"

#include <QLabel>

using namespace td;

class LessonsTest : public QObject {
    Q_OBJECT

    static void runStep(test::WindowFixture& user) {
        user.click("runStep");
        user.settle();
        user.waitUntilIdle();
    }

private slots:
    void walksTheWholeCourse_data() {
        QTest::addColumn<QString>("dialect");
        QTest::newRow("PyTorch") << "torchDialect";
        QTest::newRow("TensorFlow") << "tfDialect";
    }

    void walksTheWholeCourse() {
        QFETCH(QString, dialect);
        test::WindowFixture user;
        user.click(dialect);
        for (const Lesson& lesson : builtInCourse().lessons) {
            QVERIFY(user.textOf("continueCourse").startsWith("Start"));
            user.click("continueCourse");
            for (const LessonStep& step : lesson.steps) {
                user.waitUntilIdle();
                if (!step.code(Dialect::Torch).empty()) {
                    runStep(user);
                }
                QCOMPARE(user.currentPage().toStdString(), step.page);
                QVERIFY(step.variable.empty() || user.textOf("shownName").toStdString() == step.variable);
                QCOMPARE(user.window.size(), QSize(1280, 720));
                user.click("nextStep");
            }
            QCOMPARE(user.textOf("state-" + QString::fromStdString(lesson.id)), "Done");
        }
        QVERIFY2(!user.transcript().contains("Error") && !user.transcript().contains("no view"),
                 qPrintable(user.transcript()));
        QVERIFY(!user.isShown("continueCourse"));
        user.useMenu("lessons.reset");
        user.click("confirm");
        QCOMPARE(user.textOf("continueCourse"), "Start lesson 1");
    }

    void asksBeforeReplacingTheLearnersOwnVariable() {
        test::WindowFixture user;
        user.click("continueCourse");
        user.run("a = 'mine'");
        runStep(user);
        user.click("cancel");
        user.waitUntilIdle();
        QVERIFY(!user.variable("a")->isTensor());
        runStep(user);
        user.click("confirm");
        user.waitUntilIdle();
        QVERIFY(user.variable("a")->isTensor());
        runStep(user);
        QVERIFY(!user.isShown("confirmation"));
    }

    void runsEditedCode() {
        test::WindowFixture user;
        user.click("continueCourse");
        const QString original = user.textOf("stepCode");
        user.type("stepCode", "a = torch.ones(7");
        runStep(user);
        QVERIFY(user.isShown("stepMessage"));
        user.press(Qt::Key_ParenRight);
        runStep(user);
        QCOMPARE(user.textOf("shapeFact"), "(7,)");
        user.click("restoreCode");
        QCOMPARE(user.textOf("stepCode"), original);
    }

    void aSkippedStepsCodeRunsFirst() {
        test::WindowFixture user;
        user.useMenu("lessons.mnist");
        user.click("nextStep");
        runStep(user);
        QCOMPARE(user.textOf("shapeFact"), "(28, 28)");
        runStep(user);
        QCOMPARE(user.transcript().count("def load"), 1);
    }

    void progressLastsUntilNextTime() {
        const QTemporaryDir settings;
        {
            test::WindowFixture user(settings.path());
            user.click("open-rand-and-randn");
            user.click("nextStep");
        }
        test::WindowFixture user(settings.path());
        QCOMPARE(user.textOf("continueCourse"), "Continue lesson 2");
        user.click("continueCourse");
        QCOMPARE(user.textOf("lessonPlace"), "Lesson 2 · step 2 of 5");
        user.click("previousStep");
        QVERIFY(!user.find("previousStep")->isEnabled());
    }

    void proseLoadsNothing() {
        const std::unique_ptr<QLabel> label(
            proseLabel("![x](picture.png) [link](other.md) <img src=\"picture.png\"> <b>bold</b>\n\n"
                       "| a |\n|---|\n| ![](picture.png) |"));
        QVERIFY2(!label->text().contains("<img") && !label->text().contains("href"), qPrintable(label->text()));
        QVERIFY(label->text().contains("&lt;b&gt;bold"));
    }
};

TENSORDESK_TEST(LessonsTest)
#include "LessonsTest.moc"
