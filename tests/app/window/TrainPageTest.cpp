#include "tests/app/window/PlotChecks.h"

#include <QClipboard>
#include <QListView>
#include <QMessageBox>
#include <QProgressBar>

using namespace td;
using test::csvRows;

class TrainPageTest : public QObject {
    Q_OBJECT

    std::unique_ptr<test::WindowFixture> user;

    void waitForText(const QString& name, const QString& start) {
        user->waitFor([&] { return user->textOf(name).startsWith(start); }, start + " in " + name);
    }

    void runToTheEnd() {
        user->choose("speed", "Full");
        user->click("startRun");
        user->waitUntilIdle();
        QVERIFY2(user->textOf("runMessage").startsWith("Finished"), qPrintable(user->textOf("runMessage")));
        QVERIFY(!user->transcript().contains("{\"")); // the command line's JSON
    }

    int stepShown() { return user->textOf("readout0").section(' ', 0, 0).remove(',').toInt(); }

    void chooseDataFolder(const QString& folder) {
        user->choose("dataChooser", "Choose a folder");
        user->answerFileDialog(folder);
    }

    QString copyOfTheSample() {
        const QString folder = user->scratch.filePath("digits");
        std::filesystem::copy(test::sourceFolder() / "resources/mnist-sample", FilePath(folder.toStdString()));
        return folder;
    }

    static void addDialects() {
        QTest::addColumn<QString>("dialect");
        QTest::newRow("torch") << "torchDialect";
        QTest::newRow("tf") << "tfDialect";
    }

private slots:
    void init() {
        user = std::make_unique<test::WindowFixture>();
        user->openPage("train");
    }
    void cleanup() { user.reset(); }

    void regressionFitsItsPoints_data() { addDialects(); }
    void regressionFitsItsPoints() {
        QFETCH(QString, dialect);
        user->click(dialect);
        runToTheEnd();
        QCOMPARE(user->textOf("readout0"), "1,000 / 1,000");
        QCOMPARE(user->find<QProgressBar>("runProgress")->value(), user->find<QProgressBar>("runProgress")->maximum());

        // The last loss must be the distance of the exported points from the exported line.
        const auto losses = csvRows(user->exportAs("loss", "csv"));
        QCOMPARE(losses.size(), 1002);
        const auto last = csvRows(user->exportAs("w-and-b", "csv")).last();
        const auto points = csvRows(user->exportAs("fitted-line", "csv"), "points");
        QCOMPARE(points.size(), 10);
        double loss = 0;
        for (const auto& point : points) {
            loss += std::abs(last[1].toDouble() * point[1].toDouble() + last[2].toDouble() - point[2].toDouble());
        }
        QCOMPARE(losses.last()[1].toDouble(), loss);
        QVERIFY(loss < 4);
        QVERIFY(user->contentOf(user->exportAs("loss", "svg")).contains(">sum of absolute errors<"));
    }

    void stepPauseStopAndReset() {
        user->click("stepRun");
        waitForText("startRun", "Continue");
        waitForText("readout0", "0 / 1,000");
        QVERIFY(!user->find("setting-steps")->isEnabled());
        user->click("stepRun");
        waitForText("readout0", "1 / 1,000");

        user->click("startRun");
        user->waitFor([&] { return stepShown() > 5; }, "a few steps");
        user->click("startRun");
        waitForText("startRun", "Continue");
        const int pausedAt = stepShown();
        user->settle();
        QCOMPARE(stepShown(), pausedAt);

        user->click("stopRun");
        user->waitUntilIdle();
        QVERIFY(user->textOf("runMessage").startsWith("Stopped"));
        QCOMPARE(stepShown(), pausedAt);
        QVERIFY(user->variable("w"));
        user->click("resetRun");
        QCOMPARE(user->textOf("readout0"), "–");
        QCOMPARE(user->textOf("startRun"), "Start");
    }

