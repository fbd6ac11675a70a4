#include "engine/notebook/NotebookFiles.h"
#include "tests/app/window/NotebookFixture.h"
#include "tests/app/window/TrainFixture.h"
#include "widgets/gradients/GraphCanvas.h"

#include <QAbstractItemView>

using namespace td;

class CSharpWindowTest : public QObject {
    Q_OBJECT

    static void typeLine(test::WindowFixture& user, const QString& line) {
        QTest::keyClicks(user.find("consoleInput"), line);
        QTest::keyClick(user.find("consoleInput"), Qt::Key_Return);
        user.waitUntilIdle();
    }

private slots:
    void formsWriteCSharpAndTheChoiceIsKept() {
        const QTemporaryDir settings;
        {
            test::WindowFixture user(settings.path());
            user.click("csharpDialect");
            user.click("newTensor");
            QCOMPARE(user.textOf("formCode"), "var a = torch.tensor(new long[,] { { 1, 2, 3 }, { 4, 5, 6 } });");
            user.click("createTensor");
            user.waitUntilIdle();
            user.settle();
            QCOMPARE(user.textOf("operationCode"), "var b = a + 2;");
            user.click("applyOperation");
            user.waitUntilIdle();
            QVERIFY(user.transcript().endsWith(">>> var b = a + 2;"));
            const QString program = user.exportAs("history", "cs");
            QTRY_VERIFY(QFile::exists(program + "proj"));
            QVERIFY(user.contentOf(program).contains("\nvar b = a + 2;\n"));
            user.useMenu("edit.undo");
            user.settle();
            QVERIFY(user.variable("a") && !user.variable("b"));

            user.click("newTensor");
            user.choose("recipe", "ragged");
            QVERIFY(user.textOf("formCode").startsWith("# There is no C# form for tf.ragged.constant"));
            user.click("createTensor");
            user.waitUntilIdle();
            QCOMPARE(user.variable("b")->typeName, "RaggedTensor");
        }
        const test::WindowFixture again(settings.path());
        QCOMPARE(again.link.language(), CodeLanguage::CSharp);
    }

    void theConsoleWaitsForAWholeStatement() {
        test::WindowFixture user;
        user.click("csharpDialect");
        for (const char* line : {"var total = 0;", "for (int i = 0; i < 4; i++)", "{", "total += i; // it's a sum"}) {
            typeLine(user, line);
        }
        QCOMPARE(user.variable("total")->brief, "0");
        typeLine(user, "}");
        QVERIFY(user.transcript().endsWith("... {\n...     total += i; // it's a sum\n... }"));
        user.click("showPython");
        const QStringList left = user.textOf("csharpSide").split('\n');
        const QStringList right = user.textOf("pythonSide").split('\n');
        QVERIFY(right.at(left.indexOf("for (int i = 0; i < 4; i++)")).startsWith("for i in range("));
        QVERIFY(right.at(left.indexOf("{") + 1).contains("total"));
        user.click("closeTranslation");

        user.window.activateWindow();
        typeLine(user, "total / 4");
        QVERIFY(user.transcript().endsWith("\n1")); // as C# divides
        typeLine(user, "print(total / 4)");
        QVERIFY(user.transcript().endsWith("\n1.5"));
        QVERIFY(!user.isShown("showPython"));
        typeLine(user, "var c = torch.ones(2).matmul(torch.ones(3)) + 1;");
        QVERIFY2(user.transcript().contains(QRegularExpression(R"(\n( +)var c = .*\n\1 {8}\^~{34}\n)")),
                 qPrintable(user.transcript()));
    }

    void aGraphInCSharpIsTrainedPlottedAndShown() {
        test::TrainFixture user;
        user.run(
            "var g = new TFGraph();\n"
            "var x = g.Placeholder(TFDataType.Double, new TFShape(2));\n"
            "var w = g.VariableV2(TFShape.Scalar, TFDataType.Double);\n"
            "var loss = g.ReduceSum(g.Square(g.Sub(g.Mul(x, w), x)));\n"
            "var step = g.AssignSub(w, g.Mul(g.AddGradients(new[] { loss }, new[] { w })[0], g.Const(0.05)));\n"
            "var session = new TFSession(g);\n"
            "session.GetRunner().AddTarget(g.Assign(w, g.Const(0.0)).Operation).Run();\n"
            "for (var i = 0; i < 30; i++)\n"
            "    session.GetRunner().AddInput(x, new[] { 1.0, 2.0 }).AddTarget(step.Operation).Fetch(loss).Run();\n");
        QCOMPARE(user.currentPage(), "train");
        user.waitForText("readout0", "30");
        user.selectVariable("loss");
        user.window.openPage("tensors", "gradients");
        user.settle();
        QCOMPARE(user.window.findChild<GraphCanvas*>()->graph().source, gradients::Graph::Source::Placeholders);

        user.click("csharpDialect");
        user.useMenu("file.buildGraph");
        QVERIFY(user.textOf("graphCode").contains("var y = graph.Mul(x, graph.Const(2f));"));
        user.click("runGraph");
        user.waitUntilIdle();
        QCOMPARE(user.window.findChild<GraphCanvas*>()->graph().boxes.front().value.cells.at(2).toDouble(), 7.0);
    }

