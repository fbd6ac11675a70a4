#include "engine/training/experiments/Experiment.h"
#include "engine/training/table/TableCode.h"
#include "tests/engine/session/RecordingWorkspace.h"
#include "tests/support/ScratchFolder.h"
#include "tests/support/TestProgram.h"

#include <QJsonDocument>
#include <QJsonObject>

using namespace td;

class TableExperimentTest : public QObject {
    Q_OBJECT

    test::ScratchFolder folder;

    static Submission prepare(const ExperimentSettings& settings, Dialect dialect = Dialect::Torch) {
        return prepareExperiment(findExperiment("table"), dialect, settings, {});
    }

    static QJsonObject resultOf(test::RecordingWorkspace& desk, const Submission& script) {
        if (const Outcome outcome = desk.workspace.run(script); outcome.error) {
            QTest::qFail(outcome.error->what(), __FILE__, __LINE__);
        }
        return QJsonDocument::fromJson(QByteArray::fromStdString(desk.output).trimmed().split('\n').last()).object();
    }

    // Forty rows, each from `pattern` with its number, a weight, that weight's tenths, a colour and an answer.
    std::string tableOf(const std::string& name, const std::string& head, const char* pattern,
                        const std::string& tail = "") {
        std::string text = head;
        for (int row = 1; row <= 40; ++row) {
            const int weight = row * 7 % 23;
            text += fmt::format(fmt::runtime(pattern), row, weight, row % 10, row % 3 ? "red" : "blue",
                                weight > 11 ? "heavy" : "light");
        }
        return folder.write(name, text + tail).string();
    }
    std::string cleanTable() { return tableOf("clean.csv", "id,weight,colour,kind\n", "{0},{1}.{2},{3},{4}\n"); }

private slots:
    // What PyTorch 2.13 and TensorFlow 2.19, with pandas 3.0, print for the exported scripts.
    void itAgreesWithTheFrameworks() {
        const auto check = [](Dialect dialect, const char* target, const char* key, double loss, double score,
                              double baseline) {
            test::RecordingWorkspace desk;
            const Submission script = prepare({{"target", target}}, dialect);
            const QJsonObject result = resultOf(desk, script);
            QVERIFY(std::abs(result["loss"].toDouble() - loss) < 1e-4 * loss);
            QVERIFY(std::abs(result[key].toDouble() - score) < 1e-4 * score);
            QCOMPARE(result["baseline"].toDouble(), baseline);
            QCOMPARE(desk.rows.back().step, script.plan.lastStep);
        };
        check(Dialect::Torch, "price", "rmse", 0.0124977184, 15.4272525, 165.78547200155842);
        check(Dialect::TensorFlow, "price", "rmse", 0.0116450237, 14.8916702, 165.78547200155842);
        check(Dialect::Torch, "district", "accuracy", 0.1058534682, 46.0 / 48, 22.0 / 48);
        check(Dialect::TensorFlow, "district", "accuracy", 0.1003629938, 46.0 / 48, 22.0 / 48);
    }

    void filesAsPeopleSaveThemGiveTheSameResult_data() {
        QTest::addColumn<QByteArray>("head");
        QTest::addColumn<QByteArray>("pattern");
        QTest::addColumn<QByteArray>("tail");
        const auto add = [](const char* name, const char* head, const char* pattern, const char* tail = "") {
            QTest::newRow(name) << QByteArray(head) << QByteArray(pattern) << QByteArray(tail);
        };
        add("semicolons", "id;weight;colour;kind\r\n", "{0};{1},{2};{3};{4}\r\n");
        add("GB18030", "\xB1\xE0\xBA\xC5,\xD6\xD8\xC1\xBF,\xD1\xD5\xC9\xAB,\xC0\xE0\xB1\xF0\n",
            "{0},{1}.{2},{3},{4}\n");
        add("a title", "\xEF\xBB\xBFParcels of May\n\nid,weight,colour,kind\n", "{0},{1}.{2},{3},{4}\n");
        add("no header", "", "{0}, {1}.{2}, {3}, {4}\n");
        add("units", "id\tweight\tcolour\tkind\n", "{0}\t{1}.{2} kg\t{3} \t{4}\n");
        add("names", ",name,weight,colour,kind\n", "{0},\"Lee, {0}x\",{1}.{2},{3},{4}\n");
        add("gaps in the target", "id,weight,colour,kind\n", "{0},{1}.{2},{3},{4}\n",
            "41,99,red,\n42,?,red,?\n43,5,,NA\n");
        add("long numbers as identifiers", "id,weight,colour,kind\n", "{0}000000000000000000000,{1}.{2},{3},{4}\n");
        add("a line break in a name", "id,\"weight\n(kg)\",colour,kind\n", "{0},{1}.{2},{3},{4}\n");
    }
    void filesAsPeopleSaveThemGiveTheSameResult() {
        QFETCH(QByteArray, head);
        QFETCH(QByteArray, pattern);
        QFETCH(QByteArray, tail);
        test::RecordingWorkspace clean;
        test::RecordingWorkspace desk;
        const QJsonObject expected = resultOf(clean, prepare({{"file", cleanTable()}, {"steps", "40"}}));
        QVERIFY(expected["accuracy"].toDouble() > expected["baseline"].toDouble());
        const std::string file = tableOf(QTest::currentDataTag() + std::string(".csv"), head.toStdString(),
                                         pattern.constData(), tail.toStdString());
        QCOMPARE(resultOf(desk, prepare({{"file", file}, {"steps", "40"}})), expected);
    }

