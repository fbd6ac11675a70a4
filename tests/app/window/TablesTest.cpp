#include "engine/base/Platform.h"
#include "tests/app/window/ControlFaults.h"
#include "tests/app/window/TrainFixture.h"
#include "widgets/controls/Wording.h"
#include "widgets/table/TableSheet.h"
#include "widgets/workspace/VariableDelegate.h"

#include <QListWidget>

using namespace td;

class TablesTest : public QObject {
    Q_OBJECT

    std::unique_ptr<test::TrainFixture> user;

    QString write(const QString& name, const QByteArray& text) {
        QFile file(user->scratch.filePath(name));
        return file.open(QIODevice::WriteOnly) && file.write(text) == text.size() ? file.fileName() : QString();
    }

    // Row -1 is the header.
    QString lineOf(const QString& sheet, int row) {
        user->settle();
        const QAbstractItemModel& model = *user->find<TableSheet>(sheet)->model();
        QStringList cells;
        for (int column = 0; column < model.columnCount(); ++column) {
            cells << (row < 0 ? model.headerData(column, Qt::Horizontal) : model.index(row, column).data()).toString();
        }
        return cells.join('|');
    }

    void look(const QString& place) {
        user->settle();
        QTest::qWait(1);
        if (const QString folder = qEnvironmentVariable("TENSORDESK_TEST_PICTURES"); !folder.isEmpty()) {
            QTest::qWait(200);
            user->window.grab().save(folder + '/' + place + ".png");
        }
        QCOMPARE(test::controlFaults(user->window).join('\n'), "");
    }

    void importTable(const QString& path) {
        user->click("import");
        user->answerFileDialog(path);
        user->waitFor([button = user->find("confirmImport")] { return button->isEnabled(); }, "the preview");
        user->click("confirmImport");
        user->waitFor([&] { return !user->isShown("importDialog"); }, "the import");
        user->waitUntilIdle();
    }

    void trainOnParcels() {
        QByteArray text = "name;weight;colour;kind\n";
        for (int row = 0; row < 60; ++row) {
            const int weight = row * 7 % 23;
            text += QString("p%1x;%2,5;%3;%4\n")
                        .arg(row)
                        .arg(weight)
                        .arg(row % 3 ? "red" : "", weight > 11 ? "heavy" : "light")
                        .toUtf8();
        }
        user->window.openPage("train", "table");
        user->click("chooseTable");
        user->answerFileDialog(write("parcels.csv", text));
        user->waitForText("tableNote", "parcels.csv, 60 rows");
        user->runWith();
    }

private slots:
    void init() { user = std::make_unique<test::TrainFixture>(); }
    void cleanup() { user.reset(); }

    void anImportedTableKeepsItsNamesWordsDatesAndGaps() {
        importTable(write("sales.csv", "day,town,height,paid\n2024-01-05,Xian,170,True\n2024-01-06,<b>Bonn,?,False\n"));
        QCOMPARE(lineOf("tableRows", -1), "day|town|height|paid");
        QCOMPARE(lineOf("tableRows", 1), "2024-01-06|<b>Bonn|gap|False");

        const QString path = user->scratch.filePath("sales.tdw");
        user->useMenu("file.saveAs");
        user->answerFileDialog(path);
        user->waitFor([&] { return QFile::exists(path); }, "the file");
        const auto first = std::exchange(user, std::make_unique<test::TrainFixture>());
        first->window.hide();
        user->openWorkspace(path);
        user->openPage("tensors");
        user->selectVariable("sales");
        QCOMPARE(lineOf("tableRows", 0), "2024-01-05|Xian|170|True");
        user->run("sales[:, 1] += 0.5"); // which are no codes
        QCOMPARE(lineOf("tableRows", 0), "2024-01-05|1.5|170|True");
    }

    // The statistics are those of pandas 3.0.
    void aDataFrameHasStatisticsHistogramsAndAScatter() {
        const QString file =
            QString::fromStdString((platform::resourceFolder() / "experiments/made-up-houses.csv").string());
        user->openPage("tensors");
        user->run("import pandas as pd; houses = pd.read_csv('" + file + "')");
        user->selectVariable("houses");
        QCOMPARE(VariableDelegate::descriptionOf(*user->variable("houses")), "240 × 7 · DataFrame");
        QCOMPARE(lineOf("tableRows", -1), "id|district|area|rooms|age|garden|price");
        look("table-rows");
        user->click("showTableStatistics");
        QCOMPARE(lineOf("tableStatistics", 4), "|16|39.478|23.279|0|18|37.5|62|80||");
        QCOMPARE(lineOf("tableStatistics", 1), "|0||||||||4|suburb (103)");
        user->find<TableSheet>("tableStatistics")->selectRow(1);
        const auto histogram = user->find<plots::PlotView>("column-histogram")->figure();
        QCOMPARE(std::get<pyplot::Bars>(histogram->axes[0].marks[0]).heights, (std::vector<double>{103, 77, 32, 28}));
        look("table-statistics");

        user->click("showTableScatter");
        QCOMPARE(user->wordsOn("column-scatter"), (QStringList{"suburb", "centre", "harbour", "hills"}));
        look("table-scatter");
        QVERIFY(user->contentOf(user->exportAs("column-scatter", "svg")).contains("harbour"));
        user->choose("scatterX", "district");
        user->choose("scatterColour", "age");
        const auto scatter = user->plot("column-scatter")->figure();
        QCOMPARE(scatter->axes[0].colorbar->scale.high, 80);
        QCOMPARE(std::get<pyplot::Scatter>(scatter->axes[0].marks[1]).x.size(), 16U);
        look("table-scatter-by-number");
    }

