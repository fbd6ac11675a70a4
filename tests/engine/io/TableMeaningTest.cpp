#include "engine/io/table/Codes.h"
#include "tests/engine/io/TableWords.h"

using namespace td;
using namespace td::test;

// What cells and lines are taken to mean. Day numbers are Python's: (date(2024, 1, 5) - date(1970, 1, 1)).days.
class TableMeaningTest : public QObject {
    Q_OBJECT

    static io::TableOptions after(std::initializer_list<const char*> tables) {
        io::TableOptions options;
        for (const char* table : tables) {
            options.earlierCodes.push_back(io::codesOf(parsed(table, options).layout, "train.csv"));
        }
        return options;
    }

private slots:
    void reads_data() {
        QTest::addColumn<QString>("names");
        QTest::addColumn<QString>("cells");
        QTest::addColumn<QString>("notice");
        const std::array<const char*, 4> cases[] = {
            // Words
            {"sex,age\nmale,22\nfemale,38\n", "sex|age", "1 22 / 0 38", "0 = female"},
            {"k\nb\nB\n?\na\n", "k", "2 / 0 / nan / 1", "missing"},
            {"a,ok\n5,True\n7,TRUE\n", "a|ok", "5 1 / 7 1", "True became 1"},
            {"true,x\nfalse,y\n", "|", "1 0 / 0 1", ""},
            {"k,z\nb,(1+0j)\na,2\n", "k|z", "1 1 / 0 2", ""},
            {"x,y\n1,#DIV/0!\n2,3\n", "x|y", "1 nan / 2 3", "missing"},
            {"style,n\n1Story,1\n2Story,2\n1Story,3\nSLvl,4\n1.5Fin,5\n", "style|n", "1 1 / 2 2 / 1 3 / 3 4 / 0 5", ""},
            {"楼,n\n3#楼,1\nFlat # 5,2\n", "楼|n", "0 1 / 1 2", "Flat # 5"},
            {"k,n\nAb,1\nＡｂ,2\n", "k|n", "0 1 / 1 2", "spell them alike"},
            {"k,n\ne\u0301,1\nf,2\n\u00E9,3\ne\u0301,4\n", "k|n", "1 1 / 0 2 / 1 3 / 1 4", "1 = \u00E9."},
            // Dates
            {"d\n2024-01-05\n2024/1/5\n2024.01.05\n2024年1月5日\n5 Jan 2024\n05-JAN-24\n\"Fri, January 5th, 2024\"\n",
             "d", "19727 / 19727 / 19727 / 19727 / 19727 / 19727 / 19727", "days since"},
            {"d\n2024-01-05 12:00\n2024-01-05T14:00:00+08:00\n2024-01-05 6:00 PM\n1969-12-31 12:00 AM\n", "d",
             "19727.5 / 19727.25 / 19727.75 / -1", ""},
            {"2024-01-05 12:00:00,1\n2024-01-06 00:00:00,2\n", "|", "19727.5 1 / 19728 2", ""},
            {"d,n\n05/01/2024,1\n13/01/2024,2\n", "d|n", "19727 1 / 19735 2", ""},
            {"d,e\n1/5/24,1/2/24\n1/13/24,1/3/24\n", "d|e", "19727 19724 / 19735 19725", ""},
            {"d;n\n05.01.2024;1,5\n13.01.2024;2\n", "d|n", "19727 1.5 / 19735 2", ""},
            {"month,n\n1970-02,1\nMar 1970,2\n", "month|n", "31 1 / 59 2", ""},
            {"land,2024-01-05,2024-01-06\nfr,1,2\nde,3,4\n", "land|2024-01-05|2024-01-06", "1 1 2 / 0 3 4", ""},
            // Units and blanks
            {"h,n\n170 cm,1\n165 cm,2\n", "h|n", "170 1 / 165 2", "'cm'"},
            {"170cm,1\n165cm,2\n", "|", "170 1 / 165 2", "'cm'"},
            {"a;b\n1,5 kg;89平米\n2,5 kg;90平米\n", "a|b", "1.5 89 / 2.5 90", "'平米'"},
            {"height\n170 cm\n165 cm\n", "height", "170 / 165", "'cm'"},
            {"p,n\n$5,1\n$6,2\n", "p|n", "5 1 / 6 2", "'$'"},
            {"city\nNew York\nLos Angeles\nParis\n", "city", "1 / 0 / 2", ""},
            {"room,n\nRoom 1,5\nRoom 2,6\n", "room|n", "0 5 / 1 6", ""},
            {"Room 1,5\nRoom 2,6\n", "|", "0 5 / 1 6", ""},
            {"id\tphone no\n1\t555 1234\n2\t555 9876\n", "id|phone no", "1 0 / 2 1", ""},
            {"18.0  8  307.0\t\"a b\"\n15.0  6  350.0\t\"c d\"\n", "|||", "18 8 307 0 / 15 6 350 1", ""},
            {"name v\na 1,5\nb 2,5\n", "name|v", "0 1.5 / 1 2.5", ""},
            {"price\n1 000\n2 500\n", "price", "1000 / 2500", ""},
            {"body height\n170 cm\n165 cm\n", "body height", "170 / 165", "'cm'"},
            // Rows that look like something else
            {"a,?\nb,2\nc,4\n", "|", "0 nan / 1 2 / 2 4", "missing"},
            {"New York,\nParis,2\nRome,4\n", "|", "0 nan / 1 2 / 2 4", "missing"},
            {"al,1990,2000\nbo,1985,1500\n", "||", "0 1990 2000 / 1 1985 1500", ""},
            {"a,1,2\nb,1.5,2.5\nc,3.5,0.5\n", "||", "0 1 2 / 1 1.5 2.5 / 2 3.5 0.5", ""},
            {"A1,red\nA2,blue\n", "|", "0 1 / 1 0", ""},
            {"order,total\n#1001,20.5\n# checked\n#1002,30\n", "order|total", "0 20.5 / 1 30", ""},
            {"#ff0000,\"a, b\",1\nred,c,2\n", "||", "0 0 1 / 1 1 2", ""},
            {"what,n\n% growth,1\n//host,2\n", "what|n", "0 1 / 1 2", ""},
            {"order total\n#1001 20.5\n#1002 30\n", "order|total", "0 20.5 / 1 30", ""},
            {"0,1\n0.1,0.995\n0.2,0.98\n0.3,0.955\n", "|", "0 1 / 0.1 0.995 / 0.2 0.98 / 0.3 0.955", "--header"},
            {"tag\n#b\n#a\n", "tag", "1 / 0", ""},
            {"x,y\n1,2\n#9,9\n3,4\n", "x|y", "1 2 / 3 4", "Lines: 3."},
            // Headers that look like something else
            {"id,400,410\na,0.1,0.2\nb,0.3,0.4\n", "id|400|410", "0 0.1 0.2 / 1 0.3 0.4", "--no-header"},
            {"probe,400,410\na,0.1,0.2\nb,0.3,0.4\n", "probe|400|410", "0 0.1 0.2 / 1 0.3 0.4", ""},
            {"400,410,420\n0.1,0.2,0.3\n0.4,0.5,0.6\n", "400|410|420", "0.1 0.2 0.3 / 0.4 0.5 0.6", ""},
            {"0,1\n0.5,1.0\n2.0,3.5\n", "0|1", "0.5 1 / 2 3.5", ""},
            {"2019,2020\n5,6\n7,8\n", "2019|2020", "5 6 / 7 8", ""},
            {",word\n0,b\n1,a\n", "|word", "0 1 / 1 0", "index"},
            {"#,name,hp\n1,b,5\n2,a,6\n", "#|name|hp", "1 1 5 / 2 0 6", ""},
            // Headers of several lines
            {"height,weight\ncm,kg\n170,60\n", "height|weight", "170 60", "Lines 1 to 2"},
            {"name,height\n,(cm)\nal,170\n", "name|height", "0 170", ""},
            {"a,b,c\nm,s,widgets\n1,2,3\n", "a|b|c", "1 2 3", ""},
            {"Sepal,,Petal,\nlength,width,length,width\n1,2,3,4\n", "Sepal length|Sepal width|Petal length|Petal width",
             "1 2 3 4", ""},
            {"Price,Close,High\nTicker,AB,AB\nDate,,\n2024-01-05,1,2\n2024-01-06,3,4\n", "Date|Close AB|High AB",
             "19727 1 2 / 19728 3 4", ""},
            {"x|y\n---|---\n1|2\n", "x|y", "1 2", ""},
            {"Author:,Bob\nx,y\n1,2\n", "x|y", "1 2", "title"},
            {"x,y\n1,2\nx,y\n3,4\n", "x|y", "1 2 / 3 4", "Copies of the header"},
            // Totals
            {"x,y\n1,2\n3,4\nTotal,6\n", "x|y", "1 2 / 3 4", "totals"},
            {"k,n\na,1\nb,2\n小计,3\nc,4\nd,5\n小计,9\n合计,12\n平均值,3\n", "k|n", "0 1 / 1 2 / 2 4 / 3 5",
             "4, 7, 8, 9"},
            {"k,a\nx,1\ny,3\n,4\n", "k|a", "0 1 / 1 3 / nan 4", "Line 4 looks like a row of totals"},
            {"k,n\nPoor,1\nGood,3\nAverage,2\n", "k|n", "2 1 / 1 3 / 0 2", "It is kept"},
            {"film,year\nA,1989\nB,1991\nTotal Recall,1990\n", "film|year", "0 1989 / 1 1991 / 2 1990", ""},
            {"firm,n\nBP,1\nShell,2\nTotal,7\n", "firm|n", "0 1 / 1 2 / 2 7", "It is kept"},
            {"x,y\n1,5\n2,6\n4,7\n7,18\n", "x|y", "1 5 / 2 6 / 4 7 / 7 18", "Line 5 looks like a row of totals"},
        };
        for (const auto& [text, names, cells, notice] : cases) {
            QTest::newRow(text) << QString(names) << QString(cells) << QString(notice);
        }
    }
    void reads() {
        QFETCH(QString, names);
        QFETCH(QString, cells);
        QFETCH(QString, notice);
        QCOMPARE(refusalOfTable(QTest::currentDataTag()), "");
        const io::Table table = parsed(QTest::currentDataTag());
        QCOMPARE(cellsOf(table), cells);
        QCOMPARE(namesOf(table), names);
        QVERIFY2(noticesOf(table).contains(notice), qPrintable(noticesOf(table)));
    }

