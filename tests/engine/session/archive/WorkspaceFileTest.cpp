#include "engine/session/archive/WorkspaceFile.h"
#include "engine/base/TextPieces.h"
#include "engine/io/Files.h"
#include "engine/io/Zip.h"
#include "engine/session/Annotations.h"
#include "engine/session/archive/LooseTensors.h"
#include "engine/session/archive/Replay.h"
#include "engine/session/runs/RunLog.h"
#include "tests/engine/session/RecordingWorkspace.h"
#include "tests/support/ScratchFolder.h"
#include "tests/support/TestProgram.h"

#include <sys/resource.h>

#include <cmath>
#include <csignal>
#include <random>

using namespace td;

class WorkspaceFileTest : public QObject {
    Q_OBJECT

    test::ScratchFolder folder;
    const FilePath file = folder / "saved.tdw";

    static FilePath besideTest(const char* name) {
        return test::sourceFolder() / "tests/engine/session/archive" / name;
    }

    static void fillWithEveryKind(test::RecordingWorkspace& user) {
        const Outcome outcome = user.type(io::readFile(besideTest("every-kind.script")));
        QVERIFY2(!outcome.error, outcome.error ? outcome.error->what() : "");
        user.workspace.annotations().axisLabels.byName["grid"] = {"height", "width"};
        RunRecord& run = user.workspace.runs().add({"regression", Dialect::TensorFlow, {{"rate", "0.5"}}});
        run.recipe.changes.push_back({2, {{"rate", "0.25"}}});
        run.curves.push_back({"loss"});
        run.curves[0].points.append(1, 4);
        run.curves[0].points.append(2, NAN);
    }

    // The random numbers are the second that each real library draws from these seeds.
    static void checkEveryKind(test::RecordingWorkspace& user) {
        const std::pair<const char*, const char*> expected[] = {
            {"column[0] = 50\nprint(grid[0].tolist(), shared[2], column.stride())", "[0, 50, 2, 3] [ 0 50  2  3] (4,)"},
            {"print(halves, waves, nothing.shape, stretched.stride())",
             "tensor([ 1.5000, -2.0000], dtype=torch.bfloat16) tensor([1.+2.j]) torch.Size([0, 5]) (0, 0)"},
            {"print(w, w.grad, loss)", "tensor([0.5000, 1.0000], requires_grad=True) tensor([2., 4.]) tensor(5.)"},
            {"w.grad = None\nfirst.backward()\nprint(w.grad)", "tensor([1., 0.])"},
            {"optimizer.step()\nprint(w.tolist())", "[0.0, 0.5]"},
            {"print(best.indices, size, dtype, device)", "tensor([3, 3, 3]) torch.Size([3, 4]) torch.float16 cuda:1"},
            {"print(list(net.state_dict()), net.layer.weight.tolist(), net.activation is F.relu)",
             "['seen', 'layer.weight', 'layer.bias'] [[2.0, 2.0]] True"},
            {"print(stack(torch.ones(4, 2)).shape, len(stack.state_dict()), type(stack[0]) is Linear)",
             "torch.Size([4, 2]) 7 True"},
            {"print(constant.numpy().tolist(), variable.name, variable.trainable, variable.assign_add([1, 1]).numpy())",
             "[[1, 2], [3, 4]] v:0 False [2. 3.]"},
            {"print(words.numpy()[0], objects[1].decode(), ragged, unknown)",
             "b'\\xff' 张量 <tf.RaggedTensor [[[1], []], [[2, 3]]]> (None, 3)"},
            {"print(tf.sparse.to_dense(sparse).numpy().tolist())", "[[0.0, 7.0], [0.0, 0.0]]"},
            {"kinds", "[tf.int32, dtype('float32'), <class 'numpy.float64'>, np.int16(7), <class 'int'>]"},
            {"plain",
             "[None, True, -7, 0.1, 2.0, inf, 1j, 'é', b'\\x00', range(1, 9, 2), slice(1, None, None), Ellipsis]"},
            {"containers", "{(1, 2): {3}, 'p': Point(x=1, y=2), 'c': Counter({'a': 2, 'b': 1}), 'f': frozenset({4})}"},
            {"print(groups[1], loop[1] is loop, loop[0] is grid)", "[] True True"},
            {"print(torch.rand(1), torch.rand(1, generator=own))", "tensor([0.7682]) tensor([0.4963])"},
            {"print(np.random.rand(), random.random(), rng.random())",
             "0.7151893663724195 0.7579544029403025 0.2697867137638703"},
            {"print(tf.random.uniform([1], seed=1).numpy())", "[0.8388307]"},
        };
        for (const auto& [code, printed] : expected) {
            QCOMPARE(QString::fromStdString(user.show(code)).trimmed(), printed);
        }
        QCOMPARE(user.workspace.annotations().axisLabels.of("grid", 2)[1], "width");
        const RunRecord& run = user.workspace.runs().records().at(0);
        QCOMPARE(run.recipe.dialect, Dialect::TensorFlow);
        QCOMPARE(run.recipe.changes.at(0).settings.at("rate"), "0.25");
        QVERIFY(run.curves.at(0).points.y().at(0) == 4 && std::isnan(run.curves[0].points.y().at(1)));
    }

