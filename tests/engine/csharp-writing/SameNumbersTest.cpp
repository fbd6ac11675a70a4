#include "engine/base/TextPieces.h"
#include "engine/forms/FormLanguage.h"
#include "engine/forms/GraphCode.h"
#include "engine/forms/LayerStack.h"
#include "engine/forms/NewTensor.h"
#include "engine/forms/VariableAsCode.h"
#include "engine/forms/VariableCode.h"
#include "engine/forms/operations/Draft.h"
#include "engine/lessons/CSharpLesson.h"
#include "engine/session/Failures.h"
#include "engine/training/experiments/RunScript.h"
#include "tests/engine/csharp-writing/Twins.h"
#include "tests/support/ScratchFolder.h"

#include <QJsonDocument>
#include <QJsonObject>
#include <QRegularExpression>

#include <set>

using namespace td;

// Forms that are filled in, and run in both languages.
struct FormTwins : test::Twins {
    // Whether it has a C# form. Earlier code that it needs is `making`.
    bool tryForm(const std::string& code, const std::string& making = {}) {
        const forms::ShownCode shown = forms::inLanguage(code, CodeLanguage::CSharp, csharp.workspace.variables());
        if (shown.language == CodeLanguage::Python) {
            return false;
        }
        if (const std::string difference = run(code, shown.code); !difference.empty()) {
            qWarning("%s", difference.c_str());
            ++faults;
            seed();
        }
        if (recorded.insert(shown.code).second) {
            csharp::JoinedProgram program;
            program.addPython(making, false);
            program.addCSharp(shown.code);
            test::recordCSharp("form", program.text("A form"));
        }
        return true;
    }

    std::set<std::string> recorded;
    int faults = 0;
};

namespace {

QString listOf(const std::set<std::string>& names) {
    return QString::fromStdString(joined({names.begin(), names.end()}, " "));
}

} // namespace

class SameNumbersTest : public QObject {
    Q_OBJECT

private slots:
    void everyOperation() {
        FormTwins twins;
        const std::vector<forms::OperationForm> all = forms::operationForms(twins.python.workspace.interpreter());
        std::set<std::string> lacking;
        for (const std::string operand : {"[[0.1, 0.7, 0.4], [0.9, 0.3, 0.6]]", "[[4.0, 1.0], [1.0, 3.0]]",
                                          "[0.5, 0.25, 0.75]", "[2, 0, 1]", "[[True, False], [True, True]]",
                                          "[1+2j, 3-1j]", "[[[0.1, 0.2], [0.4, 0.3]], [[0.8, 0.5], [0.6, 0.7]]]"}) {
            const std::string making = "a = torch.tensor(" + operand + ")";
            for (const forms::OperationForm& form : all) {
                std::vector<std::map<std::string, std::string>> variations(1);
                for (const forms::FormField& field : form.in(Dialect::Torch).fields) {
                    for (const std::string& value : field.kind == forms::FieldKind::Flag
                                                        ? std::vector<std::string>{"True", "False"}
                                                        : field.choices) {
                        variations.push_back({{field.name, value}});
                    }
                }
                for (const auto& typed : variations) {
                    twins.python.type(making + "\nc = None");
                    twins.csharp.type(making + "\nc = None");
                    const Workspace& workspace = twins.python.workspace;
                    const forms::OperationDraft draft =
                        draftOperation(workspace, form, {"a", typed, "c", Dialect::Torch, {}});
                    if (!draft.problem && !failureOf([&] { workspace.tryOut(draft.code, [] {}); }) &&
                        !twins.tryForm(draft.code, making)) {
                        lacking.insert(form.name);
                    }
                }
            }
        }
        QCOMPARE(twins.faults, 0);
        QCOMPARE(listOf(lacking), "clamp_max clamp_min embedding gelu median nansum"); // as docs/csharp.md lists them
    }

    void everyWayToMakeATensor() {
        FormTwins twins;
        const std::string making = "t = torch.ones(4, 2)";
        QVERIFY(twins.tryForm(making));
        std::set<std::string> lacking;
        for (const forms::Recipe& recipe : forms::recipes()) {
            for (const std::optional<DType> dtype :
                 {std::optional<DType>(), {DType::Float64}, {DType::UInt8}, {DType::Float16}, {DType::Complex128}}) {
                for (const char* shape : {"2, 3", "()", "1, 2, 1, 2, 2"}) {
                    const forms::TensorOrder order{
                        recipe.name, Dialect::Torch,         "out", {{"like", "t"}, {"shape", shape}}, dtype,
                        "5",         dtype == DType::Float64};
                    std::string code;
                    const bool fails = failureOf([&] {
                                           code = writeTensorCode(order, twins.python.workspace.variables()).code;
                                           twins.python.workspace.tryOut(code, [] {});
                                       }).has_value();
                    if (!fails && !twins.tryForm(code, making)) {
                        lacking.insert(recipe.name);
                    }
                }
            }
        }
        QCOMPARE(twins.faults, 0);
        QCOMPARE(listOf(lacking), "ragged sparse string"); // TensorFlow's
    }

