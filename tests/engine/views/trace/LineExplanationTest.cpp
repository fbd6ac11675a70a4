#include "engine/views/trace/LineExplanation.h"
#include "engine/base/Memory.h"
#include "engine/session/Annotations.h"
#include "engine/views/trace/Tracer.h"
#include "tests/engine/session/RecordingWorkspace.h"
#include "tests/support/TestProgram.h"

using namespace td;
using namespace td::test;
using trace::CellIndex;

class LineExplanationTest : public QObject {
    Q_OBJECT

    std::unique_ptr<RecordingWorkspace> desk_;

    void type(const std::string& code) {
        const Outcome outcome = desk_->type(code);
        QVERIFY2(!outcome.error, outcome.error ? outcome.error->what() : "");
    }
    trace::LineExplanation explanation(const std::string& subject) {
        return trace::explainLine(desk_->workspace, subject);
    }
    trace::ExplainedStep ownStep(const std::string& subject) {
        const trace::LineExplanation told = explanation(subject);
        return told.steps.at(static_cast<std::size_t>(told.ownStep));
    }

    // A negative panel counts from the last. Windows start at the first cell and are at most 6 long.
    trace::LitCells point(const std::string& subject, int panel, const CellIndex& cell, std::optional<int> step = {}) {
        const trace::LineExplanation told = explanation(subject);
        trace::LitCellsQuery request{subject, told.line, step.value_or(told.ownStep)};
        for (const trace::Panel& each : told.steps.at(static_cast<std::size_t>(request.step)).panels) {
            CellIndex counts = each.shownShape;
            std::ranges::for_each(counts, [](std::int64_t& count) { count = std::min<std::int64_t>(count, 6); });
            request.windows.push_back({CellIndex(counts.size()), counts});
        }
        request.pointer = {panel < 0 ? panel + static_cast<int>(request.windows.size()) : panel, cell};
        request.followsPointer = true;
        return trace::lookAt(desk_->workspace, request);
    }

    std::string working(const std::string& subject, const CellIndex& cell, int panel = -1) {
        const trace::LitCells litCells = point(subject, panel, cell);
        return litCells.cell + " = " + litCells.withNames + " = " + litCells.withValues + " = " + litCells.value;
    }

    // '#' for a value that goes in, '?' for a cell that helps to choose.
    static std::string lights(const trace::LitCells& litCells) {
        std::string picture;
        for (const trace::LitPanel& panel : litCells.panels) {
            picture += picture.empty() ? "" : " ";
            for (const trace::Light light : panel.lights) {
                picture += ".?#"[static_cast<int>(light)];
            }
        }
        return picture;
    }

private slots:
    void init() {
        desk_ = std::make_unique<RecordingWorkspace>();
        trace::Tracer::follow(desk_->workspace);
    }
    void cleanup() { desk_.reset(); }

    void csharpIsExplainedInItsOwnWords() {
        type("var x = torch.arange(6f).reshape(2, 3);\nvar y = x[^1] + x.sum(0, keepdim: false);");
        const trace::LineExplanation told = explanation("y");
        QCOMPARE(told.code, "var y = x[^1] + x.sum(0, keepdim: false);");
        QCOMPARE(working("y", {1}), "y[1] = x[^1][1] + x.sum(0, keepdim: false)[1] = 4 + 5 = 9");
    }

