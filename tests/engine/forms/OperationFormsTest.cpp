#include "engine/forms/ResultSample.h"
#include "engine/forms/operations/Draft.h"
#include "engine/nn/Layers.h"
#include "engine/ops/Registry.h"
#include "engine/session/Workspace.h"
#include "tests/engine/session/RecordingWorkspace.h"
#include "tests/support/TestProgram.h"

using namespace td;
using namespace td::forms;

Q_DECLARE_METATYPE(td::Dialect)

namespace {

using TypedFields = std::map<std::string, std::string>;

// Between them they suit every operation.
constexpr const char* sampleOperands[] = {
    "[[0.1, 0.7, 0.4], [0.9, 0.3, 0.6]]",
    "[[4.0, 1.0], [1.0, 3.0]]",
    "[0.5, 0.25, 0.75]",
    "[2, 0, 1]",
    "[[True, False], [True, True]]",
    "[1+2j, 3-1j]",
    "[[[0.1, 0.2], [0.4, 0.3]], [[0.8, 0.5], [0.6, 0.7]]]",
};

// A workspace in which forms are filled in and tried out.
struct FormBench {
    explicit FormBench(const std::string& code = {}) { run(code); }

    void run(const std::string& code) {
        if (const Outcome outcome = workspace.run({code}); outcome.error) {
            qFatal("%s", outcome.error->what());
        }
    }

    const OperationForm& form(const std::string& name) const {
        return *std::ranges::find(all, name, &OperationForm::name);
    }

    OperationDraft draft(const std::string& name, const std::string& subject, const TypedFields& typed = {}) {
        return draftOperation(workspace, form(name), {subject, typed, "c", dialect, {}});
    }

    QString code(const std::string& name, const std::string& subject, const TypedFields& typed = {}) {
        const OperationDraft drafted = draft(name, subject, typed);
        return drafted.problem ? "refused: " + QString::fromStdString(drafted.problem->operation)
                               : drafted.code.c_str();
    }

    std::optional<Error> problemOf(const OperationDraft& drafted) {
        return drafted.problem ? drafted.problem
                               : test::errorOf([&] { sampleResult(workspace, drafted.code, drafted.resultName, 2); });
    }

    Workspace workspace;
    std::vector<OperationForm> all = operationForms(workspace.interpreter());
    Dialect dialect = Dialect::Torch;
};

// Every other value of each flag and choice.
std::vector<TypedFields> variationsOf(const Spelling& spelling) {
    std::vector<TypedFields> variations;
    for (const FormField& field : spelling.fields) {
        for (const std::string& value :
             field.kind == FieldKind::Flag ? std::vector<std::string>{"True", "False"} : field.choices) {
            if (value != field.declaredDefault) {
                variations.push_back({{field.name, value}});
            }
        }
    }
    return variations;
}

} // namespace

class OperationFormsTest : public QObject {
    Q_OBJECT

private slots:
    void everyFormYieldsCodeThatRuns_data() {
        QTest::addColumn<Dialect>("dialect");
        QTest::newRow("torch") << Dialect::Torch;
        QTest::newRow("tf") << Dialect::TensorFlow;
    }

