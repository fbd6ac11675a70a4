#include "engine/training/RunQueries.h"
#include "engine/training/experiments/RunScript.h"
#include "engine/training/playground/PlaneNetwork.h"
#include "engine/training/playground/PlanePoints.h"
#include "tests/engine/session/RecordingWorkspace.h"
#include "tests/support/TestProgram.h"

#include <QJsonDocument>
#include <QJsonObject>

using namespace td;

class PlaygroundScriptTest : public QObject {
    Q_OBJECT

    static Submission scriptWith(Dialect dialect, const ExperimentSettings& settings) {
        return prepareExperiment(findExperiment("playground"), dialect, settings, {});
    }

    static QJsonObject resultOf(Dialect dialect, const ExperimentSettings& settings) {
        test::RecordingWorkspace desk;
        desk.workspace.run(scriptWith(dialect, settings));
        return QJsonDocument::fromJson(QByteArray::fromStdString(desk.output)).object();
    }

private slots:
    void moonsCirclesAndTheSpiralAreSolved() {
        const ExperimentSettings spiral{{"points", "spiral"}, {"hidden", "8,8,8"}, {"steps", "1500"}, {"rate", "0.01"}};
        for (const Dialect dialect : {Dialect::Torch, Dialect::TensorFlow}) {
            for (const ExperimentSettings& settings : {ExperimentSettings(), {{"points", "circles"}}, spiral}) {
                QVERIFY(resultOf(dialect, settings)["accuracy"].toDouble() >= 0.97);
            }
        }
    }

    // The expected losses are what PyTorch 2.13 and TensorFlow 2.19 print for the exported scripts.
    void itAgreesWithTheFrameworks() {
        const auto check = [](ExperimentSettings settings, double torch, double tensorFlow) {
            settings["steps"] = "60";
            QVERIFY(std::abs(resultOf(Dialect::Torch, settings)["loss"].toDouble() - torch) < 1e-4);
            QVERIFY(std::abs(resultOf(Dialect::TensorFlow, settings)["loss"].toDouble() - tensorFlow) < 1e-4);
        };
        check({{"points", "xor"}, {"classes", "3"}, {"dropout", "0.2"}, {"decay", "0.01"}, {"activation", "relu"}},
              0.574326, 0.715085);
        check({{"points", "curve"}, {"optimizer", "momentum"}, {"features", "sin_x1,x2,x1"}}, 0.124896, 0.077777);
        check({{"points", "blobs"}, {"classes", "4"}, {"optimizer", "sgd"}, {"activation", "sigmoid"}, {"batch", "10"}},
              1.397973, 1.418955);
    }

    void thePicturesComputeWhatTheScriptsNetworkDoes() {
        for (const Dialect dialect : {Dialect::Torch, Dialect::TensorFlow}) {
            for (const char* activation : {"tanh", "relu", "sigmoid", "linear"}) {
                test::RecordingWorkspace desk;
                const Submission script = scriptWith(dialect, {{"features", "x1,x2,x1x1,x2x2,x1x2,sin_x1,sin_x2"},
                                                               {"activation", activation},
                                                               {"classes", "3"},
                                                               {"dropout", "0.1"},
                                                               {"steps", "5"}});
                desk.workspace.run(script);
                PlaneNetwork network(script.plan.recipe);
                QVERIFY(network.setWeights(std::span(desk.rows.back().values).subspan(3)));
                desk.type(dialect == Dialect::Torch ? "first = network.eval()(val_x)[0]" : "first = network(val_x)[0]");
                const PlanePoint point = previewPlayground(desk.workspace, script.plan.recipe).points.at(0);
                QVERIFY(point.isHeldOut);
                const NeuronValues values =
                    network.valuesAt({static_cast<float>(point.x)}, {static_cast<float>(point.y)});
                for (std::size_t label = 0; label < 3; ++label) {
                    QVERIFY(std::abs(values.back().at(label)[0] - numbersOf(desk.workspace, "first").at(label)) < 1e-4);
                }
            }
        }
    }

    void continuingGivesTheResultOfOneLongRun() {
        for (const Dialect dialect : {Dialect::Torch, Dialect::TensorFlow}) {
            test::RecordingWorkspace desk;
            const Submission script = scriptWith(dialect, {{"steps", "10"}, {"dropout", "0.3"}});
            desk.workspace.run(script);
            previewPlayground(desk.workspace, script.plan.recipe);
            desk.workspace.run(prepareContinuation(desk.workspace, desk.rows.back().run, script.plan.recipe));
            QCOMPARE(desk.rows.size(), 21U);
            QCOMPARE(desk.rows.back().step, 20);
            QCOMPARE(desk.rows.back().values[1],
                     resultOf(dialect, {{"steps", "20"}, {"dropout", "0.3"}})["loss"].toDouble());
        }
    }

