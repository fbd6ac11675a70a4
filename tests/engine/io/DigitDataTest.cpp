#include "engine/io/DigitData.h"
#include "engine/base/Platform.h"
#include "engine/io/Files.h"
#include "engine/io/Gzip.h"
#include "engine/io/Idx.h"
#include "engine/ops/creation/Host.h"
#include "tests/support/ScratchFolder.h"
#include "tests/support/TestProgram.h"

using namespace td;
using namespace std::string_literals;

class DigitDataTest : public QObject {
    Q_OBJECT

    static FilePath sample() { return platform::resourceFolder() / "mnist-sample"; }
    static std::string unpacked(const std::string& name) { return io::readUnpacked(sample() / (name + ".gz")); }

    static void unpackSampleInto(const test::ScratchFolder& folder) {
        for (const char* name : {"train-images-idx3-ubyte", "train-labels-idx1-ubyte", "t10k-images-idx3-ubyte",
                                 "t10k-labels-idx1-ubyte"}) {
            folder.write(name, unpacked(name));
        }
    }

private slots:
    void theSampleInterleavesTheDigits() {
        const io::DigitData data = io::readDigitData(sample());
        QCOMPARE(data.trainImages.shape(), (Shape{4000, 28, 28}));
        QCOMPARE(data.testImages.shape(), (Shape{1000, 28, 28}));
        for (int i = 0; i < 4000; ++i) {
            QCOMPARE(data.trainLabels.atFlat(i).toInteger(), i % 10);
        }
    }

    void readsPlainFilesUnderEitherName() {
        const test::ScratchFolder folder;
        unpackSampleInto(folder);
        std::filesystem::rename(folder / "train-images-idx3-ubyte", folder / "train-images.idx3-ubyte");
        std::filesystem::rename(folder / "t10k-labels-idx1-ubyte", folder / "t10k-labels-idx1-ubyte.gz");
        QCOMPARE(io::readDigitData(folder.path()).testLabels.count(), 1000);
    }

    void readsBigEndianElements() {
        const test::ScratchFolder folder;
        const Tensor read = io::readIdx(folder.write("a", "\0\0\x0B\1\0\0\0\2\1\2\xFF\xFE"s));
        QCOMPARE(ops::toIntegers(read), (std::vector<std::int64_t>{258, -2}));
    }

    void namesTheDamage_data() {
        QTest::addColumn<QString>("file");
        QTest::addColumn<QByteArray>("content");
        QTest::addColumn<QString>("cause");
        const auto row = [](const char* cause, const char* file, const std::string& content) {
            QTest::addRow("%s, %zu bytes", cause, content.size())
                << file << QByteArray::fromStdString(content) << cause;
        };
        const char* images = "t10k-images-idx3-ubyte";
        const char* labels = "t10k-labels-idx1-ubyte";
        std::string packed = io::readFile(sample() / (images + ".gz"s));
        row("empty", images, "");
        row("web page", images, "\n<html>403</html>");
        row("IDX format", images, "hello");
        row("truncated", images, unpacked(images).substr(0, 5000));
        row("truncated", images, packed.substr(0, packed.size() - 4));
        row("damaged", images, "\0\0\x08\3\x80\0\0\0\x80\0\0\0\0\0\0\x1C"s);
        row("damaged", images, packed.replace(packed.size() - 8, 4, "1234"));
        row("N x height x width", images, unpacked(labels));
        row("4000 labels", labels, unpacked("train-labels-idx1-ubyte"));
        row("image 2 is 65", labels, unpacked(labels).replace(10, 1, "A"));
    }

    void namesTheDamage() {
        QFETCH(QString, file);
        QFETCH(QByteArray, content);
        QFETCH(QString, cause);
        const test::ScratchFolder folder;
        unpackSampleInto(folder);
        folder.write(file.toStdString(), content.toStdString());
        const auto error = test::errorOf([&] { io::readDigitData(folder.path()); });
        QVERIFY(error);
        QVERIFY2(QString(error->what()).contains(file) && QString(error->what()).contains(cause), error->what());
    }

    void namesAMissingFile() {
        const test::ScratchFolder folder;
        const auto error = test::errorOf([&] { io::readDigitData(folder.path()); });
        QVERIFY(error && QString(error->what()).contains("train-images-idx3-ubyte.gz"));
    }
};

TENSORDESK_TEST(DigitDataTest)
#include "DigitDataTest.moc"
