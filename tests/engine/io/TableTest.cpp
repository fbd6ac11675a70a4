#include "engine/io/table/Table.h"
#include "engine/base/ErrorWording.h"
#include "engine/base/Stop.h"
#include "engine/ops/creation/Host.h"
#include "tests/engine/io/TableWords.h"

#include <QRandomGenerator>
#include <QStringEncoder>

using namespace td;
using namespace td::test;

class TableTest : public QObject {
    Q_OBJECT

    static QByteArray encoded(const QString& text, QStringConverter::Encoding encoding) {
        return QStringEncoder(encoding).encode(text);
    }

private slots:
    void readsAsAClean_data() {
        QTest::addColumn<QByteArray>("bytes");
        const QString tabbed = "x\ty\r\n1.5\t2\r\n3\t-4000.25\r\n";
        const std::pair<const char*, QByteArray> forms[] = {
            {"no last line end", "1.5,2\n3,-4000.25"},
            {"old Mac", "x,y\r1.5,2\r3,-4000.25\r"},
            {"doubled returns", "x,y\r\r\n1.5,2\r\r\n3,-4000.25\r\r\n\x1A"},
            {"mark", "\xEF\xBB\xBF"
                     "1.5,2\n3,-4000.25\n"},
            {"UTF-16 with a mark", encoded(QChar(0xFEFF) + tabbed, QStringConverter::Utf16BE)},
            {"UTF-16 without", encoded(tabbed, QStringConverter::Utf16LE)},
            {"German", "x;y\n1,5;2\n3;-4.000,25\n"},
            {"French in Windows-1252", "x;co\xFBt\n1,5;2 \x80\n3;-4\xA0"
                                       "000,25 \x80\n"},
            {"quoted commas", "\"1,5\",2\n3,\"-4000,25\"\n"},
            {"thousands", "x,y\n1.5,$2\n3,\"(4,000.25)\"\n"},
            {"sep=", "sep=;\nx;y\n1.5;2\n3;-4000.25\n"},
            {"title", "Prices, 2024\nBy town\n\nx,y\n1.5,2\n3,-4000.25\n"},
            {"padded title", "Prices,\n,\nx,y\n1.5,2\n,\n3,-4000.25\n,\n"},
            {"title with blanks", "Prices of 2024\nx y\n1.5 2\n3 -4000.25\n"},
            {"units", "x,y\n(m),(kg)\n1.5,2\n3,-4000.25\n"},
            {"comments", "# a, b, c\n1.5,2 # first\n#9,9\n  \n3,-4000.25\n# end\n"},
            {"separators at the end", "x,y,\n1.5,2,\n3,-4000.25,\n"},
            {"a sheet's margin", ",,\n,x,y\n,1.5,2\n,3,-4000.25\n"},
            {"aligned", "   x \t  y\n 1.5 \t  2\n   3   -4000.25\n"},
            {"decimal commas between blanks", "1,5 2\n3 -4000,25\n"},
            {"a header of two lines", "\"x\nin m\",\"say \"\"y\"\"\"\n1.5,2\n3,\u22124000.25\n"},
            {"typed in Chinese", "面积，价格\n１.５，2\n3，-4000.25\n"},
        };
        for (const auto& [name, bytes] : forms) {
            QTest::newRow(name) << bytes;
        }
    }
    void readsAsAClean() {
        QFETCH(QByteArray, bytes);
        QCOMPARE(cellsOf(parsed(bytes)), "1.5 2 / 3 -4000.25");
    }

    void keepsEveryColumnAndRow_data() {
        QTest::addColumn<QString>("cells");
        QTest::addColumn<QString>("notice");
        QTest::newRow(",x\n0,5\n1,6\n") << "0 5 / 1 6" << "index";
        QTest::newRow(",0,1\n0,5,6\n1,7,8\n") << "0 5 6 / 1 7 8" << "index";
        QTest::newRow("\"x\" \"y\"\n\"1\" 5 6\n\"2\" 7 8\n") << "1 5 6 / 2 7 8" << "index";
        QTest::newRow("0,1,2\n3,4,5\n") << "0 1 2 / 3 4 5" << "";
        QTest::newRow("land,2019,2020\nfr,5,6\nde,7,8\n") << "1 5 6 / 0 7 8" << "'land'";
        QTest::newRow("Ages, 2024\n\nname,age\nal,5\njo,6\n") << "0 5 / 1 6" << "title";
        QTest::newRow("x\ty\n\"6,000\"\t2\n") << "6000 2" << "";
        QTest::newRow("5,b\n6,a\n7,b\n") << "5 1 / 6 0 / 7 1" << "0 = a, 1 = b";
        QTest::newRow("x,y\n#N/A,1\n2,\n3,NA\n4,5\n") << "nan 1 / 2 nan / 3 nan / 4 5" << "3 missing";
        QTest::newRow("x,y\n1,\n2,\n") << "1 nan / 2 nan" << "missing";
        QTest::newRow("nan,nan\n1,inf\n") << "nan nan / 1 inf" << "missing";
        QTest::newRow("tint,n\nred,1\n#ff0000,2\n") << "1 1 / 0 2" << "#ff0000";
        QTest::newRow("x,kind\n1,Cat\n2,cat\n") << "1 0 / 2 1" << "spell them alike";
        QTest::newRow("x\n1\n\"\"\n50%\n") << "1 / nan / 0.5" << "fractions";
        QTest::newRow("1,234\n5,678\n") << "1 234 / 5 678" << "";
        QTest::newRow("kind\na\nb\na\n") << "0 / 1 / 0" << "'kind'";
    }
    void keepsEveryColumnAndRow() {
        QFETCH(QString, cells);
        QFETCH(QString, notice);
        const io::Table table = parsed(QTest::currentDataTag());
        QCOMPARE(cellsOf(table), cells);
        QVERIFY2(noticesOf(table).contains(notice), qPrintable(noticesOf(table)));
    }