    void oddFramesAreShownToo() {
        user->openPage("tensors");
        user->run("import pandas as pd; t = pd.DataFrame({'a': [True, False], 1: [[1], None], 'c': [2**60, 1], 'd': "
                  "[np.inf, np.nan]}, index=['x', 'y'])");
        user->selectVariable("t");
        QCOMPARE(lineOf("tableRows", 0), "True|[1]|1152921504606846976|inf");
        user->run("t = t.iloc[:0]");
        user->settle();
        QVERIFY(user->textOf("tableSize").startsWith("rows: 0 · columns: 4"));
        user->run("t = pd.Series(['b', None], name='s').astype('category')");
        QCOMPARE(lineOf("tableRows", 1), "gap");
    }

    void theExampleBeatsGuessing() {
        user->window.openPage("train", "table");
        look("table-before");
        user->runWith();
        QCOMPARE(user->textOf("readout1"), "15.43"); // as in PyTorch 2.13
        QCOMPARE(user->textOf("readout2"), "165.8");
        user->window.openPage("train", "typedRow");
        look("table-experiment");
        user->choose("tableTarget", "district");
        user->runWith();
        QCOMPARE(user->textOf("readout1"), "95.8%");
        user->window.openPage("train", "predicted-against-true");
        look("table-classes");
    }

    void inputsAreTickedAndReadAsCategories() {
        user->window.openPage("train", "table");
        auto* inputs = user->find<QListWidget>("tableInputs");
        QCOMPARE(inputs->item(0)->checkState(), Qt::Unchecked);
        inputs->setCurrentRow(2);
        QTest::keyClick(inputs, Qt::Key_Space);
        inputs->setCurrentRow(3);
        user->click("asCategories");
        user->runWith();
        QCOMPARE(user->valueOf("numbers, categories"), "['age'] ['district', 'rooms', 'garden']");

        user->click("chooseTable");
        user->answerFileDialog(write("empty.csv", ""));
        user->waitFor([&] { return user->textOf("tableNote").contains("empty"); }, "the refusal");
        QCOMPARE(user->textOf("tableTarget"), "price");
    }

    void aTypedRowIsPredictedWhateverBecomesOfTheVariables() {
        trainOnParcels();
        user->run("network = predictor = encoder = pd = None");
        user->window.openPage("train", "typedRow");
        user->type("input0", "21");
        user->waitForText("typedRowAnswer", "Predicted: heavy");
        user->type("input0", "1");
        user->waitForText("typedRowAnswer", "Predicted: light");
        user->type("input0", "much");
        user->settle();
        QVERIFY(user->textOf("typedRowMessage").contains("must be a number"));
    }

    void aRunOutlastsANewThemeAndIsContinuedAndUndone() {
        trainOnParcels();
        user->useMenu("theme.dark");
        user->waitForText("tableNote", "parcels.csv");
        user->window.openPage("train", "typedRow");
        user->waitForText("typedRowAnswer", "Predicted");
        user->type("setting-rate", "0.001");
        user->runWith("continueRun");
        QCOMPARE(user->textOf("readout0"), "600 / 600");
        user->window.resize(911, 512);
        user->settle();
        QTest::qWait(50);
        QCOMPARE(test::cutOffControls(user->window).join('\n'), "");
        user->window.openPage("train", "typedRow");
        user->useMenu("edit.undo");
        user->useMenu("edit.undo");
        user->waitForText("typedRowMessage", "Once a run has ended");
        user->useMenu("theme.light");
    }

    void aSecondFileIsPredictedAndSaved() {
        trainOnParcels();
        user->window.openPage("train", "secondFile");
        user->click("chooseSecondFile");
        user->answerFileDialog(write("wrong.csv", "size,colour\n1,red\n"));
        user->waitFor([&] { return user->textOf("secondFileMessage").contains("lacks columns"); }, "the refusal");
        user->click("chooseSecondFile");
        user->answerFileDialog(write("new.csv", "colour,weight\n=green,21.5\nred,0.5\n"));
        user->waitFor([button = user->find("savePredictions")] { return button->isEnabled(); }, "the predictions");
        QCOMPARE(lineOf("predictedRows", -1), "predicted|probability|colour|weight");
        const test::CsvRows rows = test::csvRows(user->exportAs("predictions", "csv"));
        QCOMPARE(rows[1][0], "heavy");
        QCOMPARE(rows[1][2], "'=green");
        QCOMPARE(rows[2][0], "light");
        user->window.openPage("train", "heldOutRows");
        QCOMPARE(lineOf("heldOutRows", -1), "kind|predicted|probability|name|weight|colour");
        look("table-second-file");
        QVERIFY(user->contentOf(user->exportAs("table", "py"))
                    .contains(R"(pd.read_csv("parcels.csv", sep=";", decimal=","))"));
    }
};

TENSORDESK_TEST(TablesTest)
#include "TablesTest.moc"
