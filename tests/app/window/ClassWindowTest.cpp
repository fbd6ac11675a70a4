#include "app/window/document/NotebookFile.h"
#include "engine/lessons/classwork/HandIn.h"
#include "tests/app/window/ControlFaults.h"
#include "tests/app/window/LessonWalk.h"
#include "widgets/controls/Wording.h"
#include "widgets/lessons/ReportPages.h"
#include "widgets/notebook/OpenNotebook.h"

#include <QAbstractTextDocumentLayout>
#include <QDir>
#include <QLabel>
#include <QPlainTextEdit>
#include <QTableWidget>
#include <QTextBlock>

using namespace td;

class ClassWindowTest : public QObject {
    Q_OBJECT

    static QString teachersCopy(const QTemporaryDir& scratch) {
        const QString folder = scratch.filePath("week-1");
        std::filesystem::copy(test::sourceFolder() / "tests/engine/lessons/format-3", toPath(folder),
                              std::filesystem::copy_options::recursive);
        return folder;
    }

    static void openFolder(test::WindowFixture& user, const QString& folder) {
        user.useMenu("lessons.openFolder");
        user.answerFileDialog(folder);
    }

    static void check(test::WindowFixture& user, const QString& task, const QString& code) {
        QWidget* card = user.find("task-" + task);
        card->findChild<QPlainTextEdit*>("answer")->setPlainText(code);
        QTest::mouseClick(card->findChild<QPushButton*>("check"), Qt::LeftButton);
        user.settle();
    }

    static QString feedback(test::WindowFixture& user, const QString& task) {
        return user.find("task-" + task)->findChild<QLabel*>("feedback")->text();
    }

    // Its faults, after a picture if those are wanted.
    static QString inspected(test::WindowFixture& user, QWidget* window, const QString& name) {
        user.settle();
        if (const QString pictures = qEnvironmentVariable("TENSORDESK_TEST_PICTURES"); !pictures.isEmpty()) {
            window->grab().save(pictures + '/' + name + ".png");
        }
        return test::controlFaults(*window).join('\n');
    }

private slots:
    void aLessonShowsFormulasPicturesAndReasons() {
        test::WindowFixture user;
        openFolder(user, teachersCopy(user.scratch));
        QCOMPARE(user.textOf("part-rectifier"), "Homework");
        user.click("open-rectifier");
        test::pickChoice(user, "It makes $x$ smaller.");
        QVERIFY(user.textOf("reason").startsWith("A positive"));
        QCOMPARE(inspected(user, &user.window, "lesson"), "");
        test::pickChoice(user, "It saves memory.");
        user.settle();
        QCOMPARE(user.textOf("reason"), "A product of matrices is a matrix.");
        const auto labels = user.window.findChildren<QLabel*>();
        const QLabel* text =
            *std::ranges::find_if(labels, [](QLabel* one) { return one->text().startsWith("The rectifier is"); });
        const QString shown = text->findChild<QTextDocument*>()->toPlainText();
        QVERIFY2(shown.count(QChar::ObjectReplacementCharacter) == 3 && !shown.contains('$'), qPrintable(shown));

        user.click("nextStep");
        QVERIFY(!user.find("revealModel")->isEnabled());
        user.paste("writtenAnswer", "It dies.");
        user.click("revealModel");
        QCOMPARE(user.textOf("modelAnswer"), "Its gradient vanishes for good.");
        QCOMPARE(inspected(user, &user.window, "written"), "");
        user.click("nextStep");
        QCOMPARE(user.textOf("state-rectifier"), "Read · 0 of 4 solved");
        QCOMPARE(inspected(user, &user.window, "course"), "");
    }

