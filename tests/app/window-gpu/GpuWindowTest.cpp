#include "engine/backend/Loader.h"
#include "tests/app/window/WindowFixture.h"
#include "tests/engine/backend/device/SimulatedGpu.h"
#include "widgets/tensors/ValuesGrid.h"

#include <QMenu>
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

    void makesShowsAndMovesATensor_data() {
        QTest::addColumn<QString>("dialect");
        QTest::newRow("PyTorch") << "torchDialect";
        QTest::newRow("TensorFlow") << "tfDialect";
    }

    void makesShowsAndMovesATensor() {
        QFETCH(QString, dialect);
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
};

TENSORDESK_TEST(GpuWindowTest)
#include "GpuWindowTest.moc"