    void namesTheFaultyLine_data() {
        QTest::addColumn<int>("line");
        QTest::newRow("Title\r\n\r\n# note\r\nx,y\r\n1,2\r\n\r\n3,4o\r\n5,6\r\n") << 7;
        QTest::newRow("\"x\nx\",y\n1,2\n3,four\n5,6\n") << 4;
        QTest::newRow("x,y\n1,2\n3,4o\n5,6o\n") << 3;
        QTest::newRow("1,2o\n3,4\n5,6\n") << 1;
        QTest::newRow("about 1,2\n3,4\n5,6\n") << 1;
        QTest::newRow("x,y\nabc,2\n3,4\n5,6\n") << 2;
        QTest::newRow("x\nabc\n3\n5\n") << 2;
        QTest::newRow("name,v\nbob,abc\nal,2\njo,3\n") << 2;
        QTest::newRow("1,2\n3,4,5\n6,7,8\n") << 1;
        QTest::newRow("x,y,z\n1,2\n3,4\n") << 2;
        QTest::newRow("x,y\n1,5,2,5\n3,5,4,5\n") << 2;
        QTest::newRow("x,y\n1,2\n3,4,5\n6,7\n") << 3;
        QTest::newRow("x;y\n1,234;2\n") << 2;
        QTest::newRow("x;y\n1,5;2,5\n3.5;4\n") << 3;
        QTest::newRow("price\n1,5\n2,25\n") << 2;
        QTest::newRow("x,y\n1,2\n3,\"4\n5,6\n") << 3;
        QTest::newRow("x,y\n1,2\n3,4\nTotal,9\n") << 4;
    }
    void namesTheFaultyLine() {
        QFETCH(int, line);
        const auto error = test::errorOf([] { parsed(QTest::currentDataTag()); });
        QVERIFY(error);
        const QString words = QString::fromStdString(wordMessage(*error));
        QVERIFY2(words.contains("table.csv") && words.contains(QString("line %1 ").arg(line)), qPrintable(words));
        QVERIFY(!error->hint.empty());
    }

    void decodesTheNames() {
        QCOMPARE(parsed("\xC3\xE6\xBB\xFD,\xBC\xDB\xB8\xF1\n1,2\n").layout.columns[1].name, "价格");
        QCOMPARE(parsed("Gr\xF6\xDF"
                        "e,H\xF6he\n1,2\n")
                     .layout.columns[0]
                     .name,
                 "Größe");
        QCOMPARE(parsed("# x y\n1 2\n").layout.columns[1].name, "y");
    }

    void correctionsOverruleDetection() {
        QCOMPARE(cellsOf(parsed("price\n1,5\n2,25\n", {.decimalMark = ','})), "1.5 / 2.25");
        QCOMPARE(cellsOf(parsed("x;y\n1,234;2\n", {.decimalMark = '.'})), "1234 2");
        QCOMPARE(cellsOf(parsed("0,1\n5,6\n", {.hasHeader = true})), "5 6");
        QCOMPARE(cellsOf(parsed("9,9\n5,6\n", {.skippedLines = 1})), "5 6");
        QCOMPARE(
            cellsOf(parsed("7,1,-999\n8,2,3\n",
                           {.missingWord = "-999", .uses = {{0, io::ColumnUse::Codes}, {1, io::ColumnUse::LeftOut}}})),
            "0 nan / 1 3");
    }

    void whatSettlesAColumnMayComeLate() {
        const io::Table late = parsed("x;y\n" + QByteArray("1,250;\n").repeated(50'000) + "0,5;cat\n");
        QCOMPARE(late.values.at({0, 0}).toDouble(), 1.25);
        QCOMPARE(late.values.at({50'000, 1}).toDouble(), 0.0);
    }

    void shortDecimalsRoundAsTheStandardLibraryDoes() {
        QRandomGenerator random(7);
        QByteArrayList lines;
        for (int i = 0; i < 5000; ++i) {
            lines << QByteArray::number((random.generateDouble() - 0.5) * std::pow(10, random.bounded(9)), 'f',
                                        random.bounded(14));
        }
        const std::vector<double> read = ops::toDoubles(parsed(lines.join('\n')).values);
        QVERIFY(std::equal(read.begin(), read.end(), lines.begin(), lines.end(),
                           [](double value, const QByteArray& line) { return value == line.toDouble(); }));
    }

    void reportsProgressAndStops() {
        const std::string text = QByteArray("1,2\r\n").repeated(200'000).toStdString();
        std::atomic<bool> stop = false;
        const StopScope scope(stop);
        double reached = 0;
        const auto stopHalfWay = [&](double share) { stop = (reached = share) > 0.5; };
        QVERIFY_THROWS_EXCEPTION(Stopped, io::parseTable(text, "long.csv", {}, stopHalfWay));
        QVERIFY(reached > 0.5 && reached < 1);
    }
};

TENSORDESK_TEST(TableTest)
#include "TableTest.moc"
