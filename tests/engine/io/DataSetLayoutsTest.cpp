#include "engine/io/DigitData.h"
#include "engine/io/Npz.h"
#include "engine/ops/creation/Creation.h"
#include "engine/ops/creation/Host.h"
#include "tests/support/CifarSample.h"
#include "tests/support/ScratchFolder.h"
#include "tests/support/TestProgram.h"

using namespace td;
using namespace std::string_literals;

// Each image's last pixel is its label plus 100, and the others are 0.
class DataSetLayoutsTest : public QObject {
    Q_OBJECT

    using Labels = std::vector<std::int64_t>;

    static std::string csvOf(const Labels& labels, bool hasHeader) {
        std::string text = hasHeader ? "label" : "";
        for (int pixel = 0; hasHeader && pixel < 784; ++pixel) {
            text += ",pixel" + std::to_string(pixel) + (pixel == 783 ? "\r\n" : "");
        }
        for (const std::int64_t label : labels) {
            text += std::to_string(label);
            for (int pixel = 0; pixel < 783; ++pixel) {
                text += ",0";
            }
            text += ',' + std::to_string(label + 100) + "\r\n";
        }
        return text;
    }

    static std::string pixelsOf(const Labels& labels) {
        std::string pixels;
        for (const std::int64_t label : labels) {
            pixels += std::string(783, '\0') + static_cast<char>(label + 100);
        }
        return pixels;
    }

    static void writeIdxSplit(const test::ScratchFolder& folder, const std::string& stem, const Labels& labels) {
        create_directories((folder / stem).parent_path());
        const std::string count = "\0\0\0"s + static_cast<char>(labels.size());
        folder.write(stem + "-images.idx3-ubyte", "\0\0\x08\3"s + count + "\0\0\0\x1C\0\0\0\x1C"s + pixelsOf(labels));
        folder.write(stem + "-labels-idx1-ubyte.gz", "\0\0\x08\1"s + count + std::string(labels.begin(), labels.end()));
    }

    static Tensor imagesOf(const Labels& labels) {
        return ops::fromBytes(pixelsOf(labels).data(), {std::ssize(labels), 28, 28}, DType::UInt8);
    }

    static void check(const io::DigitData& data, const Labels& train, const Labels& test) {
        QCOMPARE(ops::toIntegers(data.trainLabels), train);
        QCOMPARE(ops::toIntegers(data.testLabels), test);
        QCOMPARE(data.testImages.dtype(), DType::UInt8);
        QCOMPARE(ops::toIntegers(data.trainImages), ops::toIntegers(imagesOf(train)));
        QCOMPARE(ops::toIntegers(data.testImages), ops::toIntegers(imagesOf(test)));
    }

    static QString refusalOf(const FilePath& place) {
        const auto error = test::errorOf([&] { io::readDigitData(place); });
        return error ? error->what() : "";
    }

private slots:
    void findsTorchvisionsFolderFromAbove() {
        const test::ScratchFolder folder;
        const Labels fashion{9, 0, 0, 3, 0, 2, 7, 2, 5, 5};
        writeIdxSplit(folder, "FashionMNIST/raw/train", fashion);
        writeIdxSplit(folder, "FashionMNIST/raw/t10k", {9, 2});
        folder.write("notes.csv", "1,2\n");
        for (const char* below : {"", "FashionMNIST", "FashionMNIST/raw/t10k-images.idx3-ubyte"}) {
            const io::DigitData data = io::readDigitData(folder / below);
            check(data, fashion, {9, 2});
            QCOMPARE(data.name, "Fashion-MNIST");
            QCOMPARE(data.classNames.at(9), "Ankle boot");
        }
    }

    void anotherSetHasItsOwnClasses() {
        const test::ScratchFolder folder;
        writeIdxSplit(folder, "letters/emnist-letters-train", {1, 9, 10, 11});
        writeIdxSplit(folder, "letters/emnist-letters-test", {11});
        QCOMPARE(io::readDigitData(folder / "letters").name, "letters");
        QCOMPARE(io::readDigitData(folder / "letters").classNames.size(), 12);
        folder.write("letters/classes.txt", "\xEF\xBB\xBFnone\r\na\r\n");
        QVERIFY(refusalOf(folder / "letters").contains("image 1 is 9"));
    }

