#include "engine/lessons/CSharpLesson.h"
#include "tests/app/window/LessonWalk.h"
#include "widgets/controls/Wording.h"
#include "widgets/lessons/ProseLabel.h"

#include <QLabel>
#include <QPlainTextEdit>
#include <QPushButton>

using namespace td;

class LessonsTest : public QObject {
    Q_OBJECT

    static void runStep(test::WindowFixture& user) {
        user.click("runStep");
        user.settle();
        user.waitUntilIdle();
    }

    static void check(test::WindowFixture& user, const QString& answer) {
        user.paste("answer", answer);
        user.click("check");
        user.settle();
    }

    static void pick(test::WindowFixture& user, const QString& choice) {
        user.settle(); // a new step's widgets are shown by a queued call
        for (QPushButton* button : user.window.findChildren<QPushButton*>("choice")) {
            if (button->isVisible() && button->accessibleName() == choice) {
                QTest::mouseClick(button, Qt::LeftButton);
            }
        }
    }

    static QString inCard(test::WindowFixture& user, const QString& task, const QString& label) {
        return user.find("task-" + task)->findChild<QLabel*>(label)->text();
    }

    static void openTeachersLesson(test::WindowFixture& user) {
        user.useMenu("lessons.openFolder");
        user.answerFileDialog(toQString(test::sourceFolder() / "tests/engine/lessons/format-2"));
        user.click("open-tripling");
    }

    // Runs every block of the step, and answers each task rightly.
    static void doStep(test::WindowFixture& user, const LessonStep& step, Dialect dialect) {
        test::runShownBlocks(user);
        for (const LessonBlock& block : step.blocks) {
            if (block.kind == LessonBlock::Kind::Question && block.appliesTo(dialect)) {
                pick(user, QString::fromStdString(block.task.part("prints", dialect)));
            } else if (block.kind == LessonBlock::Kind::Exercise && block.appliesTo(dialect)) {
                QWidget* card = user.find("task-" + QString::fromStdString(block.task.id()));
                card->findChild<QPlainTextEdit*>("answer")->setPlainText(
                    QString::fromStdString(block.task.part("solution", dialect)));
                QTest::mouseClick(card->findChild<QPushButton*>("check"), Qt::LeftButton);
                user.settle();
            }
        }
    }

private slots:
    void walksTheWholeCourse_data() {
        QTest::addColumn<QString>("choice");
        QTest::newRow("PyTorch") << "torchDialect";
        QTest::newRow("TensorFlow") << "tfDialect";
        QTest::newRow("C#") << "csharpDialect";
    }

    // In one workspace, as a learner does it: no lesson may spoil a later one.
    void walksTheWholeCourse() {
        QFETCH(QString, choice);
        test::WindowFixture user;
        user.click(choice);
        int errorsMeant = 0;
        int errors = 0;
        connect(&user.link, &WorkspaceLink::finished, &user.window,
                [&](const Submission&, const Outcome& outcome) { errors += outcome.error ? 1 : 0; });
        for (const Lesson& written : builtInCourse().lessons) {
            const bool isCSharp = user.link.language() == CodeLanguage::CSharp && written.hasCSharp;
            const Lesson lesson = isCSharp ? inCSharp(written) : written;
            const Dialect dialect = lesson.onlyIn.value_or(user.link.dialect());
            QVERIFY(user.textOf("continueCourse").startsWith("Start"));
            user.click("continueCourse");
            for (const LessonStep& step : lesson.steps) {
                user.waitUntilIdle();
                doStep(user, step, dialect);
                errorsMeant += static_cast<int>(std::ranges::count_if(
                    step.blocks, [&](const LessonBlock& block) { return block.fails && block.appliesTo(dialect); }));
                const std::string place = lesson.id + ": " + step.title;
                QVERIFY2(errors == errorsMeant, (place + '\n' + user.transcript().right(600).toStdString()).c_str());
                QVERIFY2(step.page.empty() || user.currentPage().toStdString() == step.page, place.c_str());
                QVERIFY2(!user.transcript().contains("no view called"), place.c_str());
                QVERIFY2(user.window.size() == QSize(1280, 720), place.c_str());
                user.click("nextStep");
            }
            QCOMPARE(user.textOf("state-" + QString::fromStdString(lesson.id)),
                     QString("Done · %1 of %1 solved").arg(lesson.tasks(dialect).size()));
        }
        QVERIFY(!user.isShown("continueCourse"));
    }

    void aQuestionExplainsItsRightAnswer() {
        test::WindowFixture user;
        openTeachersLesson(user);
        user.click("nextStep");
        QVERIFY(!user.isShown("runQuestion"));
        pick(user, "TypeError");
        QVERIFY(inCard(user, "sum", "feedback").startsWith("Not this one"));
        user.click("runQuestion");
        user.settle();
        user.waitUntilIdle();
        QVERIFY(user.transcript().contains("[2. 2.]")); // the skipped step's code ran first
        pick(user, "[2. 2.]");
        QCOMPARE(inCard(user, "sum", "feedback"), "Right.");
    }

