#include "engine/forms/NewTensor.h"
#include "engine/forms/GraphCode.h"
#include "engine/forms/SpecialRecipes.h"
#include "engine/forms/TypedValues.h"
#include "tests/engine/session/RecordingWorkspace.h"
#include "tests/support/TestProgram.h"

#include <span>

using namespace td;
using namespace td::forms;

class NewTensorTest : public QObject {
    Q_OBJECT

    static QString codeOf(const TensorOrder& order) { return writeTensorCode(order, {}).code.c_str(); }

private slots:
    void readsValues_data() {
        QTest::addColumn<QString>("typed");
        QTest::addColumn<QString>("code");
        QTest::newRow("one number") << " 2.50 " << "2.5";
        QTest::newRow("a row") << "1, 2, 3," << "[1, 2, 3]";
        QTest::newRow("spreadsheet") << "1\t2.5\r\n-3\t1E3\r\n" << "[[1, 2.5], [-3, 1000.0]]";
        QTest::newRow("a column") << "1\n2\n" << "[[1], [2]]";
        QTest::newRow("semicolons") << "1 2; 3 4" << "[[1, 2], [3, 4]]";
        QTest::newRow("printed by NumPy") << "[[1. 2.]\n [3. 4.]]" << "[[1.0, 2.0], [3.0, 4.0]]";
        QTest::newRow("rank 3") << "[[[1], [2]], [[3], [4]]]" << "[[[1], [2]], [[3], [4]]]";
        QTest::newRow("no cells") << "[[], []]" << "[[], []]";
        QTest::newRow("leading zeros") << "007 +1" << "[7, 1]";
        QTest::newRow("truths") << "TRUE false" << "[True, False]";
        QTest::newRow("not finite") << "NaN -inf" << "[float('nan'), float('-inf')]";
        QTest::newRow("complex") << "1-2j 3j 1e-3+1e+2j" << "[1.0-2.0j, 0.0+3.0j, 0.001+100.0j]";
        QTest::newRow("full width") << "【1，−2】" << "[1, -2]";
    }

    void readsValues() {
        QFETCH(QString, typed);
        QTEST(QString::fromStdString(listCode(readValues(typed.toStdString()))), "code");
    }

