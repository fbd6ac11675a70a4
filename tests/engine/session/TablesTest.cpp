#include "engine/io/Files.h"
#include "tests/engine/session/RecordingWorkspace.h"
#include "tests/engine/session/mistakes/NoteTaker.h"
#include "tests/support/ScratchFolder.h"
#include "tests/support/TestProgram.h"

using namespace td;

// What recorded cases cannot show of pandas: undo, notes, limits, and files that a case cannot write.
class TablesTest : public QObject {
    Q_OBJECT

    test::ScratchFolder folder;

    std::string reading(const std::string& bytes) {
        io::writeFileAtomically(folder / "table.csv", bytes);
        return "import pandas as pd\ntable = pd.read_csv('" + (folder / "table.csv").string() + "')\n";
    }

private slots:
    void undoesEachChange_data() {
        QTest::addColumn<bool>("unused");
        for (const char* change :
             {"table.loc[0, 'a'] = 7", "table.iloc[1, 1] = 'new'", "table['c'] = 1", "table.pop('a')", "table.a += 1",
              "table.dropna(inplace=True)", "table.loc[2] = [3, 'z']", "table.index.name = 'row'"}) {
            QTest::newRow(change) << true;
        }
    }

    void undoesEachChange() {
        test::RecordingWorkspace desk;
        desk.type(reading("a,b\n1,x\n2,\n") + "table.loc[0, 'a'] = 5");
        const std::string before = desk.show("print(table)");
        QVERIFY(!desk.type(QTest::currentDataTag()).error);
        const std::string after = desk.show("print(table)");
        QVERIFY(after != before);
        QVERIFY(desk.workspace.undo());
        QCOMPARE(desk.show("print(table)"), before);
        QVERIFY(desk.workspace.redo());
        QCOMPARE(desk.show("print(table)"), after);
    }

    void aRefusedChangeLeavesEveryColumn() {
        test::RecordingWorkspace desk;
        desk.type(reading("a,b\n1,x\n"));
        QCOMPARE(desk.show("table.loc[0] = [2, 3]"), "TypeError");
        QCOMPARE(desk.show("print(table.values)"), "[[1 'x']]\n");
    }

    // More rows than the first room holds, and text long after the numbers have begun.
    void aColumnTakesTheTypeOfAllItsRows() {
        std::string text = "whole,real,word,late\n";
        for (int row = 0; row < 100'000; ++row) {
            text += fmt::format("{0},{0},w{1},00{0}\n", row, row % 5000);
        }
        test::RecordingWorkspace desk;
        QCOMPARE(desk.show(reading(text + "1,0.5,,x\n") +
                           "print(*table.dtypes, table.whole.sum(), table.real.sum(), table.word.nunique(), "
                           "table.word[99999], table.late[7])"),
                 "int64 float64 str str 4999950001 4999950000.5 5000 w4999 007\n");
    }

    void aFaultNamesItsLine_data() {
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<QString>("words");
        QTest::newRow("long row") << QByteArray("a,b\n1,2\n\n3,4,5\n") << "line 4 has 3 cells";
        QTest::newRow("open quote") << QByteArray("a,b\n1,2\n3,\"x\n") << "line 3 is never closed";
        QTest::newRow("other encoding") << QByteArray("\xC3\xFB\xD7\xD6,b\n\xD5\xC5\xC8\xFD,2\n") << "not in UTF-8";
        QTest::newRow("workbook") << QByteArray("PK\x03\x04 and so on") << "workbook";
    }

    void aFaultNamesItsLine() {
        QFETCH(QByteArray, bytes);
        QFETCH(QString, words);
        const Outcome outcome = test::RecordingWorkspace().type(reading(bytes.toStdString()));
        QVERIFY(outcome.error);
        QVERIFY2(QString(outcome.error->what()).contains(words), outcome.error->what());
    }

    void readsAWorkbookAsPandasDoes() {
        const auto path = test::sourceFolder() / "tests/fuzz/seeds/workbook/sales.xlsx";
        test::RecordingWorkspace desk;
        desk.type("import pandas as pd\nbook = '" + path.string() + "'");
        QCOMPARE(desk.show("print(pd.read_excel(book, '成绩').to_dict('list'))"),
                 "{'语文': [90, 70], '数学': [80, 60]}\n");
        QCOMPARE(desk.show("print(pd.read_excel(book, 1, skiprows=1).sold.tolist())"), "[1.5, nan, 3.0, 4.5]\n");
        QCOMPARE(desk.show("print(list(pd.read_excel(book, None)), pd.read_excel(book).shape)"),
                 "['Empty', 'Sales', '成绩'] (0, 0)\n");
    }

    // The library tells a copy by counting references, so this also guards the counts that it expects.
    void changingACopyIsNoted_data() {
        QTest::addColumn<bool>("isNoted");
        for (const char* lost : {"table['a'].fillna(0, inplace=True)", "table.a.replace(1, 2, inplace=True)",
                                 "table['a'][0] = 5", "table[table.a > 0]['a'] = 5"}) {
            QTest::newRow(lost) << true;
        }
        for (const char* kept : {"table.fillna(0, inplace=True)", "table['a'] = 5", "column = table.a; column[0] = 5",
                                 "column = table.a; column.fillna(0, inplace=True)", "table.assign(b=1)",
                                 "table.loc[0, 'b'] = 1", "[table][0]['a'] = 5"}) {
            QTest::newRow(kept) << false;
        }
    }