    void theOtherForms() {
        FormTwins twins;
        const std::string making = "w = torch.tensor([[0.1, float('nan')], [-1e30, 4]], requires_grad=True)";
        QVERIFY(twins.tryForm(making));
        const auto variables = twins.python.workspace.variables();
        QVERIFY(twins.tryForm(forms::writeDuplicateCode(variables.at(0), variables), making));
        QVERIFY(twins.tryForm(forms::variableAsCode(twins.python.workspace, "w")));
        QVERIFY(twins.tryForm(
            "with torch.no_grad():\n    w[0, 0:2] = torch.tensor([5.0, 6.5], dtype=w.dtype)\n    w[1, 1] = 0.1",
            making));
        QVERIFY(twins.tryForm(forms::writeCastCode(variables.at(0), DType::Float64, variables), making));
        forms::LayerStack stack{{1, 28, 28}};
        using enum forms::LayerKind;
        for (const forms::LayerKind kind : {Convolution, BatchNorm, ReLU, MaxPool, Convolution, Tanh, AveragePool,
                                            Dropout, GlobalAverage, Linear, BatchNorm, Sigmoid}) {
            stack.insert(stack.layers.size(), kind);
        }
        stack.layers[0].settings["padded"] = 1;
        stack.layers[4].settings["stride"] = 2;
        QVERIFY(twins.tryForm(forms::writeStackCode(stack, "net", Dialect::Torch, false)));
        QCOMPARE(twins.python.show("print(net)"), twins.csharp.show("print(net)"));
        for (const char* draw :
             {"torch.randint(1, 7, (50,))", "torch.empty(50).uniform_(-1, 2.5)", "torch.normal(3, 0.5, size=(50,))"}) {
            QVERIFY(twins.tryForm(std::string("torch.manual_seed(3)\nsample = ") + draw));
        }
        QCOMPARE(twins.faults, 0);
    }

    void everyStepOfAGraph() {
        for (const forms::GraphOperation& operation : forms::graphOperations()) {
            for (const DType dtype : {DType::Float32, DType::Float64}) {
                const bool takesTwo = operation.second == forms::GraphOperation::Second::Operand;
                forms::GraphOrder order{dtype,
                                        {{"x", "None, 2", "1 2; 3 5"}, {"k", "()", "3"}},
                                        {{"y", "multiply", "x", "0.5"},
                                         {"u", "add", "y", "k"},
                                         {"z", operation.name, "u", takesTwo ? "x" : "1"}},
                                        "result"};
                test::Twins twins;
                for (const bool isBuilt : {false, true}) {
                    const forms::GraphCode code = writeGraphCode(order);
                    const std::string python = (isBuilt ? "" : code.building) + code.running;
                    const forms::ShownCode shown =
                        forms::inLanguage(python, CodeLanguage::CSharp, twins.csharp.workspace.variables());
                    QVERIFY2(shown.language == CodeLanguage::CSharp, shown.whyPython.worded().c_str());
                    twins.python.type(python);
                    const Outcome outcome =
                        twins.csharp.workspace.run({.code = shown.code, .language = shown.language});
                    QVERIFY2(!outcome.error, (shown.code + (outcome.error ? outcome.error->what() : "")).c_str());
                    const char* look = "print(np.array(result).tolist())";
                    QCOMPARE(twins.csharp.show(look), twins.python.show(look));
                    test::recordCSharp("graph", csharp::asProgram(shown.code));
                    order.inputs[0].values = "2 0; 7 1";
                }
            }
        }
    }

