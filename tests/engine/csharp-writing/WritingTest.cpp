#include "engine/csharp/writing/Joining.h"
#include "engine/session/CSharpExport.h"
#include "engine/session/Failures.h"
#include "engine/views/console/Assistance.h"
#include "engine/views/console/LanguageSigns.h"
#include "tests/engine/csharp-writing/Twins.h"

#include <QTemporaryDir>

using namespace td;

class WritingTest : public QObject {
    Q_OBJECT

private slots:
    void writesWhatAProgrammerWould_data() {
        QTest::addColumn<QString>("python");
        QTest::addColumn<QString>("csharp");
        QTest::newRow("declares once") << "a = torch.ones(2)\na = a * 2  # twice"
                                       << "var a = torch.ones(2);\na = a * 2;  // twice";
        QTest::newRow("an array's type is the dtype")
            << "a = torch.tensor([[1.5, 2], [3, 4]])\nb = torch.tensor([250], dtype=torch.uint8)"
            << "var a = torch.tensor(new float[,] { { 1.5f, 2 }, { 3, 4 } });\nvar b = torch.tensor(new byte[] { 250 "
               "});";
        QTest::newRow("named arguments")
            << "out = torch.full((2, 3), 7.0).mean(1, keepdim=True)"
            << "var @out = torch.full(new long[] { 2, 3 }, 7.0).mean(new long[] { 1 }, keepdim: true);";
        QTest::newRow("indices") << "a = torch.eye(4)[1:-1, ::2][:, None]"
                                 << "var a = torch.eye(4)[1..^1, TensorIndex.Slice(step: 2)][.., TensorIndex.None];";
        QTest::newRow("in place")
            << "w = torch.ones(1, requires_grad=True)\nwith torch.no_grad():\n    w -= 1"
            << "var w = torch.ones(1, requires_grad: true);\nusing (torch.no_grad())\n{\n    w.sub_(1);\n}";
        QTest::newRow("outlives its block")
            << "for i in range(3):\n    t = torch.ones(i)\nu = t"
            << "Tensor t = null;\nfor (int i = 0; i < 3; i++)\n{\n    t = torch.ones(i);\n}\nvar u = t;";
        QTest::newRow("widens") << "x = 1\nx = x / 2" << "double x = 1;\nx = x / 2;";
        QTest::newRow("formats") << "x = 0.256\nprint(f'{{{x:.2f}}} {x:6.1%}')"
                                 << "var x = 0.256;\nConsole.WriteLine($\"{{{x:F2}}} {x,6:0.0%}\");";
    }

    void writesWhatAProgrammerWould() {
        QFETCH(QString, python);
        const std::string written = csharp::writeCSharp(python.toStdString()).text();
        QTEST(QString::fromStdString(written), "csharp");
        test::Twins twins;
        QCOMPARE(twins.run(python.toStdString(), written), "");
        test::recordCSharp("written", csharp::asProgram(written));
    }