    void aModelInCSharpIsOnTheModelPage() {
        test::WindowFixture user;
        user.run("var net = new Net();\n"
                 "net.forward(torch.rand(2, 784));\n"
                 "class Net : nn.Module<Tensor, Tensor>\n"
                 "{\n"
                 "    private readonly Linear first = nn.Linear(784, 10);\n"
                 "    public Net() : base(\"Net\") { RegisterComponents(); }\n"
                 "    public override Tensor forward(Tensor x) => first.forward(x).relu() * 2;\n"
                 "}\n");
        user.openPage("model");
        user.settle();
        auto* steps = user.find<QAbstractItemView>("modelSteps");
        QTRY_COMPARE(steps->model()->rowCount(), 4); // the input, the layer, relu and the product
    }

    void aCSharpNotebookStaysOne() {
        test::NotebookFixture user;
        const QString path = user.writeFile(
            "t.ipynb",
            "{\"nbformat\": 4, \"nbformat_minor\": 2, \"metadata\": {\"kernelspec\":\n"
            "{\"display_name\": \".NET [C#]\", \"language\": \"C#\", \"name\": \".net-csharp\"}}, \"cells\": [\n"
            "{\"cell_type\": \"code\", \"metadata\": {}, \"outputs\": [], \"source\": [\"#r \\\"nuget: "
            "TorchSharp-cpu\\\"\\n\", \"var n = 7;\"]},\n"
            "{\"cell_type\": \"code\", \"metadata\": {}, \"outputs\": [], \"source\": [\"n / 2\"]}]}\n");
        user.open(path);
        user.click("runAllCells");
        QTRY_COMPARE(user.outputOf(1).trimmed(), "3");
        user.list().edit(1);
        user.keys("Ctrl+/");
        QCOMPARE(user.sources()[1], "// n / 2");
        user.save();
        QVERIFY(user.contentOf(path).contains(".net-csharp") && user.contentOf(path).contains("#r \\\"nuget"));

        user.open(user.writeFile("two.cs", "var a = 1;\n// %% [markdown]\n// Words\n// %%\nvar b = a + 1;\n"));
        QCOMPARE(user.sources(), (QStringList{"var a = 1;", "Words", "var b = a + 1;"}));
        user.click("runAllCells");
        QTRY_VERIFY(user.variable("b"));

        user.click("csharpDialect");
        user.useMenu("file.newNotebook");
        QTRY_VERIFY(user.notebook.isBlank());
        user.write("var c = 1;");
        using Format = notebook::Notebook::Format;
        QVERIFY(parseNotebook(bytesOf(user.notebook.snapshot()(), Format::Jupyter), Format::Jupyter, "").isCSharp);
    }

    void anExerciseTakesCSharp() {
        test::WindowFixture user;
        user.click("csharpDialect");
        user.window.openLesson("matrix-products");
        user.click("nextStep");
        user.click("nextStep");
        const auto feedbackOn = [&](const QString& answer) {
            user.paste("answer", answer);
            user.click("check");
            user.settle();
            return user.textOf("feedback");
        };
        QVERIFY(feedbackOn("var dots = q.matmul(p.t());").startsWith("Not yet"));
        QVERIFY(feedbackOn("var dots = p.matmul(r);").contains("NameError"));
        QCOMPARE(feedbackOn("var turned = q.t();\nvar dots = p.mm(turned);"), "Correct.");
        user.click("torchDialect");
        user.settle();
        QCOMPARE(user.textOf("answer"), "");
        user.click("csharpDialect");
        user.window.openLesson("puzzles");
        QCOMPARE(user.textOf("languageNote"), "This lesson is shown in PyTorch.");
    }

    void anExperimentIsShownAndExportedAsCSharp() {
        test::TrainFixture user;
        user.click("csharpDialect");
        user.window.openPage("train", "regression");
        user.click("showCode");
        QVERIFY(user.textOf("experimentCode").contains("w.sub_(rate * move_w);"));
        user.click("exportScript");
        user.answerFileDialog(user.scratch.path());
        QTRY_VERIFY(QFile::exists(user.scratch.filePath("regression.csproj")));
        user.click("closeScript");
        user.window.openPage("train", "playground");
        user.click("showCode");
        QVERIFY(user.textOf("experimentCode").contains("new NumPyGenerator(seed)"));
    }
};

TENSORDESK_TEST(CSharpWindowTest)
#include "CSharpWindowTest.moc"
