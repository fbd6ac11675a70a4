#include "engine/lessons/CSharpLesson.h"
#include "tests/app/window/LessonWalk.h"
#include "widgets/controls/Wording.h"
#include "widgets/lessons/ProseLabel.h"

#include <QLabel>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QScrollBar>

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
            if (!block.isTask() || !block.appliesTo(dialect)) {
                continue;
            }
            QWidget* card = user.find("task-" + QString::fromStdString(block.task.id()));
            if (block.kind == LessonBlock::Kind::Question) {
                test::pickChoice(user, QString::fromStdString(block.task.rightChoice(dialect)), card);
            } else if (block.kind == LessonBlock::Kind::Written) {
                card->findChild<QPlainTextEdit*>("writtenAnswer")->setPlainText("In my own words.");
            } else {
                card->findChild<QPlainTextEdit*>("answer")->setPlainText(
                    QString::fromStdString(block.task.part("solution", dialect)));
                QTest::mouseClick(card->findChild<QPushButton*>("check"), Qt::LeftButton);
                test::settleBriskly(user);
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
            // These train for long, and in the very code of the first walk. The earlier ones show that Python still
            // runs.
            if (user.link.language() == CodeLanguage::CSharp && !isCSharp && lesson.number > 20) {
                for (std::size_t step = 0; step < lesson.steps.size(); ++step) {
                    user.click("nextStep");
                }
                QVERIFY(user.textOf("state-" + QString::fromStdString(lesson.id)).startsWith("Read · 0 of"));
                continue;
            }
            for (const LessonStep& step : lesson.steps) {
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
            const auto marked = std::ranges::count_if(lesson.tasks(dialect), [&](BlockPlace task) {
                return lesson.at(task).kind != LessonBlock::Kind::Written;
            });
            QCOMPARE(user.textOf("state-" + QString::fromStdString(lesson.id)),
                     QString("Done · %1 of %1 solved").arg(marked));
        }
        QVERIFY(!user.isShown("continueCourse"));
    }

    void aQuestionExplainsItsRightAnswer() {
        test::WindowFixture user;
        openTeachersLesson(user);
        user.click("nextStep");
        QVERIFY(!user.isShown("runQuestion"));
        test::pickChoice(user, "TypeError");
        QVERIFY(inCard(user, "sum", "feedback").startsWith("Not this one"));
        user.settle();
        QCOMPARE(user.textOf("reason"), "+ adds cell by cell.");
        user.click("runQuestion");
        user.settle();
        user.waitUntilIdle();
        QVERIFY(user.transcript().contains("[2. 2.]")); // the skipped step's code ran first
        test::pickChoice(user, "[2. 2.]");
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

    void aFunctionIsIndentedAndShownWhole() {
        test::WindowFixture user;
        openTeachersLesson(user);
        user.click("nextStep");
        auto* editor = user.find<QPlainTextEdit>("answer");
        editor->clear();
        QTest::keyClicks(editor, "def f(x):");
        QTest::keyClick(editor, Qt::Key_Return);
        QTest::keyClicks(editor, "return x");
        QCOMPARE(editor->toPlainText(), "def f(x):\n    return x");
        QTRY_COMPARE(editor->verticalScrollBar()->maximum(), 0);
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
        user.paste("stepCode", "a = torch.ones(2)  # only a comment");
        user.click("nextStep");
        user.paste("answer", "plt.plot([1, 2]); y = x");
        user.click("runAnswer");
        user.settle();
        user.waitUntilIdle();
        check(user, "y = x # <b>");
        user.click("hint");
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
              "4 of the 4 cells differ", "a plot by the student's code", "data:image/png;base64,"}) {
            QVERIFY2(html.contains(wanted), wanted);
        }
        QVERIFY(!html.contains("broadcasting") && !html.contains("only a comment"));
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
        test::pickChoice(user, "TypeError");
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

    void progressOfFormatOneOpens() {
        const QTemporaryDir settings;
        QFile::copy(toQString(test::sourceFolder() / "tests/app/window/format-1/lesson-progress.ini"),
                    settings.filePath("progress.ini"));
        test::WindowFixture user(settings.path());
        QVERIFY(user.textOf("state-broadcasting").startsWith("Read · 1 of "));
        user.useMenu("lessons.report");
        QCOMPARE(user.textOf("learnerName"), "Li");
        user.click("reportHtml");
        user.answerFileDialog(user.scratch.filePath("old.html"));
        QTRY_VERIFY(user.contentOf(user.scratch.filePath("old.html")).contains("Not yet: gaps has shape (5, 5)"));
    }

    void proseLoadsNothingFromElsewhere() {
        const Lesson lesson = readCourse(test::sourceFolder() / "tests/engine/lessons/format-1").lessons.at(0);
        const std::string picture =
            (test::sourceFolder() / "tests/engine/lessons/format-3/en/pictures/relu.svg").string();
        const std::unique_ptr<QLabel> label(
            proseLabel("![x](" + picture +
                           ") ![y](../format-3/en/pictures/relu.svg) [link](https://example.org) "
                           "<img src=\"picture.png\"> <b>bold</b> **暂退法（Dropout）**是",
                       lesson));
        const QTextDocument* document = label->findChild<QTextDocument*>();
        QVERIFY(!document->toHtml().contains("href"));
        QCOMPARE(document->toPlainText(), "[Picture not shown: x] [Picture not shown: y] link <img "
                                          "src=\"picture.png\"> <b>bold</b> 暂退法（Dropout）是");
    }
};

TENSORDESK_TEST(LessonsTest)
#include "LessonsTest.moc"