    void keepsTheMeaning_data() {
        QTest::addColumn<QString>("python");
        QTest::newRow("whole numbers") << "a = -7\nprint(a // 2, a % 3, 7 // 2, 7 / 2, 2 ** 40, round(2.5), int(-1.5))";
        QTest::newRow("a sum that starts at 0")
            << "total = 0\nfor i in range(3):\n    total = total + torch.rand(2)\nr = total";
        QTest::newRow("a list that grows")
            << "xs = []\nfor i in range(4, 0, -2):\n    xs.append(i)\nprint(xs, len(xs))\nxs = torch.tensor(xs)";
        QTest::newRow("a copied list") << "a = [1, 2]\nb = list(a)\nb[0] = 9\nprint(a, b)";
        QTest::newRow("a parameter that turns negative") << "def f(n):\n    r = 0\n    for i in range(2):\n        r = "
                                                            "n % 3\n        n -= 5\n    return r\nprint(f(1))";
        QTest::newRow("beyond an int")
            << "n = 100000\nxs = [n, 2147483647]\ntotal, a, b = 0, 1, 1\nfor i in range(60):\n    total += i * n * n\n"
               "    a, b = b, a + b\ndef square(k):\n    return k * k\nprint(n * n, xs[1] + 1, total, b, square(n))";
        QTest::newRow("beyond a double")
            << "n = 39\nk = 3\nbig = -k ** n\nprint(3 ** n, k ** 39, 3 ** 39, big // 7, big % 7, (k ** 19) ** 2)";
        QTest::newRow("bounds that move")
            << "n = 3\nt = torch.tensor(3)\na = [1]\ndef less():\n    global m\n    m -= 1\nm = 4\n"
               "for i in range(n):\n    n -= 1\nfor i in range(t.item()):\n    t -= 1\n"
               "for i in range(len(a)):\n    a.append(i)\nfor i in range(m):\n    less()\nprint(n, t.item(), a, m)";
        QTest::newRow("a swap") << "a, b = 1, 2\na, b = b, a + b\nprint(a, b)";
        QTest::newRow("a counter's name again")
            << "for i in range(2):\n    print(i)\ni = 'x'\nfor i in range(2):\n    print(i)";
        QTest::newRow("functions")
            << "count = 0\ndef f(x, by=2):\n    global count\n    count += 1\n    return x * by, count\n"
               "p, q = f(1)\nr, _ = f(0.25, by=3)\nprint(p, q, r, count)";
        QTest::newRow("branches")
            << "n = 5\nwhile n > 1 and not n == 3:\n    if n % 2:\n        word = 'odd'\n    else:\n"
               "        word = 'even'\n    print(word)\n    n -= 1";
        QTest::newRow("text stays text")
            << "t = 'a\"); Evil(\"\\\\ {x} \\u2028 \\n'  # \u2028 Evil();\nprint(t, '{0}', 1)";
        QTest::newRow("a module")
            << "from torch import nn\nclass Net(nn.Module):\n    def __init__(self, hidden):\n        "
               "super().__init__()\n"
               "        self.first = nn.Linear(3, hidden)\n        self.scale = nn.Parameter(torch.ones(1))\n\n"
               "    def forward(self, x):\n        return torch.relu(self.first(x)) * self.scale\n\n"
               "net = Net(4)\nopt = torch.optim.SGD(net.parameters(), lr=0.1)\nnet(torch.rand(2, 3)).sum().backward()\n"
               "opt.param_groups[0]['lr'] = 0.5\nopt.step()";
    }

    void keepsTheMeaning() {
        QFETCH(QString, python);
        std::string written;
        const auto refusal = failureOf([&] { written = csharp::writeCSharp(python.toStdString()).text(); });
        QVERIFY2(!refusal, refusal ? refusal->what() : "");
        test::recordCSharp("written", csharp::asProgram(written));
        test::Twins twins;
        QCOMPARE(twins.run(python.toStdString(), written), "");
        QCOMPARE(twins.csharp.output, twins.python.output);
    }

    void namesWhatHasNoForm_data() {
        QTest::addColumn<QString>("python");
        QTest::addColumn<QString>("named");
        QTest::newRow("NumPy") << "a = np.polyfit([1], [2], 1)" << "np.polyfit";
        QTest::newRow("an overload") << "a = torch.ones(2, 2).median(dim=1)" << ".median(dim=…)";
        QTest::newRow("a counter after its loop") << "for i in range(3):\n    pass\nprint(i)" << "for i,";
        QTest::newRow("two types") << "a = 1\nfor i in range(2):\n    a = 'x'" << "changes its type";
        QTest::newRow("nested lists") << "print(torch.ones(2, 2).tolist())" << "tolist()";
    }

    void namesWhatHasNoForm() {
        QFETCH(QString, python);
        QFETCH(QString, named);
        const auto refusal = failureOf([&] { csharp::writeCSharp(python.toStdString()); });
        QVERIFY(refusal);
        QVERIFY2(QString(refusal->what()).contains(named), refusal->what());
    }

    void refusesWhatWouldMeanSomethingElse() {
        for (const char* python : {"x = 1 // 0.1", "x = 0.1 % 1", "x = 3 ** 40", "n = -1\nn += 70\nx = 3 ** n",
                                   "x = 1234.56\nprint(f'{x:,}')", "a = [1, 2]\nb = a\nb.append(3)"}) {
            QVERIFY2(failureOf([&] { csharp::writeCSharp(python); }), python);
        }
    }

    void aPastedProgramIsNotJoinedToTheHistory() {
        csharp::JoinedProgram program;
        program.addCSharp("namespace N { class P { static void Main() { var a = 1; } } }");
        QVERIFY(program.text("").find("// Left out. It is a program of its own.\n// namespace N") != std::string::npos);
    }