    void changingACopyIsNoted() {
        QFETCH(bool, isNoted);
        QCOMPARE(test::NoteTaker().run({reading("a\n1\n") + QTest::currentDataTag()}),
                 isNoted ? "3: This changes a copy of the selection, and the table stays as it was.\n" : "");
    }

    void aCellShowsMoreColumnsThanPrintDoes() {
        test::RecordingWorkspace desk;
        desk.type("import pandas as pd\nwide = pd.DataFrame(np.zeros((1, 12))).add_prefix('column_')");
        QVERIFY(desk.show("print(wide)").find("column_6") == std::string::npos);
        const std::string shown = desk.workspace.run({.code = "wide", .origin = Origin::Cell}).value;
        QVERIFY(shown.find("column_6") != std::string::npos && shown.find("...") == std::string::npos);
    }

    void anotherSeparatorIsPointedOut() {
        test::RecordingWorkspace desk;
        QCOMPARE(desk.show(reading("a;b\n1;2\n") + "print(table.shape)"), "(1, 1)\n");
        QVERIFY(desk.notices.find("sep=';'") != std::string::npos);
    }

    void wholeNumbersBeyond64BitsAreRefused_data() {
        QTest::addColumn<bool>("unused");
        for (const char* cells : {"9223372036854775808,1", "1,-9223372036854775809", "NA,123456789012345678901234"}) {
            QTest::newRow(cells) << true;
        }
    }

    void wholeNumbersBeyond64BitsAreRefused() {
        test::RecordingWorkspace desk;
        const Outcome outcome =
            desk.type(reading("id\n" + QByteArray(QTest::currentDataTag()).replace(',', '\n').toStdString()));
        QVERIFY(outcome.error);
        QCOMPARE(outcome.error->className, "NotImplementedError");
        QVERIFY(outcome.error->hint.worded().find("dtype={'id': str}") != std::string::npos);
    }

    void aRealArgumentThatIsLackingIsRefusedByName_data() {
        QTest::addColumn<QString>("words");
        QTest::newRow("table.sum(min_count=2)") << "min_count of sum()";
        QTest::newRow("table.a.quantile(0.5, 'lower')") << "interpolation of quantile()";
        QTest::newRow("table.a.add(1, level=0)") << "level of add()";
        QTest::newRow("table.to_csv(decimal=',')") << "decimal of to_csv()";
        QTest::newRow("pd.read_table(['a'], chunksize=9)") << "chunksize of read_csv()";
        QTest::newRow("from sklearn import preprocessing as p; p.OneHotEncoder(min_frequency=2)")
            << "min_frequency of OneHotEncoder()";
        QTest::newRow("tf.keras.layers.Dense(1, lora_rank=2)") << "lora_rank of Dense()";
        QTest::newRow("tf.keras.ops.diag([1], 1)") << "k of diag()";
    }

    void aRealArgumentThatIsLackingIsRefusedByName() {
        QFETCH(QString, words);
        test::RecordingWorkspace desk;
        const Outcome outcome = desk.type(reading("a\n1\n") + QTest::currentDataTag());
        QVERIFY(outcome.error);
        QCOMPARE(outcome.error->className, "NotImplementedError");
        QVERIFY2(QString(outcome.error->what()).contains(words), outcome.error->what());
        QCOMPARE(outcome.error->trace.back().line, 3);
    }

    // A second name for the old file shows that it was replaced, and never emptied.
    void savingReplacesTheFileInOneStep() {
        test::RecordingWorkspace desk;
        desk.type(reading("a\n1\n"));
        std::filesystem::create_hard_link(folder / "table.csv", folder / "old.csv");
        QVERIFY(!desk.type("(table * 2).to_csv('" + (folder / "table.csv").string() + "', index=False)").error);
        QCOMPARE(io::readFile(folder / "table.csv"), "a\n2\n");
        QCOMPARE(io::readFile(folder / "old.csv"), "a\n1\n");
    }

    void aMeanLeavesTextOutWithANote() {
        const std::string code =
            reading("rooms,alley\nNA,Pave\n2,NA\n4,NA\n") + "filled = table.fillna(table.mean())\n";
        QCOMPARE(test::NoteTaker().run({code}),
                 "3: mean() has left out the columns of text, as pandas 1 did. Later releases refuse them.\n");
        test::RecordingWorkspace desk;
        QCOMPARE(desk.show(code + "print(filled.values.tolist())"), "[[3.0, 'Pave'], [2.0, nan], [4.0, nan]]\n");
        QCOMPARE(desk.show("table.alley.mean()"), "TypeError");
    }

    void gapsRaiseNoNotes() {
        QCOMPARE(
            test::NoteTaker().run({reading("a,b,c\n1,x,\n2,,0.5\n") +
                                   "table.describe(), table.shift(), table.b.map({'x': 1}), table.groupby('b').mean()\n"
                                   "table.corr(numeric_only=True), pd.get_dummies(table), table.a.reindex([0, 5])"}),
            "");
    }
};

TENSORDESK_TEST(TablesTest)
#include "TablesTest.moc"
