#include "engine/base/ErrorWording.h"
#include "engine/base/TextPieces.h"
#include "engine/session/CSharpRun.h"
#include "engine/session/History.h"
#include "engine/session/archive/WorkspaceFile.h"
#include "tests/engine/session/RecordingWorkspace.h"
#include "tests/support/ScratchFolder.h"
#include "tests/support/TestProgram.h"

using namespace td;

// What C# prints is checked in tests/conformance. This is about its place in a workspace.
class CSharpTest : public QObject {
    Q_OBJECT

    static Outcome run(test::RecordingWorkspace& user, const std::string& code) {
        user.output.clear();
        return user.workspace.run({.code = code, .language = CodeLanguage::CSharp});
    }

    static std::string shown(test::RecordingWorkspace& user, const std::string& code) {
        const Outcome outcome = run(user, code);
        return outcome.error ? outcome.error->what() : user.output;
    }

    static std::string underlined(const SourcePlace& place) {
        return place.lineText.substr(place.begin, place.end - place.begin);
    }

    static std::string pythonOf(const std::string& code) {
        std::string python = csharp::translate(code).python;
        return python.starts_with("import") || python.starts_with("from") ? python.substr(python.find("\n\n") + 2)
                                                                          : python;
    }

private slots:
    void theTranslationIsPlainPython() {
        QCOMPARE(
            pythonOf("var t = torch.zeros(2, 3, dtype: ScalarType.Int64); // six\nt += t.sum(1, keepdim: true)[..2];"),
            "t = torch.zeros(2, 3, dtype=torch.int64)  # six\nt = t + t.sum(dim=1, keepdim=True)[:2]\n");
        QCOMPARE(pythonOf("var a = new double[9]; int n = 0;\n"
                          "for (int i = 0; i < a.Length; i++) if (i % 2 == 0) { a[i] = i / 2 + 0.5; n++; }"),
                 "a = [0.0] * 9\nn = 0\nfor i in range(len(a)):\n    if i % 2 == 0:\n        a[i] = i // 2 + 0.5\n"
                 "        n += 1\n");
        const csharp::Translation translation = csharp::translate("\n\nvar x = torch.ones(2);\nx.print();");
        QCOMPARE(splitAt(translation.python, "\n").size(), translation.sourceLines.size() + 1);
        QCOMPARE(translation.sourceLines, (std::vector{0, 0, 0, 3, 4}));
    }

    // The rules and examples are those of TorchSharp's source and unit tests.
    void tensorsPrintInTheFiveStyles() {
        test::RecordingWorkspace user;
        run(user,
            "var m = torch.tensor(new float[,] { { 1f / 3, -20 }, { 4, 123456 } }); var v = torch.arange(8, 16);");
        QCOMPARE(shown(user, "m.print();"),
                 "[2x2], type = Float32, device = cpu\n 0.33333        -20\n       4 1.2346e+05\n\n");
        QCOMPARE(shown(user, "m.print(style: TensorStringStyle.Numpy);"), "[[0.33333, -20]\n [4, 1.2346e+05]]\n");
        QCOMPARE(
            shown(user, "m.print(style: TensorStringStyle.CSharp);"),
            "[2x2], type = Float32, device = cpu, value = \nfloat [,] {\n {0.33333f, -20f},\n {4f, 1.2346e+05f}\n}\n");
        QCOMPARE(shown(user, "v.print_csharp();"),
                 "[8], type = Int64, device = cpu, value = long [] {8L, 9L, 10L, ... 13L, 14L, 15L}\n");
        QCOMPARE(shown(user, "Console.WriteLine(v);"), "[8], type = Int64, device = cpu\n");
        QCOMPARE(shown(user, "v.reshape(2, 2, 2)"),
                 "[2x2x2], type = Int64, device = cpu\n[0,..,..] =\n  8  9\n 10 11\n\n[1,..,..] =\n 12 13\n 14 15\n\n");
        QCOMPARE(shown(user, "torch.TensorStringStyle = torch.numpy; v[..7].reshape(7, 1)"),
                 "[[8]\n [9]\n [10]\n ...\n [12]\n [13]\n [14]]\n");
    }

