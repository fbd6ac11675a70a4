#include "engine/lessons/Marking.h"

#include "engine/base/Stop.h"
#include "engine/lessons/LessonCheck.h"
#include "engine/lessons/Marker.h"
#include "engine/session/DataSource.h"
#include "tests/support/ScratchFolder.h"
#include "tests/support/TestProgram.h"

#include <thread>

using namespace td;

class MarkingTest : public QObject {
    Q_OBJECT

    static Lesson lessonOf(const std::string& blocks) {
        return parseLesson("---\nformat: 2\nid: one\ntitle: One\ndialect: torch\n---\n## A\n" + blocks, "one.md");
    }

    static std::string exercise(const std::string& settings, const std::string& parts) {
        return "```exercise\nid: e\nanswer: y\n" + settings + "\n--- task\nDo.\n" + parts + "\n```\n";
    }

    static QString feedback(const Lesson& lesson, const QString& answer) {
        const Verdict verdict = markExercise(lesson, {{0, 0}, Dialect::Torch, answer.toStdString(), 7}, {});
        return QString::fromStdString(verdict.error ? verdict.error->className : verdict.difference.worded());
    }

private slots:
    void saysWhatDiffers_data() {
        QTest::addColumn<QString>("answer");
        QTest::addColumn<QString>("words");
        QTest::newRow("right") << "y = torch.tensor([[0, 2, 4], [6, 8, 10]])" << "";
        QTest::newRow("empty") << "# later" << "write code that makes y.";
        QTest::newRow("name") << "z = 1" << "there is no variable called y.";
        QTest::newRow("list") << "y = [1]" << "y is a value of type list, and a PyTorch tensor is wanted.";
        QTest::newRow("array") << "y = np.ones(2)" << "y is a NumPy array, and a PyTorch tensor is wanted.";
        QTest::newRow("shape") << "y = torch.arange(6)" << "y has shape (6,), and (2, 3) is wanted.";
        QTest::newRow("dtype") << "y = torch.ones(2, 3)" << "y has dtype float32, and int64 is wanted.";
        QTest::newRow("one cell") << "y = torch.tensor([[0, 2, 4], [6, 9, 10]])" << "y[1, 1] is 9, and 8 is wanted.";
        QTest::newRow("cells") << "y = torch.arange(6).view(2, 3)"
                               << "y[0, 1] is 1, and 2 is wanted. 5 of the 6 cells differ.";
        QTest::newRow("error") << "y = torch.ones(2) + torch.ones(3)" << "RuntimeError";
        QTest::newRow("syntax") << "y = (" << "SyntaxError";
        QTest::newRow("writing") << "np.save('y.npy', np.ones(1))" << "PermissionError";
    }

    void saysWhatDiffers() {
        QFETCH(QString, answer);
        QFETCH(QString, words);
        QCOMPARE(feedback(lessonOf(exercise("", "--- solution\ny = 2 * torch.arange(6).view(2, 3)")), answer), words);
    }

    void aCopiedResultFailsOnTheNextInputs() {
        const Lesson lesson = lessonOf(exercise("", "--- given\nx = torch.rand(3)\n--- solution\ny = x + 1"));
        QCOMPARE(feedback(lesson, "x += 1\ny = x"), "");
        QVERIFY(feedback(lesson, "torch.manual_seed(7)\ny = torch.rand(3) + 1").contains("cells differ"));
    }

    void comparesNumbersAndShapesByValue() {
        const Lesson lesson = lessonOf(exercise("", "--- solution\ny = torch.ones(2, 3).shape"));
        QCOMPARE(feedback(lesson, "y = [2, 3.0]"), "");
        QCOMPARE(feedback(lesson, "y = (2, 4)"), "y[1] is 4, and 3 is wanted.");
        QCOMPARE(feedback(lesson, "y = [2]\ny.append(y)"),
                 "y[1] is a value of type list, and a plain number is wanted.");
    }

    void comparesDictsAndSetsByValue() {
        const Lesson dict = lessonOf(exercise("", "--- solution\ny = {'a': 0.3, 2: [1]}"));
        QCOMPARE(feedback(dict, "y = {np.int64(2): [1], np.str_('a'): np.float64(0.1) + 0.2}"), "");
        QCOMPARE(feedback(dict, "y = {'a': 0.3, 2: [5]}"), "y[2][0] is 5, and 1 is wanted.");
        QCOMPARE(feedback(dict, "y = {'a': 0.3}"), "set(y) is {'a'}, and {'a', 2} is wanted.");
        QCOMPARE(feedback(dict, "y = {'a', 2}"), "y is a value of type set, and a value of type dict is wanted.");
        QVERIFY(feedback(dict, "y = {'a': 0.3}\ny[2] = y").startsWith("y[2] is a value of type dict"));
        const Lesson set = lessonOf(exercise("", "--- solution\ny = {'a', 'b'}"));
        QCOMPARE(feedback(set, "y = set('bab')"), "");
        QCOMPARE(feedback(set, "y = set()"), "y is {}, and {'a', 'b'} is wanted.");
    }

