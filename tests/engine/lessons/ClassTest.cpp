#include "engine/base/Stop.h"
#include "engine/base/TextPieces.h"
#include "engine/io/Zip.h"
#include "engine/lessons/LessonCheck.h"
#include "engine/lessons/Marking.h"
#include "engine/lessons/StoredText.h"
#include "engine/lessons/classwork/ClassMarks.h"
#include "engine/lessons/classwork/StudentCopy.h"
#include "engine/lessons/classwork/WrittenScores.h"
#include "engine/session/DataSource.h"
#include "tests/support/ScratchFolder.h"
#include "tests/support/TestProgram.h"

#include <thread>

#include <QRegularExpression>

using namespace td;

class ClassTest : public QObject {
    Q_OBJECT

    static inline const std::string rightRelu = "def relu(t):\n    return t * 0.5 + abs(t) * 0.5";

    struct School {
        School() {
            std::filesystem::copy(test::sourceFolder() / "tests/engine/lessons/format-3", lessons,
                                  std::filesystem::copy_options::recursive);
            std::filesystem::create_directory(handIns);
        }

        HandIn handIn(const std::string& number, const std::vector<std::pair<std::string, std::string>>& answers,
                      Dialect dialect = Dialect::Torch, const std::string& name = "张三") const {
            HandIn made{name, number, "1-2", "en", {"rectifier"}, {}};
            for (const auto& [task, text] : answers) {
                made.answers.push_back({"rectifier", task, dialect, CodeLanguage::Python, text});
            }
            writeHandIn(handIns / (number + ".zip"), made);
            return made;
        }

        ClassMarks mark(double seconds = 3) const {
            return markClass({.lessons = lessons, .seconds = seconds, .megabytes = 200}, {}, handIns);
        }

        test::ScratchFolder scratch;
        FilePath lessons = scratch / "教师 copy";
        FilePath handIns = scratch / "hand-ins";
    };

    static QString problemsOf(const ClassMarks& marks) {
        QString all;
        for (const HandInProblem& problem : marks.problems) {
            all += QString::fromStdString(problem.file + ": " + wordStored(problem.what) + '\n');
        }
        return all;
    }

    static Verdict verdictOn(const Lesson& lesson, const char* task, const std::string& code) {
        return markExercise(lesson, {*lesson.placeOfTask(task), Dialect::TensorFlow, code, 99}, {});
    }

private slots:
    void marksAClassOfSixty() {
        const School school;
        WrittenScores written(school.lessons);
        std::map<std::string, double> known;
        for (int student = 0; student < 60; ++student) {
            const std::string own = "\n# " + std::to_string(student); // so that no two are run as one
            const bool purpose = student % 2 == 0, negative = student % 3 == 0, function = student % 5 < 2;
            const bool total = student % 4 != 0;
            const std::string number = fmt::format("00{:02}", student);
            const HandIn handIn =
                school.handIn(number,
                              {{"purpose", !purpose           ? "It saves memory."
                                           : student % 4 == 0 ? "没有它，多层合起来只是**一个**线性映射。"
                                                              : "Without it, layers add up to **one** linear map."},
                               {"negative", negative ? "0" : "-2"},
                               {"function", (function           ? rightRelu
                                             : student % 5 == 2 ? "relu = lambda t: t"
                                                                : "relu = abs") +
                                                own},
                               {"total", total ? "total = 7777" + own : ""},
                               {"dead", "It dies." + own}},
                              student % 7 < 3 ? Dialect::Torch : Dialect::TensorFlow);
            written.set(handIn, handIn.answers.back(), student % 7 * 0.5);
            known[number] = purpose + negative + 2 * function + total + student % 7 * 0.5;
        }
        const ClassMarks marks = school.mark();
        QCOMPARE(problemsOf(marks), "");
        QCOMPARE(marks.students.size(), 60);
        for (const MarkedStudent& student : marks.students) {
            QCOMPARE(marks.scoreOf(student).points, known.at(student.handIn.number));
            QCOMPARE(marks.scoreOf(student).outOf, 8);
        }
        QCOMPARE(marks.wrongAnswersTo(0).size(), 1);
        QCOMPARE(marks.wrongAnswersTo(0)[0].count, 30);
        QVERIFY(marks.wrongAnswersTo(2)[0].example.starts_with("relu = abs"));
        QCOMPARE(marks.wrongAnswersTo(2).size(), 4); // two mistakes, on each dialect's inputs
        const std::string csv = marks.asCsv();
        QCOMPARE(splitAt(csv, "\r")[0], "\xEF\xBB\xBFStudent number,Student name,Student's class,Score,Out of,"
                                        "rectifier/purpose,rectifier/negative,rectifier/function,rectifier/total,"
                                        "rectifier/dead,Remarks,Hand-in,Answer to rectifier/dead");
        QVERIFY(csv.find("\r\n\"=\"\"0000\"\"\",张三,\"=\"\"1-2\"\"\",4,8,1,1,2,,0,,") != std::string::npos);
    }

