#include "engine/io/TensorFiles.h"
#include "engine/base/ErrorWording.h"
#include "engine/base/Memory.h"
#include "engine/io/Elements.h"
#include "engine/io/Npz.h"
#include "engine/ops/creation/Conversion.h"
#include "engine/ops/creation/Creation.h"
#include "engine/ops/creation/Host.h"
#include "tests/support/ScratchFolder.h"
#include "tests/support/TestProgram.h"

#include <QScopeGuard>

#include <random>

using namespace td;

class TensorFilesTest : public QObject {
    Q_OBJECT

    test::ScratchFolder folder;
    std::mt19937_64 random{7};

    // Any bits, so the extremes of each dtype come up too.
    Tensor randomTensor(DType dtype, const Shape& shape) {
        std::string bytes(shape.count() * sizeOf(dtype), '\0');
        std::generate(bytes.begin(), bytes.end(),
                      [&] { return static_cast<char>(random() % (dtype == DType::Bool ? 2 : 256)); });
        return ops::fromBytes(bytes.data(), shape, dtype);
    }

    static bool sameValues(const Tensor& left, const Tensor& right) {
        const auto same = [](double a, double b) { return a == b || (std::isnan(a) && std::isnan(b)); };
        const std::vector<Scalar> a = ops::toScalars(left);
        const std::vector<Scalar> b = ops::toScalars(right);
        return std::equal(a.begin(), a.end(), b.begin(), b.end(), [&](const Scalar& x, const Scalar& y) {
            return x.kind() == DTypeKind::Integer
                       ? x.toInteger() == y.toInteger()
                       : same(x.toDouble(), y.toDouble()) && same(x.imaginary(), y.imaginary());
        });
    }

    QString refusalOf(const std::string& name) {
        const auto error = test::errorOf([&] { io::readTensors(folder / name); });
        return error && !error->hint.empty() ? QString::fromStdString(wordError(*error)) : "";
    }

private slots:
    void everyDTypeAndRankComesBack() {
        for (const DTypeFacts& facts : allDTypes) {
            for (const Shape& shape : {Shape{}, Shape{5}, Shape{0, 3}, Shape{4, 3}, Shape{1, 4}, Shape{2, 3, 2}}) {
                const Tensor tensor = randomTensor(facts.dtype, shape);
                for (const std::string suffix : {"npy", "npz", "safetensors", "csv", "tsv"}) {
                    const bool isTable = suffix.ends_with("sv");
                    const auto error =
                        test::errorOf([&] { io::writeTensorsAs(suffix, folder / "file", {{"张量", tensor}}); });
                    QCOMPARE(error.has_value(), (isTable && shape.count() == 0) ||
                                                    (suffix == "safetensors" && facts.dtype == DType::Complex128));
                    if (error) {
                        QVERIFY(wordMessage(*error).find(".npy") != std::string::npos ||
                                facts.dtype == DType::BFloat16);
                        continue;
                    }
                    const Tensor read = io::readTensors(folder / "file").tensors.at(0).tensor;
                    QVERIFY2(sameValues(tensor, read),
                             qPrintable(QString::fromStdString(suffix + ' ' + facts.name + ' ' + describe(shape))));
                    QVERIFY(isTable || read.shape() == shape);
                    QVERIFY(isTable || read.dtype() == facts.dtype ||
                            (facts.dtype == DType::BFloat16 && suffix != "safetensors"));
                }
            }
        }
    }

    void readsWhatTheRealLibrariesWrote() {
        const auto seeds = test::sourceFolder() / "tests/fuzz/seeds";
        for (const char* name : {"npz/stored.npz", "npz/deflated.npz", "safetensors/two.safetensors"}) {
            std::map<std::string, std::vector<double>> found;
            for (const auto& [key, tensor] : io::readTensors(seeds / name).tensors) {
                found[key] = ops::toDoubles(tensor);
            }
            QCOMPARE(found["a"], (std::vector<double>{0, 1, 2, 3, 4, 5}));
            QCOMPARE(found["b"], (std::vector<double>{0.5, -2}));
        }
        QCOMPARE(io::readTensors(seeds / "any/twice.gz").tensors[0].tensor.shape(), (Shape{2, 3}));
    }