    void refuses_data() {
        QTest::addColumn<QString>("cause");
        QTest::newRow("d,n\n01/02/2024,1\n03/04/2024,2\n") << "line 2 is ambiguous";
        QTest::newRow("d,n\n13/01/24,1\n14/01/24,2\n") << "line 2 is ambiguous";
        QTest::newRow("d,n\n13/01/2024,1\n01/14/2024,2\n") << "another order";
        QTest::newRow("d,n\n2023-02-27,1\n2023-02-28,2\n2023-02-29,3\n") << "line 4 has '2023-02-29'";
        QTest::newRow("h,n\n170cm,1\n1.8m,2\n165cm,3\n") << "the unit 'cm'";
        QTest::newRow("h,n\n170cm,1\n1.8m,2\n") << "the unit 'cm'";
        QTest::newRow("p,n\n$5,1\n€6,2\n") << "the unit '$'";
        QTest::newRow("male,oops\nfemale,38\nmale,22\n") << "line 1 has 'oops'";
        QTest::newRow("a,-\nb,2\nc,4\n") << "line 1 has '-'";
        QTest::newRow("who,a,b\nbob,absent,absent\nal,1,2\njo,3,4\n") << "line 2 has 'absent'";
        QTest::newRow("China,1400,9600\nMalta,0.5,0.3\nNauru,0.1,0.2\n") << "a header or a row";
    }
    void refuses() {
        QFETCH(QString, cause);
        const QString refusal = refusalOfTable(QTest::currentDataTag());
        QVERIFY2(refusal.contains(cause), qPrintable(refusal));
    }

