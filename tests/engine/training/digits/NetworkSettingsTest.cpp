#include "engine/training/digits/NetworkQueries.h"
#include "engine/training/digits/NetworkWeights.h"
#include "engine/training/digits/OwnModel.h"
#include "engine/training/experiments/Experiment.h"
#include "tests/engine/session/RecordingWorkspace.h"
#include "tests/support/TestProgram.h"

#include <QTemporaryDir>

using namespace td;

// The network experiment's regularisers, loaded weights and models of the learner's own.
class NetworkSettingsTest : public QObject {
    Q_OBJECT

    static Submission scriptFor(const Workspace& workspace, Dialect dialect, ExperimentSettings settings) {
        settings.emplace("epochs", "1");
        return prepareExperiment(findExperiment("digits-network"), dialect, settings, workspace.dataSummary());
    }

    static void run(Workspace& workspace, const Submission& submission) {
        const Outcome outcome = workspace.run(submission);
        QVERIFY2(!outcome.error, outcome.error ? outcome.error->what() : "");
    }

    static double numberIn(const Workspace& workspace, const char* name) { return std::stod(workspace.printed(name)); }

private slots:
    // The last losses are those of PyTorch 2.13 and TensorFlow 2.19 for the exported scripts.
    void regularisersAgreeWithTheFrameworks() {
        const ExperimentSettings mlp{{"norm", "batch"}, {"dropout", "0.3"}, {"decay", "0.01"}, {"init", "he"}};
        const ExperimentSettings cnn{{"model", "cnn"}, {"norm", "batch"}, {"dropout", "0.2"}, {"init", "xavier"}};
        const std::tuple<Dialect, ExperimentSettings, double> cases[] = {{Dialect::Torch, mlp, 0.830700},
                                                                         {Dialect::TensorFlow, mlp, 0.568526},
                                                                         {Dialect::Torch, cnn, 0.356278},
                                                                         {Dialect::TensorFlow, cnn, 0.428584}};
        for (const auto& [dialect, settings, loss] : cases) {
            Workspace workspace;
            run(workspace, scriptFor(workspace, dialect, settings));
            // Before batch norm a bias has no gradient but rounding, which Adam makes into steps.
            QVERIFY(std::abs(numberIn(workspace, "float(loss)") - loss) < (settings == cnn ? 0.01 : 0.001));
        }
    }

    void loadedWeightsAreTrainedFurtherInEitherDialect() {
        const QTemporaryDir scratch;
        const FilePath folder = scratch.path().toStdString();
        for (const Dialect first : {Dialect::Torch, Dialect::TensorFlow}) {
            for (const char* model : {"mlp", "cnn"}) {
                const Dialect second = first == Dialect::Torch ? Dialect::TensorFlow : Dialect::Torch;
                Workspace trained;
                run(trained, scriptFor(trained, first, {{"model", model}, {"norm", "batch"}, {"dropout", "0.2"}}));
                saveNetworkWeights(trained, folder / "w.safetensors");
                Workspace fresh;
                run(fresh, codeToLoadWeights(fresh, folder / "w.safetensors", second));
                QCOMPARE(numberIn(fresh, "accuracy"), numberIn(trained, "accuracy"));

                const Submission further =
                    scriptFor(fresh, second, settingsForWeights(fresh, folder / "w.safetensors"));
                run(fresh, further);
                QVERIFY(numberIn(fresh, "float(loss_history[0])") < 1); // fresh weights begin near ln 10
                exportExperiment(findExperiment("digits-network"), further, fresh, folder);
                const FilePath copy = further.plan.recipe.settings.at("weights");
                QVERIFY(exists(folder / copy.filename()));
                QFile script(scratch.filePath("digits-network.py"));
                QVERIFY(script.open(QIODevice::ReadOnly) && script.readAll().contains("load_file(\"weights-"));
            }
        }
    }

