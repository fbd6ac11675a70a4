#include "tests/app/window/ControlFaults.h"
#include "tests/app/window/TrainFixture.h"
#include "widgets/train/playground/NeuronDiagram.h"

#include <QMenu>

using namespace td;

class PlaygroundTest : public QObject {
    Q_OBJECT

    std::unique_ptr<test::TrainFixture> user;

    // The boundary's marks of one kind.
    template <class Mark>
    std::vector<Mark> marks() {
        const auto figure = user->plot("boundary")->figure();
        std::vector<Mark> found;
        for (const pyplot::Mark& mark : figure->axes[0].marks) {
            if (const auto* wanted = std::get_if<Mark>(&mark)) {
                found.push_back(*wanted);
            }
        }
        return found;
    }

    int pointCount(const std::string& startOfLabel = "") {
        int count = 0;
        for (const pyplot::Scatter& points : marks<pyplot::Scatter>()) {
            count += points.label.starts_with(startOfLabel) ? static_cast<int>(points.x.size()) : 0;
        }
        return count;
    }

    // Of the points of classes 0 and 1, the share that lie on their own colour: orange and blue.
    double shareOnOwnColour() {
        const pyplot::Image image = marks<pyplot::Image>().at(0);
        double right = 0;
        for (const pyplot::Scatter& points : marks<pyplot::Scatter>()) {
            for (std::size_t i = 0; i < points.x.size(); ++i) {
                const pyplot::Color colour = image.pixels.at(std::lround(image.rowAt(points.y[i])) * image.columns +
                                                             std::lround(image.columnAt(points.x[i])));
                right += (colour.blue > colour.red) == points.label.starts_with("class 1") ? 1 : 0;
            }
        }
        return right / pointCount();
    }

    QString formulaOf(Neuron neuron) {
        user->settle();
        auto* diagram = user->find<NeuronDiagram>("neurons");
        user->moveMouse(diagram, diagram->squareOf(neuron).center().toPoint());
        return diagram->accessibleDescription().simplified();
    }

    void clickAndSettle(const QString& button) {
        user->click(button);
        user->settle();
    }

    void clickAt(double x, double y) {
        QTest::mouseClick(user->plot("boundary"), Qt::LeftButton, {}, user->pixelOf("boundary", x, y));
        user->settle();
    }

private slots:
    void init() {
        user = std::make_unique<test::TrainFixture>();
        user->window.resize(1366, 768);
        user->window.openPage("train", "playground");
        user->settle();
    }
    void cleanup() { user.reset(); }

    void theBoundaryAndTheFormulasAreTheTrainedNetworks_data() {
        QTest::addColumn<bool>("torch");
        QTest::newRow("torch") << true;
        QTest::newRow("tf") << false;
    }
    void theBoundaryAndTheFormulasAreTheTrainedNetworks() {
        QFETCH(bool, torch);
        user->link.setDialect(torch ? Dialect::Torch : Dialect::TensorFlow);
        user->choose("setting-points", "Circles");
        QCOMPARE(pointCount(), 400);
        QVERIFY(shareOnOwnColour() < 0.8);
        user->runWith();
        QCOMPARE(user->textOf("readout2"), "100.0%");
        QVERIFY(shareOnOwnColour() > 0.99);

        const std::vector<pyplot::Color> boundary = marks<pyplot::Image>().at(0).pixels;
        const QString formula = formulaOf({1, 2});
        QVERIFY(marks<pyplot::Image>().at(0).pixels != boundary);
        const QString expected = user->valueOf(
            QString("'a₃ = tanh({:.2f}·x₁ {:+.2f}·x₂ {:+.2f})'.format(*%1.tolist(), weights[1].%2[2])")
                .arg(torch ? "weights[0][2]" : "weights[0].numpy()[:, 2]", torch ? "tolist()" : "numpy()"));
        QCOMPARE(QString(formula).replace("−", "-").remove(' '), QString(expected).remove(' '));
    }

