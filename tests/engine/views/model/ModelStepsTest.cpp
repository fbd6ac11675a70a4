#include "engine/session/archive/WorkspaceFile.h"
#include "engine/views/model/ModelQuestions.h"
#include "tests/engine/session/RecordingWorkspace.h"
#include "tests/support/TestProgram.h"

#include <QTemporaryDir>

using namespace td;
using models::Detail;

namespace {

// Layers are logged only for a window.
struct WatchedWorkspace final : WorkspaceListener {
    bool showsFigures() const override { return true; }

    RunControl control;
    Workspace workspace{*this, control};
};

} // namespace

class ModelStepsTest : public QObject {
    Q_OBJECT

    // Of the model `m` that the code makes, on the input `x`.
    static models::Pass passOf(const std::string& code, int step = 0, Detail detail = Detail::None) {
        test::RecordingWorkspace desk;
        const Outcome outcome =
            desk.type("import torch.nn as nn, torch.nn.functional as F, keras\nfrom keras import layers\n" + code);
        if (outcome.error) {
            return {.error = outcome.error};
        }
        return models::passThrough(desk.workspace, {"m", {models::InputChoice::Source::Expression, "x"}, step, detail});
    }

    // "name(inputs)" for each step but the first, and then any error.
    static QString outlineOf(const models::Pass& pass) {
        std::string outline;
        for (const models::Step& step : pass.steps) {
            std::string inputs;
            for (const int input : step.inputs) {
                inputs += (inputs.empty() ? "" : ",") + std::to_string(input);
            }
            outline += step.isInput ? "" : fmt::format("{}{}({}) ", step.hasFailed ? "!" : "", step.name, inputs);
        }
        return QString::fromStdString(outline + (pass.error ? pass.error->className : "")).trimmed();
    }

    static std::string moduleOf(const std::string& parts, const std::string& forward) {
        return fmt::format("class M(nn.Module):\n def __init__(self):\n  super().__init__()\n  {}\n"
                           " def forward(self, x):\n  {}\nm = M()\nx = torch.ones(5, 4)\n",
                           parts, forward);
    }

private slots:
    void stepsOfCSharpPointIntoIt() {
        test::RecordingWorkspace desk;
        QVERIFY(!desk.type("class M : nn.Module<Tensor, Tensor> {\n  Linear a = nn.Linear(4, 2);\n"
                           "  public M() : base(\"M\") { RegisterComponents(); }\n"
                           "  public override Tensor forward(Tensor x) => a.call(x).relu();\n}\n"
                           "var m = new M(); var x = torch.ones(5, 4);")
                     .error);
        const models::Pass pass =
            models::passThrough(desk.workspace, {"m", {models::InputChoice::Source::Expression, "x"}});
        QCOMPARE(pass.steps.size(), 3U);
        const SourcePlace& place = pass.steps[1].source;
        QCOMPARE(place.line, 4);
        QCOMPARE(place.lineText.substr(place.begin, place.end - place.begin), "a.call(x)");
    }

