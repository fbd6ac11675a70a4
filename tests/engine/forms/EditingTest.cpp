#include "engine/forms/NewTensor.h"
#include "engine/forms/Spreadsheet.h"
#include "engine/forms/VariableCode.h"
#include "engine/ops/creation/Unwritten.h"
#include "engine/session/Workspace.h"
#include "engine/views/inspect/Members.h"
#include "tests/support/TestProgram.h"

using namespace td;
using namespace td::forms;

class EditingTest : public QObject {
    Q_OBJECT

    static void run(Workspace& workspace, const std::string& code) {
        if (const Outcome outcome = workspace.run({code, Origin::Form}); outcome.error) {
            qFatal("%s: %s", code.c_str(), outcome.error->what());
        }
    }

    static QString sheet(Workspace& workspace, const std::string& name) {
        return QString::fromStdString(sheetOf(workspace, name)).replace('\t', ' ').replace('\n', '|');
    }

private slots:
    void pastesIntoEachKindOfTensor_data() {
        QTest::addColumn<QString>("making");
        for (const char* making :
             {"a = torch.zeros(2, 2, 3)", "a = torch.zeros(2, 2, 3, dtype=torch.float64, requires_grad=True)",
              "a = np.zeros((2, 2, 3))", "a = tf.zeros([2, 2, 3])",
              "a = tf.Variable(tf.zeros([2, 2, 3], tf.float64))"}) {
            QTest::newRow(making) << making;
        }
    }

    void pastesIntoEachKindOfTensor() {
        QFETCH(QString, making);
        Workspace workspace;
        run(workspace, making.toStdString());
        const auto edit = [&](const CellBlock& block, const char* typed) {
            run(workspace, writeCellEdit(workspace.variable("a"), block, typed, false, "b").code);
        };
        edit({{1, 2, {0, 0, 0}}, {0, 1}, {1, 1}}, "1\t2\r\n3\t0.1\r\n");
        edit({{2, 1, {1, 0, 0}}, {0, 1}, {0, 1}}, "5\t6\n7\t8\n");
        edit({{1, 2, {1, 0, 0}}, {0, 2}, {2, 1}}, "nan");
        QCOMPARE(sheet(workspace, "a"), "0.0 1.0 2.0|0.0 3.0 0.1|5.0 7.0 nan|6.0 8.0 nan|");
    }

    void refusesWhatTheTensorCannotHold() {
        Workspace workspace;
        run(workspace, "a = torch.zeros(2, dtype=torch.uint8)\nm = a > 0\nf = a * 0.5");
        const auto codeOf = [&](const char* name, const char* typed) -> QString {
            std::string code = "refused";
            test::errorOf([&] {
                code = writeCellEdit(workspace.variable(name), {{-1, 0, {0}}, {0, 1}, {1, 1}}, typed, false, "b").code;
            });
            return code.c_str();
        };
        for (const char* typed : {"2.5", "256", "-1", "nan", "1j", "1\t2", "x", ""}) {
            QCOMPARE(codeOf("a", typed), "refused");
        }
        QCOMPARE(codeOf("a", "255.0"), "a[1] = 255");
        QCOMPARE(codeOf("m", "1"), "m[1] = True");
        QCOMPARE(codeOf("m", "2"), "refused");
        QCOMPARE(codeOf("f", "1j"), "refused");
    }

    void textsSurviveASpreadsheet() {
        Workspace workspace;
        run(workspace, "s = tf.constant([['=1+1', 'a\\tb'], ['say \"hi\"', \"'-\"]])\nt = tf.fill([2, 2], '')");
        const std::string copied = sheetOf(workspace, "s");
        QCOMPARE(copied, "'=1+1\t\"a\tb\"\n\"say \"\"hi\"\"\"\t''-\n");
        run(workspace,
            writeCellEdit(workspace.variable("t"), {{0, 1, {0, 0}}, {0, 1}, {0, 1}}, copied, false, "b").code);
        QCOMPARE(workspace.printed("t"), workspace.printed("s"));
    }