    void whatAStudentTypedStaysTextInTheTable() {
        const School school;
        school.handIn("１２", {{"dead", "@SUM(1,2)"}}, Dialect::Torch, "=1&\"x\"");
        const std::string csv = school.mark().asCsv();
        QVERIFY2(csv.find("\r\n\"=\"\"12\"\"\",\"'=1&\"\"x\"\"\",") != std::string::npos, csv.c_str());
        QVERIFY(csv.ends_with(",\"'@SUM(1,2)\"\r\n"));
        school.handIn("１２", {{"dead", "3月1日"}}, Dialect::Torch, "＝A1");
        const std::string chinese = school.mark().asCsv();
        QVERIFY(chinese.find(",'＝A1,") != std::string::npos && chinese.ends_with(",\"=\"\"3月1日\"\"\"\r\n"));
    }

    void anAnswerOverALimitStopsNothing_data() {
        QTest::addColumn<QString>("code");
        QTest::addColumn<QString>("cause");
        QTest::newRow("loop") << "while True:\n    try:\n        pass\n    except BaseException:\n        pass"
                              << "time allowed";
        QTest::newRow("sleep") << "import time\ntime.sleep(1000)" << "time allowed";
        QTest::newRow("tensor") << "total = torch.ones(100_000_000)" << "of memory";
        QTest::newRow("small objects") << "a = []\nwhile True:\n    a.append('x' * 3000 + str(len(a)))" << "of memory";
    }

    void anAnswerOverALimitStopsNothing() {
        QFETCH(QString, code);
        QFETCH(QString, cause);
        const School school;
        school.handIn("1", {{"total", "total = 7777"}});
        school.handIn("2", {{"total", code.toStdString()}, {"function", rightRelu}});
        school.handIn("3", {{"total", "total = 7777.0"}});
        const ClassMarks marks = school.mark(cause == "of memory" ? 60 : 0.4);
        QVERIFY2(problemsOf(marks).startsWith("2.zip: rectifier/total") && problemsOf(marks).contains(cause),
                 qPrintable(problemsOf(marks)));
        QCOMPARE(marks.problems.size(), 1);
        QCOMPARE(marks.students[1].marks[3].state, MarkState::OverLimit);
        QCOMPARE(marks.scoreOf(marks.students[0]).points, 1);
        QCOMPARE(marks.scoreOf(marks.students[1]).points, 2);
        QCOMPARE(marks.scoreOf(marks.students[2]).points, 1);
    }

    void anAnswerHasOnlyTheStudentsFiles() {
        const School school;
        const std::vector<std::pair<std::string, bool>> tries{
            {"open('weights.txt').read()", true},
            {"open('notes.txt').read()", false},
            {"open('en/rectifier.md').read()", false},
            {"open('" + (school.lessons / "notes.txt").string() + "').read()", false},
            {"open('new.txt', 'w').write('a')", false},
            {"input()", false},
            {"raise SystemExit", false}};
        for (std::size_t index = 0; index < tries.size(); ++index) {
            school.handIn(std::to_string(index), {{"total", tries[index].first + "\ntotal = 7777"}});
        }
        const ClassMarks marks = school.mark();
        for (std::size_t index = 0; index < tries.size(); ++index) {
            QCOMPARE(marks.students[index].marks[3].state, tries[index].second ? MarkState::Right : MarkState::Wrong);
        }
    }