    void typesLastThroughUndoAndSaving() {
        test::RecordingWorkspace user;
        run(user,
            "using static System.Math; float rate = 0.1f; var sizes = new List<long> { 7 }; int Half(int n) => n / 2;\n"
            "class Pair { public char First = 'a'; public static double Third => 1.0 / 3; }");
        const std::string use =
            "Console.WriteLine($\"{rate * 3} {sizes[0] / 2} {Half(5)} {new Pair().First + 1} {Abs(-1)}\");";
        const std::string expected = "0.3 3 2 98 1\n";
        QCOMPARE(shown(user, use), expected);
        QCOMPARE(shown(user, "double rate = 0.1; rate * 3"), "0.30000000000000004\n");
        QVERIFY(user.workspace.undo());
        QCOMPARE(shown(user, use), expected);

        const test::ScratchFolder folder;
        writeWorkspace(folder / "saved.tdw", packWorkspace(user.workspace));
        test::RecordingWorkspace later;
        openWorkspace(later.workspace, folder / "saved.tdw", FileTrust::Restricted);
        QCOMPARE(shown(later, use), expected);
        QVERIFY(later.workspace.history().entries().front().csharp.starts_with("using static System.Math;"));
    }

    void aDictionaryKeepsItsFreedPlacesThroughUndoAndSaving() {
        test::RecordingWorkspace user;
        run(user, "var d = new Dictionary<int, int> { [1] = 0, [2] = 0, [3] = 0 };");
        run(user, "d.Remove(1);");
        run(user, "d.Remove(2);");
        QVERIFY(user.workspace.undo());
        const test::ScratchFolder folder;
        writeWorkspace(folder / "saved.tdw", packWorkspace(user.workspace));
        test::RecordingWorkspace later;
        openWorkspace(later.workspace, folder / "saved.tdw", FileTrust::Restricted);
        for (test::RecordingWorkspace* each : {&user, &later}) {
            QCOMPARE(shown(*each, "d[4] = 0; d[5] = 0; Console.Write(string.Concat(d.Keys));"), "4235");
        }
    }

    void laterCodeUsesAnonymousTypesAndPassesNull() {
        test::RecordingWorkspace user;
        run(user,
            "var rows = new[] { 7 }.Select(n => new { Size = n }).ToList(); string Boxed(string s) => $\"[{s}]\";");
        QCOMPARE(shown(user, "rows[0].Size / 2 + Boxed(null) + rows[0]"), "3[]{ Size = 7 }\n");
    }

    void pythonAndCSharpShareVariables() {
        test::RecordingWorkspace user;
        run(user, "float n = 7; var t = torch.ones(2);");
        QCOMPARE(user.show("print(n, t.sum().item())"), "7.0 2.0\n");
        user.type("n = 7\nnet = torch.nn.Linear(2, 1, bias=False)\ndef twice(x): return 2 * x");
        QCOMPARE(shown(user, "Console.WriteLine($\"{n / 2} {net.call(t)} {twice(n) / 4}\");"),
                 "3 [1], type = Float32, device = cpu 3\n");
        QCOMPARE(shown(user, "foreach (var t in new[] { 1, 2 }) n += t; n + t.numel()"), "12\n");
    }

    void aFailureKeepsOnlyTheTypesThatItReached() {
        test::RecordingWorkspace user;
        run(user, "double late = 0.1;");
        QVERIFY(run(user, "float early = 0.1f; torch.ones(2).mm(torch.ones(3)); float late = 1;").error);
        QCOMPARE(shown(user, "(early, late * 3)"), "(0.1, 0.30000000000000004)\n");
    }

    void errorsPointIntoTheCSharp() {
        test::RecordingWorkspace user;
        run(user, "Tensor Join(Tensor a) {\n    return 1 + a.matmul(torch.ones(4, 4));\n}");
        const Outcome outcome = run(user, "// 注释（一）\nvar wide = torch.ones(2, 3);\nJoin(wide).print();");
        QVERIFY(outcome.error && outcome.error->trace.size() == 2);
        QCOMPARE(underlined(outcome.error->trace[0]), "a.matmul(torch.ones(4, 4))");
        QCOMPARE(outcome.error->trace[0].line, 2);
        QCOMPARE(underlined(outcome.error->trace[1]), "Join(wide)");
        QCOMPARE(outcome.error->trace[1].line, 3);
        QCOMPARE(outcome.changed, std::vector<std::string>{"wide"});
    }

