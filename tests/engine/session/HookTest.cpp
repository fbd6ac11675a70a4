#include "engine/base/Memory.h"
#include "engine/script/host/Interpreter.h"
#include "engine/script/values/Cycles.h"
#include "engine/script/values/Protocols.h"
#include "tests/engine/session/RecordingWorkspace.h"
#include "tests/support/TestProgram.h"

using namespace td;

class HookTest : public QObject {
    Q_OBJECT

private slots:
    void undoesRegisteringAndRemoving() {
        test::RecordingWorkspace desk;
        desk.type("w = torch.ones(1, requires_grad=True); layer = torch.nn.Identity()");
        const auto state = [&] {
            std::string shown;
            desk.workspace.tryOut("pass", [&] {
                shown = script::repr(desk.workspace.interpreter().run(
                    "torch.autograd.grad(w * 1, w)[0].item(), layer(w).item()", "<test>"));
            });
            return shown;
        };
        desk.type("handles = w.register_hook(lambda g: g * 5), layer.register_forward_hook(lambda m, a, y: y * 7)");
        QCOMPARE(state(), "(5.0, 7.0)");
        desk.type("for handle in handles: handle.remove()");
        QCOMPARE(state(), "(1.0, 1.0)");
        QVERIFY(desk.workspace.undo());
        QCOMPARE(state(), "(5.0, 7.0)");
        QVERIFY(desk.workspace.undo());
        QCOMPARE(state(), "(1.0, 1.0)");
        QVERIFY(desk.workspace.redo());
        QCOMPARE(state(), "(5.0, 7.0)");
    }

    void undoesABackwardPassThroughAFunction() {
        test::RecordingWorkspace desk;
        desk.type(R"(
class Square(torch.autograd.Function):
    @staticmethod
    def forward(ctx, x):
        ctx.save_for_backward(x)
        return x * x
    @staticmethod
    def backward(ctx, grad):
        return 2 * ctx.saved_tensors[0] * grad
w = torch.tensor(3., requires_grad=True)
y = Square.apply(w))");
        QCOMPARE(desk.show("y.backward()"), "");
        QVERIFY(desk.workspace.undo());
        QCOMPARE(desk.show("y.backward(); print(w.grad)"), "tensor(6.)\n");
    }

    void undoesReplacingTheDataThatAGraphSaved() {
        test::RecordingWorkspace desk;
        desk.type("w = torch.tensor(3., requires_grad=True); y = w * w");
        desk.type("w.data = torch.tensor(5.)");
        desk.type("with torch.no_grad(): w += 1");
        QVERIFY(desk.workspace.undo());
        QCOMPARE(desk.show("print(torch.autograd.grad(y, w, retain_graph=True))"), "(tensor(10.),)\n");
        while (desk.show("print(w.item())") != "3.0\n") {
            QVERIFY(desk.workspace.undo());
        }
        QCOMPARE(desk.show("print(torch.autograd.grad(y, w))"), "(tensor(6.),)\n");
    }

    // Each step leaves a cycle that holds a megabyte.
    void freesCyclesThroughAGraph_data() {
        QTest::addColumn<QString>("step");
        QTest::newRow("a leaf's hook") << "x.register_hook(lambda g: x)";
        QTest::newRow("a hook that is given its leaf") << "x.register_post_accumulate_grad_hook(print)";
        QTest::newRow("a hook further back") << "y = x * 2; y.register_hook(lambda g: y); y = y + y";
        QTest::newRow("a result kept in ctx") << "Keeping.apply(x)";
        QTest::newRow("a module's hooks")
            << "m = torch.nn.ReLU(); m.register_full_backward_hook(lambda *a: m); m.kept = m(x)";
    }
    void freesCyclesThroughAGraph() {
        QFETCH(QString, step);
        test::RecordingWorkspace desk;
        desk.type(R"(
class Keeping(torch.autograd.Function):
    @staticmethod
    def forward(ctx, x):
        ctx.result = x * 2
        return ctx.result
def step():
    x = torch.ones(250_000, requires_grad=True)
    )" + step.toStdString());
        const std::size_t before = memory::inUse();
        QCOMPARE(desk.show("for _ in range(30): step()"), "");
        script::cycles::collectAll();
        QVERIFY2(memory::inUse() < before + 3'000'000, std::to_string(memory::inUse() - before).c_str());
    }

    void refusesToSaveAWholeModelWithoutItsHooks() {
        test::RecordingWorkspace desk;
        desk.type("import pickle; layer = torch.nn.ReLU(); handle = layer.register_forward_hook(print)");
        QCOMPARE(desk.show("data = pickle.dumps(layer)"), "NotImplementedError");
        QCOMPARE(desk.show("handle.remove(); data = pickle.dumps(layer)"), "");
    }

    void keepsHooksThatAGraphStillNeeds() {
        test::RecordingWorkspace desk;
        desk.type(R"(
def build(w):
    h = w * 2
    h.register_hook(lambda g: g * h)
    return h + 1
w = torch.tensor(3., requires_grad=True)
y = build(w))");
        script::cycles::collectAll();
        QCOMPARE(desk.show("y.backward(); print(w.grad)"), "tensor(12.)\n");
    }
};

TENSORDESK_TEST(HookTest)
#include "HookTest.moc"