    // FORMS_CODE_FILE names a file for the code, which tests/conformance/run_forms.py runs in the real frameworks.
    void everyFormYieldsCodeThatRuns() {
        QFETCH(Dialect, dialect);
        FormBench bench;
        bench.dialect = dialect;
        QCOMPARE(bench.all.size(), ops::operations().size() + nn::operations().size());
        std::map<std::pair<std::string, TypedFields>, QString> failures;
        for (const OperationForm& form : bench.all) {
            const Spelling& spelling = form.in(dialect);
            QVERIFY2(!spelling.pattern.empty() || !form.in(Dialect(1 - int(dialect))).pattern.empty(),
                     form.name.c_str());
            if (!spelling.pattern.empty()) {
                failures[{form.name, {}}];
                for (const TypedFields& typed : variationsOf(spelling)) {
                    failures[{form.name, typed}];
                }
            }
        }
        const auto cases = failures;
        QFile record(qEnvironmentVariable("FORMS_CODE_FILE"));
        const bool records = !record.fileName().isEmpty() && record.open(QIODevice::Append);
        for (const std::string operand : sampleOperands) {
            const std::string making =
                (dialect == Dialect::Torch ? "a = torch.tensor(" : "a = tf.Variable(") + operand + ")";
            bench.run(making);
            for (const auto& [call, unused] : cases) {
                const OperationDraft draft = bench.draft(call.first, "a", call.second);
                if (const auto problem = bench.problemOf(draft); !problem) {
                    failures.erase(call);
                    if (records) {
                        record.write((making + '\t' + draft.code + '\t' + draft.resultName + '\n').c_str());
                    }
                } else if (failures.contains(call) && failures[call].isEmpty()) {
                    failures[call] = QString("%1: %2").arg(draft.code.c_str(), problem->what());
                }
            }
        }
        for (const auto& [call, failure] : failures) {
            qWarning("%s: %s", call.first.c_str(), qUtf8Printable(failure));
        }
        QVERIFY(failures.empty());
    }

    void everyFieldReachesTheCode() {
        const FormBench bench;
        for (const OperationForm& form : bench.all) {
            for (const Spelling& spelling : form.spellings) {
                const QString pattern = spelling.pattern.c_str();
                for (const FormField& field : spelling.fields) {
                    QVERIFY2(pattern.isEmpty() || pattern.contains("{@") ||
                                 pattern.contains((field.name + "}").c_str()),
                             (form.name + "." + field.name).c_str());
                }
            }
        }
    }

    void writesIdiomaticCodeInTheOperandsDialect() {
        FormBench bench("b = torch.arange(3.)\nx = torch.ones(2, 3)\nt = tf.ones([2, 3])");
        QCOMPARE(bench.code("add", "x"), "c = x + b");
        QCOMPARE(bench.code("sum", "x"), "c = x.sum(dim=1)");
        QCOMPARE(bench.code("sum", "x", {{"dim", ""}}), "c = x.sum()");
        QCOMPARE(bench.code("sum", "x", {{"dim", "0, 1"}, {"keepdim", "True"}}), "c = x.sum(dim=(0, 1), keepdim=True)");
        QCOMPARE(bench.code("sum", "t"), "c = tf.reduce_sum(t, axis=1)");
        QCOMPARE(bench.code("msort", "x"), "c = torch.msort(x)");
        QCOMPARE(bench.code("msort", "t"), "c = tf.sort(t, axis=0)");
        QCOMPARE(bench.code("exp", "x"), "c = torch.exp(x)");
        QCOMPARE(bench.code("log", "t"), "c = tf.math.log(t)");
        QCOMPARE(bench.code("reshape", "x"), "c = x.reshape(3, 2)");
        QCOMPARE(bench.code("reshape", "t", {{"shape", "-1"}}), "c = tf.reshape(t, [-1])");
        QCOMPARE(bench.code("matmul", "x"), "c = x @ x.T");
        QCOMPARE(bench.code("cat", "t"), "c = tf.concat([t, t], axis=0)");
        QCOMPARE(bench.code("transpose", "t"), "c = tf.transpose(t, perm=[1, 0])");
        QCOMPARE(bench.code("zeros", "t"), "c = torch.zeros(2, 3)");
        QVERIFY(bench.draft("as_strided", "t").problem);
    }