    void refusesBadSettingsByName() {
        const std::pair<const char*, ExperimentSettings> bad[] = {
            {"hidden", {{"hidden", "2.5"}}},
            {"hidden", {{"hidden", "13"}}},
            {"hidden", {{"hidden", "1,1,1,1,1,1,1"}}},
            {"features", {{"features", "x1\"]; import os"}}},
            {"features", {{"features", ""}}},
            {"features", {{"features", "x2"}, {"points", "curve"}}},
            {"points", {{"points", "table"}}},
            {"points", {{"own_x", "1,2,3"}, {"own_y", "1,2,3"}}},
            {"points", {{"own_x", "1,2,3,4"}, {"own_y", "1,2,3"}}},
            {"points", {{"own_removed", "1"}}},
            {"points", {{"own_x", "1,2,3,4"}, {"own_y", "1,2,3,4"}, {"own_removed", "1,1"}}},
            {"split", {{"own_x", "1,2,3,4"}, {"own_y", "1,2,3,4"}, {"own_removed", "0,2,5"}}},
            {"classes", {{"own_x", "1,2,3,4"}, {"own_y", "1,2,3,4"}, {"own_class", "0,1,2,0"}}}};
        for (const auto& each : bad) {
            const auto error = test::errorOf([&] { scriptWith(Dialect::Torch, each.second); });
            QVERIFY(error);
            QCOMPARE(error->operation, each.first);
        }
    }

    void aTableLosesOnlyItsRowsWithGaps() {
        test::RecordingWorkspace desk;
        desk.type("t = torch.tensor([[5.1, 1, 7], [2, float('nan'), 7], [3, 3, -1], [4, 4, 7], [5, 5, -1]])");
        const PlaneTable table = planePointsOfTable(desk.workspace, "t", 0, 1, 2);
        QCOMPARE(table.classNames, (std::vector<std::string>{"-1", "7"}));
        QCOMPARE(settingsOfPoints(table.points, true),
                 (ExperimentSettings{
                     {"own_x", "5.1,3,4,5"}, {"own_y", "1,3,4,5"}, {"own_class", "1,0,1,0"}, {"own_removed", ""}}));
    }

    void aColumnMayMixNumbersAndWords() {
        test::RecordingWorkspace desk;
        desk.type("import pandas as pd\nt = pd.DataFrame({'x': pd.Series([1, 2.5, 3, 4, 5], dtype=object), "
                  "'kind': [2, 'many', None, 1, 'many']})");
        const PlaneTable table = planePointsOfTable(desk.workspace, "t", 0, 0, 1);
        QCOMPARE(table.classNames, (std::vector<std::string>{"1", "2", "many"}));
        QCOMPARE(settingsOfPoints(table.points, true).at("own_class"), "1,2,0,2");
        const auto error = test::errorOf([&] { planePointsOfTable(desk.workspace, "t", 0, 1, -1); });
        QVERIFY(error && QString(error->what()).contains("the y column holds words"));
    }

    void removingAPointChangesNoOthersSide() {
        for (const Dialect dialect : {Dialect::Torch, Dialect::TensorFlow}) {
            const Workspace workspace;
            RunRecipe recipe = scriptWith(dialect, {{"count", "20"}}).plan.recipe;
            PlaneProblem edited = previewPlayground(workspace, recipe);
            for (const std::size_t index : {5, 0, 17, 4, 4}) {
                edited.removePoint(index);
                recipe.changes.push_back({1, settingsOfPoints(edited.points, true, edited.removed)});
                const PlaneProblem seen = previewPlayground(workspace, recipe);
                QVERIFY(
                    std::ranges::equal(seen.points, edited.points, {}, &PlanePoint::isHeldOut, &PlanePoint::isHeldOut));
                QCOMPARE(seen.removed, edited.removed);
            }
            QCOMPARE(edited.removed, (std::vector<double>{0, 5, 6, 7, 19}));
        }
    }
};

TENSORDESK_TEST(PlaygroundScriptTest)
#include "PlaygroundScriptTest.moc"
