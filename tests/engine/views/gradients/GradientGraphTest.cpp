#include "engine/views/gradients/GradientGraph.h"
#include "tests/engine/session/RecordingWorkspace.h"
#include "tests/support/TestProgram.h"

using namespace td;
using gradients::Graph;

namespace {

std::string firstCellOf(const gradients::FirstCells& first) {
    return first.cells.empty() ? "?" : fmt::format("{}", first.cells.front().toDouble());
}

// "VALUE: TOTAL TOTAL ..." for the box of that name, with its gradient's total after each arrival.
std::string explainLine(const Graph& graph, const std::string& name) {
    const auto box = std::ranges::find(graph.boxes, name, &gradients::Box::name);
    if (box == graph.boxes.end()) {
        return "not shown";
    }
    std::string explanation = firstCellOf(box->value) + ':';
    for (const gradients::Arrival& arrival : graph.arrivals) {
        explanation += arrival.to == box - graph.boxes.begin() ? ' ' + firstCellOf(arrival.total) : "";
    }
    return explanation;
}

} // namespace

// Most use loss = h * w + w with h = w * x, at w = 3 and x = 2. The three uses of w give it 1, h = 6 and w * x = 6.
class GradientGraphTest : public QObject {
    Q_OBJECT

    static void verifyTheUsualGraph(test::RecordingWorkspace& desk, std::initializer_list<const char*> selections) {
        for (const char* selected : selections) {
            const Graph graph = gradients::graphAround(desk.workspace, selected);
            QCOMPARE(explainLine(graph, "loss"), "21: 1");
            QCOMPARE(explainLine(graph, "h"), "6: 3");
            QCOMPARE(explainLine(graph, "w"), "3: 1 7 13");
            QVERIFY(explainLine(graph, "x").starts_with("2:"));
        }
    }

private slots:
    void stepsThroughAGraphBeforeAndAfterBackward() {
        test::RecordingWorkspace desk;
        desk.type("w = torch.tensor([3., 1.], requires_grad=True); x = torch.tensor([2., -2.])\n"
                  "h = w * x; loss = (h * w + w)[0]");
        verifyTheUsualGraph(desk, {"loss", "w", "h", "x"});
        QCOMPARE(desk.show("print(w.grad)"), "None\n");
        QCOMPARE(desk.show("loss.backward(); w.grad"), "tensor([13.,  0.])\n");
        desk.type("with torch.no_grad(): w -= w.grad");
        verifyTheUsualGraph(desk, {"loss", "w"});
    }

    void showsWhatCameBackFromAResultThatHasNoName() {
        test::RecordingWorkspace desk;
        desk.type("w = torch.tensor([3., 1.], requires_grad=True); y = w ** 2; (y * 5).sum().backward()");
        const Graph graph = gradients::graphAround(desk.workspace, "y");
        QVERIFY(!graph.startsWithOnes);
        QCOMPARE(explainLine(graph, "w"), "3: 30");
    }

    void saysWhyABackwardPassCannotRun() {
        test::RecordingWorkspace desk;
        desk.type(
            "w = torch.tensor(3., requires_grad=True); h = w * w; first = h + 1; second = h * 2; first.backward()");
        QVERIFY(gradients::graphAround(desk.workspace, "second").remark.worded().find("already run") !=
                std::string::npos);
        QCOMPARE(explainLine(gradients::graphAround(desk.workspace, "first"), "w"), "3: 3 6");
    }

    void showsWhatEachPieceSends() {
        for (const char* pieces : {"w.unbind()", "[w[i] for i in range(40)]"}) {
            test::RecordingWorkspace desk;
            desk.type(fmt::format("w = torch.ones(40, requires_grad=True); p = {}\n"
                                  "loss = p[0] * 5 + p[37] + p[38] + p[39]",
                                  pieces));
            QCOMPARE(explainLine(gradients::graphAround(desk.workspace, "loss"), "w"), "1: 0 0 0 5");
            desk.type("loss.backward()");
            QCOMPARE(explainLine(gradients::graphAround(desk.workspace, "loss"), "w"), "1: 0 0 0 5");
        }
    }