    void duplicatesAndCastsKeepWhatIsTrainable() {
        Workspace workspace;
        run(workspace, "w = torch.ones(2, requires_grad=True)\nv = tf.Variable([1.0, 1.0])\nn = np.ones(2)");
        for (const std::string name : {"w", "v", "n"}) {
            run(workspace, writeDuplicateCode(workspace.variable(name), workspace.variables()));
            run(workspace, writeCastCode(workspace.variable(name + "_copy"), DType::Float16, workspace.variables()));
            QCOMPARE(workspace.variable(name + "_copy").dtype, "float16");
            QCOMPARE(workspace.variable(name + "_copy").trainable, name != "n");
            run(workspace, writeCastCode(workspace.variable(name), DType::Bool, workspace.variables()));
            QCOMPARE(sheet(workspace, name), "True True|");
        }
    }

    void namesTheMembersOfContainers() {
        Workspace workspace;
        run(workspace, "d = {'best': torch.ones(3).sort(), 7: [np.ones(1)], (1, 2): 0}");
        QStringList names;
        for (const inspect::Member& member : inspect::membersAround(workspace, "d['best'].values")) {
            names << QString::number(member.depth) + member.summary.name.c_str();
        }
        QCOMPARE(names.join(' '), "1d['best'] 2d['best'].values 2d['best'].indices 1d[7]");
    }

    void makesSpecialTensors() {
        Workspace workspace;
        const auto made = [&](const char* recipe, const std::map<std::string, std::string>& fields) {
            run(workspace, writeTensorCode({recipe, Dialect::Torch, "a", fields}, {}).code);
            return sheet(workspace, "a");
        };
        QCOMPARE(made("bool", {{"truths", "1 FALSE"}}), "True False|");
        QCOMPARE(made("complex", {{"real", "1 -2.5"}, {"imaginary", "-1"}}), "1.0-1.0j -2.5-1.0j|");
        QCOMPARE(made("string", {{"texts", "it's, \\\n\"), 张"}}), "it's \\|\"\"\")\" 张|");
        QCOMPARE(made("ragged", {{"lines", "1 2\n\n3\n"}}), "1 2| |3 |");
        QCOMPARE(made("sparse", {{"entries", "1 2 7\n0, 0: 5"}}), "5 0 0|0 0 7|");
        QCOMPARE(workspace.printed("tf.sparse.to_dense(a).numpy().tolist()"), "[[5, 0, 0], [0, 0, 7]]");
        for (const char* entries : {"2 0 1", "0 1", "0 0 1\n0 0 2", ""}) {
            QVERIFY(test::errorOf([&] { made("sparse", {{"entries", entries}}); }));
        }
    }

    void unwrittenCellsFollowWritesViewsAndUndo() {
        Workspace workspace;
        const auto count = [&](const char* name) { return ops::unwrittenCount(workspace.tensor(name)); };
        run(workspace, "e = torch.empty(3, 4)\ncolumn = e.T[1]");
        const std::pair<const char*, std::int64_t> steps[] = {{"e[0] = 1", 8},
                                                              {"column.fill_(2)", 6},
                                                              {"e[[1, 2], [0, 3]] = 0", 4},
                                                              {"e[2, :3].uniform_()", 2},
                                                              {"e[e == 0] = 3", 0}};
        std::vector<std::int64_t> counts{12};
        for (const auto& [code, left] : steps) {
            run(workspace, code);
            QCOMPARE(count("e"), left);
            counts.push_back(left);
        }
        for (counts.pop_back(); !counts.empty(); counts.pop_back()) {
            workspace.undo();
            QCOMPARE(count("e"), counts.back());
        }
        workspace.redo();
        QCOMPARE(count("column"), 2);
        QVERIFY(workspace.run({"e[1] = 1; 1 / 0", Origin::Form}).error);
        QCOMPARE(count("e"), 8);
    }
};

TENSORDESK_TEST(EditingTest)
#include "EditingTest.moc"
