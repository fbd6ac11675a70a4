#include "engine/base/Memory.h"
#include "engine/io/Zip.h"
#include "tests/engine/io/TableWords.h"
#include "tests/support/ScratchFolder.h"

#include <QScopeGuard>

using namespace td;
using namespace td::test;

class WorkbookTest : public QObject {
    Q_OBJECT

    ScratchFolder folder;

    // Style 1 is a built-in date, 2 a Chinese date, 3 a number with a "d" in quotes, and 4 a time of day.
    QByteArray workbookOf(const std::string& rows, const std::string& afterRows = "",
                          const std::string& settings = "") {
        io::ZipWriter book(folder / "book.xlsx");
        book.add("xl/workbook.xml",
                 "<workbook>" + settings + R"(<sheets><sheet name="S" r:id="a"/></sheets></workbook>)");
        book.add("xl/_rels/workbook.xml.rels", R"(<Relationships>
            <Relationship Id="a" Type="x/worksheet" Target="/xl/s.xml"/>
            <Relationship Id="b" Type="x/sharedStrings" Target="t.xml"/>
            <Relationship Id="c" Type="x/styles" Target="f.xml"/></Relationships>)");
        book.add("xl/t.xml", "<sst><si><r><t>a&amp;</t></r><r><t>\"b\"\nc</t></r><rPh><t>no</t></rPh></si></sst>");
        book.add("xl/f.xml", R"(<styleSheet><numFmts><numFmt numFmtId="164" formatCode='yyyy"年"m"月"'/>
            <numFmt numFmtId="165" formatCode='[Red]0" days"'/></numFmts><cellXfs><xf numFmtId="0"/><xf numFmtId="14"/>
            <xf numFmtId="164"/><xf numFmtId="165"/><xf numFmtId="21"/></cellXfs></styleSheet>)");
        book.add("xl/s.xml", "<x:worksheet><x:sheetData>" + rows + "</x:sheetData>" + afterRows + "</x:worksheet>");
        book.commit();
        return QByteArray::fromStdString(folder.read("book.xlsx"));
    }

private slots:
    void readsWhatOpenpyxlWrote() {
        const auto path = sourceFolder() / "tests/fuzz/seeds/workbook/sales.xlsx";
        const io::Table first = io::readTable(path);
        QCOMPARE(namesOf(first), "day|town|sold|paid");
        QCOMPARE(cellsOf(first), "19727 1 1.5 1 / 19728.5 1 nan 0 / 19729 0 3 1");
        QVERIFY(noticesOf(first).contains("Empty, Sales, 成绩"));
        QVERIFY(!first.isPlain);
        QCOMPARE(cellsOf(io::readTable(path, {.sheet = "成绩"})), "90 80 / 70 60");
        QCOMPARE(namesOf(io::readTable(path, {.sheet = "3"})), "语文|数学");
        QVERIFY(refusalOfTable(QByteArray::fromStdString(io::readFile(path)), {.sheet = "4"}).contains("Sales"));
        const io::TablePreview empty = io::previewTable(path, {.sheet = "Empty"});
        QVERIFY(empty.problem && empty.layout.sheets.size() == 3);
    }

    void readsEachKindOfCell() {
        const io::Table table = parsed(workbookOf(R"(
            <row r="2"><c r="B2" t="s"><v>0</v></c><c t="inlineStr"><is><t>y</t></is></c><c t="str"><v>z</v></c></row>
            <row><c r="B3"><f>1+1</f><v>2</v></c><c t="b"><v>1</v></c><c t="e"><v>#DIV/0!</v></c></row>
            <row r="9"><c r="B9"><f>1+1</f><v/></c><c r="D9"><v>1E-3</v></c></row>)"));
        QCOMPARE(namesOf(table), "a&\"b\" c|y|z");
        QCOMPARE(cellsOf(table), "2 1 nan / nan nan 0.001");
        QVERIFY(noticesOf(table).contains("first in B9"));
    }

    void datesGoByTheFormatAndTheEpoch() {
        const std::string row = R"(<row><c s="1"><v>45296</v></c><c s="2"><v>1.25</v></c><c s="3"><v>7</v></c>
                                   <c s="4"><v>0.5</v></c><c t="d"><v>1970-01-03T00:00:00</v></c></row>)";
        QCOMPARE(cellsOf(parsed(workbookOf(row))), "19727 -25566.75 7 0.5 2");
        QCOMPARE(cellsOf(parsed(workbookOf(row, "", R"(<workbookPr date1904="1"/>)"))), "21189 -24105.75 7 0.5 2");
    }

    void aFaultNamesItsSheetAndRow() {
        const QString refusal = refusalOfTable(workbookOf(R"(<row><c><v>1</v></c></row><row><c><v>2</v></c></row>
            <row r="7"><c t="str"><v>3o</v></c></row>)"));
        QVERIFY2(refusal.contains("(S): line 7"), qPrintable(refusal));
    }

    void refusesWhatIsBrokenOrTooLarge() {
        QVERIFY(refusalOfTable(workbookOf("<row>")).contains("damaged"));
        QVERIFY(refusalOfTable(workbookOf("")).contains("empty"));
        QVERIFY(refusalOfTable(workbookOf(R"(<row><c t="s"><v>1</v></c></row>)")).contains("not there"));
        QVERIFY(refusalOfTable(workbookOf(R"(<row r="99999999999"/>)")).contains("1,048,576"));
        QVERIFY(refusalOfTable(workbookOf(R"(<row><c r="XFE1"/></row>)")).contains("16,384"));
        const QByteArray sparse =
            workbookOf(QByteArray(R"(<row><c><v>1</v></c><c r="XFD"><v>1</v></c></row>)").repeated(500).toStdString());
        const auto restore = qScopeGuard([limit = memory::limit()] { memory::setLimit(limit); });
        memory::setLimit(memory::inUse() + 5'000'000);
        QVERIFY(refusalOfTable(sparse).contains("MemoryError"));
    }

    void saysWhatAnOldOrEncryptedBookIs() {
        QVERIFY(refusalOfTable("\xD0\xCF\x11\xE0").contains("(.xls)"));
        QVERIFY(
            refusalOfTable("\xD0\xCF\x11\xE0" + QByteArray("E\0n\0c\0r\0y\0p\0t\0", 14)).contains("that is encrypted"));
    }
};

TENSORDESK_TEST(WorkbookTest)
#include "WorkbookTest.moc"
