#include "tests/app/window/TrainFixture.h"

using namespace td;

class RegressionTest : public QObject {
    Q_OBJECT

    std::unique_ptr<test::TrainFixture> user;

    pyplot::Scatter points() {
        const auto figure = user->plot("fitted-line")->figure();
        for (const pyplot::Mark& mark : figure->axes[0].marks) {
            if (const auto* scatter = std::get_if<pyplot::Scatter>(&mark)) {
                return *scatter;
            }
        }
        return {};
    }

    void useTable(const QString& rows) {
        user->run("table = np.array(" + rows + ")");
        user->choose("pointsSource", "Table table");
        user->settle();
    }

private slots:
    void init() {
        user = std::make_unique<test::TrainFixture>();
        user->openPage("train");
    }
    void cleanup() { user.reset(); }

    void eachOptimiserFindsTheTrueLine_data() {
        QTest::addColumn<QString>("optimizer");
        QTest::addColumn<QString>("rate");
        QTest::newRow("sgd") << "SGD" << "0.5";
        QTest::newRow("momentum") << "Momentum" << "0.1";
        QTest::newRow("adam") << "Adam" << "0.2";
    }
    void eachOptimiserFindsTheTrueLine() {
        QFETCH(QString, optimizer);
        QFETCH(QString, rate);
        user->choose("setting-optimizer", optimizer);
        user->choose("setting-criterion", "Squared");
        for (const auto& [key, value] : QList<QPair<QString, QString>>{{"rate", rate},
                                                                       {"steps", "300"},
                                                                       {"slope", "-2"},
                                                                       {"intercept", "1"},
                                                                       {"noise", "0"},
                                                                       {"points", "25"}}) {
            user->type("setting-" + key, value);
        }
        QCOMPARE(points().x.size(), 25U);
        QVERIFY(user->textOf("equations").simplified().endsWith("y = -2 x + 1"));
        user->runWith();
        QCOMPARE(user->textOf("readout2"), "-2.000");
        QCOMPARE(user->textOf("readout3"), "1.000");
    }

    void pointsAreAddedDraggedAndRemoved() {
        const pyplot::Scatter before = points();
        plots::PlotView* plot = user->plot("fitted-line");
        QTest::mouseClick(plot, Qt::LeftButton, {}, user->pixelOf("fitted-line", 0.5, 2));
        QCOMPARE(points().x.size(), 11U);
        QCOMPARE(user->textOf("pointsSource"), "Your 11 points");
        user->drag(plot, user->pixelOf("fitted-line", 0.5, 2), user->pixelOf("fitted-line", 0.8, 3));
        QVERIFY(std::abs(points().x.back() - 0.8) < 0.02 && std::abs(points().y.back() - 3) < 0.2);

        const QPoint first = user->pixelOf("fitted-line", before.x[0], before.y[0]);
        QContextMenuEvent rightClick(QContextMenuEvent::Mouse, first, plot->mapToGlobal(first));
        QApplication::sendEvent(plot, &rightClick);
        QCOMPARE(points().x.front(), before.x[1]);

        user->type("setting-steps", "10");
        user->stepTo(2);
        QCOMPARE(user->variable("x")->shape.front(), 10);
        QTest::mouseClick(plot, Qt::LeftButton, {}, user->pixelOf("fitted-line", 0.3, 2));
        user->runWith();
        QCOMPARE(user->variable("x")->shape.front(), 11);
        QVERIFY(user->wordsOn("loss").contains("points edited"));

        user->choose("pointsSource", "Random");
        QCOMPARE(points().x, before.x);
    }

    void aClickOnTheSurfaceChoosesTheStart() {
        QTest::mouseClick(user->plot("loss-surface"), Qt::LeftButton, {}, user->pixelOf("loss-surface", 5, 1));
        user->stepTo(0);
        QVERIFY(std::abs(user->textOf("readout2").toDouble() - 5) < 0.1);
        QVERIFY(std::abs(user->textOf("readout3").toDouble() - 1) < 0.1);
        QVERIFY(user->wordsOn("loss-surface").contains("path"));
        QTest::mouseClick(user->plot("loss-surface"), Qt::LeftButton, {}, user->pixelOf("loss-surface", 1, 1));
        QVERIFY(user->textOf("runMessage").contains("cannot change during a run"));
    }

    // Standardised, the two points are (-1, -1) and (1, 1), so the squared loss is (w - 1)² + b².
    void stepsAreWrittenOutForwardAndBack() {
        useTable("[[0, 0], [2, 4]]");
        user->type("setting-rate", "0.25");
        user->window.openPage("train", "step-by-step");
        user->stepTo(0);
        const double w = user->textOf("readout2").toDouble() / 2;
        user->stepTo(2);
        user->click("stepBack");
        QCOMPARE(user->textOf("readout0"), "1 / 1,000");
        const QStringList lines = user->textOf("stepSheet").split('\n');
        QVERIFY(lines[2].startsWith("dw = mean(2 × error × x) = "));
        QVERIFY(std::abs(lines[2].section(' ', -1).toDouble() - 2 * (w - 1)) < 1e-3);
        QVERIFY(lines[4].contains(" - 0.25 × "));
        QVERIFY(std::abs(lines[4].section(' ', -1).toDouble() - (w + 1) / 2) < 1e-3);
        user->click("stepRun");
        user->settle();
        QCOMPARE(user->textOf("readout0"), "2 / 1,000");
    }

    void twoColumnsAreFittedInTheirOwnUnits_data() {
        QTest::addColumn<QString>("dialect");
        QTest::newRow("torch") << "torchDialect";
        QTest::newRow("tf") << "tfDialect";
    }
    void twoColumnsAreFittedInTheirOwnUnits() {
        QFETCH(QString, dialect);
        user->click(dialect);
        useTable("[[1, 1990, 5], [2, 2000, 7], [3, np.nan, 1], [4, 2010, 12]]");
        user->choose("xColumn", "1");
        user->settle();
        user->type("setting-rate", "0.3");
        user->type("setting-steps", "50");
        user->runWith();
        QCOMPARE(user->textOf("pointsNote"), "Rows left out for an empty cell: 1.");
        QCOMPARE(user->textOf("readout2"), "0.350");
        QCOMPARE(user->textOf("readout3"), "-692.0");
        QVERIFY(user->textOf("equations").simplified().endsWith("y = 0.35 x - 692"));
        QCOMPARE(points().x, (std::vector<double>{1990, 2000, 2010}));
    }
};

TENSORDESK_TEST(RegressionTest)
#include "RegressionTest.moc"