    PackedWorkspace packedAfter(const std::string& code, Origin origin = Origin::Console) {
        test::RecordingWorkspace author;
        author.workspace.run({code, origin});
        return packWorkspace(author.workspace);
    }

    // The error of opening a small workspace whose manifest has `from` replaced.
    QString refusalOfEdit(const std::string& from, const std::string& to) {
        PackedWorkspace packed = packedAfter("x = torch.ones(3)");
        packed.manifest = replacedAll(packed.manifest, from, to);
        writeWorkspace(file, packed);
        const std::string bytes = io::readFile(file);
        test::RecordingWorkspace user;
        user.type("mine = 1");
        const auto error = test::errorOf([&] { openWorkspace(user.workspace, file); });
        const bool isUntouched = user.show("mine") == "1\n" && user.workspace.canUndo() && io::readFile(file) == bytes;
        return error && isUntouched ? error->what() : "";
    }

private slots:
    void everyKindComesBack() {
        test::RecordingWorkspace author;
        fillWithEveryKind(author);
        const PackedWorkspace packed = packWorkspace(author.workspace);
        QCOMPARE(packed.notes.size(), 1); // the graph of loss
        writeWorkspace(file, packed);
        test::RecordingWorkspace user;
        const OpenedWorkspace opened = openWorkspace(user.workspace, file);
        QVERIFY(opened.leftOut.empty());
        QCOMPARE(user.workspace.historyAsPython(), author.workspace.historyAsPython());
        QCOMPARE(user.output, "");
        checkEveryKind(user);
    }

    void aFileOfVersionOneOpens() {
        test::RecordingWorkspace user;
        openWorkspace(user.workspace, besideTest("version-1.tdw"));
        checkEveryKind(user);
    }

    void aModelOfVersionOneWorksOnceItsClassIsDefined() {
        test::RecordingWorkspace user;
        QCOMPARE(openWorkspace(user.workspace, besideTest("version-1.tdw")).leftOut,
                 (std::vector<std::string>{"Net", "double", "Point"}));
        writeWorkspace(file, packWorkspace(user.workspace));
        openWorkspace(user.workspace, file);
        checkEveryKind(user);
        QCOMPARE(user.show("net(torch.ones(2))"), "NameError");
        user.type("class Net(nn.Module):\n    def forward(self, x):\n        return self.activation(self.layer(x))");
        QCOMPARE(user.show("net(torch.ones(2)).item()"), "5.0\n");
    }

    // The numbers are those of the real PyTorch, which never stopped.
    void trainingOfVersionOneGoesOn() {
        test::RecordingWorkspace user;
        openWorkspace(user.workspace, besideTest("version-1-training.tdw"));
        QCOMPARE(user.show(io::readFile(besideTest("training-goes-on.script"))), "0.314 0.696 0.428 ");
    }

