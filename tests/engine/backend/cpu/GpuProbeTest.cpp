#include "engine/base/Platform.h"
#include "tests/support/TestProgram.h"

#include <QFile>
#include <QProcess>
#include <QTemporaryDir>

using namespace td;
namespace fs = std::filesystem;

class GpuProbeTest : public QObject {
    Q_OBJECT

    // What a copy prints that has the pretend driver, and `module` as its CUDA module.
    static QString reportWith(const std::string& module, const QStringList& settings) {
        const QTemporaryDir scratch;
        const FilePath copy = scratch.path().toStdString();
        const FilePath& original = platform::installFolder();
        fs::create_directories(copy / "bin");
        fs::create_directories(copy / "lib/tensordesk");
        for (const char* file : {"bin/print-gpu-report", "lib/tensordesk/cpu-baseline.so"}) {
            fs::copy(original / file, copy / file);
        }
        fs::copy(original / "bin/pretend-driver.so", copy / "libcuda.so.1");
        if (!module.empty()) {
            fs::copy(original / module, copy / "lib/tensordesk/cuda.so");
        }
        QProcess probe;
        probe.setEnvironment(QStringList{"LD_LIBRARY_PATH=" + scratch.path(), "TENSORDESK_CPU=baseline"} + settings);
        probe.start(scratch.filePath("bin/print-gpu-report"), QStringList());
        probe.waitForFinished();
        return QString::fromUtf8(probe.readAllStandardOutput());
    }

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
        const QString report = reportWith(built ? "bin/pretend-driver.so" : "", // which lacks a module's symbol
                                          {"PRETEND_VERSION=" + version, "PRETEND_START=" + start});
        QCOMPARE(report.left(reason.size()), reason);
    }

    // The numbers are CUDA's errors. The first launch is the module's own trial.
    void reportsWhatCudaSays_data() {
        QTest::addColumn<QString>("trouble");
        QTest::addColumn<QStringList>("lines");
        const QString card = "CUDA · Pretend", lost = "the GPU has failed, and cannot be used until TensorDesk is "
                                                      "restarted: error 700.";
        QTest::newRow("nothing") << "0 0" << QStringList{card, "done", "done", "done", "done"};
        QTest::newRow("newer PTX") << "1 222" << QStringList{"the NVIDIA driver is too old"};
        QTest::newRow("older card") << "1 209"
                                    << QStringList{"the CUDA module failed to start: it was built for newer cards"};
        QTest::newRow("passing") << "2 701"
                                 << QStringList{card, "the device reported a failure: error 701", "done", "done",
                                                "done"};
        QTest::newRow("no memory") << "2 2" << QStringList{card, "out of memory", "done", "done", "done"};
        QTest::newRow("fatal") << "2 700" << QStringList{card, "done", lost, lost, lost};
    }

    void reportsWhatCudaSays() {
        QFETCH(QString, trouble);
        QFETCH(QStringList, lines);
        if (!fs::exists(platform::installFolder() / "bin/pretend-cuda.so")) {
            QSKIP("The pretend runtime needs CUDA's headers.");
        }
        const QStringList report = reportWith("bin/pretend-cuda.so", {"PRETEND_VERSION=99000", "PRETEND_START=0",
                                                                      "PRETEND_TROUBLE=" + trouble})
                                       .split('\n', Qt::SkipEmptyParts);
        QCOMPARE(report.size(), lines.size());
        for (qsizetype line = 0; line < lines.size(); ++line) {
            QCOMPARE(report[line].left(lines[line].size()), lines[line]);
        }
    }
};

TENSORDESK_TEST(GpuProbeTest)
#include "GpuProbeTest.moc"