    void everyLesson() {
        std::set<std::string> lacking;
        int faults = 0;
        for (const Lesson& lesson : builtInCourse().lessons) {
            const Lesson shown = inCSharp(lesson);
            for (std::size_t step = 0; step < lesson.steps.size() && lesson.hasCSharp; ++step) {
                for (BlockPlace place{step, 0}; place.block < lesson.steps[step].blocks.size(); ++place.block) {
                    const LessonBlock& block = shown.at(place);
                    if (!block.whyPython.empty()) {
                        lacking.insert(fmt::format("{}.{}", lesson.number, step + 1));
                    }
                    if (block.kind == LessonBlock::Kind::Prose || block.language == CodeLanguage::Python) {
                        continue;
                    }
                    const auto codeOf = [](const LessonBlock& of) {
                        return of.text + of.task.part("code", Dialect::Torch) +
                               of.task.part("solution", Dialect::Torch);
                    };
                    test::Twins twins;
                    csharp::JoinedProgram program;
                    std::string difference;
                    for (const BlockPlace earlier : lesson.groundwork(place, Dialect::Torch)) {
                        difference +=
                            twins.run(lesson.at(earlier).text, shown.at(earlier).text, shown.at(earlier).language);
                        program.addPython(lesson.at(earlier).text, false);
                    }
                    const std::string given = lesson.at(place).task.part("given", Dialect::Torch);
                    difference += twins.run(given, given, CodeLanguage::Python);
                    if (block.fails) {
                        QVERIFY(twins.csharp.workspace.run({.code = block.text, .language = block.language}).error);
                        continue;
                    }
                    difference += twins.run(codeOf(lesson.at(place)), codeOf(block));
                    // What is shown as given draws other numbers, but must run too.
                    const std::string shownGiven = block.task.part("given", Dialect::Torch);
                    for (const std::string& code : {shownGiven, codeOf(block)}) {
                        const auto error =
                            shownGiven.empty()
                                ? std::nullopt
                                : twins.csharp.workspace
                                      .run({.code = code, .origin = Origin::Lesson, .language = block.language})
                                      .error;
                        difference += error ? wordError(*error) : "";
                        program.addCSharp(code);
                    }
                    test::recordCSharp(lesson.id, program.text(lesson.steps[step].title));
                    if (!difference.empty()) {
                        qWarning("%s, step %zu: %s", lesson.id.c_str(), step + 1, difference.c_str());
                        ++faults;
                    }
                }
            }
        }
        QCOMPARE(faults, 0);
        QCOMPARE(listOf(lacking), "12.3 8.6 8.7"); // they are about NumPy's arrays
    }

    void everyExperiment_data() {
        QTest::addColumn<QString>("name");
        QTest::addColumn<QString>("settings");
        for (const char* settings : {"", "optimizer=adam criterion=squared scaling=standard",
                                     "optimizer=momentum start=1,2 own_x=1,2,4 own_y=2,3,9"}) {
            QTest::addRow("regression %s", settings) << "regression" << QString("steps=30 ") + settings;
        }
        for (const char* settings : {"k=1", "k=5 distance=l2"}) {
            QTest::addRow("neighbours %s", settings) << "nearest-neighbour" << QString("train=300 test=40 ") + settings;
        }
        for (const char* settings :
             {"hidden=16", "model=linear optimizer=sgd init=zeros", "model=cnn norm=batch init=he dropout=0.2",
              "hidden=8 layers=2 activation=tanh init=xavier optimizer=momentum validation=500 decay=0.01"}) {
            QTest::addRow("network %s", settings) << "digits-network" << QString("epochs=1 batch=500 ") + settings;
        }
        for (const char* settings :
             {"", "points=circles hidden= features=x1x1,x2x2 optimizer=sgd", "points=spiral classes=3 dropout=0.2",
              "points=xor activation=relu optimizer=momentum", "points=blobs classes=4 activation=linear", "points=own",
              "points=curve features=x1,x2,sin_x1", "points=table own_x=1,2,3,4,5.5 own_y=2,4,6,9,1e20",
              "points=own own_x=1,2,3,4,5 own_y=0.5,1,0,2,1 own_class=0,1,0,1,1 own_removed=1"}) {
            QTest::addRow("playground %s", settings) << "playground" << QString("steps=20 ") + settings;
        }
        for (const char* settings : {"", "target=district layers=2", "inputs=area layers=0",
                                     "inputs=district,rooms categories=rooms activation=tanh"}) {
            QTest::addRow("table %s", settings) << "table" << QString("steps=20 ") + settings;
        }
    }

    void everyExperiment() {
        QFETCH(QString, name);
        QFETCH(QString, settings);
        ExperimentSettings typed;
        for (const QString& setting : settings.split(' ', Qt::SkipEmptyParts)) {
            typed[setting.section('=', 0, 0).toStdString()] = setting.section('=', 1).toStdString();
        }
        test::Twins twins;
        const Submission python = prepareExperiment(findExperiment(name.toStdString()), Dialect::Torch, typed,
                                                    twins.python.workspace.dataSummary());
        std::string written;
        const auto refusal = failureOf([&] { written = inCSharp(python).code; });
        QVERIFY2(!refusal, refusal ? wordError(*refusal).c_str() : "");
        test::recordCSharp(name.toStdString(), written);
        QVERIFY(!twins.python.workspace.run(python).error);
        const auto error = twins.csharp.workspace.run(inCSharp(python)).error;
        QVERIFY2(!error, error ? wordError(*error).c_str() : "");
        const auto resultOf = [](const std::string& output) {
            return QJsonDocument::fromJson(QByteArray::fromStdString(output.substr(output.rfind('{')))).object();
        };
        QVERIFY(resultOf(twins.python.output).size() >= 2);
        QCOMPARE(resultOf(twins.csharp.output), resultOf(twins.python.output));
        QCOMPARE(twins.differenceIn(name == "nearest-neighbour"               ? "matches"
                                    : name == "playground" || name == "table" ? "network"
                                                                              : "loss_history"),
                 "");
    }

