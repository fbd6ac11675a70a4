#include "engine/io/Csv.h"
#include "engine/io/Files.h"
#include "engine/io/Npy.h"
#include "engine/io/TensorFiles.h"
#include "engine/ops/Ops.h"
#include "tests/support/ScratchFolder.h"
#include "tests/support/TestProgram.h"

#include <cmath>

using namespace td;

// NumPy wrote the files in files/. All but the last three hold np.arange(6).reshape(2, 3).
class ArrayFilesTest : public QObject {
    Q_OBJECT

    static FilePath byNumPy(const std::string& name) {
        return test::sourceFolder() / "tests/engine/io/files" / (name + ".npy");
    }

    static QString refusalOf(const FilePath& path) {
        const auto error = test::errorOf([&] { io::readNpy(path); });
        return error ? error->what() : "accepted";
    }

private slots:
    void readsAndWritesEachDTypeAsNumPyDoes() {
        const test::ScratchFolder scratch;
        for (const DTypeFacts& facts : allDTypes) {
            if (facts.dtype == DType::BFloat16) {
                continue;
            }
            const Tensor expected = ops::cast(ops::reshape(ops::arange(6), {2, 3}), facts.dtype);
            const Tensor read = io::readNpy(byNumPy(facts.name));
            QCOMPARE(read.dtype(), facts.dtype);
            QCOMPARE(ops::toDoubles(read), ops::toDoubles(expected));
            QVERIFY(io::writeNpy(scratch / "a.npy", expected).empty());
            QCOMPARE(scratch.read("a.npy"), io::readFile(byNumPy(facts.name)));
        }
    }

    void readsOtherOrdersAndVersions() {
        for (const char* name : {"fortran", "big-endian", "version2"}) {
            const Tensor read = io::readNpy(byNumPy(name));
            QCOMPARE(read.shape(), (Shape{2, 3}));
            QCOMPARE(ops::toDoubles(read), (std::vector<double>{0, 1, 2, 3, 4, 5}));
        }
        QCOMPARE(io::readNpy(byNumPy("scalar")).item().toDouble(), 2.5);
        QCOMPARE(io::readNpy(byNumPy("empty")).shape(), (Shape{0, 3}));
    }

    void saysWhenBFloat16IsWidened() {
        const test::ScratchFolder scratch;
        QVERIFY(!io::writeNpy(scratch / "a.npy", ops::full({2}, 1.5, DType::BFloat16)).empty());
        QCOMPARE(ops::toDoubles(io::readNpy(scratch / "a.npy")), (std::vector{1.5, 1.5}));
    }

    void widensUnsignedArrays() {
        const test::ScratchFolder scratch;
        const auto highestOf = [&](const std::string& code, int bytes) {
            const std::string header = "{'descr': '" + code + "', 'fortran_order': False, 'shape': (1,), }\n";
            return scratch.write("u.npy", std::string("\x93NUMPY\1\0", 8) + static_cast<char>(header.size()) + '\0' +
                                              header + std::string(bytes, '\xFF'));
        };
        const io::FileContents narrow = io::readTensors(highestOf(">u2", 2));
        QCOMPARE(narrow.tensors[0].tensor.dtype(), DType::Int32);
        QCOMPARE(ops::toDoubles(narrow.tensors[0].tensor), std::vector{65535.0});
        QCOMPARE(narrow.notices.size(), 1U);
        QCOMPARE(ops::toDoubles(io::readNpy(highestOf("<u4", 4))), std::vector{4294967295.0});
        QVERIFY(refusalOf(highestOf("<u8", 8)).contains("too large for int64"));

        const std::string header = R"({"a":{"dtype":"U64","shape":[1],"data_offsets":[0,8]}})";
        const std::string zeros(7, '\0');
        const io::FileContents weights =
            io::readTensors(scratch.write("u", static_cast<char>(header.size()) + zeros + header + '\x80' + zeros));
        QCOMPARE(ops::toDoubles(weights.tensors[0].tensor), std::vector{128.0});
        QCOMPARE(weights.notices.size(), 1U);
    }

    void refusesBrokenFiles() {
        const test::ScratchFolder scratch;
        QVERIFY(refusalOf(byNumPy("objects")).contains("pickled"));
        QVERIFY(refusalOf(scratch.write("page.npy", "<!DOCTYPE html>")).contains("web page"));
        QVERIFY(refusalOf(scratch / "absent.npy").contains("absent.npy"));
        const std::string whole = io::readFile(byNumPy("float32"));
        for (std::size_t length = 0; length < whole.size(); ++length) {
            QVERIFY(refusalOf(scratch.write("cut.npy", whole.substr(0, length))).contains("cut.npy"));
        }
    }

    void writesTablesWithExactDigits() {
        const test::ScratchFolder scratch;
        const double values[] = {0.1, -2, NAN, INFINITY, 1e-30, 3};
        QVERIFY(io::writeCsv(scratch / "a.csv", ops::transpose(ops::fromDoubles(values, {2, 3}), 0, 1)).empty());
        QCOMPARE(scratch.read("a.csv"), "0.1,inf\n-2,1e-30\nnan,3\n");
        io::writeCsv(scratch / "a.csv", ops::full({2}, std::int64_t{9007199254740993}, DType::Int64));
        QCOMPARE(scratch.read("a.csv"), "9007199254740993\n9007199254740993\n");
        io::writeCsv(scratch / "a.csv", ops::full({}, Scalar::complex(-1, -2), DType::Complex64));
        QCOMPARE(scratch.read("a.csv"), "(-1-2j)\n");
        QVERIFY(!io::writeCsv(scratch / "a.csv", ops::reshape(ops::arange(8), {2, 2, 2})).empty());
        QCOMPARE(scratch.read("a.csv"), "0,1,2,3\n4,5,6,7\n");
    }

    void anUnfinishedWriteLeavesTheOldFile() {
        const test::ScratchFolder scratch;
        scratch.write("kept.txt", "old");
        io::AtomicFile(scratch / "kept.txt").write("new");
        QCOMPARE(scratch.read("kept.txt"), "old");
        QCOMPARE(std::distance(std::filesystem::directory_iterator(scratch.path()), {}), 1);
    }

    void namesAnUnwritableTarget() {
        const test::ScratchFolder scratch;
        for (const auto& target : {scratch / "absent/a.csv", scratch.path()}) {
            const auto error = test::errorOf([&] { io::writeFileAtomically(target, "1"); });
            QVERIFY(error && QString(error->what()).contains(target.c_str()));
        }
    }
};

TENSORDESK_TEST(ArrayFilesTest)
#include "ArrayFilesTest.moc"