    void goesFromTheTeacherToAStudentAndBack() {
        const QTemporaryDir school;
        const QTemporaryDir teachersSettings;
        const QString handIns = school.filePath("hand-ins");
        QDir().mkpath(handIns);
        {
            test::WindowFixture teacher(teachersSettings.path());
            openFolder(teacher, teachersCopy(school));
            teacher.useMenu("lessons.studentCopy");
            teacher.click("chooseAssignmentFolder");
            teacher.answerFileDialog(school.path());
            QVERIFY(teacher.textOf("assignmentMessage").endsWith("notes.txt"));
            QCOMPARE(inspected(teacher, teacher.find("assignmentDialog"), "student-copy"), "");
        }
        {
            test::WindowFixture student;
            openFolder(student, school.filePath("week-1-students"));
            student.click("open-rectifier");
            test::pickChoice(student, "Without it, layers add up to **one** linear map.");
            test::pickChoice(student, "2");
            QCOMPARE(feedback(student, "purpose"), feedback(student, "negative"));
            QVERIFY(!student.isShown("runQuestion") && !student.isShown("reason") && !student.isShown("solved"));
            student.click("nextStep");
            student.click("hint");
            QVERIFY(!student.isShown("hint") && !student.isShown("revealModel"));
            check(student, "function", "relu = torch.relu");
            QCOMPARE(feedback(student, "function"), "Correct.");
            check(student, "total", "total = 7");
            QVERIFY(feedback(student, "total").contains("right form"));
            student.paste("writtenAnswer", "<b>它不再学习。");
            student.click("nextStep");
            QCOMPARE(student.textOf("state-rectifier"), "Done · 5 of 5 answered");

            student.document.notebookFile().notebook().insert(0, {newCell(OpenNotebook::Kind::Code, "mine = 1")});
            student.useMenu("lessons.report");
            student.paste("learnerName", "李雷");
            student.click("saveHandIn");
            QVERIFY(student.textOf("reportMessage").contains("student number"));
            student.paste("studentNumber", "007");
            student.paste("studentClass", "计科 1 班");
            QCOMPARE(inspected(student, student.find("reportDialog"), "hand-in"), "");
            student.click("saveHandIn");
            student.answerFileDialog(handIns + "/li.zip");
            student.waitFor([&] { return !student.isShown("reportDialog"); }, "the hand-in");
        }
        QCOMPARE(readHandIn(toPath(handIns + "/li.zip")).lessons, std::vector<std::string>{"rectifier"});
        writeHandIn(toPath(handIns + "/han.zip"), {"韩梅梅",
                                                   "008",
                                                   "计科 1 班",
                                                   "en",
                                                   {"rectifier"},
                                                   {{.lesson = "rectifier", .task = "dead", .text = "?"}}});
        QFile::copy(handIns + "/li.zip", handIns + "/li (1).zip");

        test::WindowFixture teacher(teachersSettings.path());
        teacher.window.resize(911, 512);
        teacher.useMenu("lessons.mark");
        teacher.click("chooseAssignmentFolder");
        teacher.answerFileDialog(handIns);
        const auto waitForMarks = [&] {
            teacher.waitFor([&] { return teacher.find("markAgain")->isEnabled(); }, "the marks");
        };
        waitForMarks();
        const auto* sheet = teacher.find<QTableWidget>("scoreSheet");
        QCOMPARE(sheet->item(0, 1)->text(), "3 / 8");
        QCOMPARE(teacher.textOf("problemsView"), "Problems (1)");
        teacher.click("nextUnscored");
        QCOMPARE(teacher.textOf("markedAnswer"), "<b>它不再学习。");
        QCOMPARE(inspected(teacher, teacher.find("classWindow"), "scores"), "");
        teacher.type("writtenScore", "4\n");
        QVERIFY(teacher.textOf("markedFeedback").contains("from 0 to 3"));
        teacher.type("writtenScore", "2.5\n");
        QCOMPARE(teacher.textOf("markedAnswer"), "?");
        teacher.click("markAgain");
        waitForMarks();
        QCOMPARE(sheet->item(0, 1)->text(), "5.5 / 8");

        for (const auto& [button, file, start] : {std::tuple("saveHandedReport", "li.pdf", "%PDF"),
                                                  {"saveHandedNotebook", "li.ipynb", "mine = 1"},
                                                  {"saveScores", "scores.csv", "李雷,计科 1 班,5.5,8,1,0,2,0,2.5,"}}) {
            teacher.click(button);
            teacher.answerFileDialog(school.filePath(file));
            QTRY_VERIFY2(teacher.contentOf(school.filePath(file)).contains(start), file);
        }
        teacher.click("wrongAnswersView");
        QCOMPARE(teacher.find<QTableWidget>("wrongAnswers")->item(1, 3)->text(), "total is 7, and 7777.0 is wanted.");
        QCOMPARE(inspected(teacher, teacher.find("classWindow"), "wrong-answers"), "");
    }

    void aHeadingStaysWithItsPlot() {
        const QSizeF page(600, 500);
        QString html;
        for (int section = 0; section < 12; ++section) {
            html += QString("<h4>Run</h4><p>Settings</p><p><img src='none' width='100' height='%1'></p>")
                        .arg(90 + 23 * section);
        }
        QTextDocument document;
        layOutOnPages(document, html, page);
        const auto pageOfEnd = [&](const QTextBlock& block) {
            const double top = document.documentLayout()->blockBoundingRect(block).top();
            return static_cast<int>((top + block.layout()->lineAt(0).rect().bottom() - 5) / page.height());
        };
        QCOMPARE(document.blockCount(), 36);
        for (QTextBlock heading = document.begin(); heading.isValid(); heading = heading.next().next().next()) {
            QCOMPARE(pageOfEnd(heading), pageOfEnd(heading.next().next()));
        }
        QVERIFY(document.pageCount() > 5 && document.pageCount() < 12);
    }
};

TENSORDESK_TEST(ClassWindowTest)
#include "ClassWindowTest.moc"