    void changesDuringARunAreRepeated() {
        const ExperimentSettings moved{{"own_x", "1,2,3.5,4,5"},
                                       {"own_y", "0,1,0,2,1"},
                                       {"own_class", "0,1,0,1,1"},
                                       {"own_removed", "1"},
                                       {"rate", "0.5"}};
        for (const auto& [name, changed] : {std::pair{"playground", moved}, {"table", {{"rate", "0.5"}}}}) {
            RunRecipe recipe =
                prepareExperiment(findExperiment(name), Dialect::Torch, {{"steps", "8"}}, {}).plan.recipe;
            recipe.changes.push_back({4, changed});
            const Submission python = scriptOfRun(recipe, {});
            test::Twins twins;
            test::recordCSharp(name, inCSharp(python).code);
            QVERIFY(!twins.python.workspace.run(python).error);
            const auto error = twins.csharp.workspace.run(inCSharp(python)).error;
            QVERIFY2(!error, error ? wordError(*error).c_str() : "");
            QCOMPARE(twins.differenceIn("network"), "");
        }
    }

    void wordsAreNumberedInPythonsOrder() {
        test::ScratchFolder folder;
        std::string text = "size,mood\n";
        for (int row = 0; row < 20; ++row) {
            text += fmt::format("{}.5,{}\n", row * 7 % 11, row % 3 == 0 ? "😀" : "（好）");
        }
        const Submission python =
            prepareExperiment(findExperiment("table"), Dialect::Torch,
                              {{"file", folder.write("moods.csv", text).string()}, {"steps", "2"}}, {});
        test::Twins twins;
        QVERIFY(!twins.python.workspace.run(python).error);
        QVERIFY(!twins.csharp.workspace.run(inCSharp(python)).error);
        QCOMPARE(twins.differenceIn("y"), "");
    }

    void anUntidyTableIsReadAndExported() {
        test::ScratchFolder folder;
        std::string text = "Parcels of May\r\n\r\n\xD6\xD8\xC1\xBF;size;code;kind\r\n"; // GB18030
        for (int row = 1; row <= 40; ++row) {
            text +=
                fmt::format("{};{},25;{}{};{}\r\n", row % 9 == 0 ? "?" : fmt::format("{},5 kg", row * 7 % 23), row % 5,
                            row % 3, row % 2 == 0 ? ".0" : "", row * 7 % 23 > 11 ? "\"heavy, \"\"very\"\"\"" : "None");
        }
        const ExperimentSettings settings{
            {"file", folder.write("my parcels.csv", text).string()},
            {"categories", "code"},
            {"predict", folder.write("new.csv", "code,重量,size\n1,20,2\n7,,0.5\n").string()},
            {"output", (folder / "out.csv").string()},
            {"steps", "30"}};
        const Submission python = prepareExperiment(findExperiment("table"), Dialect::Torch, settings, {});
        test::Twins twins;
        QVERIFY(!twins.python.workspace.run(python).error);
        const QString predicted = QString::fromStdString(folder.read("out.csv"));
        std::filesystem::remove(folder / "out.csv");
        const auto error = twins.csharp.workspace.run(inCSharp(python)).error;
        QVERIFY2(!error, error ? wordError(*error).c_str() : "");
        QCOMPARE(twins.differenceIn("x") + twins.differenceIn("network"), "");
        const QRegularExpression lastDigits(R"((\.\d{9})\d+)");
        QCOMPARE(QString::fromStdString(folder.read("out.csv")).replace(lastDigits, "\\1"),
                 QString(predicted).replace(lastDigits, "\\1"));

        exportExperiment(findExperiment("table"), inCSharp(python), twins.csharp.workspace, folder / "app");
        const QDir project(QString::fromStdString((folder / "app").string()));
        QCOMPARE(
            project.entryList(QDir::Files, QDir::Name),
            (QStringList{"NumPyRandom.cs", "TableFile.cs", "my parcels.csv", "new.csv", "table.cs", "table.csproj"}));
        const QString program = QString::fromStdString(folder.read("app/table.cs"));
        test::recordCSharp("table", program.toStdString());
        QVERIFY(program.contains("\"my parcels.csv\"") && program.contains("\"new.csv\"") &&
                program.contains("\"out.csv\""));
    }
};

TENSORDESK_TEST(SameNumbersTest)
#include "SameNumbersTest.moc"
