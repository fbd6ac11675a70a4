#include "engine/lessons/Lesson.h"
#include "engine/lessons/LessonCheck.h"
#include "tests/engine/session/mistakes/NoteTaker.h"
#include "tests/support/ScratchFolder.h"
#include "tests/support/TestProgram.h"

using namespace td;

class LessonTest : public QObject {
    Q_OBJECT

    static inline const std::string header = "---\nformat: 1\nid: one\ntitle: One\n---\n";

    static std::string codeOf(const Lesson& lesson, std::size_t step, Dialect dialect) {
        std::vector<BlockPlace> places = lesson.groundwork({step, lesson.steps[step].blocks.size()}, dialect);
        std::erase_if(places, [&](BlockPlace place) { return place.step != step; });
        return lesson.codeOf(places);
    }

private slots:
    void readsFormatOne() {
        const Course course = readCourse(test::sourceFolder() / "tests/engine/lessons/format-1");
        QVERIFY(course.problems.empty());
        const Lesson& lesson = *course.find("doubling");
        QCOMPARE(lesson.title, "Doubling: a first sum");
        QCOMPARE(lesson.steps.size(), 3);
        QCOMPARE(lesson.steps[0].page + lesson.steps[0].view + lesson.steps[0].variable, "tensorsvaluesa");
        QCOMPARE(codeOf(lesson, 0, Dialect::Torch), "## a comment, not a step\na = torch.ones(2)\n");
        QCOMPARE(codeOf(lesson, 0, Dialect::TensorFlow), "a = tf.ones([2])\n");
        QVERIFY(lesson.steps[1].blocks[0].appliesTo(Dialect::TensorFlow));
        QVERIFY(!lesson.steps[1].blocks[0].appliesTo(Dialect::Torch));
        QCOMPARE(codeOf(lesson, 1, Dialect::Torch), codeOf(lesson, 1, Dialect::TensorFlow));
        QCOMPARE(lesson.steps[2].needs, (std::vector<std::size_t>{0, 1}));
        QCOMPARE(codeOf(lesson, 2, Dialect::Torch), "");
    }

    void readsFormatTwo() {
        const Course course = readCourse(test::sourceFolder() / "tests/engine/lessons/format-2");
        QVERIFY(course.problems.empty());
        const Lesson& lesson = *course.find("tripling");
        const std::vector<BlockPlace> tasks = lesson.tasks(Dialect::TensorFlow);
        QCOMPARE(tasks.size(), 2);
        QCOMPARE(lesson.at(tasks[0]).task.choices(Dialect::Torch).size(), 3);
        QCOMPARE(lesson.at(tasks[1]).task.part("given", Dialect::TensorFlow), "x = tf.random.uniform([4])");
        QCOMPARE(lesson.at(tasks[1]).task.partsNamed("hint", Dialect::Torch).size(), 2);
        QCOMPARE(lesson.at(tasks[1]).task.partsNamed("hint", Dialect::TensorFlow).size(), 1);
        QCOMPARE(lesson.codeOf(lesson.groundwork(tasks[1], Dialect::Torch)), "a = torch.ones(2)\n");
    }