    void arithmeticInEveryDialect_data() {
        QTest::addColumn<QString>("code");
        QTest::addColumn<CellIndex>("cell");
        QTest::addColumn<QString>("expected");
        const QString torch = "x = torch.arange(6.).reshape(2, 3)\n";
        const QString tf = "x = tf.reshape(tf.range(6.), [2, 3])\n";
        const QString numpy = "x = np.arange(6.).reshape(2, 3)\n";
        const auto row = [](const QString& start, const char* line, const CellIndex& cell, const char* expected) {
            QTest::newRow(qPrintable(start.mid(4, 2) + ": " + line)) << start + line << cell << expected;
        };
        for (const QString& start : {torch, tf, numpy}) {
            row(start, "y = x * 2", {1, 2}, "y[1, 2] = x[1, 2] × 2 = 5 × 2 = 10");
            row(start, "y = x[:, ::2]", {1, 1}, "y[1, 1] = x[1, 2] = 5 = 5");
            row(start, "y = x - x[0]", {1, 2}, "y[1, 2] = x[1, 2] - x[0][2] = 5 - 2 = 3");
        }
        row(torch, "y = x.sum(0)", {1}, "y[1] = x[0, 1] + x[1, 1] = 1 + 4 = 5");
        row(tf, "y = tf.reduce_mean(x, axis=0)", {1}, "y[1] = (x[0, 1] + x[1, 1]) / 2 = (1 + 4) / 2 = 2.5");
        row(numpy, "y = x.max(axis=0)", {1}, "y[1] = max(x[0, 1], x[1, 1]) = max(1, 4) = 4");
        row(numpy, "y = x[0].sum()", {}, "y = x[0][0] + x[0][1] + x[0][2] = 0 + 1 + 2 = 3");
        row(torch, "y = x.T @ x", {1, 2}, "y[1, 2] = x.T[1, 0] × x[0, 2] + x.T[1, 1] × x[1, 2] = 1 × 2 + 4 × 5 = 22");
        row(torch, "y = torch.cat([x, -x], 1)", {1, 4}, "y[1, 4] = (-x)[1, 1] = -4 = -4");
        row(tf, "y = tf.stack([x, x * x])", {1, 1, 0}, "y[1, 1, 0] = (x * x)[1, 0] = 9 = 9");
        row(tf, "y = tf.tile(x, [2, 2])", {3, 4}, "y[3, 4] = x[1, 1] = 4 = 4");
        row(numpy, "y = np.transpose(x)[None].squeeze()", {2, 0}, "y[2, 0] = np.transpose(x)[None][0, 2, 0] = 2 = 2");
        row(torch, "y = x[[1, 0], [2, 2]]", {0}, "y[0] = x[1, 2] = 5 = 5");
        row(torch, "y = x[x > 2]", {1}, "y[1] = x[1, 1] = 4 = 4");
        row(torch, "with torch.no_grad():\n    y = x.relu()", {0, 1}, "y[0, 1] = max(x[0, 1], 0) = max(1, 0) = 1");
        row(torch, "def f(v):\n    return v * v + 1\ny = f(x)", {0, 2},
            "y[0, 2] = (x[0, 2] × x[0, 2]) + 1 = (2 × 2) + 1 = 5");
        row(tf, "i = x[None, :, :, None]\nk = tf.ones([1, 2, 1, 1])\ny = tf.nn.conv2d(i, k, 1, 'SAME')", {0, 1, 1, 0},
            "y[0, 1, 1, 0] = i[0, 1, 1, 0] × k[0, 0, 0, 0] + i[0, 1, 2, 0] × k[0, 1, 0, 0] = 4 × 1 + 5 × 1 = 9");
        row(torch, "i = x[None]\ny = torch.nn.AvgPool2d((1, 2), 1)(i)", {0, 1, 1},
            "y[0, 1, 1] = (i[0, 1, 1] + i[0, 1, 2]) / 2 = (4 + 5) / 2 = 4.5");
    }
    void arithmeticInEveryDialect() {
        QFETCH(QString, code);
        QFETCH(CellIndex, cell);
        QFETCH(QString, expected);
        type(code.toStdString());
        QCOMPARE(QString::fromStdString(working("y", cell)), expected);
    }

    void broadcastOperandsAreShownInTheResultsShape() {
        desk_->workspace.run({"a = torch.tensor([[10], [20], [30]])\nb = torch.arange(4)\nc = a + b", Origin::Form});
        const trace::ExplainedStep step = ownStep("c");
        QVERIFY(step.isPointwise && step.symbol == "+");
        QCOMPARE(step.panels[1].shownShape, (CellIndex{3, 4}));
        QCOMPARE(working("c", {1, 2}), "c[1, 2] = a[1, 0] + b[2] = 20 + 2 = 22");
        QCOMPARE(point("c", 1, {2, 3}).fedCells, "c[0, 3], c[1, 3], c[2, 3]");
        type("d = torch.outer(b, b); e = torch.cat([b[None], b[None]])");
        QVERIFY(!ownStep("d").isPointwise && !ownStep("e").isPointwise);
    }

