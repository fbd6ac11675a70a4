#include "tests/app/window/ControlFaults.h"
#include "tests/app/window/TrainFixture.h"
#include "widgets/builder/LayerList.h"

#include <QPlainTextEdit>

using namespace td;

class ModelBuilderTest : public QObject {
    Q_OBJECT

    static QString codeOf(test::TrainFixture& user) { return user.find<QPlainTextEdit>("modelCode")->toPlainText(); }

    static void chooseLayer(test::TrainFixture& user, int row) {
        auto* list = user.find<LayerList>("builtLayers");
        QTest::mouseClick(list->viewport(), Qt::LeftButton, {}, list->visualItemRect(list->topLevelItem(row)).center());
    }

private slots:
    void aBuiltModelIsTrainedAndExported_data() {
        QTest::addColumn<QString>("dialect");
        QTest::addColumn<QString>("layer");
        QTest::newRow("torch") << "torchDialect" << "nn.Linear(676, 32)";
        QTest::newRow("tf") << "tfDialect" << "keras.layers.Dense(32)";
    }
    void aBuiltModelIsTrainedAndExported() {
        QFETCH(QString, dialect);
        QFETCH(QString, layer);
        test::TrainFixture user;
        user.click(dialect);
        user.useMenu("file.buildModel");
        user.type("layer-filters", "4");
        chooseLayer(user, 2);
        user.click("add-linear"); // which goes behind the Flatten
        user.type("layer-units", "32");
        user.click("add-relu");
        QVERIFY(codeOf(user).contains(layer));
        QCOMPARE(user.textOf("builtParameters"), "22,034 parameters"); // 10 x 4 + 677 x 32 + 33 x 10

        user.click("createAndTrain");
        user.waitFor([&] { return user.isShown("ownModel") && user.find("startRun")->isEnabled(); }, "the model");
        QCOMPARE(user.textOf("ownModel"), "my_model");
        user.type("setting-epochs", "1");
        user.type("setting-rate", "0.01");
        user.choose("speed", "Full");
        user.click("startRun");
        user.waitForText("runMessage", "Finished");
        QVERIFY(user.textOf("readout2").chopped(1).toDouble() > 70);
        QVERIFY(user.contentOf(user.exportAs("digits-network", "py")).contains(layer.toUtf8()));
        QCOMPARE(user.valueOf("network is my_model"), "True");
    }

    void startAsksBeforeItReplacesAModelThatHasBeenUsed() {
        test::TrainFixture user;
        user.useMenu("file.buildModel");
        user.click("createAndTrain");
        user.waitFor([&] { return user.isShown("ownModel") && user.find("startRun")->isEnabled(); }, "the model");
        user.run("tuner = torch.optim.SGD(my_model.parameters(), 0.1)");
        user.openPage("train");
        user.settle();
        user.click("startRun");
        user.click("cancel");
        QVERIFY(!user.variable("network"));
    }

    void anUnsuitableModelGetsOneMessage() {
        test::TrainFixture user;
        user.run("three = torch.nn.Linear(784, 3)");
        user.window.openPage("train", "digits-network");
        user.choose("setting-model", "One of your own");
        user.waitFor([&] { return user.textOf("networkSourceNote").contains("gives 3 scores"); }, "the reason");
        user.settle();
        QVERIFY(!user.isShown("settingProblem") && !user.find("startRun")->isEnabled());
    }

    void kerasBatchNormIsCountedAsOnTheModelPage() {
        test::TrainFixture user;
        user.click("tfDialect");
        user.openPage("model");
        user.click("buildModel");
        user.click("add-batch-norm");
        const QString count = "27,274 parameters"; // 10 x 16 + 4 x 16 + 2,705 x 10
        QCOMPARE(user.textOf("builtParameters"), count);
        user.click("createModel");
        user.waitForText("modelSize", count);
    }

    void aLayerThatDoesNotFitIsMarked() {
        test::TrainFixture user;
        user.openPage("model");
        user.click("buildModel");
        chooseLayer(user, 3);
        user.click("moveLayerUp");
        QVERIFY(user.textOf("builderMessage").contains("Max pooling needs a picture"));
        QCOMPARE(user.find<LayerList>("builtLayers")->topLevelItem(3)->text(1), "does not fit");
        QVERIFY(!user.find("createModel")->isEnabled());
        chooseLayer(user, 3);
        QTest::keyClick(user.find("builtLayers"), Qt::Key_Delete);
        QVERIFY(codeOf(user).contains("nn.Linear(10816, 10)")); // 16 x 26 x 26

        chooseLayer(user, 0);
        QWidget* dialog = user.find("modelBuilder");
        user.settle();
        QVERIFY(dialog->width() <= 911 && dialog->height() <= 512);
        QCOMPARE(test::cutOffControls(*dialog), QStringList());
        user.type("modelName", "2nd");
        QVERIFY(!user.find("createModel")->isEnabled());
        user.type("modelName", "second");
        user.click("createModel");
        user.waitForText("modelSize", "108,330 parameters"); // 10 x 16 + 10,817 x 10
    }
};

TENSORDESK_TEST(ModelBuilderTest)
#include "ModelBuilderTest.moc"
