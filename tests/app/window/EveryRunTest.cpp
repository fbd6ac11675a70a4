#include "tests/app/window/TrainFixture.h"

using namespace td;

class EveryRunTest : public QObject {
    Q_OBJECT

    std::unique_ptr<test::TrainFixture> user;

private slots:
    void init() {
        user = std::make_unique<test::TrainFixture>();
        user->openPage("train");
        user->type("setting-steps", "20");
    }
    void cleanup() { user.reset(); }

    void aNewRateIsMarkedAndKeptInTheExportedScript() {
        user->stepTo(3);
        user->type("setting-rate", "0.05"); // Step takes it as Enter does
        user->stepTo(4);
        QVERIFY(user->wordsOn("loss").contains("rate 0.05"));
        user->runWith();
        const QString result = user->valueOf("w.item()");

        const QString script = user->contentOf(user->exportAs("regression", "py"));
        QVERIFY(script.contains("\nrate = 0.01\n"));
        QVERIFY(script.contains("if step == 3:  # changed during the run\n        rate = 0.05\n"));
        user->run("w = None");
        user->run(script);
        QCOMPARE(user->valueOf("w.item()"), result);
    }

    void aBadRateChangesNothing() {
        user->stepTo(1);
        user->type("setting-rate", "fast\n");
        QVERIFY(user->textOf("settingProblem").contains("rate must be a number"));
        user->runWith();
        QCOMPARE(user->valueOf("rate"), "0.01");
    }

    void earlierRunsStayWithTheirSettings() {
        user->runWith();
        user->type("setting-rate", "0.02");
        user->choose("setting-optimizer", "Adam");
        user->runWith();
        QVERIFY(user->wordsOn("loss").contains("run 1 · rate 0.01 · sgd"));
        QVERIFY(user->wordsOn("loss").contains("run 2 · rate 0.02 · adam"));
        user->click("forgetRuns");
        QCOMPARE(user->wordsOn("loss"), QStringList{"loss"});
    }

    void continueGoesOnAndResetGoesBack() {
        user->runWith();
        user->type("setting-rate", "0.001");
        user->runWith("continueRun");
        QCOMPARE(user->textOf("readout0"), "40 / 40");
        QCOMPARE(user->wordsOn("loss"), (QStringList{"loss", "", "rate 0.001"}));
        QCOMPARE(test::csvRows(user->exportAs("loss", "csv")).size(), 1 + 41);
        QCOMPARE(user->variable("loss_history")->shape.front(), 41);
        user->click("showCode");
        QVERIFY(user->textOf("experimentCode").contains("\nsteps = 40\n"));
        QVERIFY(user->textOf("experimentCode").contains("if step == 20:"));
        user->click("closeScript");

        user->type("setting-seed", "1");
        QVERIFY(!user->isShown("continueRun"));
        user->type("setting-seed", "0");
        QVERIFY(user->isShown("continueRun"));
        user->click("resetRun");
        QVERIFY(user->wordsOn("loss").contains("run 1 · rate 0.01 → 0.001"));
        QVERIFY(!user->isShown("continueRun"));
        QCOMPARE(user->textOf("readout0"), "–");
    }

    void aStoppedRunIsExportedAsFarAsItCameAndContinuesToItsEnd() {
        user->stepTo(2);
        user->click("stopRun");
        user->waitUntilIdle();
        user->settle();
        QVERIFY(user->contentOf(user->exportAs("regression", "py")).contains("\nsteps = 2\n"));
        user->runWith("continueRun");
        QCOMPARE(user->textOf("readout0"), "20 / 20");
    }

    void aNetworkIsContinuedAtAnotherRate() {
        user->choose("experiment", "Digits: neural");
        user->choose("setting-model", "Linear");
        user->type("setting-epochs", "1");
        user->type("setting-batch", "1000");
        user->runWith();
        user->type("setting-rate", "0.02");
        user->runWith("continueRun");
        QCOMPARE(user->textOf("readout0"), "8 / 8");
        QVERIFY(user->wordsOn("loss").contains("rate 0.02"));
        const QString script = user->contentOf(user->exportAs("digits-network", "py"));
        QVERIFY(script.contains("\nepochs = 2\n") && script.contains("if step == 5:"));
        QVERIFY(QFile::exists(user->scratch.filePath("mnist/train-images.npy")));
    }

    void aPlotIsReadZoomedAndPanned() {
        user->runWith();
        const double loss = user->valueOf("loss_history[10].item()").toDouble();
        plots::PlotView* plot = user->plot("loss");
        const QPoint place = user->pixelOf("loss", 10, loss);
        user->moveMouse(plot, place);
        QCOMPARE(plot->accessibleDescription(),
                 "loss\nstep: 10   sum of absolute errors: " + QString::number(loss, 'g', 5));

        QWheelEvent wheel(place, plot->mapToGlobal(place), {}, {0, 600}, {}, {}, Qt::NoScrollPhase, false);
        QApplication::sendEvent(plot, &wheel);
        const plots::Scale zoomed = user->plot("loss")->frame()->scales.x;
        QVERIFY(zoomed.low > 5 && zoomed.low < 10 && zoomed.high > 10 && zoomed.high < 15);
        user->drag(plot, place, place - QPoint(40, 0));
        QVERIFY(user->plot("loss")->frame()->scales.x.low > zoomed.low);
        user->click("showAll");
        QCOMPARE(user->plot("loss")->frame()->scales.x.high, 20);

        QTest::keyClick(plot, Qt::Key_Plus);
        QVERIFY(user->plot("loss")->frame()->scales.x.high < 20);
        user->click("logLoss");
        QTRY_VERIFY(plot->frame()->scales.y.logarithmic && plot->frame()->scales.x.high == 20);
    }
};

TENSORDESK_TEST(EveryRunTest)
#include "EveryRunTest.moc"