    void operandsThatShareMemoryAreToldApart() {
        type("x = torch.arange(4.).reshape(2, 2); y = x + x.T; z = x @ x");
        QCOMPARE(lights(point("y", -1, {0, 1})), ".#.. .#.. ....");
        QCOMPARE(lights(point("z", -1, {0, 1})), "##.. .#.# ....");
        QCOMPARE(lights(point("z", 0, {0, 1})), ".... .... ##..");
    }

    void earlierValuesSurviveChangesAndFollowUndo() {
        type("x = torch.tensor([1, 2]); x = x + 1; y = x * 10; x += 5; x[0] = 9");
        QCOMPARE(working("y", {1}), "y[1] = x[1] × 10 = 3 × 10 = 30");
        QVERIFY(ownStep("y").panels[0].isEarlier);
        QCOMPARE(explanation("x").code, "x[0] = 9");
        QCOMPARE(working("x", {1}), "x[1] = x[1] = 8 = 8");
        desk_->workspace.undo();
        QCOMPARE(working("x", {0}), "x[0] = x[0] + 5 = 2 + 5 = 7");
        desk_->workspace.undo();
        QCOMPARE(explanation("x").code, "x = x + 1");
        desk_->workspace.redo();
        QCOMPARE(explanation("x").code, "x += 5");
        type("x.mul_(2); x.contiguous(); v = x[1:]; v -= 1");
        QCOMPARE(working("x", {1}), "x[1] = x[1] - 1 = 16 - 1 = 15");
        QVERIFY(desk_->type("x += torch.ones(5)").error);
        QCOMPARE(explanation("x").code, "v -= 1");
    }

    void callsThatChangeAnOperandMakeIt() {
        type("v = tf.Variable([1., 2.]); v.assign_add([10., 20.])");
        QCOMPARE(working("v", {1}), "v[1] = v[1] + 20 = 2 + 20 = 22");
        type("a = np.array([3, 1]); a.sort()");
        QCOMPARE(working("a", {0}), "a[0] = sorted([a[0], a[1]])[0] = sorted([3, 1])[0] = 1");
    }

    void tuplesShowEveryResult() {
        type("x = torch.tensor([5, 1, 3]); v, i = x.sort(); r = torch.sort(x); parts = x.split(2); last = parts[1]");
        QCOMPARE(working("i", {1}), "i[1] = argsort([x[0], x[1], x[2]])[1] = argsort([5, 1, 3])[1] = 2");
        QCOMPARE(lights(point("v", 1, {1})), "??# ... ...");
        QCOMPARE(lights(point("v", 0, {0})), "... ??# ??#");
        QCOMPARE(ownStep("r").panels[2].name, "r.indices");
        QCOMPARE(working("last", {0}), "parts[1][0] = x[2] = 3 = 3");
        QCOMPARE(lights(point("parts[0]", 0, {2})), "... .. #");
    }

    void layersShowTheirWeights() {
        type("net = torch.nn.Sequential(torch.nn.Linear(2, 3), torch.nn.ReLU())\nx = torch.ones(1, 2)\ny = net(x)");
        const trace::LineExplanation told = explanation("y");
        QCOMPARE(told.steps.size(), 3u);
        QCOMPARE(told.steps[1].text, "out2 = ReLU(out1)");
        QCOMPARE(point("y", -1, {0, 1}, 0).withNames,
                 "x[0, 0] × net[0].weight[1, 0] + x[0, 1] × net[0].weight[1, 1] + net[0].bias[1]");
        QCOMPARE(lights(point("y", -1, {0, 1})), "## ..##.. .#. ...");
    }