    void aVariableMayHaveTheNameOfABuiltInFunction() {
        const Lesson lesson = lessonOf(exercise(
            "", "--- solution\ndef y(): return [1, 2]\n--- calls\nsum(y())\n--- check\nassert abs(max(y())) == 2"));
        QCOMPARE(feedback(lesson, "sum = max = 0\nmin = 1\ndef y(): return [min, 2]"), "");
    }

    void aPuzzleTakesOneStatementAndNoLoop() {
        const Lesson lesson = lessonOf(exercise("lines: 1", "--- solution\ny = torch.arange(3)"));
        QCOMPARE(feedback(lesson, "y = torch.tensor([0, 1, 2])  # for fun"), "");
        QVERIFY(feedback(lesson, "y = torch.tensor([i for i in range(3)])").contains("without a loop"));
        QVERIFY(feedback(lesson, "n = 3; y = torch.arange(n)").contains("one statement"));
    }

    void aRandomAnswerIsJudgedByItsChecks() {
        const Lesson lesson = lessonOf(
            exercise("compare: shape", "--- solution\ny = torch.rand(99)\n--- check\nassert y.min() >= 0, 'below 0'"));
        QCOMPARE(feedback(lesson, "y = torch.rand(99) ** 2"), "");
        QCOMPARE(feedback(lesson, "y = torch.randn(99)"), "below 0");
    }

    void aFunctionIsCalled() {
        const Lesson lesson = lessonOf(exercise(
            "", "--- given\nx = torch.rand(3)\n--- solution\ndef y(a):\n    return 2 * a\n--- calls\ny(x)\ny(4)"));
        QCOMPARE(feedback(lesson, "y = lambda b: b + b\nx = torch.rand(9)\nprint(y(x))"), "");
        QCOMPARE(feedback(lesson, "def y(a):\n    return 2 * x"),
                 "y(4) is a PyTorch tensor, and a plain number is wanted.");
        QCOMPARE(feedback(lesson, "y = 2 * x"), "y is a PyTorch tensor, and a function or a model is wanted.");
        QCOMPARE(feedback(lesson, "def y():\n    pass"), "TypeError");
    }

    void aFunctionWithoutCallsIsCalledToo() {
        const std::string solution = "--- solution\ndef y(a, b):\n    return a - 2 * b";
        for (const char* given : {"", "--- given\np = torch.rand(3)\nq = torch.rand(3)\n"}) {
            const Lesson lesson = lessonOf(exercise("", given + solution));
            QCOMPARE(feedback(lesson, "def y(c, d):\n    return c.sub(d).sub(d)"), "");
            for (const char* wrong :
                 {"def y(a, b):\n    return a - b", "def y(a, b):\n    pass", "def y():\n    pass"}) {
                QVERIFY2(!feedback(lesson, wrong).isEmpty(), wrong);
            }
        }
        const Lesson uncallable = lessonOf(exercise("", "--- solution\ndef y(a):\n    return a.title()"));
        QVERIFY(test::errorOf([&] { feedback(uncallable, "def y(a):\n    pass"); }));
    }

    void oneAnswerLeavesNothingForTheNext() {
        const Lesson lesson =
            lessonOf(exercise("", "--- given\nx = torch.rand(3, requires_grad=True)\n--- solution\ny = 2 * x"));
        Marker marker(lesson, {0, 0}, Dialect::Torch, 1, {});
        for (const char* mischief :
             {"torch.set_grad_enabled(False)", "torch.set_default_dtype(torch.float64)", "torch.sum = None",
              "del torch", "torch.no_grad().__enter__()", "import statistics\nstatistics.mean = None",
              "import builtins\nbuiltins.len = None", "torch.Tensor.backward = None",
              "import sys\nsys.setrecursionlimit(5)", "import sys\nsys.stdout = None", "np.seterr(all='raise')",
              "import warnings\nwarnings.simplefilter('error')"}) {
            QVERIFY(!marker.mark(mischief).passed());
            QVERIFY2(marker
                         .mark("import statistics, warnings\nprint(len([statistics.mean([1]), "
                               "np.log(np.zeros(1))]))\nwarnings.warn('a')\n"
                               "torch.sum(x * x).backward()\ny = x.grad")
                         .passed(),
                     mischief);
        }
    }

