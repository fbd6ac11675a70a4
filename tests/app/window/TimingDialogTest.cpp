#include "widgets/devices/TimingDialog.h"
#include "tests/app/window/PlotChecks.h"
#include "widgets/export/PlotPane.h"

using namespace td;

class TimingDialogTest : public QObject {
    Q_OBJECT

private slots:
    void chartsTheCpuUntilStoppedAndLeavesNoVariables() {
        for (const Dialect dialect : {Dialect::Torch, Dialect::TensorFlow}) {
            test::WindowFixture user;
            user.link.setDialect(dialect);
            TimingDialog dialog(user.link, &user.window);
            dialog.show();
            user.settle(); // each answer brings the next size
            QVERIFY2(user.textOf("timingMessage").startsWith("Measuring"), qPrintable(user.textOf("timingMessage")));
            user.click("measureTiming");
            user.settle();
            QCOMPARE(user.textOf("timingMessage"), "Stopped.");
            QVERIFY(user.textOf("timingCode").contains(dialect == Dialect::Torch ? "synchronize" : "tf.device"));

            const QString path = user.scratch.filePath("timing.csv");
            test::exportCsv(user.find<PlotPane>("timing")->exportable(), path);
            const auto rows = test::csvRows(path);
            QCOMPARE(rows[0][1], "CPU");
            QCOMPARE(rows[2][0], "32");
            QVERIFY(rows[2][1].toDouble() > 0);
            user.run("pass");
            QVERIFY(user.link.variables().empty());
        }
    }
};

TENSORDESK_TEST(TimingDialogTest)
#include "TimingDialogTest.moc"
