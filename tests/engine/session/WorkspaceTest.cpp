#include "engine/base/Memory.h"
#include "engine/io/DigitData.h"
#include "engine/io/Files.h"
#include "engine/session/files/Import.h"
#include "tests/engine/session/RecordingWorkspace.h"
#include "tests/support/ScratchFolder.h"
#include "tests/support/TestProgram.h"

#include <QScopeGuard>

using namespace td;

class WorkspaceTest : public QObject {
    Q_OBJECT

    using Names = std::vector<std::string>;

private slots:
    void showsTheValueOfEachExpression() {
        test::RecordingWorkspace desk;
        QCOMPARE(desk.show("a = torch.arange(3); a; None; 'text'"), "tensor([0, 1, 2])\n'text'\n");
    }

    void refusesAFloodOfOutputAtOnce() {
        test::RecordingWorkspace desk;
        QCOMPARE(desk.show("print('a' * 30_000_000)"), "ValueError");
        QVERIFY(desk.output.empty());
    }

    void summarisesVariablesButNotCode() {
        test::RecordingWorkspace desk;
        const Outcome outcome = desk.type("import math\nfrom typing import List\ndef f(): pass\n_hidden = 1\nn = 3\n"
                                          "t = torch.ones(2, 3, requires_grad=True)\nv = tf.constant([1])");
        QCOMPARE(outcome.changed, (Names{"n", "t", "v"}));
        const auto variables = desk.workspace.variables();
        QCOMPARE(variables.size(), 3U);
        QCOMPARE(variables[0].brief, "3");
        QCOMPARE(variables[1].shape, (std::vector<std::int64_t>{2, 3}));
        QVERIFY(variables[1].trainable);
        QCOMPARE(variables[2].kind, VariableKind::TensorFlowTensor);
        QCOMPARE(variables[2].dtype, "int32");
    }

    void noticesAWriteThroughAView() {
        test::RecordingWorkspace desk;
        desk.type("a = torch.zeros(2, 2); row = a[0]; other = torch.zeros(1); items = []");
        QCOMPARE(desk.type("row[0] = 1").changed, (Names{"a", "row"}));
    }

    void aFormIsOneTransactionButTypedLinesAreNot() {
        test::RecordingWorkspace desk;
        desk.workspace.run({"a = 1\nb = nothing", Origin::Form});
        QCOMPARE(desk.show("a"), "NameError");
        desk.type("a = 1\nb = nothing");
        QCOMPARE(desk.show("a"), "1\n");
    }

    void aPreviewAdvancesNoSeedAndWritesNothing() {
        test::RecordingWorkspace desk;
        const test::ScratchFolder scratch;
        desk.type("torch.manual_seed(0); tf.random.set_seed(42); np.random.seed(0)");
        desk.output.clear();
        std::string seen;
        desk.workspace.tryOut("a = torch.rand(1); tf.random.uniform([1]); print(np.random.rand())\nnp.save('" +
                                  (scratch / "a.npy").string() + "', np.ones(1))",
                              [&] { seen = desk.workspace.printed("a"); });
        QCOMPARE(seen, "tensor([0.4963])");
        QVERIFY(desk.output.empty() && desk.workspace.variables().empty() && is_empty(scratch.path()));
        QCOMPARE(desk.show("print(torch.rand(1), tf.random.uniform([1]).numpy(), np.random.rand())"),
                 "tensor([0.4963]) [0.6645621] 0.5488135039273248\n");
    }

    void aPreviewThatFirstUsesADialectLeavesNoTrace() {
        test::RecordingWorkspace desk;
        desk.workspace.tryOut("tf.random.set_seed(1); torch.set_default_dtype(torch.float64)", [] {});
        test::RecordingWorkspace untouched;
        const std::string probe = "print(tf.random.uniform([2], seed=7), torch.ones(1).dtype)";
        QCOMPARE(desk.show(probe), untouched.show(probe));
    }