    void stepsFollowTheCode_data() {
        QTest::addColumn<QString>("code");
        QTest::addColumn<QString>("outline");
        const auto row = [](const char* name, const std::string& code, const char* outline) {
            QTest::newRow(name) << QString::fromStdString(code) << outline;
        };
        row("one layer", "m = nn.Linear(4, 2); x = torch.ones(4)", "m(0)");
        row("branches",
            moduleOf("self.a = nn.Linear(4, 2); self.ways = nn.ModuleList([nn.Linear(4, 2), nn.Tanh()])",
                     "return torch.cat([way(x) for way in self.ways] + [self.a(x).relu()], 1)"),
            "ways.0(0) ways.1(0) a(0) .relu(3) torch.cat(1,2,4)");
        row("a loop", moduleOf("self.a = nn.Linear(4, 4)", "for _ in range(2):\n   x = x + self.a(x)\n  return x"),
            "a(0) +(0,1) a(2) +(2,3)");
        row("a failing operator", moduleOf("self.a = nn.Linear(4, 3)", "return self.a(x) + x"),
            "a(0) !+(0,1) RuntimeError");
        row("a caught error", moduleOf("pass", "try:\n   x = x.view(7)\n  except RuntimeError:\n   pass\n  return -x"),
            "-x(0)");
        row("a transformer", "m = nn.TransformerEncoderLayer(4, 2, 8, batch_first=True); x = torch.ones(2, 3, 4)",
            "self_attn(0) dropout1(1) +(0,2) norm1(3) linear1(4) activation(5) dropout(6) linear2(7) dropout2(8) "
            "+(4,9) "
            "norm2(10)");
        row("a function",
            "w = [tf.Variable(tf.ones([4, 2]))]\ndef m(x):\n return tf.tanh(x @ w[0])\nx = tf.ones([3, 4])",
            "@(0) tf.tanh(1)");
        row("unbuilt Keras",
            "m = keras.Sequential([layers.Dense(3, name='a'), layers.Dense(2, name='b')]); x = np.ones((2, 4))",
            "a(0) b(1)");
        row("a Keras subclass",
            "class M(keras.Model):\n def __init__(self):\n  super().__init__()\n  self.a = layers.Dense(4, name='a')\n"
            " def call(self, x):\n  return tf.nn.relu(self.a(x)) * x\nm = M(); x = np.ones((2, 4)); m(x)",
            "a(0) tf.nn.relu(1) *(0,2)");
        row("text",
            "words = layers.TextVectorization(name='a'); words.adapt(['a good film']); x = np.array(['good', 'bad "
            "film'])\n"
            "m = keras.Sequential([words, layers.Embedding(9, 4, name='b')])",
            "a() b(0)");
        row("a wrong Keras input", "m = keras.Sequential([keras.Input((5,)), layers.Dense(3)]); x = np.ones((2, 4))",
            "!m(0) ValueError");
    }
    void stepsFollowTheCode() {
        QFETCH(QString, code);
        QFETCH(QString, outline);
        QCOMPARE(outlineOf(passOf(code.toStdString())), outline);
    }

    void aContainersStepHasTheLineThatMadeItsLayer_data() {
        QTest::addColumn<QString>("code");
        QTest::addColumn<QString>("lines");
        const auto row = [](const char* name, const std::string& code, const char* lines) {
            QTest::newRow(name) << QString::fromStdString(code) << lines;
        };
        row("Sequential", "m = nn.Sequential(\n nn.Linear(4, 3), nn.ReLU(),\n nn.Softmax(1))\nm.append(nn.Tanh())",
            "2 nn.Linear, 2 nn.ReLU, 3 nn.Softmax, 4 nn.Tanh");
        row("a comprehension and a copy",
            "import copy\nm = copy.deepcopy(nn.Sequential(*[\n nn.Linear(4, 4) for _ in range(2)]))",
            "3 nn.Linear, 3 nn.Linear");
        row("inside a class",
            moduleOf("self.a = nn.Sequential(nn.Tanh()); self.b = nn.ReLU()", "return self.b(self.a(x))"),
            "4 nn.Tanh, 6 self.b(self.a(x))");
        row("Keras", "m = keras.Sequential([\n layers.Dense(3),\n *[layers.ReLU() for _ in range(1)]])",
            "2 layers.Dense, 3 layers.ReLU");
        row("functional Keras", "a = keras.Input((4,))\nb = layers.Dense(4)(a)\nb = a + b\nm = keras.Model(a, b)",
            "2 layers.Dense, 3 b = a + b");
    }
    void aContainersStepHasTheLineThatMadeItsLayer() {
        QFETCH(QString, code);
        QFETCH(QString, lines);
        Workspace workspace;
        workspace.run({"import torch.nn as nn, keras\nfrom keras import layers"});
        QVERIFY(!workspace.run({code.toStdString()}).error);
        const QTemporaryDir folder;
        const FilePath file = folder.filePath("model.tdw").toStdString();
        for (int opened = 0; opened < 2; ++opened) {
            QStringList found;
            const models::InputChoice input{models::InputChoice::Source::Expression, "np.ones((2, 4))"};
            for (const models::Step& step : models::passThrough(workspace, {"m", input}).steps) {
                if (const SourcePlace& place = step.source; !step.isInput) {
                    found << QString::fromStdString(
                        fmt::format("{} {}", place.line, place.lineText.substr(place.begin, place.end - place.begin)));
                }
            }
            QCOMPARE(found.join(", "), lines);
            if (code.startsWith("class")) { // a stored class counts its lines anew
                break;
            }
            writeWorkspace(file, packWorkspace(workspace));
            openWorkspace(workspace, file);
        }
    }