    void onlyTheTrainingRowsFillAndScale() {
        test::RecordingWorkspace desk;
        resultOf(desk, prepare({{"steps", "1"}}));
        QCOMPARE(desk.show("age = train['age']\n"
                           "print(np.allclose(encoder.scales['age'], [age.median(), age.mean(), age.std(ddof=0)]),"
                           " age.mean() == table['age'].mean(), set(train.index) & set(test.index), numbers)"),
                 "True False set() ['area', 'rooms', 'age']\n");
    }

    void equalNumbersAreNotScaledByTheirRoundingError() {
        test::RecordingWorkspace desk;
        resultOf(desk, prepare({{"steps", "1"}}));
        QCOMPARE(desk.show("print(Encoder(pd.DataFrame({'a': [0.1] * 7}), ['a'], []).scales['a'][2])"), "1.0\n");
    }

    void aCodeIsOneWordHoweverItIsWritten() {
        test::RecordingWorkspace desk;
        resultOf(desk, prepare({{"steps", "1"}}));
        QCOMPARE(desk.show("print(as_words(pd.Series(['1', ' 1.0', '10', '1.05', 'v1.0'])).tolist(),"
                           " as_words(pd.Series([np.nan])).fillna('gap').tolist())"),
                 "['1', '1', '10', '1.05', 'v1.0'] ['gap']\n");
    }

    void noneMayBeAClass() {
        std::string text = "hours,disorder\n";
        for (int row = 0; row < 20; ++row) {
            text += fmt::format("{},{}\n", 4 + row % 5, row % 5 > 1 ? "None" : "Insomnia");
        }
        test::RecordingWorkspace desk;
        QCOMPARE(resultOf(desk, prepare({{"file", folder.write("sleep.csv", text).string()}}))["accuracy"].toDouble(),
                 1);
        QCOMPARE(desk.show("print(classes)"), "['Insomnia', 'None']\n");
    }

    void mistypedCellsArePointedOut() {
        const std::string file =
            tableOf("typos.csv", "id,weight,colour,kind\n", "{0},{1},{3},{4}\n", "41,6o,Red,light\n");
        const std::vector<Text> warnings = warningsAbout(chooseColumns(prepare({{"file", file}}).plan.recipe.settings));
        QCOMPARE(warnings.size(), 2U);
        QVERIFY(QString::fromStdString(warnings[0].worded()).contains("'6o'"));
        QVERIFY(QString::fromStdString(warnings[1].worded()).contains("'red' and 'Red'"));
    }

    void aSecondFileIsReadByItsOwnLayout() {
        const std::string second = folder.write("new.csv", "colour;weight\ngreen;21,5\nred;0,5\n").string();
        test::RecordingWorkspace desk;
        resultOf(desk,
                 prepare({{"file", cleanTable()}, {"predict", second}, {"output", (folder / "out.csv").string()}}));
        const QStringList lines = QString::fromStdString(folder.read("out.csv")).split('\n');
        QCOMPARE(lines[0], "predicted,probability");
        QVERIFY(lines[1].startsWith("heavy,") && lines[2].startsWith("light,"));
    }

    void theExportReadsTheFileByItsName() {
        const std::string file = tableOf("my parcels.csv", "id,weight,colour,kind\n", "{0},{1}kg,{3},{4}\n");
        const Submission script = prepare({{"file", file}});
        const test::RecordingWorkspace desk;
        const auto write = [&] { exportExperiment(findExperiment("table"), script, desk.workspace, folder / "out"); };
        write();
        const QString code = QString::fromStdString(folder.read("out/table.py"));
        QVERIFY(code.contains(R"(table = pd.read_csv("my parcels.csv")"));
        QCOMPARE(code.count(R"(.str.replace("kg", ""))"), 1);
        QCOMPARE(folder.read("out/my parcels.csv"), folder.read("my parcels.csv"));
        folder.write("out/my parcels.csv", "another");
        QCOMPARE(test::errorOf(write).value().className, "FileExistsError");
        QCOMPARE(folder.read("out/my parcels.csv"), "another");
    }

    void namesMayHoldCommas() {
        const std::vector<std::string> names{"size, in m\\", "b"};
        QCOMPARE(namesInSetting(settingOfNames(names)), names);
    }

    void refusesBadSettingsByName() {
        const std::string file = cleanTable();
        const std::pair<ExperimentSettings, const char*> cases[] = {
            {{{"file", (folder / "nowhere.csv").string()}}, "file"},
            {{{"target", "prize"}}, "target"},
            {{{"target", "district"}, {"task", "regress"}}, "target"},
            {{{"target", "id"}, {"task", "classify"}}, "target"},
            {{{"inputs", "area,price"}}, "inputs"},
            {{{"inputs", ","}}, "inputs"},
            {{{"predict", file}}, "predict"},
            {{{"file", file},
              {"predict", folder.write("words.csv", "id,weight,colour\n1,much,red\n2,little,red\n").string()}},
             "predict"},
            {{{"file", file}, {"predict", file}, {"output", file}}, "output"}};
        for (const auto& bad : cases) {
            QCOMPARE(test::errorOf([&] { prepare(bad.first); }).value().operation, bad.second);
        }
    }
};

TENSORDESK_TEST(TableExperimentTest)
#include "TableExperimentTest.moc"