    void readsFormatThree() {
        const FilePath folder = test::sourceFolder() / "tests/engine/lessons/format-3";
        const Lesson english = chosenLessons(readCourse(folder), {}).at(0);
        const Lesson chinese = chosenLessons(readCourse(folder, "zh_CN"), {}).at(0);
        const auto task = [](const Lesson& lesson, const char* id) { return lesson.at(*lesson.placeOfTask(id)).task; };
        QCOMPARE(english.part + chinese.part, "Homework作业");
        QCOMPARE(task(english, "purpose").reasonAgainst("It saves memory.", Dialect::Torch),
                 "A product of matrices is a matrix.");
        QCOMPARE(task(english, "negative").reasonAgainst("2", Dialect::TensorFlow), "That would be `tf.abs`.");
        QCOMPARE(task(chinese, "purpose").reasonAgainst("它使 $x$ 变小。", Dialect::Torch), "正的 $x$ 保持不变。");
        QCOMPARE(task(chinese, "negative").reasonAgainst("-2", Dialect::Torch), "这是较小的那个。");
        QCOMPARE(task(chinese, "negative").reasonAgainst("2", Dialect::TensorFlow), "那是 `tf.abs` 的结果。");
        QCOMPARE(task(chinese, "function").calls(Dialect::Torch).size(), 2);
        QCOMPARE(task(chinese, "dead").points(), 3);
        QVERIFY(chinese.pictureFile("pictures/relu.svg").string().ends_with("en/pictures/relu.svg"));
        QVERIFY(chinese.pictureFile("../../format-1/doubling.md").empty());
        for (const Dialect dialect : english.dialects()) {
            QVERIFY(haveTheSameCode(english, chinese, dialect));
            QVERIFY(proveLesson(english, dialect, {}).faults.empty());
        }
    }

    void aTranslationTakesItsCodeFromTheEnglishLesson() {
        const Course course = readCourse(test::sourceFolder() / "tests/engine/lessons/format-2", "zh_CN");
        QVERIFY(course.problems.empty());
        const Lesson& lesson = *course.find("tripling");
        QCOMPARE(lesson.title, "三倍");
        QCOMPARE(lesson.steps[0].variable, "a");
        QCOMPARE(codeOf(lesson, 0, Dialect::TensorFlow), "a = tf.ones([2])\n");
        const LessonTask& exercise = lesson.at(lesson.tasks(Dialect::Torch)[1]).task;
        QCOMPARE(exercise.part("hint", Dialect::Torch), "`*` 把每个元素相乘。");
        QCOMPARE(exercise.part("solution", Dialect::Torch), "y = 3 * x");
    }

    void aTranslationMustHaveTheSameBlocks() {
        const Course english{{parseLesson(header + "## A\n```python\na = 1\n```\n", "one.md")}};
        for (const char* body : {"## A\n", "## A\n```python\n```\n```python\n```\n", "## A\n```python\n```\n## B\n"}) {
            QVERIFY(test::errorOf([&] { parseLesson(header + body, "one.md", english); }));
        }
    }

    void readsAFileFromWindows() {
        const QString text =
            "\ufeff" + QString::fromStdString(header + "## Step\n```python\na = 1\n```\n").replace("\n", "\r\n");
        QCOMPARE(codeOf(parseLesson(text.toStdString(), "one.md"), 0, Dialect::Torch), "a = 1\n");
    }

    void readsAFolderAsTeachersKeepIt() {
        const test::ScratchFolder folder;
        folder.write("README.md", "# About these lessons");
        folder.write("1.md", "\n" + header + "## \xD5\xC5\xC1\xBF\xB5\xC4\xD0\xCE\xD7\xB4"); // GB18030
        const Course course = readCourse(folder.path());
        QVERIFY(course.problems.empty());
        QCOMPARE(course.lessons.at(0).steps[0].title, "张量的形状");
    }

    void saysWhatIsWrong_data() {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("cause");
        const QString start = QString::fromStdString(header);
        QTest::newRow("empty") << "" << "must begin with";
        QTest::newRow("newer") << "---\nformat: 4\n---\n" << "lesson format 4";
        QTest::newRow("no step") << start << "no step";
        QTest::newRow("stray text") << start + "Hello\n## A" << "line 6: this comes before";
        QTest::newRow("open fence") << start + "## A\n```python\na = 1" << "line 7: this block is never closed";
        QTest::newRow("dialect") << start + "## A\n```python jax\n```" << "not jax";
        QTest::newRow("open section") << start + "## A\n::: tf\n## B" << "still open";
        QTest::newRow("needs itself") << start + "## A\n```step\nneeds: 1\n```" << "earlier steps";
        const QString exercise = QString(start).replace("format: 1", "format: 2") + "## A\n```exercise\n";
        QTest::newRow("no id") << exercise + "```" << "line 7: this needs an id";
        QTest::newRow("no solution") << exercise + "id: a\n--- task\nDo.\n```" << "“--- solution” is missing";
        QTest::newRow("no answer") << exercise + "id: a\n--- task\nDo.\n--- solution\ny = 1\n```" << "“answer:”";
        QTest::newRow("odd part") << exercise + "id: a\n--- hnit\nDo.\n```" << "called “hnit”";
        QTest::newRow("points") << exercise + "id: a\npoints: 2x\n--- task\nDo.\n--- solution\ny = 1\n```"
                                << "“points:”";
        const QString question = QString(exercise).replace("exercise", "question") + "id: a\n--- ask\nWhy?\n";
        QTest::newRow("no right choice") << question + "--- wrong\nNo\n```" << "“--- right” is missing";
        QTest::newRow("stray reason") << question + "--- right\nA\n--- because\nB\n--- wrong\nC\n```" << "must follow";
        QTest::newRow("setting") << start + "## A\n```step\npage\n```" << "line 8: “key: value”";
    }