    void undoAndRedoKeepViewsShared() {
        test::RecordingWorkspace desk;
        desk.type("a = torch.zeros(2)\nview = a[:1]\na += 1\nprint(a)");
        QVERIFY(desk.workspace.undo());
        QCOMPARE(desk.show("view"), "tensor([0.])\n");
        QVERIFY(desk.workspace.redo());
        QCOMPARE(desk.show("view"), "tensor([1.])\n");
        QVERIFY(desk.workspace.undo());
        QCOMPARE(desk.show("a[0] = 5; view"), "tensor([5.])\n");
        QVERIFY(!desk.workspace.redo());
        while (desk.workspace.undo()) {
        }
        QVERIFY(desk.workspace.variables().empty());
    }

    void saysWhenAStepIsTooLargeToUndo() {
        const auto restore = qScopeGuard([limit = memory::limit()] { memory::setLimit(limit); });
        memory::setLimit(memory::inUse() + 40'000'000);
        test::RecordingWorkspace desk;
        desk.type("a = torch.zeros(6000000)\ndel a");
        QVERIFY(!desk.notices.empty() && !desk.workspace.canUndo());
        QCOMPARE(desk.show("b = torch.zeros(6000000)"), "");
    }

    void exportsOnlyWhatTheHistoryNeeds() {
        test::RecordingWorkspace desk;
        desk.type("a = torch.rand(3)\nb = a * 2\nc = 1");
        desk.type("oops");
        desk.workspace.undo();
        const QString script = QString::fromStdString(desk.workspace.historyAsPython());
        QVERIFY(script.contains("import torch") && script.endsWith("a = torch.rand(3)\nb = a * 2\n"));
        QVERIFY(!script.contains("tensorflow") && !script.contains("matplotlib"));
        test::RecordingWorkspace replay;
        replay.type(script.toStdString());
        QCOMPARE(replay.show("b.tolist()"), desk.show("b.tolist()"));
    }

    void knowsWhichVariablesAreTheLearners() {
        test::RecordingWorkspace desk;
        desk.type("x = 1; y = 2");
        desk.workspace.run({"y = 3; z = 4", Origin::Lesson});
        QCOMPARE(desk.workspace.ownVariablesReplacedBy("x = y = z = 0"), Names{"x"});
    }

    void aLessonsFunctionCannotTouchFiles() {
        test::RecordingWorkspace desk;
        const test::ScratchFolder scratch;
        const std::string path = "'" + (scratch / "a.npy").string() + "'";
        desk.workspace.run({"def save(p): np.save(p, np.ones(1))\ndef load(p): return np.load(p)", Origin::Lesson});
        QCOMPARE(desk.show("save(" + path + ")"), "PermissionError");
        QCOMPARE(desk.show("np.save(" + path + ", np.ones(1)); np.load(" + path + ")"), "array([1.])\n");
        QCOMPARE(desk.show("load(" + path + ")"), "PermissionError");
        QCOMPARE(desk.show("load('mnist/test-labels.npy').shape"), "(1000,)\n");
    }

    void aCallThatALessonLeftBehindCannotTouchFiles() {
        test::RecordingWorkspace desk;
        const test::ScratchFolder scratch;
        desk.type(fmt::format("old = '{0}/old.npy'; new = '{0}/new.npy'; a = np.ones(1)\nnp.save(old, a)",
                              scratch.path().string()));
        QCOMPARE(desk.show("list(map(np.load, [old]))"), "[array([1.])]\n");
        QVERIFY(!desk.workspace
                     .run({"from functools import partial\nsave = partial(np.save, new, a)\n"
                           "lazy = map(np.save, [new], [a])\nreads = map(np.load, [old]); rows = map(np.load, "
                           "[old])\nshow = np.save\n"
                           "class Odd:\n    __len__ = save\nodd = Odd()",
                           Origin::Lesson})
                     .error);
        for (const char* code :
             {"save()", "for _ in lazy: pass", "list(reads)", "show(new, a)", "len(odd)", "np.loadtxt(rows)"}) {
            QCOMPARE(desk.show(code), "PermissionError");
        }
        QVERIFY(!exists(scratch / "new.npy"));
        QCOMPARE(desk.show("np.load(*[old])"), "array([1.])\n");
        QCOMPARE(desk.show("from safetensors.torch import save_model\nsave_model(torch.nn.Linear(1, 1), new)"), "");
    }