    void refusesValues_data() {
        QTest::addColumn<QString>("typed");
        QTest::addColumn<QString>("cause");
        QTest::newRow("nothing") << " \n" << "Type some numbers";
        QTest::newRow("code") << "1]); print(2" << "is not a number";
        QTest::newRow("formula") << "=SUM(A1:A2)" << "is not a number";
        QTest::newRow("decimal comma") << "1,5\t2" << "“1,5” is not a number";
        QTest::newRow("short row") << "1 2\n3" << "Row 2 has 1 values, but row 1 has 2";
        QTest::newRow("empty cell") << "1\t\t3" << "empty cell";
        QTest::newRow("ragged") << "[[1, 2], [3]]" << "equally long";
        QTest::newRow("number beside a list") << "[1, [2]]" << "same number of brackets";
        QTest::newRow("list beside a number") << "[[2], 1]" << "same number of brackets";
        QTest::newRow("deeper than an empty list") << "[[], [[]]]" << "same number of brackets";
        QTest::newRow("unclosed") << "[[1]" << "missing";
        QTest::newRow("overclosed") << "[1]]" << "too many";
        QTest::newRow("two lists") << "[1] [2]" << "one pair of brackets";
        QTest::newRow("deep") << QString(100'000, '[') << "nested";
    }

    void refusesValues() {
        QFETCH(QString, typed);
        QFETCH(QString, cause);
        const auto error = test::errorOf([&] { readValues(typed.toStdString()); });
        QVERIFY(error);
        QVERIFY2(QString(error->what()).contains(cause), error->what());
    }

    void spellsEachDialect() {
        TensorOrder order{"randint", Dialect::Torch, "dice", {{"shape", "5"}, {"from", "1"}, {"below", "7"}}, {}, "3"};
        QCOMPARE(codeOf(order), "torch.manual_seed(3)\ndice = torch.randint(1, 7, (5,))");
        order.dialect = Dialect::TensorFlow;
        QCOMPARE(codeOf(order),
                 "tf.random.set_seed(3)\ndice = tf.random.uniform([5], minval=1, maxval=7, dtype=tf.int32)");
        order = {"zeros", Dialect::Torch, "w", {{"shape", "2 × 3"}}, DType::Float64, "3", true};
        QCOMPARE(codeOf(order), "w = torch.zeros(2, 3, dtype=torch.float64, requires_grad=True)");
        order.dialect = Dialect::TensorFlow;
        QCOMPARE(codeOf(order), "w = tf.Variable(tf.zeros([2, 3], dtype=tf.float64))");
        QCOMPARE(codeOf({"ones", Dialect::Torch, "one", {{"shape", "()"}}}), "one = torch.ones(())");
    }

    void blamesTheFieldAtFault() {
        const auto fieldOf = [](const TensorOrder& order) {
            return test::errorOf([&] { codeOf(order); }).value().operation;
        };
        QCOMPARE(fieldOf({"zeros", Dialect::Torch, "a = 1; b"}), "name");
        QCOMPARE(fieldOf({"zeros", Dialect::Torch, "torch"}), "name");
        QCOMPARE(fieldOf({"zeros", Dialect::Torch, "lambda"}), "name");
        QCOMPARE(fieldOf({"zeros", Dialect::Torch, "a", {{"shape", "2, -1"}}}), "shape");
        QCOMPARE(fieldOf({"zeros", Dialect::Torch, "a", {{"shape", "9999999 9999999 9999999"}}}), "shape");
        QCOMPARE(fieldOf({"rand", Dialect::Torch, "a", {}, {}, "1.5"}), "seed");
        QCOMPARE(fieldOf({"arange", Dialect::Torch, "a", {{"step", "0"}}}), "step");
        QCOMPARE(fieldOf({"arange", Dialect::Torch, "a", {{"stop", "inf"}}}), "stop");
        QCOMPARE(fieldOf({"uniform", Dialect::Torch, "a", {{"low", "1"}}}), "high");
        QCOMPARE(fieldOf({"normal", Dialect::Torch, "a", {{"std", "-1"}}}), "std");
        QCOMPARE(fieldOf({"ones_like", Dialect::Torch, "a", {{"like", "print(1)"}}}), "like");
    }

    void everyRecipeRunsInBothDialects() {
        test::RecordingWorkspace session;
        session.type("forTorch = torch.ones(4, 2)\nforTf = tf.ones([4, 2])\nfirst = tf.ones_initializer()");
        // EditingTest makes the special ones.
        for (const Recipe& recipe : std::span(recipes()).first(recipes().size() - specialRecipes().size())) {
            for (const bool isTorch : {recipe.name != "draw", false}) {
                for (const bool isPlain : {true, false}) {
                    TensorOrder order{recipe.name, isTorch ? Dialect::Torch : Dialect::TensorFlow, "made"};
                    order.fields["like"] = isTorch ? "forTorch" : "forTf";
                    order.fields["initializer"] = "first";
                    order.trainable = !isPlain && recipe.name != "randint";
                    if (!isPlain) {
                        order.dtype = order.trainable ? DType::Float64 : DType::Int64;
                    }
                    const TensorCode written = writeTensorCode(order, session.workspace.variables());
                    const Outcome outcome = session.workspace.run({written.code, Origin::Form});
                    QVERIFY2(!outcome.error,
                             (written.code + ": " + (outcome.error ? outcome.error->what() : "")).c_str());
                    const VariableSummary made = session.workspace.variable("made");
                    QCOMPARE(made.kind, isTorch ? VariableKind::TorchTensor : VariableKind::TensorFlowTensor);
                    QCOMPARE(std::accumulate(made.shape.begin(), made.shape.end(), 1.0, std::multiplies()),
                             written.elementCount);
                    QCOMPARE(made.trainable, order.trainable);
                    QVERIFY(isPlain || made.dtype == nameOf(*order.dtype));
                }
            }
        }
    }

    void makesAnInitializerAndDrawsFromIt() {
        test::RecordingWorkspace session;
        const auto make = [&](const TensorOrder& order) {
            const std::string code = writeTensorCode(order, session.workspace.variables()).code;
            session.type(code);
            return QString::fromStdString(code);
        };
        QCOMPARE(make({"normal_", Dialect::Torch, "w", {{"shape", "2"}, {"spread", "1"}}, {}, "0"}),
                 "torch.manual_seed(0)\nw = torch.nn.init.normal_(torch.empty(2), mean=0.0, std=1.0)");
        QCOMPARE(session.show("print(w)"), "tensor([ 1.5410, -0.2934])\n"); // PyTorch's first two from seed 0
        QCOMPARE(make({"uniform_", Dialect::TensorFlow, "u", {{"least", "2"}, {"bound", "3"}}}),
                 "initializer = tf.random_uniform_initializer(minval=2.0, maxval=3.0)\nu = initializer([2, 3])");
        QCOMPARE(make({"draw", Dialect::Torch, "v", {{"initializer", "initializer"}, {"shape", "500"}}}),
                 "v = initializer([500])");
        QCOMPARE(session.show("print(2 <= float(tf.reduce_min(v)) < 2.1, 2.9 < float(tf.reduce_max(v)) < 3)"),
                 "True True\n");
        QCOMPARE(
            make({"xavier_uniform_", Dialect::TensorFlow, "h", {{"rule", "He normal"}}, {}, "4"}),
            "tf.random.set_seed(4)\ninitializer2 = tf.keras.initializers.HeNormal(seed=4)\nh = initializer2([2, 3])");
        QCOMPARE(test::errorOf([&] { make({"draw", Dialect::Torch, "v", {{"initializer", "w"}}}); })->operation,
                 "initializer");
        QCOMPARE(test::errorOf([&] { make({"xavier_uniform_", Dialect::Torch, "v", {{"shape", "5"}}}); })->operation,
                 "shape");
    }

    void buildsAGraphAndFeedsIt() {
        test::RecordingWorkspace session;
        GraphOrder order{DType::Float32,
                         {{"known", "?, 2", "0 0; 5 5; 9 1"}, {"asked", "2", "4, 6"}},
                         {{"gaps", "subtract", "known", "asked"},
                          {"sizes", "abs", "gaps"},
                          {"far", "reduce_sum", "sizes", "1"},
                          {"half", "multiply", "far", "0.5"}},
                         "result"};
        const GraphCode code = writeGraphCode(order);
        QCOMPARE(session.show(code.building + code.running + "\nprint(result)"), "[5. 1. 5.]\n");
        order.inputs[1].values = "0 0";
        QCOMPARE(writeGraphCode(order).building, code.building);
        QCOMPARE(session.show(writeGraphCode(order).running + "\nprint(result)"), "[0. 5. 5.]\n");

        const auto fieldOf = [&](const std::function<void(GraphOrder&)>& spoil) {
            GraphOrder spoilt = order;
            spoil(spoilt);
            return test::errorOf([&] { writeGraphCode(spoilt); }).value().operation;
        };
        QCOMPARE(fieldOf([](GraphOrder& bad) { bad.inputs[1].values = "1 2 3"; }), "input1.values");
        QCOMPARE(fieldOf([](GraphOrder& bad) { bad.inputs[0].shape = "print(1)"; }), "input0.shape");
        QCOMPARE(fieldOf([](GraphOrder& bad) { bad.inputs[0].name = "session"; }), "input0.name");
        QCOMPARE(fieldOf([](GraphOrder& bad) { bad.steps[0].first = "far"; }), "step0.first");
        QCOMPARE(fieldOf([](GraphOrder& bad) { bad.dtype = DType::Int32; }), "step3.second");
        QCOMPARE(fieldOf([](GraphOrder& bad) { bad.resultName = "far"; }), "result");
    }

    void aLikeFormFollowsItsOperandsDialect() {
        const std::vector<VariableSummary> variables = {{"a", VariableKind::TensorFlowTensor}, {"b"}};
        QCOMPARE(
            writeTensorCode({"zeros_like", Dialect::Torch, unusedName(variables), {{"like", "a"}}}, variables).code,
            "c = tf.zeros_like(a)");
    }

    void aLongTableTakesSeveralLines() {
        test::RecordingWorkspace session;
        const std::string table = QString("1 2 3 4 5\n").repeated(30).toStdString();
        const std::string code = writeTensorCode({"values", Dialect::Torch, "a", {{"values", table}}}, {}).code;
        QCOMPARE(std::count(code.begin(), code.end(), '\n'), 30);
        QCOMPARE(session.show(code + "\nprint(a.shape, a.sum().item())"), "torch.Size([30, 5]) 450\n");
    }
};

TENSORDESK_TEST(NewTensorTest)
#include "NewTensorTest.moc"
