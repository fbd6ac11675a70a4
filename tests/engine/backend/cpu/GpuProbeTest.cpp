#include "engine/base/Platform.h"
#include "tests/support/TestProgram.h"

#include <QFile>
#include <QProcess>
#include <QTemporaryDir>

using namespace td;
namespace fs = std::filesystem;

class GpuProbeTest : public QObject {
    Q_OBJECT

private slots:
    void saysWhyThereIsNoGpu_data() {
        QTest::addColumn<bool>("built");
        QTest::addColumn<QString>("version");
        QTest::addColumn<QString>("start");
        QTest::addColumn<QString>("reason");
        QTest::newRow("not built") << false << "99000" << "0" << "this copy of TensorDesk was built without CUDA";
        QTest::newRow("no driver") << true << "0" << "0" << "no NVIDIA driver";
        QTest::newRow("too old") << true << "11040" << "0" << "the NVIDIA driver is too old: it supports CUDA 11.4,";
        QTest::newRow("no device") << true << "99000" << "100" << "the NVIDIA driver finds no GPU";
        QTest::newRow("broken driver") << true << "99000" << "999" << "the NVIDIA driver failed to start";
        QTest::newRow("broken module") << true << "99000" << "0" << "the CUDA module failed to start";
    }

    void saysWhyThereIsNoGpu() {
        QFETCH(bool, built);
        QFETCH(QString, version);
        QFETCH(QString, start);
        QFETCH(QString, reason);
        const QTemporaryDir scratch;
        const FilePath copy = scratch.path().toStdString();
        const FilePath& original = platform::installFolder();
        fs::create_directories(copy / "bin");
        fs::create_directories(copy / "lib/tensordesk");
        for (const char* file : {"bin/print-gpu-report", "lib/tensordesk/cpu-baseline.so"}) {
            fs::copy(original / file, copy / file);
        }
        fs::copy(original / "bin/pretend-driver.so", copy / "libcuda.so.1");
        if (built) {
            QVERIFY(QFile(scratch.filePath("lib/tensordesk/cuda.so")).open(QIODevice::WriteOnly));
        }

        QProcess probe;
        probe.setEnvironment({"LD_LIBRARY_PATH=" + scratch.path(), "TENSORDESK_CPU=baseline",
                              "PRETEND_VERSION=" + version, "PRETEND_START=" + start});
        probe.start(scratch.filePath("bin/print-gpu-report"), QStringList());
        QVERIFY(probe.waitForFinished());
        QCOMPARE(QString::fromUtf8(probe.readAllStandardOutput()).left(reason.size()), reason);
    }
};

TENSORDESK_TEST(GpuProbeTest)
#include "GpuProbeTest.moc"