    void aTypedLineHasAStepForEachSubExpression() {
        type("x = torch.ones(4, 3); w = torch.ones(3); b = 0.5; y = torch.ones(4, 1)");
        QCOMPARE(explanation("x").namelessLine, 0u);
        type("(x * w + b - y).abs().sum()");
        std::string steps;
        for (const trace::ExplainedStep& step : explanation("").steps) {
            steps += step.text + ": " + describe(Shape(step.panels.back().shape)) + "; ";
        }
        QCOMPARE(QString::fromStdString(steps),
                 "x * w: 4 x 3; x * w + b: 4 x 3; (x * w + b - y): 4 x 3; (x * w + b - y).abs(): 4 x 3; "
                 "(x * w + b - y).abs().sum(): scalar; ");
        QVERIFY(desk_->output.ends_with("tensor(6.)\n"));
    }

    void axesKeepTheirColoursAndLabels() {
        type("x = torch.zeros(2, 3, 4); y = x.permute(2, 0, 1); s = x.sum(1); m = x[0] @ torch.zeros(4, 5)");
        desk_->workspace.annotations().axisLabels.byName["x"] = {"channel", "height", "width"};
        QCOMPARE(ownStep("y").panels[1].colours, (std::vector{2, 0, 1}));
        QCOMPARE(ownStep("y").panels[1].labels, (std::vector<std::string>{"width", "channel", "height"}));
        QCOMPARE(ownStep("s").panels[1].colours, (std::vector{0, 2}));
        QCOMPARE(ownStep("m").panels[1].colours, (std::vector{1, 2}));
        QCOMPARE(ownStep("m").panels[2].colours, (std::vector{0, 2}));
    }

    void loopsAreLeftAloneAndSaySo() {
        type("w = torch.zeros(2)");
        const std::size_t lines = trace::Tracer::linesOf(desk_->workspace).size();
        type("for i in range(3):\n    y = w + i\n    w += 1");
        QCOMPARE(trace::Tracer::linesOf(desk_->workspace).size(), lines);
        QVERIFY(explanation("y").line == 0 && explanation("y").notice.worded().find("loops") != std::string::npos);
        QCOMPARE(point("y", 0, {1}).value, "4");
        QVERIFY(explanation("w").notice.worded().find("changed in place") != std::string::npos);
        type("def train(v):\n    for i in range(2000):\n        v = v + 1\n    return v\nz = train(w)");
        QVERIFY(ownStep("z").remark.worded().find("too many") != std::string::npos);
    }

    void lookingDrawsNothing() {
        type("torch.manual_seed(0); x = torch.nn.functional.dropout(torch.rand(4))");
        point("x", -1, {0});
        const std::string next = desk_->show("torch.rand(1)");
        QCOMPARE(desk_->show("_ = torch.manual_seed(0); _ = torch.nn.functional.dropout(torch.rand(4)); torch.rand(1)"),
                 next);
    }

    void largeOperandsAreReadThroughWindows() {
        type("x = torch.zeros(60000, 784, dtype=torch.uint8); x[59999, 783] = 7; t = x.T; s = x[:400].sum()");
        const trace::LitCells corner = point("t", -1, {783, 59999});
        QCOMPARE(corner.panels[0].window.first, (CellIndex{59994, 778}));
        QCOMPARE(corner.panels[0].values.back()->toInteger(), 7);
        const trace::LitCells total = point("s", -1, {});
        QVERIFY(!total.isComplete && total.withValues == "0 + 0 + 0 + …");
        QCOMPARE(lights(total), std::string(36, '#') + " .");
        type("x[59999, 783] = 8");
        QCOMPARE(working("x", {59999, 782}), "x[59999, 782] = x[59999, 782] = 0 = 0");
        QCOMPARE(point("x", 0, {59999, 783}).value, "7");
    }

    void temporariesAreLetGoWhenTheyAreTooLarge() {
        const std::size_t limit = memory::limit();
        const std::size_t before = memory::inUse();
        memory::setLimit(before + 40'000'000);
        type("n = (torch.ones(2000, 1000) + 1).sum()");
        const std::size_t held = memory::inUse() - before;
        memory::setLimit(limit);
        QVERIFY(held < 1'000'000 && !ownStep("n").panels[0].hasValues);
    }
};

TENSORDESK_TEST(LineExplanationTest)
#include "LineExplanationTest.moc"