    void aDrawingIsScaledAsTheTrainingDataWas_data() {
        QTest::addColumn<QString>("code");
        QTest::addColumn<double>("black");
        QTest::addColumn<double>("white");
        const QString torch = "m = nn.Linear(784, 1); x = torch.tensor(%1)\n"
                              "for part in x.split(19): m(part).sum().backward()\n";
        const QString keras = "m = keras.Sequential([keras.layers.Dense(1)]); m.compile('sgd', 'mse')\n"
                              "m.fit(%1, np.zeros(20), batch_size=19, verbose=0)\n";
        const QString normalised = "(pixels / 255 - 0.1307) / 0.3081";
        const double black = -0.1307 / 0.3081;
        const double white = 0.8693 / 0.3081;
        QTest::newRow("then noise") << torch.arg(normalised) + "m(torch.randn(64, 784))" << black << white;
        QTest::newRow("then a raw digit")
            << torch.arg("pixels / 255") + "m(torch.tensor(pixels[:1])).backward()" << 0.0 << 1.0;
        QTest::newRow("then zeros") << torch.arg("pixels / 127.5 - 1") + "m(torch.zeros(784))" << -1.0 << 1.0;
        QTest::newRow("Keras") << keras.arg(normalised) + "m.predict(pixels, verbose=0)" << black << white;
        QTest::newRow("only used") << "m = nn.Linear(784, 1); m(torch.tensor(pixels / 127.5 - 1))" << -1.0 << 1.0;
        QTest::newRow("only noise") << "m = nn.Linear(784, 1); m(torch.randn(784))" << 0.0 << 1.0;
    }
    void aDrawingIsScaledAsTheTrainingDataWas() {
        QFETCH(QString, code);
        QFETCH(double, black);
        QFETCH(double, white);
        WatchedWorkspace desk;
        QVERIFY(!desk.workspace
                     .run({"import torch.nn as nn, keras\n"
                           "pixels = np.load('mnist/train-images.npy')[:20].reshape(20, 784).astype('float32')\n"
                           "pixels[-1] //= 2\n" +
                           code.toStdString()})
                     .error);
        models::InputChoice drawing{.source = models::InputChoice::Source::Picture};
        drawing.digit.resize(784);
        drawing.digit[1] = 255;
        const models::Pass pass = models::passThrough(desk.workspace, {"m", drawing, 0, Detail::Output});
        const std::vector<float>& cells = pass.details.at(0).values;
        QVERIFY2(std::abs(cells[0] - black) < 1e-5 && std::abs(cells[1] - white) < 1e-5,
                 fmt::format("{} to {}", cells[0], cells[1]).c_str());
        QCOMPARE(pass.isPixelRangeGuessed, QTest::currentDataTag() == QString("only noise"));
    }

    void eachColourHasItsOwnScale() {
        WatchedWorkspace desk;
        desk.workspace.run({"m = torch.nn.Sequential(torch.nn.AdaptiveAvgPool2d(1), torch.nn.Flatten())\n"
                            "x = torch.eye(8).expand(4, 3, 8, 8) * torch.tensor([1., 2, 4]).view(3, 1, 1) - 1\n"
                            "m(x.requires_grad_()).sum().backward()"});
        const models::InputChoice white{
            .source = models::InputChoice::Source::Picture, .colours = std::vector<std::uint8_t>(12, 255), .width = 2};
        QCOMPARE(models::passThrough(desk.workspace, {"m", white}).scores, (std::vector<double>{0, 1, 3}));
    }

    void aLongLoopIsCut() {
        const models::Pass pass = passOf(moduleOf("pass", "for _ in range(2000):\n   x = x + 1\n  return x"));
        QVERIFY(pass.isCut && std::ssize(pass.steps) == models::mostSteps);
        QCOMPARE(pass.scores, std::vector<double>(4, 2001));
    }

    void anOutputIsShownAsItWasBeforeLaterStepsInPlace() {
        const std::string code =
            moduleOf("self.w = nn.Parameter(torch.tensor([1., -2, 3, -4]))", "return (x * self.w).relu_() * 2");
        const models::Pass pass = passOf(code, 1, Detail::Output);
        QCOMPARE(pass.details.at(0).values, (std::vector<float>{1, -2, 3, -4}));
        QCOMPARE(pass.steps[1].parameters, 4);
        QCOMPARE(pass.steps[2].parameters, 0);
    }

    // The highest output is 2 (3 x[0] + 4 x[1]), at x = (1, 2).
    void gradientsAreThoseOfTheHighestOutput() {
        for (const char* code :
             {"w = torch.tensor([[1., 3], [2, 4]], requires_grad=True); x = torch.tensor([[1., 2]])\nm = lambda x: x @ "
              "w * 2",
              "w = tf.Variable([[1., 3], [2, 4]]); x = tf.constant([[1., 2]])\nm = lambda x: x @ w * 2"}) {
            const models::Pass pass = passOf(code, 1, Detail::Gradients);
            QCOMPARE(pass.details.at(0).values, (std::vector<float>{0, 2}));
            QCOMPARE(pass.details.at(1).values, (std::vector<float>{0, 2, 0, 4}));
            QCOMPARE(passOf(code, 0, Detail::Gradients).details.at(0).values, (std::vector<float>{6, 8}));
        }
    }