    void errorsSpeakOfCSharp_data() {
        QTest::addColumn<QString>("code");
        QTest::addColumn<QString>("words");
        QTest::newRow("null") << "string s = null; s.Trim();" << "NullReferenceException: Object reference not set";
        QTest::newRow("index") << "var a = new int[2]; a[2] = 1;" << "IndexOutOfRangeException: Index was outside";
        QTest::newRow("zero") << "int z = 0; z = 1 / z;" << "DivideByZeroException";
        QTest::newRow("key") << "var d = new Dictionary<int, int>(); d[7]++;" << "The given key 7 was not present";
        QTest::newRow("dtype") << "Linear(2, 1).call(torch.tensor(new[] { 1.0, 2.0 }));" << ".@float()";
        QTest::newRow("update") << "var w = torch.ones(1, requires_grad: true); w.sum().backward();"
                                   "using (torch.no_grad()) w -= w.grad; w.grad.zero_();"
                                << "w.sub_(";
        QTest::newRow("keyword") << "torch.ones(2, requires_grad=true);" << "requires_grad: value";
        QTest::newRow("case") << "var s = torch.ones(2).Shape;" << "Did you mean shape?";
        QTest::newRow("emoji") << "var c = \"a😀\"[1];" << "holds an emoji is not supported";
        QTest::newRow("emojis") << "foreach (var c in \"a😀\") { }" << "holds an emoji is not supported";
        QTest::newRow("boxed") << "object o = new List<int>(); Console.Write(o);" << "collection through object";
        QTest::newRow("empty") << "var n = new int[0, 3].GetLength(1);" << "of an empty array is not supported";
        QTest::newRow("layer") << "nn.Conv3d(1, 1, 1);" << "Conv3d is not supported";
        QTest::newRow("fft") << "torch.fft.fft(torch.ones(4));" << "fft is not supported";
        QTest::newRow("decay") << "new TensorFlow.SGD(new TFGraph(), 0.1f, 0, 0.5f);" << "decay) is not supported";
    }

    void errorsSpeakOfCSharp() {
        QFETCH(QString, code);
        QFETCH(QString, words);
        test::RecordingWorkspace user;
        const Outcome outcome = run(user, code.toStdString());
        QVERIFY(outcome.error);
        const QString shown = QString::fromStdString(wordError(*outcome.error));
        QVERIFY2(shown.contains(words) && !shown.contains("None"), qPrintable(shown));
    }

    void namesFormatsAndListBoxesAreKept() {
        test::RecordingWorkspace user;
        QCOMPARE(shown(user, "class N : nn.Module { public N() : base(\"mine\") { } } new N().GetName()"), "mine\n");
        QCOMPARE(shown(user, "$\"{DateTime.Now:HH:mm}\".Length"), "5\n");
        QCOMPARE(shown(user, "listBox1.Items.Add(0.5f);"), "0.5\n");
    }

    void loopsInHeadersAreLimited() {
        std::string loop = "for (int i = 0; i < 1; i++) Console.Write(7);";
        test::RecordingWorkspace user;
        for (int depth = 1; depth <= 12; ++depth) {
            const std::string counter = "i" + std::to_string(depth);
            loop = "for (int " + counter + " = 0; " + counter + " < new[] { 1 }.Sum(_ => { " + loop +
                   " return 0; }); " + counter + "++) { }";
            if (depth == 2) {
                QCOMPARE(shown(user, loop), "7");
            }
        }
        const Outcome outcome = run(user, loop);
        QVERIFY(outcome.error);
        QVERIFY2(QString(outcome.error->what()).contains("at most 3 loops"), outcome.error->what());
    }