    void goesThroughFunctionsAndHooks() {
        test::RecordingWorkspace desk;
        desk.type(R"(
class Both(torch.autograd.Function):
    @staticmethod
    def forward(ctx, x):
        return x * 2, x * 3
    @staticmethod
    def backward(ctx, first, second):
        calls.append(1)
        return first * 2 + second * 3
calls = []
w = torch.tensor(1., requires_grad=True)
a, b = Both.apply(w)
b.register_hook(lambda grad: grad * 10)
loss = a + b)");
        const Graph graph = gradients::graphAround(desk.workspace, "loss");
        QCOMPARE(explainLine(graph, "w"), "1: 32");
        QVERIFY(graph.remark.worded().find("hook") != std::string::npos);
        QCOMPARE(desk.show("loss.backward(); print(calls, w.grad)"), "[1] tensor(32.)\n");
        QCOMPARE(explainLine(gradients::graphAround(desk.workspace, "loss"), "w"), "1: 32");
    }

    void namesTheParametersOfAModel() {
        test::RecordingWorkspace desk;
        desk.type("model = torch.nn.Sequential(torch.nn.Linear(2, 1)); model[0].bias.data.zero_()\n"
                  "loss = model(torch.ones(4, 2)).sum()");
        QCOMPARE(explainLine(gradients::graphAround(desk.workspace, "loss"), "model[0].bias"), "0: 4");
    }

    void showsTheEndOfALongGraph() {
        test::RecordingWorkspace desk;
        desk.type("w = torch.tensor(3., requires_grad=True); y = w\nfor i in range(1000): y = y + 1");
        const Graph graph = gradients::graphAround(desk.workspace, "w");
        QCOMPARE(graph.operationsLeftOut, 1000 - gradients::mostOperationsShown);
        QCOMPARE(std::ssize(graph.arrivals), gradients::mostOperationsShown + 1);
    }

    void showsTheFirstInputsOfAWideOperation() {
        test::RecordingWorkspace desk;
        desk.type("w = torch.ones(1, requires_grad=True); y = torch.cat([w.exp() for i in range(500)])");
        const Graph graph = gradients::graphAround(desk.workspace, "y");
        QVERIFY(graph.leavesInputsOut);
        QCOMPARE(graph.boxes.size(), gradients::mostInputsShown + 2);
    }

    void stepsThroughATapeWithoutSpendingIt() {
        test::RecordingWorkspace desk;
        desk.type("w = tf.Variable(3.); x = tf.constant(2.)\nwith tf.GradientTape() as tape:\n  h = w * x\n  loss = h "
                  "* w + w");
        verifyTheUsualGraph(desk, {"loss", "w", "tape"});
        QCOMPARE(desk.show("float(tape.gradient(loss, w))"), "13.0\n");
        desk.type("w.assign(0.); del tape");
        verifyTheUsualGraph(desk, {"loss", "w"});
    }

    void stepsThroughAPlaceholderGraph() {
        test::RecordingWorkspace desk;
        desk.type("v1 = tf.compat.v1; v1.disable_eager_execution()\n"
                  "x = v1.placeholder(tf.float32); w = tf.Variable(3.); h = w * x; loss = h * w + w\n"
                  "train = v1.train.GradientDescentOptimizer(0.1).minimize(loss)");
        QCOMPARE(explainLine(gradients::graphAround(desk.workspace, "loss"), "w"), "?: ? ? ?");
        desk.type("with v1.Session() as session:\n  session.run(v1.global_variables_initializer())\n"
                  "  session.run(loss, {x: 2})");
        verifyTheUsualGraph(desk, {"loss", "x", "w", "train"});
    }

    void aTensorOutsideAnyGraphHasNone() {
        test::RecordingWorkspace desk;
        desk.type(
            "a = torch.ones(2); w = torch.ones(2, requires_grad=True); t = tf.ones([2]); tape = tf.GradientTape()");
        for (const char* name : {"a", "w", "t", "tape"}) {
            QVERIFY(gradients::graphAround(desk.workspace, name).boxes.empty());
        }
    }
};

TENSORDESK_TEST(GradientGraphTest)
#include "GradientGraphTest.moc"