    void thePicturesMoveWithEachStepAndResetTakesThemBack() {
        const QString atFirst = formulaOf({3, 0});
        QVERIFY(atFirst.startsWith("p = sigmoid("));
        user->stepTo(0);
        QCOMPARE(formulaOf({3, 0}), atFirst);
        user->stepTo(1);
        QVERIFY(formulaOf({3, 0}) != atFirst);
        user->click("resetRun");
        user->waitUntilIdle();
        QCOMPARE(formulaOf({3, 0}), atFirst);
    }

    void clicksBuildANetworkThatSolvesTheSpiral() {
        user->choose("setting-points", "Spiral");
        for (const char* button : {"addNeuron1", "addNeuron1", "addNeuron1", "removeNeuron1", "addNeuron2",
                                   "addNeuron2", "addNeuron2", "addNeuron2", "addLayer", "addLayer", "removeLayer"}) {
            clickAndSettle(button);
        }
        user->type("setting-rate", "0.01");
        user->type("setting-steps", "1500");
        user->runWith();
        QVERIFY(user->textOf("readout2").chopped(1).toDouble() >= 97);
        QCOMPARE(user->valueOf("hidden"), "[8, 8, 8]");
    }

    void featuresLetANetworkWithNoHiddenLayerSolveTheCircles() {
        user->choose("setting-points", "Circles");
        clickAndSettle("removeLayer");
        clickAndSettle("removeLayer");
        QVERIFY(!user->find("removeLayer")->isEnabled());
        const QMenu* menu = user->find("setting-features")->findChild<QMenu*>();
        const auto toggle = [menu](const char* feature) { menu->findChild<QAction*>(feature)->trigger(); };
        toggle("x1");
        toggle("x2");
        QVERIFY(user->textOf("settingProblem").contains("at least one feature"));
        toggle("x1x1");
        toggle("x2x2");
        user->runWith();
        QCOMPARE(user->textOf("readout2"), "100.0%");
        QVERIFY(formulaOf({1, 0}).contains("·x₂²"));
    }

    void pointsArePlacedAlsoDuringARunWhoseNotebookRepeatsIt() {
        user->choose("setting-points", "Placed");
        QCOMPARE(pointCount(), 6);
        user->choose("newPointClass", "Add class 1");
        clickAt(0, 2);
        QCOMPARE(pointCount("class 1"), 4);
        user->drag(user->plot("boundary"), user->pixelOf("boundary", 0, 2), user->pixelOf("boundary", 0, -2));
        user->type("setting-steps", "40");
        user->stepTo(2);
        clickAt(-2, 3);
        clickAndSettle("addLayer");
        QVERIFY(user->textOf("runMessage").contains("cannot change during a run"));
        user->runWith();
        QCOMPARE(pointCount("class 1"), 5);
        QCOMPARE(user->valueOf("places[6:].round().long().tolist()"), "[[0, -2], [-2, 3]]");
        const QString ended = user->valueOf("float(val_loss)");

        user->click("openAsNotebook");
        QCOMPARE(user->currentPage(), "notebook");
        QString code;
        for (const CellPtr& cell : user->document.notebookFile().notebook().cells()) {
            code += QString::fromStdString(cell->data.source) + '\n';
        }
        QVERIFY(user->document.notebookFile().notebook().count() >= 6);
        user->run("del val_loss");
        user->link.submit({code.toStdString()});
        user->waitUntilIdle();
        QCOMPARE(user->valueOf("float(val_loss)"), ended);
    }