    void takesNumbersListsArraysAndMembers() {
        FormBench bench(
            "x = torch.ones(3)\nt = tf.ones([3], tf.float64)\nn = np.ones(3)\nparts = x.split(1)\nrate = 0.5");
        QCOMPARE(bench.code("mul", "x", {{"other", " 2.50"}}), "c = x * 2.5");
        QCOMPARE(bench.code("mul", "x", {{"other", "rate"}}), "c = x * rate");
        QCOMPARE(bench.code("pow", "x", {{"input", "-2"}, {"other", "x"}}), "c = (-2) ** x");
        QCOMPARE(bench.code("pow", "x", {{"input", "2"}, {"other", "3"}}), "c = torch.tensor(2) ** 3");
        QCOMPARE(bench.code("maximum", "x", {{"other", "0"}}), "c = torch.maximum(x, torch.tensor(0.0))");
        QCOMPARE(bench.code("sub", "x", {{"input", "1"}, {"other", "t"}}), "c = 1 - t");
        QCOMPARE(bench.code("add", "t", {{"other", "1 2 3"}}),
                 "c = t + tf.constant([1.0, 2.0, 3.0], dtype=tf.float64)");
        QCOMPARE(bench.code("add", "t", {{"other", "n"}}), "c = t + tf.constant(n)");
        QCOMPARE(bench.code("neg", "n"), "c = -torch.tensor(n)");
        QCOMPARE(bench.code("copy_", "n"), "refused: input");
        QCOMPARE(bench.code("neg", "parts"), "c = -parts[0]");
        QCOMPARE(bench.code("stack", "parts"), "c = torch.stack(parts)");
    }

    void refusesWhatIsNoOperand() {
        FormBench bench("x = torch.ones(3)");
        for (const char* typed : {"", "y", "print(1)", "x; del x", "x[", "x]", "x\ndel x", "1 +"}) {
            QCOMPARE(bench.code("add", "x", {{"other", typed}}), "refused: other");
        }
        for (const char* typed : {"0]; y = x[0", "print(1)", "0 # ", "y := 1"}) {
            QCOMPARE(bench.code("index", "x", {{"indices", typed}}), "refused: indices");
        }
        QCOMPARE(bench.code("einsum", "x", {{"equation", "i\", x) #"}}), "refused: equation");
        QCOMPARE(bench.code("sum", "x", {{"dim", "one"}}), "refused: dim");
    }

    void copesWithOddOperands() {
        FormBench bench(
            "s = torch.tensor(1.)\ne = tf.zeros([0, 2])\nz = tf.constant(2)\nr = tf.ragged.constant([[1], []])\n"
            "words = 'no tensor'\nnothing = []");
        for (const OperationForm& form : bench.all) {
            for (const char* subject : {"s", "e", "z", "r", "words", "nothing", "gone", "", "[[1, 2], [3"}) {
                const OperationDraft draft = bench.draft(form.name, subject);
                const auto problem = bench.problemOf(draft);
                QVERIFY2(!problem || problem->className != "SyntaxError", draft.code.c_str());
            }
        }
    }

    void aPreviewGivesUpOnALargeResult() {
        FormBench bench("y = torch.ones(4000)\nx = torch.ones(4000, 1)");
        QVERIFY(sampleResult(bench.workspace, bench.draft("add", "x").code, "c", 1).isTooLarge);
        QVERIFY(!sampleResult(bench.workspace, bench.draft("expand", "x", {{"size", "4000, 4000"}}).code, "c", 1)
                     .isTooLarge);
        QCOMPARE(bench.problemOf(bench.draft("zeros", "", {{"size", "9000000, 9000000"}}))->className, "MemoryError");
    }

    void aPreviewUsesUpNoRandomNumbers() {
        FormBench bench;
        const OperationDraft draft = bench.draft("rand", "");
        const double previewed = sampleResult(bench.workspace, draft.code, "c", 1).corner.cells.at(0).toDouble();
        QVERIFY(bench.workspace.variables().empty());
        bench.run(draft.code);
        QCOMPARE(bench.workspace.tensor("c").atFlat(0).toDouble(), previewed);
    }
};

TENSORDESK_TEST(OperationFormsTest)
#include "OperationFormsTest.moc"