    void resetEndsARunAndSpeedChangesDuringOne() {
        user->type("setting-steps", "10000000");
        user->click("startRun");
        user->waitFor([&] { return stepShown() > 0; }, "a step");
        user->click("resetRun");
        user->waitUntilIdle();
        QCOMPARE(user->textOf("readout0"), "–");

        user->type("setting-steps", "500");
        user->click("startRun");
        user->waitFor([&] { return stepShown() > 0; }, "a step");
        user->choose("speed", "Full");
        user->waitUntilIdle();
        QCOMPARE(stepShown(), 500);
    }

    void aDivergingRunPausesAndSaysWhy() {
        user->type("setting-rate", "1000");
        user->click("startRun");
        waitForText("startRun", "Continue");
        QVERIFY(user->textOf("runMessage").contains("learning rate is too high"));
        user->click("logLoss");
        user->click("stopRun");
        user->waitUntilIdle();
        QVERIFY(user->textOf("runMessage").contains("diverged"));
        QVERIFY(user->find("setting-steps")->isEnabled());
    }

    void aBadSettingIsExplainedBesideItsField() {
        user->type("setting-steps", "many");
        QVERIFY(user->textOf("settingProblem").contains("steps must be a whole number"));
        QVERIFY(user->find("setting-steps")->property("invalid").toBool());
        QVERIFY(!user->find("startRun")->isEnabled());
        user->type("setting-steps", "3");
        QVERIFY(!user->isShown("settingProblem"));
        runToTheEnd();
    }

    void asksBeforeReplacingTheLearnersVariables() {
        user->run("x = torch.ones(3)");
        user->choose("speed", "Full");
        user->click("startRun");
        QVERIFY(user->find<QMessageBox>("confirmation")->text().contains("named x."));
        user->click("cancel");
        user->waitUntilIdle();
        QCOMPARE(user->variable("x")->shape.front(), 3);
        user->click("startRun");
        user->click("confirm");
        user->waitUntilIdle();
        QCOMPARE(user->variable("x")->shape.front(), 10);
    }

    void showsCopiesAndExportsTheScriptThatRuns() {
        QString ran;
        connect(&user->link, &WorkspaceLink::started, this,
                [&](const Submission& script) { ran = QString::fromStdString(script.code); });
        user->choose("experiment", "Digits: nearest");
        user->type("setting-test", "2");
        runToTheEnd();
        user->click("showCode");
        QVERIFY(ran.contains("\ntest = 2\n"));
        ran += R"(print(json.dumps({"correct": correct, "tested": len(asked), "accuracy": accuracy})))"
               "\n"; // which the page shows instead
        QCOMPARE(user->textOf("experimentCode"), ran);
        user->click("copyScript");
        QCOMPARE(QApplication::clipboard()->text(), ran);
        user->click("exportScript");
        user->answerFileDialog(user->scratch.path());
        QCOMPARE(user->contentOf(user->scratch.filePath("nearest-neighbour.py")), ran.toUtf8());
        QVERIFY(user->contentOf(user->scratch.filePath("mnist/test-images.npy")).startsWith("\x93NUMPY"));
    }

    void nearestNeighbourShowsEachDigit_data() { addDialects(); }
    void nearestNeighbourShowsEachDigit() {
        QFETCH(QString, dialect);
        user->click(dialect);
        user->choose("experiment", "Digits: nearest");
        QCOMPARE(user->textOf("dataSummary"), "4,000 training + 1,000 test");
        user->type("setting-train", "100");
        user->type("setting-test", "40");
        runToTheEnd();
        const QAbstractItemModel* gallery = user->find<QListView>("neighbours")->model();
        QTRY_COMPARE(gallery->rowCount(), 40);
        const int correct = user->textOf("readout1").toInt();
        QCOMPARE(csvRows(user->exportAs("accuracy", "csv")).last()[1].toDouble(), correct / 40.0);
        user->click("mistakesOnly");
        QCOMPARE(gallery->rowCount(), 40 - correct);
    }