    void anEditedFileGainsNothing() {
        const School school;
        HandIn handIn =
            school.handIn("1", {{"negative", "2"}, {"negative", "0"}, {"purpose", "Right"}, {"dead", "Old."}});
        WrittenScores(school.lessons).set(handIn, handIn.answers.back(), 3);
        handIn.answers.back().text = "New.";
        writeHandIn(school.handIns / "1.zip", handIn, {{writtenScoresName, "{}"}});
        const ClassMarks marks = school.mark();
        QCOMPARE(marks.scoreOf(marks.students[0]).points, 0);
        QCOMPARE(marks.scoreOf(marks.students[0]).unscored, 1);
    }

    void listsDamagedAndDuplicateFiles() {
        const School school;
        HandIn handIn = school.handIn("1", {{"negative", "0"}});
        writeHandIn(school.handIns / "again.zip", handIn);
        handIn.answers[0].text = "2";
        writeHandIn(school.handIns / "changed.zip", handIn);
        handIn.lessons = {"other"};
        writeHandIn(school.handIns / "other.zip", handIn);
        school.scratch.write("hand-ins/cut.zip", school.scratch.read("hand-ins/1.zip").substr(0, 90));
        school.scratch.write("hand-ins/report.pdf", "%PDF");
        for (const auto& [name, text] :
             std::map<std::string, std::string>{{"deep.zip", std::string(900'000, '[') + std::string(900'000, ']')},
                                                {"huge.zip", std::string(3'000'000, ' ')},
                                                {"newer.zip", "{\"format\": 2}"},
                                                {"types.zip", "{\"format\": 1, \"name\": 5}"}}) {
            io::ZipWriter archive(school.handIns / name);
            archive.add("handin.json", text, io::ZipWriter::Packing::Deflated);
            archive.commit();
        }
        const ClassMarks marks = school.mark();
        QCOMPARE(marks.students.size(), 2);
        QCOMPARE(marks.scoreOf(marks.students[0]).points, 1);
        for (const char* listed :
             {"again.zip: this has the same answers as 1.zip", "1.zip: another hand-in", "changed.zip: another",
              "other.zip: this hand-in from 张三 is for other", "cut.zip: ", "report.pdf: this is no hand-in",
              "deep.zip: the answers", "huge.zip: a hand-in may hold", "newer.zip: this hand-in is in format 2",
              "types.zip: the answers"}) {
            QVERIFY2(problemsOf(marks).contains(listed), qPrintable(listed + ('\n' + problemsOf(marks))));
        }
    }

    void aFaultInTheLessonIsNotTheStudents() {
        const School school;
        std::filesystem::remove(school.lessons / "weights.txt");
        school.handIn("1", {{"total", "total = 7777"}});
        const ClassMarks marks = school.mark();
        QCOMPARE(marks.students[0].marks[3].state, MarkState::Unmarkable);
        QVERIFY(problemsOf(marks).startsWith("rectifier.md: rectifier/total cannot be marked"));
    }

    void stopEndsTheMarking() {
        const School school;
        school.handIn("1", {{"total", "while True:\n    pass"}});
        std::atomic<bool> stop = false;
        const StopScope scope(stop);
        const std::jthread presser([&] {
            QTest::qSleep(200);
            stop = true;
        });
        QVERIFY_THROWS_EXCEPTION(Stopped, markClass({.lessons = school.lessons, .seconds = 1000}, {}, school.handIns));
    }

    void aStudentCopyWithholdsTheAnswers() {
        const School school;
        const StudentFiles files = writeStudentCopy(school.lessons, school.scratch / "copy");
        QCOMPARE(joined(files.given, " "), "en/pictures/relu.svg weights.txt");
        QCOMPARE(joined(files.leftOut, " "), "notes.txt");
        const std::string all =
            school.scratch.read("copy/en/rectifier.md") + school.scratch.read("copy/zh_CN/rectifier.md");
        for (const char* secret : {"abs(t)", "loadtxt", "vanishes", "永远", "matrices", "stays as", "保持不变",
                                   "--- right", "--- prints", "--- wrong"}) {
            QVERIFY2(all.find(secret) == std::string::npos, secret);
        }
        // As a number of its own: the decimals of a random result may hold any digits.
        QVERIFY(!QString::fromStdString(all).contains(QRegularExpression(R"((?<![\d.])7777)")));
        for (const char* language : {"en", "zh_CN"}) {
            const Lesson lesson = chosenLessons(readCourse(school.scratch / "copy", language), {}).at(0);
            QCOMPARE(lesson.tasks(Dialect::Torch).size(), 5);
            QCOMPARE(lesson.at(*lesson.placeOfTask("purpose")).task.choices(Dialect::Torch).size(), 3);
            QVERIFY(!lesson.pictureFile("pictures/relu.svg").empty());
            QVERIFY(proveLesson(lesson, Dialect::Torch, {}).faults.empty());

            const Verdict right = verdictOn(lesson, "function", rightRelu);
            QVERIFY(right.passed() && !right.isPartial);
            QVERIFY(verdictOn(lesson, "function", "relu = abs").difference.worded().starts_with("relu(x)["));
            const Verdict guess = verdictOn(lesson, "total", "total = 1");
            QVERIFY(guess.passed() && guess.isPartial);
            QVERIFY(!verdictOn(lesson, "total", "total = [1]").passed());
        }
        QVERIFY(test::errorOf([&] { writeStudentCopy(school.lessons, school.scratch / "copy"); }));
        QVERIFY(test::errorOf([&] { markClass({school.scratch / "copy"}, {}, school.handIns); }));
    }

    void everyBuiltInSolutionPassesInAStudentCopy() {
        const test::ScratchFolder scratch;
        writeStudentCopy(builtInLessonsFolder(), scratch / "copy");
        const Course copy = readCourse(scratch / "copy", "zh_CN");
        for (const Lesson& lesson : builtInCourse().lessons) {
            const Lesson& withheld = *copy.find(lesson.id);
            for (const Dialect dialect : lesson.dialects()) {
                for (const BlockPlace place : lesson.tasks(dialect)) {
                    const LessonTask& task = lesson.at(place).task;
                    const Attempt attempt{*withheld.placeOfTask(task.id()), dialect, task.part("solution", dialect)};
                    QVERIFY2(!task.has("solution") || markExercise(withheld, attempt, {}).passed(), task.id().c_str());
                }
            }
        }
    }

    void aMisspeltFenceWouldGiveItsSolutionAway() {
        const School school;
        for (const char* block :
             {"```exercice\n--- solution\ny = 1\n```", "> ```exercise\n> --- solution\n> y = 1\n> ```",
              "```written\nid: w\n--- ask\nWhy?\n---model\nSo.\n```",
              "```written\nid: w\n--- ask\nWhy?\n -- model tf\nSo.\n```"}) {
            school.scratch.write("教师 copy/en/two.md",
                                 std::string("---\nformat: 3\nid: two\ntitle: Two\n---\n## A\n") + block);
            QVERIFY(test::errorOf([&] { writeStudentCopy(school.lessons, school.scratch / "copy"); }));
            QVERIFY(!exists(school.scratch / "copy"));
        }
    }

    void aFileThatMarkingWouldLackIsToldBeforeTheLessonsGoOut() {
        const School school;
        school.scratch.write(
            "教师 copy/en/two.md",
            "---\nformat: 3\nid: two\ntitle: Two\n---\n## A\n```exercise\nid: e\nanswer: y\n--- task\nDo.\n"
            "--- solution\ny = 1\n--- check\nassert open('notes.txt').read()\n```");
        const auto error = test::errorOf([&] { writeStudentCopy(school.lessons, school.scratch / "copy"); });
        QVERIFY(error && error->message.worded().ends_with("the files that the students' text names."));
        QVERIFY(!exists(school.scratch / "copy"));
    }

    void storedWordsAreTranslatedWhenShown() {
        const Text inner("a plain number");
        const std::string stored = Text("{1} is $1, not {0}.", inner, "{}").worded(keepPattern, {"x"});
        QCOMPARE(wordStored(stored), "{} is x, not a plain number.");
        QCOMPARE(wordStored(stored, [](std::string_view pattern) { return pattern[0] == 'a' ? "数" : "{0}，{1}，$1"; }),
                 "数，{}，x");
        QCOMPARE(wordStored("Not yet: $1 {}"), "Not yet: $1 {}");
    }
};

TENSORDESK_TEST(ClassTest)
#include "ClassTest.moc"
