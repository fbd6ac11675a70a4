#include "engine/workspace/lessons/Lesson.h"
#include "engine/base/ErrorWording.h"
#include "engine/workspace/Workspace.h"
#include "tests/support/ScratchFolder.h"
#include "tests/support/TestProgram.h"

using namespace td;

class LessonTest : public QObject {
    Q_OBJECT

    static inline const std::string header = "---\nformat: 1\nid: one\ntitle: One\n---\n";

private slots:
    void readsFormatOne() {
        const Course course = readCourse(test::sourceFolder() / "tests/engine/workspace/lessons/format-1");
        QVERIFY(course.problems.empty());
        const Lesson& lesson = *course.find("doubling");
        QCOMPARE(lesson.title, "Doubling: a first sum");
        QCOMPARE(lesson.steps.size(), 3);
        QCOMPARE(lesson.steps[0].page + lesson.steps[0].view + lesson.steps[0].variable, "tensorsvaluesa");
        QCOMPARE(lesson.steps[0].code(Dialect::Torch), "## a comment, not a step\na = torch.ones(2)\n");
        QCOMPARE(lesson.steps[0].code(Dialect::TensorFlow), "a = tf.ones([2])\n");
        QVERIFY(lesson.steps[1].blocks[0].appliesTo(Dialect::TensorFlow));
        QVERIFY(!lesson.steps[1].blocks[0].appliesTo(Dialect::Torch));
        QCOMPARE(lesson.steps[1].code(Dialect::Torch), lesson.steps[1].code(Dialect::TensorFlow));
        QCOMPARE(lesson.steps[2].needs, (std::vector<std::size_t>{0, 1}));
        QCOMPARE(lesson.steps[2].code(Dialect::Torch), "");
    }

    void readsAFileFromWindows() {
        const QString text =
            "\ufeff" + QString::fromStdString(header + "## Step\n```python\na = 1\n```\n").replace("\n", "\r\n");
        QCOMPARE(parseLesson(text.toStdString(), "one.md").steps[0].code(Dialect::Torch), "a = 1\n");
    }

    void saysWhatIsWrong_data() {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("cause");
        const QString start = QString::fromStdString(header);
        QTest::newRow("empty") << "" << "must begin with";
        QTest::newRow("newer") << "---\nformat: 2\n---\n" << "lesson format 2";
        QTest::newRow("no step") << start << "no step";
        QTest::newRow("stray text") << start + "Hello\n## A" << "line 6: this comes before";
        QTest::newRow("open fence") << start + "## A\n```python\na = 1" << "line 7: this block is never closed";
        QTest::newRow("dialect") << start + "## A\n```python jax\n```" << "not jax";
        QTest::newRow("open section") << start + "## A\n::: tf\n## B" << "still open";
        QTest::newRow("needs itself") << start + "## A\n```step\nneeds: 1\n```" << "earlier steps";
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

    // Each step gets an empty workspace, as for a learner who enters the lesson there.
    void everyBuiltInStepRunsInBothDialects() {
        const Course course = builtInCourse();
        QVERIFY(course.problems.empty());
        QVERIFY(course.lessons.size() >= 4);
        for (const Lesson& lesson : course.lessons) {
            for (const LessonStep& step : lesson.steps) {
                QCOMPARE(step.code(Dialect::Torch).empty(), step.code(Dialect::TensorFlow).empty());
                for (const Dialect dialect : {Dialect::Torch, Dialect::TensorFlow}) {
                    std::string code;
                    for (const std::size_t earlier : step.needs) {
                        code += lesson.steps[earlier].code(dialect);
                    }
                    Workspace workspace;
                    const Outcome outcome = workspace.run({code + step.code(dialect), Origin::Lesson});
                    QVERIFY2(!outcome.error,
                             (step.title + ": " + (outcome.error ? wordError(*outcome.error) : "")).c_str());
                    QVERIFY(step.variable.empty() || workspace.variable(step.variable).kind ==
                                                         (dialect == Dialect::Torch ? VariableKind::TorchTensor
                                                                                    : VariableKind::TensorFlowTensor));
                }
            }
        }
    }
};

TENSORDESK_TEST(LessonTest)
#include "LessonTest.moc"