    // Written by the release that had these classes in C++, after library-classes.script. The numbers are PyTorch's.
    void libraryClassesOfVersionOneGoOn() {
        for (const bool savesAgain : {false, true}) {
            test::RecordingWorkspace user;
            openWorkspace(user.workspace, besideTest("version-1-library.tdw"));
            if (savesAgain) {
                writeWorkspace(file, packWorkspace(user.workspace));
                openWorkspace(user.workspace, file);
            }
            QCOMPARE(user.show(io::readFile(besideTest("library-classes-go-on.script"))),
                     "0.1677 2 3 True ['b', 'a']\n0.1250 6 0.0005 6 0.0156 6 0.2235 6 [0.125]\n"
                     "2 [[0, 1, 2], [3, 4, 5]] 2 [[5, 7, 3], [1]] 2 [[4, 0, 3, 6], [7, 1, 5, 2]] 2 [[2, 0], [4]] "
                     "1 [[6, 1]] ");
            const Outcome lost = user.type("by_function.step()");
            QVERIFY(lost.error && QString(lost.error->what()).contains("could not hold"));
        }
    }

    void aFileOfVersionTwoOpens() {
        test::RecordingWorkspace user;
        QVERIFY(openWorkspace(user.workspace, besideTest("version-2.tdw")).notes.empty());
        QCOMPARE(user.show("print(net(torch.ones(2)).item(), double(4), Point(1, 2))"), "5.0 8 Point(x=1, y=2)\n");
        checkEveryKind(user);
    }

    void runningAgainRepeatsUnseededDraws() {
        writeWorkspace(file, packedAfter("x = torch.rand(3)\nf = lambda: x"));
        test::RecordingWorkspace user;
        openWorkspace(user.workspace, file);
        const std::string stored = user.show("x");
        QVERIFY(!user.workspace.runAgain(replayOf(user.workspace).statements).error);
        QCOMPARE(user.show("f()"), stored);
    }

    void aSaveDuringARunKeepsItsDefinitions() {
        test::RecordingWorkspace author;
        author.onRow = [&] { writeWorkspace(file, packWorkspace(author.workspace)); };
        author.workspace.run({"def f():\n    return 7\nn = 1\nloss = 0.5\nn = 2", Origin::Form, "", {{{"loss"}}}});
        test::RecordingWorkspace user;
        openWorkspace(user.workspace, file);
        QVERIFY(!user.workspace.runAgain(replayOf(user.workspace).statements).error);
        QCOMPARE(user.show("print(f(), n)"), "7 1\n");
    }

    void anOpenedHistoryTouchesNoFileUntilTrusted() {
        const FilePath target = folder / "written.npy";
        writeWorkspace(file, packedAfter("np.save('" + target.string() + "', np.ones(1))"));
        std::filesystem::remove(target);
        test::RecordingWorkspace user;
        openWorkspace(user.workspace, file);
        QCOMPARE(user.workspace.runAgain(replayOf(user.workspace).statements).error->className, "PermissionError");
        QVERIFY(!exists(target));
        trustOpenedCode(user.workspace);
        QVERIFY(!user.workspace.runAgain(replayOf(user.workspace).statements).error && exists(target));
    }

    void refusalsNameTheFileAndChangeNothing() {
        QVERIFY(refusalOfEdit("\"version\":2", "\"version\":3").contains("saved.tdw: a newer TensorDesk"));
        QVERIFY(refusalOfEdit("\"shape\":[3]", "\"shape\":[4]").contains("saved.tdw: it is damaged: a tensor reaches"));
        QVERIFY(refusalOfEdit("\"name\":\"x\"", "\"name\":\"print(1)\"").contains("print(1)"));
        QVERIFY(refusalOfEdit("arrays/0.npy", "arrays/1.npy").contains("saved.tdw"));
        QVERIFY(refusalOfEdit("\"tensors\"", "\"tensor\"").contains("saved.tdw"));
    }