    void readsKerasFile() {
        const test::ScratchFolder folder;
        io::NamedTensors arrays = {{"x_train", imagesOf({3, 4})},
                                   {"y_train", ops::fromIntegers(Labels{3, 4}, {2})},
                                   {"x_test", imagesOf({5})},
                                   {"y_test", ops::full({1, 1}, 5, DType::UInt8)}};
        io::writeNpz(folder / "mnist.npz", arrays);
        check(io::readDigitData(folder.path()), {3, 4}, {5});
        QCOMPARE(io::readDigitData(folder / "mnist.npz").kind, io::DataSetKind::Mnist);
        arrays[2].tensor = imagesOf({5, 6, 7});
        io::writeNpz(folder / "mnist.npz", arrays);
        QVERIFY(refusalOf(folder.path()).contains("x_test holds 3 images, but y_test holds 1 labels"));
    }

    void imagesMayHaveAnySizeAndColour() {
        const test::ScratchFolder folder;
        const Tensor labels = ops::fromIntegers(Labels{0, 1}, {2});
        io::NamedTensors arrays = {{"x_train", ops::ones({2, 5, 7, 3}, DType::UInt8)},
                                   {"y_train", labels},
                                   {"x_test", ops::ones({2, 5, 7, 3}, DType::UInt8)},
                                   {"y_test", labels}};
        io::writeNpz(folder / "mnist.npz", arrays);
        QCOMPARE(io::readDigitData(folder.path()).imageShape(), (Shape{5, 7, 3}));
        QCOMPARE(io::readDigitData(folder.path()).kind, io::DataSetKind::Other);
        arrays[2].tensor = ops::ones({2, 5, 7}, DType::UInt8);
        io::writeNpz(folder / "mnist.npz", arrays);
        QVERIFY(refusalOf(folder.path()).contains("its test images are"));
    }

    void readsEachFormOfCifar() {
        const test::ScratchFolder folder;
        for (const std::string below : {"a/cifar-10-batches-py/", "b/cifar-10-batches-bin/"}) {
            create_directories(folder / below);
            for (const auto& [name, bytes] : test::cifarBatches(below.starts_with('a'))) {
                folder.write(below + name, bytes);
            }
        }
        folder.write("cifar-10-python.tar.gz", test::cifarArchive());
        for (const char* place : {"a", "b", "a/cifar-10-batches-py", "b/cifar-10-batches-bin/test_batch.bin", "",
                                  "cifar-10-python.tar.gz"}) {
            const io::DigitData data = io::readDigitData(folder / place);
            QCOMPARE(data.kind, io::DataSetKind::Cifar10);
            QCOMPARE(ops::toIntegers(data.trainLabels), (Labels{1, 8, 2, 7, 3, 6, 4, 5, 5, 4}));
            QCOMPARE(data.testImages.shape(), (Shape{2, 32, 32, 3}));
            const Labels cells = ops::toIntegers(data.testImages);
            const auto pixel = cells.begin() + std::ptrdiff_t{3} * (1024 + 32 * 4 + 6);
            QCOMPARE(Labels(pixel, pixel + 3), (Labels{9, 4, 6}));
        }
        folder.write("a/cifar-10-batches-py/data_batch_3", test::cifarBatches(true)[3].second.substr(0, 999));
        QVERIFY(refusalOf(folder / "a").contains("data_batch_3: it is not a whole batch"));
        remove(folder / "b/cifar-10-batches-bin/data_batch_5.bin");
        QVERIFY(refusalOf(folder / "b").contains("no file called data_batch_5"));
        folder.write("cifar-10-python.tar.gz", test::cifarArchive().substr(0, 9000));
        QVERIFY(refusalOf(folder.path()).contains("truncated"));
    }

    void readsLabelFirstTables() {
        const test::ScratchFolder folder;
        check(io::readDigitData(folder.write("mnist_train.csv", csvOf({1, 2, 3, 4, 5, 6}, true))), {1, 2, 3, 4, 5},
              {6});
        folder.write("mnist_test.csv", csvOf({7, 8}, false));
        check(io::readDigitData(folder.path()), {1, 2, 3, 4, 5, 6}, {7, 8});
        folder.write("mnist_test.csv", csvOf({7, 12}, false));
        QVERIFY(refusalOf(folder.path()).contains("mnist_test.csv: the label of image 1 is 12"));
        folder.write("mnist_test.csv", csvOf({-1}, false));
        QVERIFY(refusalOf(folder.path()).contains("image 0 is -1"));
        folder.write("mnist_test.csv", "1,2\n3,4\n");
        QVERIFY(refusalOf(folder.path()).contains("2 cells"));
    }
};

TENSORDESK_TEST(DataSetLayoutsTest)
#include "DataSetLayoutsTest.moc"