    void theRegressionTakesNoShortCut() {
        const Lesson lesson = *builtInCourse().find("regression");
        for (const char* answer : {"w = y[-1]", "w = y[-1] / x[-1]"}) {
            QVERIFY(!markExercise(lesson, {*lesson.placeOfTask("own-loop"), Dialect::Torch, answer, 1}, {}).passed());
        }
    }

    void stopEndsAnEndlessAnswer() {
        const Lesson lesson = lessonOf(exercise("", "--- solution\ny = 1"));
        std::atomic<bool> stop = false;
        const StopScope scope(stop);
        const std::jthread presser([&] {
            QTest::qSleep(200);
            stop = true;
        });
        QVERIFY_THROWS_EXCEPTION(Stopped, feedback(lesson, "while True:\n    pass"));
    }

    void readsOnlyInsideItsFolder() {
        const test::ScratchFolder scratch;
        std::filesystem::create_directory(scratch / "lessons");
        scratch.write("secret.txt", "1 2");
        scratch.write("lessons/table.txt", "3 4");
        std::filesystem::create_symlink(scratch / "secret.txt", scratch / "lessons/link.txt");
        Lesson lesson = lessonOf(exercise("", "--- solution\ny = np.array([3., 4.])"));
        lesson.folder = scratch / "lessons";
        QCOMPARE(feedback(lesson, "y = np.loadtxt('table.txt')"), "");
        for (const std::string& path : {std::string("../secret.txt"), std::string("link.txt"),
                                        std::string("absent/../link.txt"), (scratch / "secret.txt").string()}) {
            QCOMPARE(feedback(lesson, QString("y = np.loadtxt('%1')").arg(path.c_str())), "PermissionError");
        }
    }

    void proofFindsEachKindOfFault_data() {
        QTest::addColumn<QString>("blocks");
        QTest::addColumn<QString>("fault");
        const auto row = [](const char* name, const std::string& blocks, const char* fault) {
            QTest::newRow(name) << QString::fromStdString(blocks) << fault;
        };
        row("code", "```python\nb = a\n```", "line 8: NameError");
        row("page", "```step\npage: Tensors\n```", "step 1: “Tensors” is not one of");
        row("view", "```step\npage: tensors\nview: value\n```", "“value” is not one of");
        row("code fence", "```py\na = 1\n```", "“py” is only shown");
        row("task fence", "```excercise\n--- solution\ny = 1\n```", "“excercise” is only shown");
        row("key", exercise("tolerence: 1", "--- solution\ny = 1\n--- wrong\ny = 5"), "“tolerence” is not one of");
        row("fails", "```python fails\na = 1\n```", "but it runs");
        row("select", "```step\nselect: b\n```\n```python\na = 1\n```", "selects b");
        row("prints", "```question\nid: q\n--- code\nprint(1)\n--- prints\n2\n--- wrong\n3\n```",
            "prints this instead:\n1");
        row("solution", exercise("", "--- solution\ny = 1\n--- check\nassert y > 1\n--- wrong\ny = 0"),
            "solution fails");
        row("wrong", exercise("", "--- solution\ny = 1\n--- wrong\ny = 1.0"), "should fail");
        const std::string given =
            "--- given\nx = torch.linspace(0, 1, 5)\nt = torch.rand(()) * x\n--- wrong\ny = 9\n--- solution\n";
        row("element", exercise("", given + "y = t.sum() / x.sum()"), "lazy answer passes:\ny = t[-1]");
        row("variable", exercise("", given + "y = t.abs()"), "lazy answer passes:\ny = t");
        row("zeros", exercise("", given + "y = t - t"), "lazy answer passes:\ny = torch.zeros(");
        row("constant", exercise("", given + "y = x.sum()"), "so a constant passes");
        row("no calls", exercise("", given + "y = lambda a: a * 2"), "needs a part “--- calls”");
        row("weak calls", exercise("", given + "y = lambda a: a.relu()\n--- calls\ny(t)"), "y = lambda *a: t");
        row("choices", "```question\nid: q\n--- ask\nWhy?\n--- right\nA\n--- wrong\nA\n```", "same as the right one");
        row("empty", exercise("", "--- given\ny = 1\n--- solution\ny = 1\n--- wrong\ny = 2"), "should fail");
    }

    void proofFindsEachKindOfFault() {
        QFETCH(QString, blocks);
        QFETCH(QString, fault);
        const Proof proof = proveLesson(lessonOf(blocks.toStdString()), Dialect::Torch, {});
        QCOMPARE(proof.faults.size(), 1);
        QVERIFY2(QString::fromStdString(proof.faults[0].worded()).contains(fault), proof.faults[0].worded().c_str());
    }
};

TENSORDESK_TEST(MarkingTest)
#include "MarkingTest.moc"
