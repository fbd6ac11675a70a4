#include "tests/engine/backend/device/SimulatedGpu.h"
#include "engine/backend/Loader.h"
#include "engine/backend/cuda/kernels/WholePower.h"
#include "tests/engine/backend/suite/Trial.h"
#include "tests/support/TestProgram.h"

#include <unistd.h>

using namespace td;
using namespace td::backend;

class SimulatedGpuTest : public QObject {
    Q_OBJECT

    static const Backend& gpu() { return backendFor(Device::cuda()); }

private slots:
    void initTestCase() { standInForGpu(test::simulatedGpu()); }

    void standsInAsTheOnlyGpu() {
        QCOMPARE(probeGpu().state, GpuState::Ready);
        QCOMPARE(probeGpu().deviceCount, 1);
        QVERIFY(test::errorOf([] { backendFor(Device::cuda(1)); }));
    }

    void passesTheSuiteAndFreesItsMemory_data() {
        QTest::addColumn<int>("number");
        for (int number = 0; const suite::Case& testCase : suite::allCases()) {
            QTest::newRow(testCase.name) << number++;
        }
    }

    void passesTheSuiteAndFreesItsMemory() {
        QFETCH(int, number);
        const std::int64_t blocksBefore = test::simulatedGpuTraffic().blocksInUse;
        QCOMPARE(QString::fromStdString(suite::runCase(suite::allCases()[number], gpu()).failure), "");
        QCOMPARE(test::simulatedGpuTraffic().blocksInUse, blocksBefore);
    }

    void keepsItsMemoryApartFromTheHosts() {
        suite::Trial onGpu(gpu()), onCpu(cpuBackend());
        const suite::Array device = onGpu.vector(DType::Float32, {1}), host = onCpu.vector(DType::Float32, {1});
        QVERIFY(test::errorOf([&] { onGpu.run(Copy{device, host}); }));

        // The system refuses to read what would make this program fault.
        int ends[2];
        QCOMPARE(pipe(ends), 0);
        QCOMPARE(write(ends[1], host.first, 4), 4);
        QCOMPARE(write(ends[1], device.first, 4), -1);
        close(ends[0]);
        close(ends[1]);
    }

    // Directly, since the host's pow would give the same where a GPU's does not.
    void wholePowersAreMultipliedOutExactly() {
        for (std::int64_t base = -100; base <= 100; ++base) {
            std::int64_t exact = base;
            for (int exponent = 1; exponent < 60 && std::abs(exact) < std::int64_t{1} << 53;
                 ++exponent, exact *= base) {
                const auto power = [&](int sign) {
                    return backend::gpu::wholePower(static_cast<double>(base), sign * exponent);
                };
                QVERIFY(power(1) == static_cast<double>(exact));
                QVERIFY(base == 0 || power(-1) == 1 / static_cast<double>(exact));
            }
        }
        QVERIFY(backend::gpu::wholePower(10, 100) == 1e100 && backend::gpu::wholePower(10, -30) == 1e-30);
        for (const double leftToPow : {0.5, 400.0, -400.0, HUGE_VAL, std::nan("")}) {
            QVERIFY(backend::gpu::wholePower(10, leftToPow) == 0);
        }
    }

    void lackOfWorkingSpaceIsAnOrdinaryError() {
        suite::Trial trial(gpu());
        const suite::Array one = trial.vector(DType::Float32, {5});
        const std::int64_t sizes[] = {test::simulatedGpuBytes}, strides[] = {0};
        const auto error = test::errorOf(
            [&] { trial.run(Sort{nullptr, nullptr, {one.first, DType::Float32, 1, sizes, strides}, 0}); });
        QCOMPARE(error.value().className, "MemoryError");
        QCOMPARE(trial.read(one), suite::Values{5});
    }
};

TENSORDESK_TEST(SimulatedGpuTest)
#include "SimulatedGpuTest.moc"