    void aFullDiskLeavesTheOldFile() {
        const test::ScratchFolder disk;
        disk.write("old.tdw", "old");
        const PackedWorkspace packed = packedAfter("x = torch.ones(100000)");
        rlimit before{};
        getrlimit(RLIMIT_FSIZE, &before);
        const rlimit small{50'000, before.rlim_max};
        std::signal(SIGXFSZ, SIG_IGN);
        setrlimit(RLIMIT_FSIZE, &small);
        const auto error = test::errorOf([&] { writeWorkspace(disk / "old.tdw", packed); });
        setrlimit(RLIMIT_FSIZE, &before);
        QVERIFY(error && QString(error->what()).contains("old.tdw"));
        QCOMPARE(disk.read("old.tdw"), "old");
        QCOMPARE(std::distance(std::filesystem::directory_iterator(disk.path()), {}), 1);
    }

    void looseTensorsIncludeWeightsAndGradients() {
        Workspace workspace;
        workspace.run({"n = 1\nm = torch.nn.Linear(2, 1, bias=False)\nm(torch.ones(2)).backward()"});
        const LooseTensors loose = looseTensorsOf(workspace);
        QCOMPARE(loose.tensors.size(), 2);
        QCOMPARE(loose.tensors[1].name, "m.weight.grad");
        QCOMPARE(loose.otherVariables, std::vector<std::string>{"n"});
    }

    void randomViewsSurviveARoundTrip() {
        const char* dtypes[] = {"bool", "uint8", "int16", "int64", "float16", "bfloat16", "float64", "complex64"};
        const char* views[] = {".T",       "[1:]",     "[::2]",    "[:, :0]", ".unsqueeze(0)[0]",
                               ".flip(0)", ".clone()", ".detach()"};
        std::mt19937 random(7);
        test::RecordingWorkspace author;
        std::string look;
        for (int each = 0; each < 60; ++each) {
            const std::string value = each % 4 == 0
                                          ? fmt::format("(torch.rand({}, {}) * 9).to(torch.{})", random() % 5,
                                                        random() % 5, dtypes[random() % std::size(dtypes)])
                                          : fmt::format("t{}{}", random() % each, views[random() % std::size(views)]);
            QVERIFY(!author.type(fmt::format("t{} = {}", each, value)).error);
            look += fmt::format("print(t{0}, t{0}.shape)\nt{0}[:1] = 1\n", each);
        }
        writeWorkspace(file, packWorkspace(author.workspace));
        test::RecordingWorkspace user;
        openWorkspace(user.workspace, file);
        QVERIFY(!user.type(look).error && !author.type(look).error);
        QCOMPARE(user.output, author.output);
    }

    void damagedManifestsAreOpenedOrRefused_data() {
        QTest::addColumn<QString>("name");
        QTest::newRow("format 1") << "version-1.tdw";
        QTest::newRow("format 2") << "version-2.tdw";
    }

    void damagedManifestsAreOpenedOrRefused() {
        QFETCH(QString, name);
        const io::ZipReader original(besideTest(qPrintable(name)));
        PackedWorkspace packed;
        for (std::size_t each = 1; each < original.names().size(); ++each) {
            packed.arrays.push_back(original.read(original.names()[each]));
        }
        const std::string manifest = original.read("workspace.json");
        std::mt19937 random(11);
        Workspace workspace;
        for (int round = 0; round < 40; ++round) {
            const char* key = round % 2 == 0 ? "\"ref\":" : "\"shape\":[";
            const std::size_t at = manifest.find(key, random() % manifest.rfind(key)) + std::strlen(key);
            packed.manifest = std::string(manifest).replace(at, 1, std::to_string(random() % 9));
            writeWorkspace(file, packed);
            const auto error = test::errorOf([&] { openWorkspace(workspace, file); });
            QVERIFY2(!error || QString(error->what()).contains("saved.tdw"), error ? error->what() : "");
            workspace.variables();
        }
    }
};

TENSORDESK_TEST(WorkspaceFileTest)
#include "WorkspaceFileTest.moc"