    void aCommentNamesNoCharacterSet() {
        QCOMPARE(pythonOf("// one-hot encoding: labels\nvar n = 1;"), "# one-hot encoding : labels\nn = 1\n");
    }

    void whatIsLackingIsRefusedAtItsPlace_data() {
        QTest::addColumn<QString>("code");
        QTest::addColumn<QString>("message");
        QTest::addColumn<QString>("place");
        QTest::newRow("struct") << "struct P { }" << "C#'s struct is not supported" << "struct";
        QTest::newRow("goto") << "goto end;" << "C#'s goto is not supported" << "goto";
        QTest::newRow("decimal") << "var d = 1.5m;" << "The type decimal is not supported" << "1.5m";
        QTest::newRow("member") << "torch.ones(1).polish();" << "Tensor.polish is not supported"
                                << "torch.ones(1).polish";
        QTest::newRow("argument") << "torch.ones(1, color: 2);" << "ones cannot be called with (int, color: int)"
                                  << "torch.ones(1, color: 2)";
        QTest::newRow("narrowing") << "float f = 0.5;" << "cannot convert double to float" << "0.5";
        QTest::newRow("semicolon") << "var a = 1\nvar b = 2;" << "expects ;" << "1";
        QTest::newRow("full width") << "var a = 1；" << "does not expect ；" << "；";
        QTest::newRow("aliased") << "int g = 0; void F(ref int r) { r++; g++; } F(ref g);" << "by reference"
                                 << "F(ref g)";
        QTest::newRow("unregistered") << "class N : nn.Module { Linear l; }" << "never registers"
                                      << "class N : nn.Module { Linear l; }";
        QTest::newRow("override") << "class A { public virtual int N { get; } = 1; }"
                                     "class B : A { public override int N => 2; }"
                                  << "This override of a property" << "int N => 2;";
        QTest::newRow("default") << "class B<T> { static T F() => default(T); }" << "default value of a type parameter"
                                 << "default(T)";
        QTest::newRow("a second name") << "var a = new float[2]; var b = a; torch.from_array(a); b[0] = 1;"
                                       << "second name" << "torch.from_array(a)";
        QTest::newRow("a parameter") << "Tensor F(float[] p) => torch.from_array(p); var t = F(new float[2]); t[0] = 1;"
                                     << "second name" << "torch.from_array(p)";
        for (const char* change :
             {"var v = t.view(2, 1); v[0, 0] = 5;", "t[0].zero_();", "nn.init.zeros_(t);", "(b[0], b[1]) = (1, 2);"}) {
            QTest::newRow(change) << QString("var a = new float[2]; var b = a; var t = torch.from_array(a).detach();") +
                                         change
                                  << "second name" << "torch.from_array(a)";
        }
        QTest::newRow("deep") << "var a = " + QString("(").repeated(5000) + ";" << "at most 100 deep" << "(";
        QTest::newRow("long") << "var a = 1" + QString("+1").repeated(5000) + ";" << "at most 300 operations" << "+";
    }

    void whatIsLackingIsRefusedAtItsPlace() {
        QFETCH(QString, code);
        QFETCH(QString, message);
        QFETCH(QString, place);
        test::RecordingWorkspace user;
        const Outcome outcome = run(user, "Console.Write(1); " + code.toStdString());
        QVERIFY(outcome.error);
        QVERIFY2(QString(outcome.error->what()).contains(message), outcome.error->what());
        QCOMPARE(QString::fromStdString(underlined(outcome.error->trace.at(0))), place);
        QCOMPARE(user.output, "");
    }

    void pastedCSharpIsToldFromPythonByParsing() {
        test::RecordingWorkspace user;
        QCOMPARE(user.show("var n = 7 / 2; // （整数）\nConsole.WriteLine(n);"), "3\n");
        QCOMPARE(user.show("Console.WriteLine(n / 2);"), "1\n");
        QCOMPARE(user.show("torch.ones(1).print_numpy();"), "[1]\n");
        QCOMPARE(user.show("n = 7 / 2; print(n);"), "3.5\n");
        QVERIFY(!user.type("m = 7 / 2;").translation);
        QVERIFY(QString(user.type("var a = 1;\nvar b = ;").error->what()).contains("C#"));
        for (const char* mistyped : {"a = 1; b = = 2\n", "if n > 1 && n < 5: print(n);", "d = {1: 2"}) {
            const Outcome outcome = user.type(mistyped);
            QVERIFY2(outcome.error && !QString(outcome.error->what()).contains("C#"), mistyped);
        }
    }

