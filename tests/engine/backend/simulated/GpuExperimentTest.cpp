#include "engine/backend/Loader.h"
#include "engine/base/ErrorWording.h"
#include "engine/training/experiments/Experiment.h"
#include "tests/engine/backend/device/SimulatedGpu.h"
#include "tests/engine/session/RecordingWorkspace.h"
#include "tests/support/TestProgram.h"

using namespace td;

class GpuExperimentTest : public QObject {
    Q_OBJECT

    struct Run {
        std::vector<WatchRow> rows;
        std::int64_t launches;
        std::int64_t downloads;
        std::int64_t downloadedBytes;
    };

    static Run run(const char* name, Dialect dialect, ExperimentSettings settings, const char* device) {
        settings["device"] = device;
        test::RecordingWorkspace desk;
        const test::GpuTraffic before = test::simulatedGpuTraffic();
        const Outcome outcome = desk.workspace.run(
            prepareExperiment(findExperiment(name), dialect, settings, desk.workspace.dataSummary()));
        if (outcome.error) {
            QTest::qFail(wordError(*outcome.error).c_str(), __FILE__, __LINE__);
        }
        const test::GpuTraffic after = test::simulatedGpuTraffic();
        return {desk.rows, after.launches - before.launches, after.downloads - before.downloads,
                after.downloadedBytes - before.downloadedBytes};
    }

    // The curves match the CPU's, and nothing but a few numbers for each step comes back.
    static void check(const char* name, const ExperimentSettings& settings, double tolerance, double downloadsPerStep) {
        QFETCH(bool, torch);
        const Dialect dialect = torch ? Dialect::Torch : Dialect::TensorFlow;
        const Run cpu = run(name, dialect, settings, "cpu"), gpu = run(name, dialect, settings, "cuda");
        const auto steps = std::ssize(cpu.rows);
        QCOMPARE(cpu.launches, 0);
        QCOMPARE(std::ssize(gpu.rows), steps);
        for (const WatchRow& row : gpu.rows) {
            const auto same = std::find_if(cpu.rows.begin(), cpu.rows.end(), [&](const WatchRow& other) {
                return other.step == row.step && std::abs(other.values[0] - row.values[0]) <= tolerance;
            });
            QVERIFY(same != cpu.rows.end());
        }
        const QByteArray traffic = QString("%1 steps, %2 launches, %3 downloads of %4 bytes")
                                       .arg(steps)
                                       .arg(gpu.launches)
                                       .arg(gpu.downloads)
                                       .arg(gpu.downloadedBytes)
                                       .toUtf8();
        QVERIFY2(2 * gpu.launches >= steps, traffic); // nearest neighbour does many steps in one launch
        QVERIFY2(static_cast<double>(gpu.downloads) <= downloadsPerStep * static_cast<double>(steps), traffic);
        constexpr std::int64_t thumbnailBytes = 40'000; // read once, for the list of variables
        QVERIFY2(gpu.downloadedBytes <= 100 * steps + thumbnailBytes, traffic);
    }

    static void bothDialects() {
        QTest::addColumn<bool>("torch");
        QTest::newRow("torch") << true;
        QTest::newRow("tf") << false;
    }

private slots:
    void initTestCase() { backend::standInForGpu(test::simulatedGpu()); }

    void regression_data() { bothDialects(); }
    void regression() { check("regression", {{"steps", "200"}}, 1e-9, 0.5); }

    // Each step sends back the weights for the pictures.
    void playground_data() { bothDialects(); }
    void playground() { check("playground", {{"steps", "30"}, {"hidden", "3"}}, 1e-4, 10); }

    // Every tenth step is measured.
    void table_data() { bothDialects(); }
    void table() { check("table", {{"steps", "30"}}, 1e-2, 2); }

    void nearestNeighbour_data() { bothDialects(); }
    void nearestNeighbour() { check("nearest-neighbour", {{"train", "100"}, {"test", "20"}}, 0, 2.5); }

    // The loss of a slow step is read back at once, and the two measurements count for much in so short a run.
    void network_data() { bothDialects(); }
    void network() { check("digits-network", {{"hidden", "4"}, {"epochs", "1"}, {"batch", "200"}}, 2e-3, 3); }
};

TENSORDESK_TEST(GpuExperimentTest)
#include "GpuExperimentTest.moc"
