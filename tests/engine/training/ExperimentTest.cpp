#include "engine/training/experiments/RunScript.h"
#include "tests/engine/session/RecordingWorkspace.h"
#include "tests/engine/session/mistakes/NoteTaker.h"
#include "tests/support/TestProgram.h"

#include <QJsonDocument>
#include <QJsonObject>

using namespace td;

// The expected results are what PyTorch 2.13 and TensorFlow 2.19 print for the exported scripts.
class ExperimentTest : public QObject {
    Q_OBJECT

    static QJsonObject run(test::RecordingWorkspace& desk, const char* name, Dialect dialect,
                           const ExperimentSettings& settings) {
        const Submission submission =
            prepareExperiment(findExperiment(name), dialect, settings, desk.workspace.dataSummary());
        const Outcome outcome = desk.workspace.run(submission);
        if (outcome.error || desk.rows.back().step != submission.plan.lastStep) {
            qWarning("%s", outcome.error ? outcome.error->what() : "the run's length is not the planned one");
            return {};
        }
        return QJsonDocument::fromJson(QByteArray::fromStdString(desk.output).trimmed().split('\n').last()).object();
    }

    static FilePath fullSet() {
        return qEnvironmentVariable("TENSORDESK_MNIST", (test::sourceFolder() / "../shared/data/mnist").c_str())
            .toStdString();
    }

private slots:
    void aConditionNamesASettingAndWholeValuesOfIt() {
        for (const Experiment& experiment : experiments()) {
            for (const ExperimentParameter& parameter : experiment.parameters) {
                for (const SettingCondition& condition : parameter.usedOnlyWith) {
                    const auto other =
                        std::ranges::find(experiment.parameters, condition.key, &ExperimentParameter::key);
                    QVERIFY(other != experiment.parameters.end());
                    for (const std::string& value : condition.values) {
                        QCOMPARE(checkedSetting(*other, value), value);
                        QCOMPARE(condition.holdsFor(value), !condition.isNegated);
                    }
                    QCOMPARE(condition.holdsFor("mlp|cnn"), condition.isNegated);
                }
            }
        }
    }

    void onlyThePrintedResultsAreLeftOutForTheWindow() {
        const DataSummary data = Workspace().dataSummary();
        for (const Experiment& experiment : experiments()) {
            for (const Dialect dialect : {Dialect::Torch, Dialect::TensorFlow}) {
                for (const char* device : {"cpu", "cuda"}) {
                    const std::string whole = prepareExperiment(experiment, dialect, {{"device", device}}, data).code;
                    const std::string kept = withoutPrintedResults(whole);
                    const QString rest = QString::fromStdString(whole.substr(kept.size())).trimmed();
                    QVERIFY(whole.starts_with(kept) && kept.ends_with('\n'));
                    QVERIFY2(rest.startsWith("print(json.dumps(") && !rest.contains('\n'), qPrintable(rest));
                }
            }
        }
    }

    void regressionAgreesWithTheFrameworks() {
        const auto check = [](Dialect dialect, double w, double b, double loss) {
            test::RecordingWorkspace desk;
            const QJsonObject result = run(desk, "regression", dialect, {});
            QVERIFY(std::abs(result["w"].toDouble() - w) < 1e-9);
            QVERIFY(std::abs(result["b"].toDouble() - b) < 1e-9);
            QVERIFY(std::abs(result["loss"].toDouble() - loss) < 1e-9);
            desk.rows.back().values.resize(3);
            QCOMPARE(desk.rows.back().values,
                     (std::vector{result["loss"].toDouble(), result["w"].toDouble(), result["b"].toDouble()}));
            QVERIFY(desk.divergences.empty());
        };
        check(Dialect::Torch, 3.1042664567568674, 4.4167391209176845, 1.4596188542469477);
        check(Dialect::TensorFlow, 2.0858821717870724, 4.981083771731647, 2.7731447211792695);
    }

    void nearestNeighbourOnTheSample() {
        for (const Dialect dialect : {Dialect::Torch, Dialect::TensorFlow}) {
            test::RecordingWorkspace desk;
            QCOMPARE(run(desk, "nearest-neighbour", dialect, {{"test", "1000"}})["correct"].toInt(), 915);
        }
    }