    void aModelOfYourOwnIsTrainedFromItsCode_data() {
        QTest::addColumn<bool>("isTorch");
        QTest::addColumn<QString>("code");
        QTest::newRow("class")
            << true
            << "import torch.nn as nn\nx = torch.ones(999)\nhidden = 24\nclass Net(nn.Module):\n"
               "    def __init__(self):\n        super(Net, self).__init__()\n        self.a = nn.Conv2d(1, 2, 5, 2)\n"
               "        self.b = nn.Linear(288, hidden)\n    def forward(self, x):\n"
               "        return F.softmax(self.c(F.relu(self.b(self.a(x).flatten(1)))), 1)\n"
               "import torch.nn.functional as F\nmodel = Net()\nmodel.c = nn.Linear(hidden, 10)\n"
               "for i in range(999):\n    loss = model.c.bias.sum()\n    loss.backward()";
        QTest::newRow("list") << true
                              << "from torch import nn\nlayers = []\nfor a, b in [(784, 20), (20, 10)]:\n"
                                 "    layers.append(nn.Linear(a, b))\nmodel = nn.Sequential(*layers)";
        QTest::newRow("Keras") << false
                               << "from tensorflow.keras import layers, Sequential\nmodel = Sequential()\n"
                                  "model.add(layers.Rescaling(1 / 255))\nmodel.add(layers.Flatten())\n"
                                  "model.add(layers.Dense(10, activation='softmax'))";
        QTest::newRow("functional") << false
                                    << "import keras\ni = keras.Input((784,))\nx = keras.layers.Dense(20)(i)\n"
                                       "x = keras.layers.Dense(10)(x)\nmodel = keras.Model(i, x)\nx = 999";
    }
    void aModelOfYourOwnIsTrainedFromItsCode() {
        QFETCH(bool, isTorch);
        QFETCH(QString, code);
        const Dialect dialect = isTorch ? Dialect::Torch : Dialect::TensorFlow;
        Workspace workspace;
        run(workspace, {code.toStdString()});
        const std::string definition = definitionOfOwnModel(workspace, "model", dialect);
        QVERIFY2(definition.find("999") == std::string::npos, definition.c_str());
        const Submission script =
            scriptFor(workspace, dialect, {{"model", "own"}, {"definition", definition}, {"rate", "0.01"}});
        Workspace fresh;
        run(fresh, script);
        QVERIFY(numberIn(fresh, "accuracy") > 0.8);
        const Experiment& experiment = findExperiment("digits-network");
        const DigitReading reading =
            readByNetwork(fresh, digitsOf(fresh, experiment, VariableRole::TestImages, {0}).front());
        QCOMPARE(reading.label, verdictsOf(fresh, experiment).predicted.front());
        QVERIFY(std::ranges::max(reading.shares) > 0.5); // which a second softmax cannot give

        run(workspace, script);
        QCOMPARE(ownModels(workspace, dialect), std::vector<std::string>{"model"});
        QCOMPARE(definitionOfOwnModel(workspace, "model", dialect), definition);
    }

    void yourOwnFirstWeightsArePartOfTheModelsCode() {
        Workspace workspace;
        run(workspace, {"from torch import nn\nm = nn.Sequential(nn.Linear(784, 10))\nother = nn.Linear(1, 1)\n"
                        "for layer in m:\n    nn.init.constant_(layer.weight, 2)\nnn.init.ones_(other.weight)"});
        const std::string definition = definitionOfOwnModel(workspace, "m", Dialect::Torch);
        QVERIFY2(definition.find("constant_") != std::string::npos && definition.find("other") == std::string::npos,
                 definition.c_str());
    }

    void aModelThatDoesNotSuitIsRefusedWithItsCause() {
        const auto refusal = [](const Submission& making) {
            Workspace workspace;
            workspace.run(making);
            const auto error = test::errorOf([&] { definitionOfOwnModel(workspace, "m", Dialect::Torch); });
            return QString(error ? error->what() : "");
        };
        QVERIFY(refusal({"m = torch.nn.Linear(784, 3)"}).contains("gives 3 scores"));
        QVERIFY(refusal({"m = torch.nn.Linear(5, 10)"}).contains("does not take images"));
        QVERIFY(refusal({"m = torch.nn.Flatten()"}).contains("no weights"));
        QVERIFY(refusal({"m = torch.nn.Linear(784, 10)\nsetattr(m, 'bias', None)"}).contains("has changed"));
        QVERIFY(refusal({"m = torch.nn.Linear(784, 10)\nm.bias.requires_grad_(False)"}).contains("has changed"));
        QVERIFY(refusal({"m = torch.nn.Linear(784, 10)", Origin::OpenedFile}).contains("an opened file"));
    }
};

TENSORDESK_TEST(NetworkSettingsTest)
#include "NetworkSettingsTest.moc"