    void saysWhatIsWrong() {
        QFETCH(QString, text);
        QFETCH(QString, cause);
        const auto error = test::errorOf([&] { parseLesson(text.toStdString(), "one.md"); });
        QVERIFY(error);
        QVERIFY2(QString(error->what()).startsWith("one.md") && QString(error->what()).contains(cause), error->what());
    }

    void aBadFileDoesNotHideTheOthers() {
        const test::ScratchFolder folder;
        folder.write("1.md", "no header");
        folder.write("2.md", header + "## A");
        folder.write("3.md", header + "## The same id");
        const Course course = readCourse(folder.path());
        QCOMPARE(course.lessons.size(), 1);
        QCOMPARE(course.problems.size(), 2);
        QCOMPARE(readCourse(folder / "absent").problems.size(), 1);
    }

    // `tensordesk-cli check-lessons`, which is a test of its own, runs their code.
    void everyBuiltInLessonIsWholeAndTranslated() {
        const Course english = builtInCourse();
        const Course chinese = builtInCourse("zh_CN");
        QVERIFY(english.problems.empty() && chinese.problems.empty());
        QCOMPARE(english.lessons.size(), 33);
        QCOMPARE(english.find("neural-network")->number, 19);
        QCOMPARE(english.find("attention")->number, 32);
        for (const Lesson& lesson : english.lessons) {
            QVERIFY2(chinese.find(lesson.id)->steps[0].title != lesson.steps[0].title, lesson.id.c_str());
            QVERIFY(lesson.isPuzzles ? lesson.steps.size() == 15
                                     : lesson.steps.size() >= 4 && lesson.steps.size() <= 8);
            for (const Dialect dialect : lesson.dialects()) {
                const auto count = [&](LessonBlock::Kind kind) {
                    return std::ranges::count(lesson.tasks(dialect), kind,
                                              [&](BlockPlace at) { return lesson.at(at).kind; });
                };
                QVERIFY2(count(LessonBlock::Kind::Exercise) >= 2, lesson.id.c_str());
                QVERIFY2(lesson.isPuzzles || count(LessonBlock::Kind::Question) >= 1, lesson.id.c_str());
            }
        }
    }

    void theLessonsAreQuietButForWhatTheyShowOnPurpose() {
        for (const Lesson& lesson : builtInCourse().lessons) {
            for (const Dialect dialect : lesson.dialects()) {
                for (const auto& [name, script] : scriptsOf(lesson, dialect)) {
                    test::NoteTaker desk;
                    const QString said = desk.run({script, Origin::Lesson});
                    for (const Mistake& note : desk.notes) {
                        const bool isShown = lesson.id == "dtypes" && (note.kind == Mistake::Kind::WrapAround ||
                                                                       note.kind == Mistake::Kind::NotFinite);
                        QVERIFY2(isShown, qPrintable(QString::fromStdString(name) + ": " + said));
                    }
                }
            }
        }
    }
};

TENSORDESK_TEST(LessonTest)
#include "LessonTest.moc"