    void libraryCodeHasTheFileRightsOfItsCaller() {
        test::RecordingWorkspace desk;
        const test::ScratchFolder scratch;
        desk.type(
            fmt::format("import gzip, os\nfrom pathlib import Path\nown = Path('{}/own.txt')\nown.write_text('mine')",
                        scratch.path().string()));
        for (const char* code : {"open(own)", "own.read_text()", "open(own, 'a')", "own.unlink()", "own.rename('x')",
                                 "os.listdir(own.parent)", "os.chdir(own.parent)", "gzip.open(own, 'w')"}) {
            const Outcome outcome = desk.workspace.run({code, Origin::Lesson});
            QVERIFY2(outcome.error && outcome.error->className == "PermissionError", code);
            QCOMPARE(outcome.error->trace.size(), 1U);
        }
        desk.workspace.run(
            {"show = own.write_text\nlazy = map(os.remove, [own])\nclass Odd: __len__ = own.unlink", Origin::Lesson});
        for (const char* code : {"show('lost')", "sorted(lazy)", "len(Odd())"}) {
            QCOMPARE(desk.show(code), "PermissionError");
        }
        QCOMPARE(scratch.read("own.txt"), "mine");
        QCOMPARE(desk.show("own.write_text(own.read_text() + '!')\nos.makedirs(own.parent / 'a/b')"), "5\n");
        QCOMPARE(desk.show("with gzip.open(own.parent / 'a.gz', 'wt') as f: f.write('a')"), "");
    }

    void aFileThatUndoStillHoldsIsWrittenAllTheSame() {
        test::RecordingWorkspace desk;
        const test::ScratchFolder scratch;
        desk.type(fmt::format("f = open('{}/log.txt', 'w')\nf.write('line')\ndel f", scratch.path().string()));
        QCOMPARE(scratch.read("log.txt"), "line");
    }

    void anExportedHistoryBringsItsImportedFiles() {
        test::RecordingWorkspace desk;
        const test::ScratchFolder scratch;
        for (const std::string name : {"a", "b"}) {
            io::createFolder(scratch / name);
            const files::ImportOrder order{.path = scratch.write(name + "/t.csv", name == "a" ? "1,2\n" : "3,4\n"),
                                           .names = {name}};
            QVERIFY(!desk.workspace.run({files::writeImportCode(order, {}).code, Origin::Form}).error);
        }
        const std::string own = scratch.write("private.txt", "5").string();
        desk.workspace.run({"str(\"" + own + "\")", Origin::OpenedFile});
        desk.workspace.exportHistory(scratch / "work.py");
        const QString script = QString::fromStdString(io::readFile(scratch / "work.py"));
        QVERIFY(script.contains("a = torch.from_numpy(np.loadtxt(\"work_files/t.csv\""));
        QVERIFY(script.contains("b = torch.from_numpy(np.loadtxt(\"work_files/2-t.csv\""));
        QCOMPARE(io::readFile(scratch / "work_files/2-t.csv"), "3,4\n");
        QVERIFY(!exists(scratch / "work_files/private.txt"));
    }

    void aBadDataFolderChangesNothing() {
        Workspace workspace;
        const test::ScratchFolder empty;
        QVERIFY(test::errorOf([&] { workspace.useDataFolder(empty.path()); }));
        QVERIFY(workspace.dataSummary().folder.empty());
        QCOMPARE(workspace.dataSummary().trainCount, workspace.data().trainLabels.count());
    }
};

TENSORDESK_TEST(WorkspaceTest)
#include "WorkspaceTest.moc"