    void aPointRemovedDuringARunLeavesTheOthersOnTheirSides() {
        const auto removeAt = [this](double x, double y) {
            const QPoint place = user->pixelOf("boundary", x, y);
            QContextMenuEvent rightClick(QContextMenuEvent::Mouse, place, user->plot("boundary")->mapToGlobal(place));
            QApplication::sendEvent(user->plot("boundary"), &rightClick);
            user->settle();
        };
        user->choose("setting-points", "Placed"); // of the six, the first, the third and the last are held out
        user->type("setting-steps", "10");
        user->stepTo(2);
        removeAt(-2, 0);
        removeAt(-1.938, -0.495);
        QCOMPARE(pointCount(), 4);
        user->runWith();
        QCOMPARE(user->valueOf("places.round(decimals=1).tolist(), is_held_out.tolist()"),
                 "[[-1.9, 0.5], [1.9, 0.5], [2.0, 0.0], [1.9, -0.5]] [True, False, False, True]");
    }

    void startAsksBeforeTheScriptsFunctionsReplaceAVariable() {
        user->run("y = torch.ones(3)");
        user->openPage("train");
        user->click("startRun");
        QVERIFY(user->textOf("confirmation").contains("named y."));
        user->click("cancel");
    }

    void aCurveIsFitted() {
        user->choose("setting-points", "A curve");
        QVERIFY(!user->isShown("setting-classes"));
        user->runWith();
        const pyplot::Line line = marks<pyplot::Line>().at(0);
        double error = 0; // against the curve that the points are drawn from
        for (std::size_t i = 0; i < line.x.size(); ++i) {
            const double x = line.x[i];
            error += std::abs(x) > 3 ? 0 : std::abs(line.y[i] - std::sin(2 * x) - x / 3);
        }
        QVERIFY(error / static_cast<double>(line.x.size()) < 0.15);
        QVERIFY(formulaOf({3, 0}).startsWith("y = "));
    }

    void aTableGivesPointsAndClasses() {
        user->choose("setting-points", "Columns");
        QVERIFY(user->textOf("planeNote").contains("no table"));
        user->run("import pandas as pd; birds = pd.DataFrame({'mass': [None] + [1000.0 * (i % 3) + i for i in "
                  "range(59)], 'wing': np.arange(60) / 1e3, 'kind': [['wren', 'owl', 'swan'][(i + 2) % 3] for i in "
                  "range(60)]})");
        user->waitForText("planeNote", "Class 0 is owl. Class 1 is swan. Class 2 is wren. Rows left out for an empty "
                                       "cell: 1.");
        QCOMPARE(pointCount(), 59);
        QCOMPARE(user->plot("boundary")->figure()->axes[0].x.label, "mass (x₁)");
        user->runWith();
        QCOMPARE(user->textOf("readout2"), "100.0%");
        user->choose("planeClass", "wing");
        user->waitFor([&] { return user->textOf("planeNote").contains("this one has 59"); }, "the refusal");
        user->choose("planeClass", "None");
        user->settle();
        QCOMPARE(pointCount("points"), 59);
    }

    void anotherThemeKeepsTheRunAndThePicturesExport() {
        user->type("setting-classes", "3");
        user->type("setting-steps", "30");
        user->runWith();
        const QString formula = formulaOf({3, 2});
        QVERIFY(formula.endsWith("the score of class 2"));
        QVERIFY(user->contentOf(user->exportAs("neurons", "svg")).contains("6 neurons"));
        QCOMPARE(test::csvRows(user->exportAs("boundary", "csv")).size(), 401);
        user->useMenu("theme.dark");
        user->settle();
        QCOMPARE(formulaOf({3, 2}), formula);
        user->useMenu("theme.light");
    }

    void theLargestNetworkFitsAZoomedWindow() {
        for (int layer = 3; layer <= mostHiddenLayers; ++layer) {
            clickAndSettle("addLayer");
        }
        QVERIFY(!user->find("addLayer")->isEnabled());
        user->window.resize(911, 512);
        user->settle();
        QTest::qWait(50);
        QCOMPARE(test::cutOffControls(user->window), QStringList());
    }
};

TENSORDESK_TEST(PlaygroundTest)
#include "PlaygroundTest.moc"
