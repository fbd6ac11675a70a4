#include "engine/base/Platform.h"
#include "engine/io/Files.h"
#include "tests/engine/session/RecordingWorkspace.h"
#include "tests/support/ScratchFolder.h"
#include "tests/support/TestProgram.h"

#include <QScopeGuard>
#include <QTemporaryDir>

using namespace td;

// Each tutorials/NAME.txt is what PyTorch 2.13 with torchvision 0.28 prints for NAME.py, given the sample's files.
class TutorialTest : public QObject {
    Q_OBJECT

private slots:
    void printsWhatPyTorchPrints_data() {
        QTest::addColumn<QString>("name");
        QTest::newRow("conv-net") << "conv-net";
        QTest::newRow("looking") << "looking";
    }
    void printsWhatPyTorchPrints() {
        QFETCH(QString, name);
        const FilePath folder = test::sourceFolder() / "tests/engine/training/digits/tutorials";
        test::RecordingWorkspace desk;
        const Outcome outcome = desk.workspace.run({io::readFile(folder / (name.toStdString() + ".py")), Origin::Form});
        QVERIFY2(!outcome.error, outcome.error ? outcome.error->what() : "");
        QCOMPARE(desk.output.c_str(), io::readFile(folder / (name.toStdString() + ".txt")).c_str());
        QVERIFY(desk.notices.find("built-in MNIST sample") != std::string::npos);
    }

    void kerasLoadsTheDataThatThereIs() {
        test::RecordingWorkspace desk;
        QCOMPARE(desk.show("(x, y), (test_x, test_y) = tf.keras.datasets.mnist.load_data()\n"
                           "print(x.shape, x.dtype, y[:3], y.dtype, test_x.shape, test_y.shape)\n"
                           "print(tf.keras.utils.to_categorical(y[:2], 3))"),
                 "(4000, 28, 28) uint8 [0 1 2] uint8 (1000, 28, 28) (1000,)\n[[1. 0. 0.]\n [0. 1. 0.]]\n");
        QVERIFY(desk.notices.find("sample") != std::string::npos);
        QCOMPARE(desk.show("x[:] = 0\nprint(tf.keras.datasets.mnist.load_data()[0][0].max())"), "255\n");
    }

    void olderHabitsAndProgressBarsWork() {
        test::RecordingWorkspace desk;
        QCOMPARE(desk.show("from tqdm import tqdm, trange\n"
                           "with tqdm(total=2) as bar:\n"
                           "    bar.set_postfix(loss=1)\n"
                           "scores, labels = -torch.ones(3, 2), torch.tensor([0, 1, 1])\n"
                           "print([x for x in tqdm('ab', desc='epoch')], list(trange(1, 3)),\n"
                           "      torch.nn.functional.nll_loss(scores, labels, size_average=False))"),
                 "['a', 'b'] [1, 2] tensor(3.)\n");
    }

    // The labels and the first picture's sum are those of the published files.
    void eachNameGivesItsOwnImages() {
        const test::ScratchFolder system;
        const QByteArray usual = qgetenv("XDG_DATA_DIRS");
        const auto restore = qScopeGuard([&] { qputenv("XDG_DATA_DIRS", usual); });
        qputenv("XDG_DATA_DIRS", system.path().string().c_str());
        const char* clothes = "import torchvision\nc = torchvision.datasets.FashionMNIST('data', download=True)\n"
                              "print(len(c), c.classes[7], c.targets[:5].tolist(), c.data[0].sum().item())";
        const char* expected = "4000 Sneaker [9, 0, 0, 3, 0] 76247\n";
        test::RecordingWorkspace desk;
        QCOMPARE(desk.show(clothes), expected);
        QVERIFY(desk.notices.find("built-in Fashion-MNIST sample") != std::string::npos);
        QCOMPARE(desk.show("_, (x, y) = tf.keras.datasets.fashion_mnist.load_data()\nprint(x.shape, y[:4])"),
                 "(1000, 28, 28) [9 2 1 1]\n");

        std::filesystem::copy(platform::resourceFolder() / "mnist-sample", system / "letters");
        desk.workspace.useDataFolder(system / "letters");
        QCOMPARE(desk.show(clothes), expected);
        desk.workspace.useDataFolder(platform::resourceFolder() / "fashion-mnist-sample");
        QCOMPARE(desk.show("print(torchvision.datasets.MNIST('data').classes[7])"), "7 - seven\n");

        create_directory(system / "datasets");
        std::filesystem::copy(platform::resourceFolder() / "fashion-mnist-sample", system / "datasets/fashion-mnist");
        test::RecordingWorkspace withPackage;
        QCOMPARE(withPackage.show(clothes), expected);
        QCOMPARE(withPackage.notices, "");
    }

    void aModelFromTheLearnersOwnFileNeedsItImported() {
        const test::ScratchFolder folder;
        folder.write("nets.py", "import torch\nprint('imported')\nclass Net(torch.nn.Identity): pass\n");
        const std::string setUp = "import sys\nplace = '" + folder.path().string() + "'\nsys.path.append(place)\n";
        const std::string load = "print(torch.load(place + '/net.pt', weights_only=False))";
        test::RecordingWorkspace saver;
        QCOMPARE(saver.show(setUp + "from nets import Net\ntorch.save(Net(), place + '/net.pt')"), "imported\n");
        test::RecordingWorkspace loader;
        QCOMPARE(loader.show(setUp + load), "UnpicklingError");
        QCOMPARE(loader.show("import nets\n" + load), "imported\nNet()\n");
    }

    void weightsGoToAFileAndBack() {
        const QTemporaryDir scratch;
        test::RecordingWorkspace desk;
        desk.type("from safetensors.torch import save_file, load_file\n"
                  "a, b, c = [torch.nn.Linear(3, 2) for _ in range(3)]\n"
                  "path = '" +
                  scratch.filePath("a").toStdString() + "'");
        QCOMPARE(desk.show("save_file(a.state_dict(), path)\nb.load_state_dict(load_file(path))"),
                 "<All keys matched successfully>\n");
        desk.type("torch.save(b.state_dict(), path + '.pth')\nc.load_state_dict(torch.load(path + '.pth', "
                  "weights_only=True))");
        QCOMPARE(desk.show("torch.equal(a.weight, c.weight), torch.equal(a.bias, c.bias)"), "(True, True)\n");
        QCOMPARE(desk.notices, "");
        QCOMPARE(desk.show("save_file({'epoch': 3}, path)"), "ValueError");
        QCOMPARE(desk.workspace.run({"save_file({}, path)", Origin::Lesson}).error->className, "PermissionError");
        QCOMPARE(desk.workspace.run({"load_file(path)", Origin::Lesson}).error->className, "PermissionError");
    }
};

TENSORDESK_TEST(TutorialTest)
#include "TutorialTest.moc"
