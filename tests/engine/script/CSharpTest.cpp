#include "engine/script/syntax/csharp/Spellings.h"
#include "tests/engine/script/ScriptSession.h"

#include <QFile>

using namespace td;
using namespace td::script;
using test::ScriptSession;

class CSharpTest : public QObject {
    Q_OBJECT

private slots:
    void answersEachSpellingWithItsPython() {
        for (const CSharpSpelling& spelling : csharpSpellings()) {
            const std::string hint = ScriptSession().hint("var a = 1;\n" + std::string(spelling.csharp));
            QVERIFY2(hint.find(spelling.python) != std::string::npos, hint.c_str());
        }
    }

    void namesOnlyTheCallsThatWereUsed() {
        QCOMPARE(ScriptSession().hint("g.AssignSub(w, step); // not g.Const"),
                 "This looks like C#, and TensorDesk runs Python. Here is the Python for what it uses:\n"
                 "  g.AssignSub(w, step)  ->  w.assign_sub(step)");
    }

    void recognisesASingleLine() {
        for (const char* source : {"b = a[0..2];", "torch.arange(stop: 5);", "f(1, size: 2)", "Console.WriteLine(x);",
                                   "using static TorchSharp.torch;", "import math\nmath.from_array([1]);", "[].Values",
                                   "ScalarType.Int32"}) {
            QVERIFY2(ScriptSession().hint(source).starts_with("This looks like C#"), source);
        }
    }

    void leavesMistakenPythonAlone() {
        for (const char* source :
             {"if x\n  pass", "new = [n for n in var if new]]", "def f(a: int, dim: int)\n  pass", "x[..., 0) ",
              "print('var x = new TFGraph()'", "f(lambda a, b: 1", "if (a and b:\n  pass", "Run(1)", "x = true"}) {
            QVERIFY2(ScriptSession().hint(source).find("C#") == std::string::npos, source);
        }
    }

    void theManualShowsTheSameTable() {
        QFile page((test::sourceFolder() / "docs/csharp.md").string().c_str());
        QVERIFY(page.open(QIODevice::ReadOnly));
        const std::string text = page.readAll().toStdString();
        const std::string expected = csharpSpellingsAsMarkdown();
        QVERIFY2(text.substr(text.find("\n## ")) == expected, expected.c_str());
    }
};

TENSORDESK_TEST(CSharpTest)

#include "CSharpTest.moc"