    void nearestNeighbourOnTheFullSet() {
        if (!exists(fullSet())) {
            QSKIP("Set TENSORDESK_MNIST to a folder with the full MNIST set.");
        }
        test::RecordingWorkspace desk;
        desk.workspace.useDataFolder(fullSet());
        QCOMPARE(run(desk, "nearest-neighbour", Dialect::Torch, {})["correct"].toInt(), 184);
        for (std::size_t i = 0; const double neighbour : {4444, 816, 1380, 1357, 822}) {
            QCOMPARE(desk.rows[i++].values[2], neighbour);
        }
    }

    void networksAgreeWithTheFrameworks() {
        const auto check = [](Dialect dialect, const char* model, double accuracy) {
            test::RecordingWorkspace desk;
            const QJsonObject result = run(desk, "digits-network", dialect, {{"model", model}, {"epochs", "3"}});
            QVERIFY(std::abs(result["accuracy"].toDouble() - accuracy) < 0.0031);
        };
        check(Dialect::Torch, "linear", 0.863);
        check(Dialect::Torch, "mlp", 0.898);
        check(Dialect::TensorFlow, "linear", 0.87);
        check(Dialect::TensorFlow, "mlp", 0.899);
    }

    void theHiddenLayerReaches97PercentOnTheFullSet() {
        if (!exists(fullSet())) {
            QSKIP("Set TENSORDESK_MNIST to a folder with the full MNIST set.");
        }
        test::RecordingWorkspace desk;
        desk.workspace.useDataFolder(fullSet());
        QVERIFY(run(desk, "digits-network", Dialect::Torch, {})["accuracy"].toDouble() >= 0.97);
    }

    void aRunawayLossIsReportedOnce() {
        test::RecordingWorkspace desk;
        run(desk, "regression", Dialect::Torch, {{"rate", "1000"}, {"steps", "20"}});
        QCOMPARE(desk.divergences.size(), 1U);
        QVERIFY(QString::fromStdString(desk.divergences[0]).contains("learning rate"));
    }

    void refusesBadSettingsByName() {
        const ExperimentSettings bad{
            {"steps", "1.5"}, {"rate", "1; import os"}, {"seed", "-1"}, {"speed", "2"}, {"points", "nan"}};
        for (const auto& setting : bad) {
            const auto error =
                test::errorOf([&] { prepareExperiment(findExperiment("regression"), Dialect::Torch, {setting}, {}); });
            QVERIFY(error);
            QCOMPARE(error->operation, setting.first);
        }
    }

    void questionsDuringARunLeaveItsResultAlone() {
        const Submission run = prepareExperiment(findExperiment("regression"), Dialect::Torch, {{"steps", "20"}}, {});
        test::RecordingWorkspace undisturbed;
        undisturbed.workspace.run(run);
        test::RecordingWorkspace desk;
        int answered = 0;
        desk.onRow = [&] {
            desk.control.postQuestion([&] { desk.workspace.tryOut("loss = 0; x *= 2", [&] { ++answered; }); });
            desk.control.nudge();
        };
        desk.workspace.run(run);
        QCOMPARE(answered, 21);
        QCOMPARE(desk.rows.size(), 21U);
        QCOMPARE(desk.output, undisturbed.output);
    }

    void theExperimentsAreQuiet() {
        for (const Experiment& experiment : experiments()) {
            for (const Dialect dialect : {Dialect::Torch, Dialect::TensorFlow}) {
                ExperimentSettings settings;
                for (const ExperimentParameter& parameter : experiment.parameters) {
                    if (parameter.key == "epochs" || parameter.key == "test" || parameter.key == "hidden") {
                        settings[parameter.key] = parameter.key == "epochs" ? "1" : "4";
                    }
                }
                test::NoteTaker desk;
                QCOMPARE(desk.run(prepareExperiment(experiment, dialect, settings, desk.workspace.dataSummary())), "");
            }
        }
    }
};

TENSORDESK_TEST(ExperimentTest)
#include "ExperimentTest.moc"