    void aFirstLineThatIsNoRowCanBePassedOver() {
        QVERIFY(refusalOfTable("3,2,setosa\n6.4,2.8,2\n5.0,2.3,1\n4.9,2.5,2\n").contains("--skip-lines 1"));
    }

    void theOrderOfDatesIsChosenOrFoundLate() {
        QCOMPARE(cellsOf(parsed("d\n05/01/24\n", {.dateOrder = io::DateOrder::DayFirst})), "19727");
        QCOMPARE(cellsOf(parsed("d\n24/01/05\n", {.dateOrder = io::DateOrder::YearFirst})), "19727");
        const io::Table late = parsed("d\n" + QByteArray("01/05/2024\n").repeated(1500) + "01/13/2024\n");
        QCOMPARE(late.values.at({0, 0}).toDouble(), 19727.0);
    }

    void numbersReadAsTextAreSortedByValue() {
        QCOMPARE(cellsOf(parsed("k\n10\n9\n", {.uses = {{0, io::ColumnUse::Codes}}})), "1 / 0");
    }

    void aLaterTableSharesTheCodes() {
        const char* train = "town,size,price\nb,1,5\nd,big,6\nc,many,7\n";
        const char* test = "size,town\n1,d\n1,e\n1,a\n";
        const io::Table table = parsed(test, after({train}));
        QCOMPARE(cellsOf(table), "0 2 / 0 4 / 0 3");
        QVERIFY(noticesOf(table).contains("new ones: 3 = a, 4 = e"));
        QCOMPARE(cellsOf(parsed("size,town\nmany,e\n1,f\n", after({train, test}))), "2 4 / 0 5");
        QCOMPARE(cellsOf(parsed("town,x,y\nd,1,2\n", after({train}))), "0 1 2");
        QCOMPARE(cellsOf(parsed("1,b\n2,b\n", after({"1,a\n2,b\n"}))), "1 1 / 2 1");
        QCOMPARE(cellsOf(parsed("1,y\n2,z\n", after({"1,a\n2,b\n"}))), "1 0 / 2 1");
    }

    void anyEncodingCanBeNamed() {
        QCOMPARE(namesOf(parsed("\xF6\xE5\xED\xE0,n\n1,2\n", {.encoding = "cp1251"})), "цена|n");
        QCOMPARE(namesOf(parsed("\x1B$BF|K\\\x1B(B,n\n1,2\n", {.encoding = "ISO-2022-JP"})), "日本|n");
        QVERIFY(noticesOf(parsed("\xF6,n\n1,2\n", {.encoding = "UTF-8"})).contains("no text in UTF-8"));
        QVERIFY(refusalOfTable("1,2\n", {.encoding = "klingon"}).contains("klingon"));
    }
};

TENSORDESK_TEST(TableMeaningTest)
#include "TableMeaningTest.moc"