    void anExerciseGivesFeedbackThenHintsThenTheSolution() {
        test::WindowFixture user;
        openTeachersLesson(user);
        user.click("nextStep");
        user.run("x = y = 'mine'");
        check(user, "y = x.sum()");
        QCOMPARE(inCard(user, "triple", "feedback"), "Not yet: y has shape (), and (4,) is wanted.");
        QVERIFY(user.textOf("failingInputs").contains("x = tensor(["));
        for (const char* label : {"Hint", "Hint", "Solution"}) {
            QVERIFY(!user.isShown("solution"));
            QCOMPARE(user.textOf("hint"), label);
            user.click("hint");
        }
        QCOMPARE(user.textOf("solution"), "y = 3 * x");
        check(user, "y = x + x + x");
        QCOMPARE(inCard(user, "triple", "feedback"), "Correct.");
        QVERIFY(!user.variable("x")->isTensor() && !user.variable("y")->isTensor());
    }

    void anEndlessAnswerCanBeStoppedOrLeft() {
        test::WindowFixture user;
        openTeachersLesson(user);
        user.click("nextStep");
        user.paste("answer", "while True:\n    pass");
        user.click("check");
        QCOMPARE(user.textOf("check"), "Stop");
        user.click("check");
        user.settle();
        user.click("check");
        user.click("previousStep");
        user.run("done = 1");
        QVERIFY(user.variable("done"));
    }

    void theReportHoldsTheWorkAndAResetForgetsIt() {
        test::WindowFixture user;
        openTeachersLesson(user);
        user.click("nextStep");
        check(user, "y = x # <b>");
        user.click("hint");
        user.paste("answer", "plt.plot([1, 2]); y = x");
        user.click("runAnswer");
        user.settle();
        user.waitUntilIdle();
        const auto report = [&](const QString& button, const QString& name) {
            user.useMenu("lessons.report");
            user.paste("learnerName", "李雷 <i>");
            user.click(button);
            user.answerFileDialog(user.scratch.filePath(name));
            user.waitFor([&] { return !user.isShown("reportDialog"); }, "the report");
            return user.contentOf(user.scratch.filePath(name));
        };
        const QString html = report("reportHtml", "one.html");
        for (const char* wanted :
             {"李雷 &lt;i&gt;", "y = x # &lt;b&gt;", "Not solved · attempts: 1 · hints: 1 · solution not revealed",
              "data:image/png;base64,"}) {
            QVERIFY2(html.contains(wanted), wanted);
        }
        const QByteArray pdf = report("reportPdf", "one.pdf");
        QVERIFY(pdf.startsWith("%PDF") && pdf.contains("/Subtype /Image"));

        user.useMenu("lessons.reset");
        user.click("confirm");
        const QString afterReset = report("reportHtml", "two.html");
        QVERIFY(!afterReset.contains("y = x") && !afterReset.contains("data:image"));
    }

    void asksBeforeReplacingTheLearnersOwnVariable() {
        test::WindowFixture user;
        user.click("open-broadcasting");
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

    void runsEarlierStepsAgainInAnotherWorkspace() {
        test::WindowFixture user;
        const QString path = user.scratch.filePath("other.tdw");
        openTeachersLesson(user);
        user.run("a = 'other'");
        user.document.save(path);
        runStep(user);
        user.click("confirm");
        user.waitUntilIdle();
        user.waitFor([&] { return !user.document.isSaving(); }, "the save");
        user.document.open(path);
        user.waitFor([&] { return !user.document.isChanged(); }, "the file");
        user.click("nextStep");
        pick(user, "TypeError");
        user.click("runQuestion");
        user.click("confirm");
        user.waitUntilIdle();
        QVERIFY(user.transcript().contains("[2. 2.]"));
    }

    void runsEditedCode() {
        test::WindowFixture user;
        user.click("open-broadcasting");
        const QString original = user.textOf("stepCode");
        user.type("stepCode", "c = torch.ones(7");
        runStep(user);
        QVERIFY(user.isShown("stepMessage"));
        user.press(Qt::Key_ParenRight);
        runStep(user);
        QVERIFY(user.variable("c") && user.variable("c")->shape == std::vector<std::int64_t>{7});
        user.click("restoreCode");
        QCOMPARE(user.textOf("stepCode"), original);
    }

    void progressAnswersAndTheTeachersFolderLastUntilNextTime() {
        const QTemporaryDir settings;
        {
            test::WindowFixture user(settings.path());
            openTeachersLesson(user);
            user.click("nextStep");
            check(user, "y = 3 * x");
        }
        test::WindowFixture user(settings.path());
        QCOMPARE(user.textOf("state-tripling"), "Step 2 of 2 · 1 of 2 solved");
        user.click("continueCourse");
        QCOMPARE(user.textOf("lessonPlace"), "Lesson 1 · step 2 of 2");
        QCOMPARE(user.textOf("answer"), "y = 3 * x");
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
