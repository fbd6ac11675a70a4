#include "engine/base/Memory.h"
#include "tests/engine/session/RecordingWorkspace.h"
#include "tests/engine/session/mistakes/NoteTaker.h"
#include "tests/support/TestProgram.h"

using namespace td;

namespace {

std::string withCalls(const QString& pattern, const QString& opening, const QString& closing) {
    return QString(pattern).replace('{', opening).replace('}', closing).toStdString();
}

} // namespace

class FusionTest : public QObject {
    Q_OBJECT

private slots:
    // Braces mark the intermediate results, and `[x][0]` ends an expression. The first shape uses up what the checks
    // for NaN spend on a statement, since what they look at in a small result is not fused.
    void givesWhatSeparateOperationsGive_data() {
        QTest::addColumn<QString>("pattern");
        for (const char* pattern : {
                 "{{a - row}.abs()}.sum(-1)",
                 "{{a - b} ** 2}.mean()",
                 "{{a - 0.5}.abs()}.sum(0)",
                 "{a * b}.sum(-1)",
                 "{{a + 1} * {b - column}}.sum(-1, keepdim=True)",
                 "{{{{a * b} + 1}.exp()} - a}.mean()",
                 "{{a - row}.abs()}.amax(0)",
                 "{a * whole}.argmin(-1)",
                 "{{a * 0.01} + 1}.prod(-1)",
                 "{{{a - b}.abs()}.view(-1)}.sum()",
                 "{{a.clone() + row}.relu()}.sum(1)",
                 "{{a.clone() * 2}.tanh()} + {b.clone() - 1}",
                 "{{a * b} + {b * b}} / {{a * a} + 1}",
                 "{{{{{{{{{a + 1} * 2} - b} * a} + row} / 3}.sin()} - 1}.abs()} + {{a * 2} * {b * 3}}",
                 "{{a.transpose(0, -1) * 2} + 1}.sum(0)",
                 "{a - b}.abs() > 1",
                 "{{a + b} * a.double()}.sum(0)",
                 "torch.tensor({{a.numpy() - row.numpy()} ** 2}.sum(axis=-1))",
                 "torch.tensor(1 / {1 + {np.exp({-a.numpy()})}})",
                 "torch.tensor(tf.reduce_sum({tf.abs({tf.constant(a.numpy()) - row.numpy()})}, -1).numpy())",
             }) {
            QTest::newRow(pattern) << pattern;
        }
    }
    void givesWhatSeparateOperationsGive() {
        QFETCH(QString, pattern);
        test::RecordingWorkspace desk;
        const std::string code = "def fused(): return " + withCalls(pattern, "(", ")") + "\ndef apart(): return " +
                                 withCalls(pattern, "[", "][0]") + R"(
torch.manual_seed(0)
wrong = []
for shape in (1000, 1999), (300, 2001), (70, 784), (9000, 9), (20000, 3), (3, 70001), (5, 33, 250), (4200, 1, 8):
    for dtype in torch.float32, torch.float64:
        a, b = torch.randn(shape, dtype=dtype), torch.randn(shape, dtype=dtype)
        row, column, whole = b[0].clone(), b[..., :1], (a * 9).int()
        if not torch.equal(fused(), apart()):
            wrong.append((shape, dtype))
print(wrong)
)";
        QCOMPARE(desk.show(code), "[]\n");
    }

    void keepsTheValuesThatAnOperandHadThen() {
        test::RecordingWorkspace desk;
        QCOMPARE(desk.show(R"(
a = torch.ones(3_000_000)
kept = []
def keep(x):
    kept.append(x)
    return x
print(((a * 2) + a.add_(1)).mean().item(), keep(a * 3).mean().item(), a.zero_()[0].item(), kept[0][-1].item())
)"),
                 "4.0 6.0 0.0 6.0\n");
    }

    void readsOtherCellsOfTheStorageAsTheyAre() {
        test::RecordingWorkspace desk;
        QCOMPARE(desk.show(R"(
n = 3_000_000
for _ in range(1): print((torch.ones(2 * n)[:n].detach() * 0).as_strided([n], [1], n).mean().item())
)"),
                 "1.0\n");
    }

    void namesTheOperationThatMadeANan() {
        test::NoteTaker desk;
        const QString notes = desk.run({"a = torch.ones(3_000_000); a[777] = 0\n"
                                        "for _ in range(1): m = ((a * 2 - 1).log() + 1).mean()"});
        QVERIFY2(notes.contains("NaN was made by (a * 2 - 1).log()"), qPrintable(notes));
    }

    void needsNoMoreMemory() {
        test::RecordingWorkspace desk;
        const auto restore = qScopeGuard([limit = memory::limit()] { memory::setLimit(limit); });
        memory::setLimit(memory::inUse() + 100'000'000); // for two arrays of 40 MB
        QCOMPARE(desk.show("for _ in range(1): print(np.abs(np.ones(5_000_000) - 3).mean())"), "2.0\n");
    }

    void leavesNothingUnwrittenForUndo() {
        test::RecordingWorkspace desk;
        desk.type("a = torch.ones(3_000_000); kept = []\ndef keep(x):\n    kept.append(x)\n    return x");
        desk.type("for _ in range(1): a += 1; keep(a * 3).sum()");
        QVERIFY(desk.workspace.undo());
        QVERIFY(desk.workspace.redo());
        QCOMPARE(desk.show("print(kept[0].unique())"), "tensor([6.])\n");
        QCOMPARE(desk.show("for _ in range(1): kept.append(a * 5) + 1"), "TypeError");
        QCOMPARE(desk.show("a *= 0; print(kept[1].unique())"), "tensor([10.])\n");
    }
};

TENSORDESK_TEST(FusionTest)
#include "FusionTest.moc"