    void anExportKeepsAnotherProjectFile() {
        const test::RecordingWorkspace learner;
        const QTemporaryDir folder;
        const FilePath program = folder.filePath("app.cs").toStdString();
        const FilePath project = folder.filePath("app.csproj").toStdString();
        exportHistoryAsCSharp(learner.workspace, program);
        exportHistoryAsCSharp(learner.workspace, program);
        io::writeFileAtomically(project, "mine");
        QVERIFY(failureOf([&] { exportHistoryAsCSharp(learner.workspace, program); }));
        QCOMPARE(io::readFile(project), "mine");
    }

    void aHistoryOfBothLanguagesIsOneProgram() {
        test::RecordingWorkspace session;
        for (const char* code :
             {"a = torch.rand(3)", "using System.Linq;\nvar b = a * 2;\nfor (var i = 0; i < 2; i++) b = b + i;",
              "class Box { public int Size = 4; }\nvar a = new Box().Size;", "var i = b.sum(dim: 0) * a; // again",
              "var b = b + 1;", "p = np.ones(2)", "q = p * 2", "r = b * i"}) {
            const auto error = session.type(code).error;
            QVERIFY2(!error, error ? wordError(*error).c_str() : "");
        }
        const std::string program = historyAsCSharp(session.workspace);
        test::recordCSharp("history", program);
        QVERIFY2(program.find("// Left out. There is no C# form for np.ones(…).\n// p = np.ones(2)") !=
                     std::string::npos,
                 program.c_str());
        test::RecordingWorkspace again;
        const auto error = again.workspace.run({.code = program, .language = CodeLanguage::CSharp}).error;
        QVERIFY2(!error, (program + (error ? error->what() : "")).c_str());
        QCOMPARE(again.show("print(r.tolist())"), session.show("print(r.tolist())"));
    }

    void anExportIsAProject() {
        test::RecordingWorkspace session;
        session.type("labels = torch.from_numpy(np.load('mnist/test-labels.npy'))");
        const QTemporaryDir folder;
        exportHistoryAsCSharp(session.workspace, folder.filePath("a&b.cs").toStdString());
        QCOMPARE(QDir(folder.path()).entryList(QDir::AllEntries | QDir::NoDotAndDotDot, QDir::Name),
                 (QStringList{"Npy.cs", "a&b.cs", "a&b.csproj", "mnist"}));
        QVERIFY(io::readFile(folder.filePath("a&b.csproj").toStdString()).find("Include=\"a%26b.cs\"") !=
                std::string::npos);
    }

    void helpsWithTyping() {
        QCOMPARE(console::plainLanguageOf("x.print(); // it"), CodeLanguage::CSharp);
        QCOMPARE(console::plainLanguageOf("var = 3\nprint(var);"), CodeLanguage::Python);
        QVERIFY(!console::plainLanguageOf("a + b"));
        QVERIFY(console::isReadyToRun("if (a) { b(); }", CodeLanguage::CSharp, true));
        QVERIFY(!console::isReadyToRun("foreach (var x in xs)", CodeLanguage::Python, true));
        QVERIFY(!console::isReadyToRun("var a = 1", CodeLanguage::CSharp, true));
        QVERIFY(console::isReadyToRun("var a = 1\n", CodeLanguage::CSharp, true));
        QVERIFY(!console::isReadyToRun("void f()\n{\n", CodeLanguage::CSharp, true));

        test::RecordingWorkspace session;
        session.type("var t = torch.ones(2);");
        const auto names = [&](const char* typed) {
            return console::complete(session.workspace, typed, CodeLanguage::CSharp).names;
        };
        QCOMPARE(names("t.ToSi"), std::vector<std::string>{"ToSingle"});
        QCOMPARE(names("t.shape.Len"), std::vector<std::string>{"Length"});
        QCOMPARE(names("torch.nn.functional.one_h"), std::vector<std::string>{"one_hot"});
        QCOMPARE(names("Console.WriteL"), std::vector<std::string>{"WriteLine"});
        QVERIFY(names("// Cons").empty());
        QVERIFY(console::helpWithCall(session.workspace, "t.topk(", CodeLanguage::CSharp)
                    .signature.starts_with("topk(int k"));
    }
};

TENSORDESK_TEST(WritingTest)
#include "WritingTest.moc"
