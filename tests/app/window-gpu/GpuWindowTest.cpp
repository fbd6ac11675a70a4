#include "engine/backend/Loader.h"
#include "tests/app/window/PlotChecks.h"
#include "tests/engine/backend/device/SimulatedGpu.h"
#include "widgets/devices/TimingDialog.h"
#include "widgets/export/PlotPane.h"
#include "widgets/tensors/ValuesGrid.h"

#include <QMenu>
#include <QPlainTextEdit>
#include <QPushButton>

using namespace td;

class GpuWindowTest : public QObject {
    Q_OBJECT

    static void clickInMenu(test::WindowFixture& user, QMenu* menu, const QString& name) {
        auto* action = user.window.findChild<QAction*>(name);
        menu->popup(user.window.geometry().center());
        QTRY_VERIFY(action->isEnabled());
        QTest::mouseClick(menu, Qt::LeftButton, {}, menu->actionGeometry(action).center());
        user.waitUntilIdle();
    }

private slots:
    void initTestCase() { backend::standInForGpu(test::simulatedGpu()); }

    void initTestCase_data() {
        QTest::addColumn<QString>("dialect");
        QTest::newRow("PyTorch") << "torchDialect";
        QTest::newRow("TensorFlow") << "tfDialect";
    }

    void makesShowsAndMovesATensor() {
        QFETCH_GLOBAL(QString, dialect);
        test::WindowFixture user;
        user.click(dialect);
        clickInMenu(user, user.find<QPushButton>("devicePicker")->menu(), "cuda:0");
        QCOMPARE(user.textOf("devicePicker"), "cuda:0");
        user.click("newTensor");
        user.type("values", "1.5 2\n3 4");
        user.click("trainable");
        user.click("createTensor");
        user.waitUntilIdle();
        QCOMPARE(user.textOf("deviceFact"), "cuda:0");
        QCOMPARE(user.textOf("meanFact"), "2.625");
        QCOMPARE(user.find<ValuesGrid>("valuesGrid")->textAt({1, 0}), "3.0");
        QCOMPARE(user.contentOf(user.exportAs("a", "csv")).left(4), "1.5,");

        for (const QString device : {"cpu", "cuda:0"}) {
            clickInMenu(user, user.window.findChild<QMenu*>("variableMenu"), "moveTo-" + device);
            QCOMPARE(user.textOf("deviceFact"), device);
            QVERIFY(user.variable("a")->trainable);
        }
    }

    void trainsOnTheChosenDevice() {
        QFETCH_GLOBAL(QString, dialect);
        test::WindowFixture user;
        user.click(dialect);
        clickInMenu(user, user.find<QPushButton>("devicePicker")->menu(), "cuda:0");
        user.openPage("train");
        user.choose("speed", "Full");
        user.click("startRun");
        user.waitUntilIdle();
        QCOMPARE(user.variable("w")->device, "cuda:0");
        QCOMPARE(test::csvRows(user.exportAs("loss", "csv")).size(), 1002);
        QCOMPARE(test::csvRows(user.exportAs("fitted-line", "csv"), "points").size(), 10);
    }

    void goesOnAfterTheGpuHasFailed() {
        QFETCH_GLOBAL(QString, dialect);
        test::WindowFixture user;
        user.click(dialect);
        user.run(dialect == "torchDialect" ? "import torch\nkept = torch.ones(2)\ngone = kept.cuda()"
                                           : "import tensorflow as tf\nkept = tf.ones(2)\ngone = kept.gpu()");
        const test::LostGpu lost;
        user.run("gone + 1");
        QVERIFY(user.find<QPlainTextEdit>("transcript")->toPlainText().contains("until TensorDesk is restarted"));
        user.run("later = kept * 2");
        QCOMPARE(user.variable("later")->device, "cpu");
        QCOMPARE(user.variable("gone")->device, "cuda:0");
    }

    void chartsTheTransferApart() {
        QFETCH_GLOBAL(QString, dialect);
        test::WindowFixture user;
        user.click(dialect);
        TimingDialog dialog(user.link, &user.window);
        dialog.show();
        user.settle();
        user.click("measureTiming"); // stops after the first sizes
        const QString path = user.scratch.filePath("timing.csv");
        test::exportCsv(user.find<PlotPane>("timing")->exportable(), path);
        const auto rows = test::csvRows(path);
        QCOMPARE(rows[0].mid(1), (QByteArrayList{"CPU", "GPU with transfer", "GPU alone", "transfer there and back"}));
        QCOMPARE(rows[1][2].toDouble(), rows[1][3].toDouble() + rows[1][4].toDouble());
    }
};

TENSORDESK_TEST(GpuWindowTest)
#include "GpuWindowTest.moc"