    void resultsAreMarkedOnceTheirModelChanges_data() {
        QTest::addColumn<bool>("torch");
        QTest::addColumn<QString>("experiment");
        QTest::addColumn<QString>("change");
        QTest::addColumn<QString>("mark");
        const QString inPlace = "_ = network[0].bias.data.add_(1)";
        QTest::newRow("digits") << true << "digits-network" << "_ = weight.data.add_(1)" << "network has changed";
        QTest::newRow("playground") << true << "playground" << inPlace << "network has changed";
        QTest::newRow("table") << true << "table" << inPlace << "network has changed";
        QTest::newRow("Keras") << false << "table" << "_ = network.weights[0].assign(network.weights[0] * 2)"
                               << "network has changed";
        QTest::newRow("another") << true << "table" << "network = torch.nn.Linear(2, 2)" << "network is another model";
        QTest::newRow("line") << true << "regression" << "_ = b.data.add_(1)" << "b has changed";
    }
    void resultsAreMarkedOnceTheirModelChanges() {
        QFETCH(bool, torch);
        QFETCH(QString, experiment);
        QFETCH(QString, change);
        QFETCH(QString, mark);
        const auto isMarkedAfter = [this](const QString& code) {
            user->run(code);
            user->openPage("train");
            user->settle();
            return user->isShown("resultsOutdated");
        };
        user->link.setDialect(torch ? Dialect::Torch : Dialect::TensorFlow);
        user->window.openPage("train", experiment);
        user->type(experiment == "digits-network" ? "setting-epochs" : "setting-steps", "1");
        runToTheEnd();
        QVERIFY(!isMarkedAfter("unrelated = 1"));
        QVERIFY(isMarkedAfter(change));
        QVERIFY2(user->textOf("resultsOutdated").startsWith(mark), qPrintable(user->textOf("resultsOutdated")));
        user->link.undo();
        QTRY_VERIFY(!user->isShown("resultsOutdated"));
        QVERIFY(isMarkedAfter(change));
        user->click("resetRun");
        QVERIFY(!isMarkedAfter("unrelated = 2"));
    }

    void theNetworkLearns() {
        user->choose("experiment", "Digits: neural");
        user->choose("setting-model", "Linear");
        QVERIFY(!user->isShown("setting-hidden"));
        user->type("setting-rate", "0.01");
        user->type("setting-epochs", "1");
        runToTheEnd();
        const auto losses = csvRows(user->exportAs("loss", "csv"), "loss");
        QCOMPARE(losses.size(), 63);
        QVERIFY(std::abs(losses[0][2].toDouble() - std::log(10)) < 0.2); // a guess among ten digits
        QVERIFY(csvRows(user->exportAs("test-accuracy", "csv")).last()[1].toDouble() > 0.8);
    }

    void usesAFolderAndReturnsToTheSample() {
        user->choose("experiment", "Digits: nearest");
        const QString folder = copyOfTheSample();
        chooseDataFolder(folder);
        waitForText("dataChooser", "Folder “digits”");
        user->choose("dataChooser", "Built-in");
        user->settle();
        QVERIFY(user->link.data().folder.empty());
    }

    void aDamagedFolderIsNamedAndChangesNothing() {
        user->choose("experiment", "Digits: nearest");
        const QString folder = copyOfTheSample();
        QFile::resize(folder + "/t10k-images-idx3-ubyte.gz", 1000);
        chooseDataFolder(folder);
        QVERIFY(user->textOf("runMessage").contains("t10k-images-idx3-ubyte.gz"));
        QCOMPARE(user->textOf("dataChooser"), "Built-in MNIST sample");
        QCOMPARE(user->textOf("dataSummary"), "4,000 training + 1,000 test");
    }

    void fitsBesideALessonAndTheConsole() {
        user->window.openLesson("1");
        user->window.openPage("train", "regression");
        user->click("settingsRail");
        user->click("stepRun");
        waitForText("startRun", "Continue");
        user->settle();
        for (const char* name :
             {"startRun", "stopRun", "resetRun", "speed", "showCode", "readout3", "loss", "logLoss", "fitted-line"}) {
            QVERIFY2(test::isWhollyShown(user->find(name)), name);
        }
        QVERIFY(user->find("loss")->height() > 180);
        user->choose("viewList", "w and b");
        QVERIFY(user->isShown("w-and-b") && !user->isShown("fitted-line"));
        QCOMPARE(user->window.size(), QSize(1280, 720));
    }
};

TENSORDESK_TEST(TrainPageTest)
#include "TrainPageTest.moc"
