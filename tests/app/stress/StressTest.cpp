#include "engine/base/Memory.h"
#include "tests/app/stress/Sitting.h"
#include "tests/support/TestProgram.h"

#include <QApplication>

using namespace td;

// TENSORDESK_STRESS_SEEDS ("7" or "1-20") and TENSORDESK_STRESS_ACTIONS (for each seed) choose a longer run.
class StressTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() { memory::setLimit(400'000'000); }

    void survivesARandomUser_data() {
        QTest::addColumn<int>("seed");
        const QStringList seeds = qEnvironmentVariable("TENSORDESK_STRESS_SEEDS", "1-2").split('-');
        for (int seed = seeds.first().toInt(); seed <= seeds.last().toInt(); ++seed) {
            QTest::addRow("seed %d", seed) << seed;
        }
    }

    void survivesARandomUser() {
        QFETCH(int, seed);
        test::Sitting sitting(seed);
        const QStringList faults = sitting.run(qEnvironmentVariable("TENSORDESK_STRESS_ACTIONS", "250").toInt());
        qInfo().noquote() << sitting.summary();
        QVERIFY2(faults.isEmpty(), qUtf8Printable(faults.join('\n')));
    }
};

[[maybe_unused]] static const bool stressesWidgets =
    test::useApplication([](int& argc, char** argv) -> std::unique_ptr<QCoreApplication> {
        QApplication::setAttribute(Qt::AA_DontUseNativeDialogs);
        return std::make_unique<QApplication>(argc, argv);
    });

TENSORDESK_TEST(StressTest)
#include "StressTest.moc"
