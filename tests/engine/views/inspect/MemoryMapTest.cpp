#include "engine/views/inspect/Bits.h"
#include "tests/engine/session/RecordingWorkspace.h"
#include "tests/support/TestProgram.h"

#include <set>

using namespace td;
using inspect::Indices;

class MemoryMapTest : public QObject {
    Q_OBJECT

private slots:
    void findsTheVariablesThatShareAStorage() {
        test::RecordingWorkspace desk;
        desk.type(
            "a = torch.arange(12).reshape(3, 4); c = a[1:, 2]; n = a.numpy(); rows = a.split(2); other = a.clone()");
        const inspect::MemoryMap map = inspect::readMemory(desk.workspace, "c", 10, 5);
        QCOMPARE(map.own, (inspect::Placement{"c", {2}, {4}, 6}));
        QVERIFY(!map.isContiguous);
        std::vector<std::string> names;
        std::ranges::transform(map.sharers, std::back_inserter(names), &inspect::Placement::name);
        QCOMPARE(names, (std::vector<std::string>{"a", "n", "rows[0]", "rows[1]"}));
        QCOMPARE(map.cells.front().value.toInteger(), 7);
        QCOMPARE(map.selected->value.toInteger(), 6);
    }

    void findsTheElementAtEachPosition() {
        const inspect::Placement layouts[] = {{"transposed", {4, 3}, {1, 4}, 2},  {"reversed", {2, 3}, {-6, 2}, 7},
                                              {"broadcast", {5, 3}, {0, 1}, 1},   {"windows", {4, 3}, {2, 1}, 0},
                                              {"interleaved", {2, 3}, {3, 2}, 0}, {"none", {0, 3}, {3, 1}, 0}};
        for (const inspect::Placement& layout : layouts) {
            std::set<std::int64_t> used;
            for (std::int64_t cell = 0; cell < layout.count(); ++cell) {
                used.insert(layout.offset + cell / 3 * layout.strides[0] + cell % 3 * layout.strides[1]);
            }
            for (std::int64_t position = 0; position < 16; ++position) {
                const std::optional<Indices> found = layout.indicesAt(position);
                QVERIFY2(found ? layout.positionOf(*found) == position : !used.contains(position), layout.name.c_str());
                QCOMPARE(found.has_value(), used.contains(position));
            }
        }
    }

    void spellsOutTheBitsOfEachKindOfNumber_data() {
        QTest::addColumn<QString>("arguments");
        QTest::addColumn<QString>("bits");
        const auto add = [](const char* arguments, const QString& bits) {
            QTest::newRow(arguments) << arguments << bits;
        };
        add("-6.5", "1 10000001 10100000000000000000000 −1.625 × 2^(129 − 127) = -6.5");
        add("1.5, dtype=torch.float16", "0 01111 1000000000 +1.5 × 2^(15 − 15) = 1.5");
        add("2., dtype=torch.bfloat16", "0 10000000 0000000 +1.0 × 2^(128 − 127) = 2.0");
        add("0.5, dtype=torch.float64", "0 01111111110 " + QString(52, '0') + " +1.0 × 2^(1022 − 1023) = 0.5");
        add("2. ** -15, dtype=torch.float16", "0 00000 1000000000 Subnormal");
        add("-float('inf'), dtype=torch.float16", "1 11111 0000000000 An exponent of all ones");
        add("-3, dtype=torch.int8", "1 1111101 Two's complement: −2^7 + 125 = -3");
        add("-1", "1 " + QString(63, '1'));
        add("200, dtype=torch.uint8", "11001000 Binary");
        add("True", "00000001 A bool");
        add("2j", "mean 0.0. 0 10000000 " + QString(23, '0'));
    }

    void spellsOutTheBitsOfEachKindOfNumber() {
        QFETCH(QString, arguments);
        QFETCH(QString, bits);
        test::RecordingWorkspace desk;
        const auto map = inspect::readMemory(desk.workspace, "torch.tensor(" + arguments.toStdString() + ")", 0, 1);
        std::string found;
        for (const inspect::NumberBits& number : inspect::bitsOf(*map.selected, map.dtype)) {
            for (const inspect::BitField& field : number.fields) {
                found += field.digits + ' ';
            }
            found += number.reading.worded() + ' ';
        }
        QVERIFY2(QString::fromStdString(found).contains(bits), found.c_str());
    }
};

TENSORDESK_TEST(MemoryMapTest)
#include "MemoryMapTest.moc"