    void aHandlerRunsAndItsLossIsPlotted() {
        test::RecordingWorkspace user;
        const std::string printed = shown(user, R"(
            private void button1_Click(object sender, EventArgs e) {
                var g = new TFGraph();
                var w = g.VariableV2(TFShape.Scalar, TFDataType.Double);
                var loss = g.Square(g.Sub(w, g.Const(3.0)));
                var step = g.AssignSub(w, g.Mul(g.AddGradients(new[] { loss }, new[] { w })[0], g.Const(Rate())));
                var session = new TFSession(g);
                session.GetRunner().AddTarget(g.Assign(w, g.Const(1.0)).Operation).Run();
                for (var i = 0; i < 3; i++) session.GetRunner().AddTarget(step.Operation).Fetch(loss).Run();
                this.textBox1.Text += "\r\n" + session.GetRunner().Run(w).GetValue();
            }
            private double Rate() => 0.25;)");
        QCOMPARE(printed, "2.75\n");
        QCOMPARE(user.rows.size(), 3U);
        QCOMPARE(user.rows[2].values[0], 0.25);
    }

    void aVariableHasNoValueUntilItIsAssigned() {
        test::RecordingWorkspace user;
        run(user, "var g = new TFGraph(); var w = g.VariableV2(TFShape.Scalar, TFDataType.Double);"
                  "var s = new TFSession(g); s.GetRunner().AddTarget(g.GetGlobalVariablesInitializer()).Run();");
        for (const char* output : {"w", "g.Assign(w, g.Add(w, w))", "g.AssignAdd(w, g.Const(1.0))", "g.Assign(w, w)"}) {
            QVERIFY(QString::fromStdString(shown(user, fmt::format("s.GetRunner().Run({});", output)))
                        .contains("has no value yet"));
        }
        QCOMPARE(shown(user, "s.GetRunner().Run(g.Assign(w, g.Const(2.0)));"
                             "Console.Write(s.GetRunner().Run(w).GetValue());"),
                 "2");
    }

    void anArrayIsSharedFromOnePieceToTheNext() {
        test::RecordingWorkspace user;
        run(user, "var a = new float[] { 1, 2 }; var b = new float[] { 3, 4 }; var t = torch.from_array(a);");
        run(user, "var u = torch.from_array(b);");
        QCOMPARE(shown(user, "a[0] = 5; u[0] = 6; Console.Write(t.npstr() + b[0]);"), "[5, 2]6");
        QCOMPARE(shown(user, "Tensor Make(float[] data) => torch.from_array(data); var filled = new float[2];"
                             "for (int i = 0; i < 2; i++) filled[i] = i; Console.Write(Make(filled).npstr());"),
                 "[0, 1]");
    }

    void anArrayIsSharedUnlessItIsConverted() {
        test::RecordingWorkspace user;
        QCOMPARE(shown(user, "var a = new float[] { 1, 2 }; var same = torch.from_array(a, torch.float32);"
                             "var here = torch.from_array(a, torch.CPU); var wide = torch.from_array(a, torch.float64);"
                             "var w = torch.from_array(a, torch.float32, requires_grad: true); a[0] = 4;"
                             "Console.Write(same.npstr() + here.npstr() + wide.npstr() + w.npstr());"
                             "Console.Write($\"{w.requires_grad} {same.requires_grad}\");"),
                 "[4, 2][4, 2][1, 2][4, 2]True False");
    }