    // Equal keys get equal attention.
    void attentionMapsAreShownThoughTheModelDropsThem() {
        for (const char* code : {"m = nn.TransformerEncoderLayer(4, 2, 8, batch_first=True); x = torch.ones(2, 4, 4)",
                                 "a = keras.Input((4, 4)); m = keras.Model(a, layers.MultiHeadAttention(2, 3)(a, a))\n"
                                 "x = np.ones((2, 4, 4))"}) {
            const models::Planes maps = passOf(code, 1, Detail::Output).details.at(0);
            QVERIFY(maps.kind == models::Planes::Kind::Attention && maps.count == 2);
            QCOMPARE(maps.values, std::vector<float>(2 * 4 * 4, 0.25));
        }
    }

    // Items are evaluated 250 at a time, so the last is alone in its batch.
    void anOutputMayBeSqueezed() {
        QCOMPARE(passOf(moduleOf("pass", "return x.sum(1).squeeze()")).scores, std::vector<double>(1, 4));
        for (const char* forward : {"return x.sum(1).squeeze()", "return (x * torch.eye(4)[1]).squeeze()"}) {
            test::RecordingWorkspace desk;
            desk.type("import torch.nn as nn\n" + moduleOf("pass", forward) + "m(x)");
            QCOMPARE(models::evaluate(desk.workspace, {"m", "torch.ones(251, 4)", "torch.ones(251)"}).predicted,
                     std::vector<std::int64_t>(251, 1));
        }
    }

    void anyLabelledDataIsEvaluated() {
        test::RecordingWorkspace desk;
        desk.type("from torch.utils.data import *\nm = torch.nn.Identity(); x = torch.eye(3)[[0, 1, 2, 2]]\n"
                  "y = torch.tensor([0, 1, 1, 2])");
        for (const auto& [data, labels] :
             {std::pair("x", "y"),
              {"x.numpy()", "torch.eye(3)[y]"},
              {"x, y", ""},
              {"TensorDataset(x, y)", ""},
              {"DataLoader(TensorDataset(x, y), 3)", ""},
              {"tf.data.Dataset.from_tensor_slices((x.numpy(), y.numpy())).batch(3)", ""}}) {
            const models::Evaluation result = models::evaluate(desk.workspace, {"m", data, labels});
            QCOMPARE(result.actual, (std::vector<std::int64_t>{0, 1, 1, 2}));
            QCOMPARE(result.predicted, (std::vector<std::int64_t>{0, 1, 2, 2}));
            QCOMPARE(result.mistakes.at(0).values, (std::vector<float>{0, 0, 1}));
        }
        for (const char* labels : {"", "y[:3]", "y / 3", "y + 5"}) {
            QVERIFY_THROWS_EXCEPTION(Error, models::evaluate(desk.workspace, {"m", "x", labels}));
        }
        for (const char* data :
             {"x, y", "TensorDataset(x, y)", "TensorDataset(x)", "DataLoader(TensorDataset(x, y), 3)",
              "DataLoader(TensorDataset(x), 3)", "DataLoader(x, 3)",
              "tf.data.Dataset.from_tensor_slices((x.numpy(), y.numpy())).batch(3)"}) {
            QCOMPARE(models::evaluate(desk.workspace, {"m", data, "2 - y"}).actual,
                     (std::vector<std::int64_t>{2, 1, 1, 0}));
            for (const char* labels : {"y[:3]", "y.repeat(2)", "TensorDataset(y)"}) {
                QVERIFY_THROWS_EXCEPTION(Error, models::evaluate(desk.workspace, {"m", data, labels}));
            }
        }
        for (const char* data :
             {"DataLoader(TensorDataset(x, y), 3, shuffle=True)",
              "tf.data.Dataset.from_tensor_slices(x.repeat(9, 1).numpy()).shuffle(36, 0).batch(3)"}) {
            const auto error = test::errorOf([&] { models::evaluate(desk.workspace, {"m", data, "y"}); });
            QVERIFY(error && QString(error->what()).contains("new order"));
        }
    }
};

TENSORDESK_TEST(ModelStepsTest)
#include "ModelStepsTest.moc"