    void whatIsNoTensorIsPassedOverWithANotice() {
        const io::FileContents archive = io::readTensors(test::sourceFolder() / "tests/fuzz/seeds/npz/with-text.npz");
        QCOMPARE(archive.tensors.size(), 1U);
        QCOMPARE(ops::toDoubles(archive.tensors[0].tensor), (std::vector<double>{0, 1, 2}));
        QVERIFY(archive.notices.at(0).worded().find("'names'") != std::string::npos);

        io::writeTensors(folder / "once.npy", {{"x", ops::arange(2)}});
        const io::FileContents twice =
            io::readTensors(folder.write("twice.npy", folder.read("once.npy") + folder.read("once.npy")));
        QCOMPARE(ops::toDoubles(twice.tensors.at(0).tensor), (std::vector<double>{0, 1}));
        QCOMPARE(twice.notices.size(), 1U);
    }

    void aDamagedFileIsReadOrRefusedByName() {
        for (const auto& seed :
             std::filesystem::recursive_directory_iterator(test::sourceFolder() / "tests/fuzz/seeds")) {
            const std::string whole = seed.is_regular_file() ? io::readFile(seed.path()) : "";
            for (int round = 0; round < 25 && !whole.empty(); ++round) {
                std::string bytes = whole;
                bytes[random() % bytes.size()] = static_cast<char>(random());
                bytes.resize(round % 3 == 0 ? random() % bytes.size() : bytes.size());
                const auto error = test::errorOf([&] { io::readTensors(folder.write("damaged", bytes)); });
                QVERIFY2(!error || wordMessage(*error).find("damaged") != std::string::npos,
                         error ? error->what() : "");
            }
        }
    }

    void saysWhatAnUnreadableFileIs() {
        io::ZipWriter pickled(folder / "model.npz");
        pickled.add("model/data.pkl", "\x80\2}.");
        pickled.commit();
        QVERIFY(refusalOf("model.npz").contains("no tensors"));
        io::ZipWriter program(folder / "program.pt");
        program.add("model/data.pkl", "]cjson\ndumps\na.");
        program.commit();
        QVERIFY(refusalOf("program.pt").contains("json.dumps"));
        const std::string archive = folder.read("model.npz");
        const std::pair<std::string, const char*> files[] = {{archive.substr(0, archive.size() - 5), "truncated"},
                                                             {"\x80\4\x95", "pickled"},
                                                             {"\n <html>", "web page"},
                                                             {" \r\n", "empty"},
                                                             {"x,y\n", "empty"},
                                                             {"\xD0\xCF\x11\xE0", "CSV"},
                                                             {"\1\2\3\4", "no format"}};
        for (const auto& [bytes, cause] : files) {
            folder.write("data.csv", bytes);
            QVERIFY2(refusalOf("data.csv").contains(cause) && refusalOf("data.csv").contains("data.csv"), cause);
        }
    }

    void aZipThatUnpacksPastTheLimitIsRefused() {
        io::writeNpz(folder / "bomb.npz", {{"zeros", ops::zeros({4'000'000}, DType::UInt8)}},
                     io::ZipWriter::Packing::Deflated);
        const auto restore = qScopeGuard([limit = memory::limit()] { memory::setLimit(limit); });
        memory::setLimit(memory::inUse() + 1'000'000);
        QVERIFY(refusalOf("bomb.npz").contains("MemoryError"));
        QVERIFY(refusalOf("bomb.npz").contains("bomb.npz"));
    }

    void aHeaderHoldsNoFormula() {
        io::writeTensors(folder / "named.CSV", {{"t", ops::ones({1, 3}, DType::Int8)}}, {true, {"=1+1", "a,b"}});
        QCOMPARE(folder.read("named.CSV"), "'=1+1,\"a,b\",column_3\n1,1,1\n");
    }
};

TENSORDESK_TEST(TensorFilesTest)
#include "TensorFilesTest.moc"