    void aCounterIsRefusedBeforeItWouldWrap() {
        QCOMPARE(pythonOf("int n = 0; while (n < 9) n++;"), "n = 0\nwhile n < 9:\n    n += 1\n");
        QCOMPARE(pythonOf("int n = 0; while (true) n += 4;"), "n = 0\nwhile True:\n    n = cs.counted(n + 4)\n");
        for (const char* endless : {"for (int n = 0;; n++) { }", "int n = 0; do { } while (++n != 0);"}) {
            QVERIFY2(pythonOf(endless).find("cs.counted") != std::string::npos, endless);
        }
        test::RecordingWorkspace user;
        QVERIFY(QString(user.type("import csharp as cs\ncs.counted(2 ** 31 - 1)").error.value().what())
                    .contains("Counting an int beyond"));
    }

    // The layout is that of SaveStateDict in TorchSharp's source.
    void anOptimiserGoesOnFromItsSavedState() {
        const test::ScratchFolder folder;
        const std::string file = (folder / "state.dat").generic_string();
        test::RecordingWorkspace user;
        run(user, "void Step(Parameter p, optim.Optimizer o) { o.zero_grad(); p.pow(3).sum().backward(); o.step(); }");
        for (const char* made : {"Adam(ps, 0.1, amsgrad: true)", "AdamW(ps, 0.1)", "RMSProp(ps, 0.1, momentum: 0.5)",
                                 "Adagrad(ps, 0.1, initial_accumulator_value: 2)", "Adadelta(ps)", "Adamax(ps)",
                                 "NAdam(ps)", "RAdam(ps)", "SGD(ps, 0.125, momentum: 0.5)"}) {
            for (const int steps : {0, 1}) {
                QCOMPARE(shown(user, fmt::format(R"(
                    var w = nn.Parameter(torch.ones(1)); var ps = new[] {{ w }}; var first = optim.{0};
                    for (int i = 0; i < {1}; i++) Step(w, first);
                    first.save_state_dict("{2}");
                    var v = nn.Parameter(w.detach().clone()); ps = new[] {{ v }}; var second = optim.{0};
                    second.ParamGroups.First().LearningRate = 9;
                    second.load_state_dict("{2}");
                    Step(w, first); Step(v, second);
                    Console.Write(w.Equals(v));)",
                                                 made, steps, file)),
                         "True");
            }
        }
        QCOMPARE(QByteArray::fromStdString(folder.read("state.dat")).toHex(),
                 "035347440101000000000000c03f000000000000c03f000000000000e03f"
                 "0000000000000000000000000000000000000106010100004040");
        QVERIFY(QString::fromStdString(shown(user, "optim.Adam(ps).load_state_dict(\"" + file + "\");"))
                    .contains("state of a"));
    }

    void aConversionTakesNoHelperThatWordsOnlyMention() {
        const std::string python = csharp::withHelpersIncluded(
            csharp::translate("Console.WriteLine($\"cs.Random {7 / 2.0}\"); // cs.Queue").python);
        for (const char* unused : {"class ", "def custom_text", "def text", "import Callable"}) {
            QVERIFY2(python.find(unused) == std::string::npos, unused);
        }
        test::RecordingWorkspace user;
        QCOMPARE(user.show(python), "cs.Random 3.5\n");
    }

    void declaringAWatchedLossIsNoStep() {
        test::RecordingWorkspace user;
        user.workspace.run({.code = "Tensor loss = null; for (int i = 0; i < 2; i++) loss = torch.tensor(0.5);",
                            .plan = {.watches = {{"loss"}}},
                            .language = CodeLanguage::CSharp});
        QCOMPARE(user.rows.size(), 2U);
        QCOMPARE(user.rows[0].values[0], 0.5);
    }

    void anExportedHistoryCarriesOnlyTheHelpersThatItUses() {
        test::RecordingWorkspace user;
        QCOMPARE(shown(user, "int a = -7; Console.WriteLine($\"{a / 2} {a / 3f:F2}\");"), "-3 -2.33\n");
        const std::string script = user.workspace.historyAsPython();
        QVERIFY(script.find("import csharp") == std::string::npos && script.find("class Random") == std::string::npos);
        QVERIFY(script.find("def least") == std::string::npos); // which a helper has as a variable
        test::RecordingWorkspace other;
        QCOMPARE(other.show(script), "-3 -2.33\n");
    }
};

TENSORDESK_TEST(CSharpTest)
#include "CSharpTest.moc"
