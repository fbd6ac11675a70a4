#include "engine/base/Memory.h"
#include "engine/base/Platform.h"
#include "tests/app/window/WindowFixture.h"
#include "tests/support/TestProgram.h"
#include "widgets/controls/Wording.h"

#include <QComboBox>
#include <QDirIterator>
#include <QRegularExpression>
#include <QScopeGuard>
#include <QSettings>

using namespace td;

// What a learner finds after opening or recovering a workspace.
class ReopenedWorkTest : public QObject {
    Q_OBJECT

    static void saveAs(test::WindowFixture& user, const QString& path) {
        user.useMenu("file.saveAs");
        user.answerFileDialog(path);
        user.waitFor([&] { return !user.document.isChanged(); }, "the save");
    }

    static void open(test::WindowFixture& user, const QString& path) {
        user.openWorkspace(path);
        user.waitFor([&] { return user.document.path() == path; }, "the file");
        user.settle();
    }

    static QString printedBy(test::WindowFixture& user, const QString& code) {
        user.run(code);
        return user.transcript().trimmed().section('\n', -1);
    }

    static QFileInfoList autosavedFiles(const QString& home, const QString& pattern) {
        QFileInfoList files;
        for (QDirIterator each(home, {pattern}, QDir::Files, QDirIterator::Subdirectories); each.hasNext();) {
            files << each.nextFileInfo();
        }
        return files;
    }

    static void waitForAutosaveOf(test::WindowFixture& user, const QString& code) {
        const auto newest = [&] {
            const QFileInfoList files = autosavedFiles(user.settings, "workspace.tdw");
            return files.isEmpty() ? QByteArray() : test::WindowFixture::contentOf(files.front().filePath());
        };
        const QByteArray before = newest();
        user.run(code);
        user.waitFor([&] { return newest() != before; }, "the autosave");
    }

private slots:
    void aModelPredictsAndTrainsOn() {
        const QString training = "print([round(step(), 6) for _ in range(3)], model(x)[0].item())";
        const QTemporaryDir folder;
        QString expected;
        {
            test::WindowFixture author;
            author.run("torch.manual_seed(0)");
            author.run(
                "class Net(torch.nn.Module):\n    def __init__(self):\n        super().__init__()\n"
                "        self.layer, self.act = torch.nn.Linear(2, 1), torch.tanh\n"
                "    def forward(self, x):\n        return self.act(self.layer(x))\n"
                "model, x = Net(), torch.rand(4, 2)\noptimizer = torch.optim.Adam(model.parameters(), lr=0.1)\n"
                "def step():\n    optimizer.zero_grad()\n    loss = (model(x) - torch.rand(4, 1)).square().mean()\n"
                "    loss.backward()\n    optimizer.step()\n    return loss.item()\nstep()");
            saveAs(author, folder.filePath("model.tdw"));
            QVERIFY(!author.transcript().contains("left out"));
            expected = printedBy(author, training);
        }
        test::WindowFixture user;
        open(user, folder.filePath("model.tdw"));
        QCOMPARE(printedBy(user, "print(int(optimizer.state[model.layer.weight]['step']))"), "1");
        QCOMPARE(printedBy(user, training), expected);
        const QRegularExpression threeLossesAndAPrediction(R"(^\[(\d\.\d+), (?!\1,)\d\.\d+, \d\.\d+\] -?0\.\d+$)");
        QVERIFY2(expected.contains(threeLossesAndAPrediction), qPrintable(expected));
        QCOMPARE(printedBy(user, "print(int(optimizer.state[model.layer.weight]['step']))"), "4");
    }

    void aFilesDataSetLastsOnlyAsLongAsItsWorkspace() {
        const QTemporaryDir settings;
        const QString clothes = toQString(platform::resourceFolder() / "fashion-mnist-sample");
        {
            test::WindowFixture author;
            author.link.useDataFolder(clothes, &author.window, {});
            author.run("x = 1");
            saveAs(author, settings.filePath("clothes.tdw"));
        }
        test::WindowFixture user(settings.path());
        open(user, settings.filePath("clothes.tdw"));
        QCOMPARE(user.link.data().name, "Fashion-MNIST");
        QVERIFY(!QSettings(settings.filePath("settings.ini"), QSettings::IniFormat).contains("data"));
        user.useMenu("file.newWorkspace");
        QTRY_COMPARE(user.link.data().name, "MNIST");
    }

    void aSaveInsideNoGradLeavesGradientsOn() {
        const QTemporaryDir folder;
        {
            test::WindowFixture user;
            user.link.submit({"with torch.no_grad():\n    print('in' + 'side')\n    while True:\n        pass"});
            user.waitFor([&] { return user.transcript().contains("inside"); }, "the block");
            user.document.save(folder.filePath("running.tdw"));
            user.waitFor([&] { return !user.document.isSaving(); }, "the save");
        }
        test::WindowFixture other;
        open(other, folder.filePath("running.tdw"));
        QCOMPARE(printedBy(other, "torch.is_grad_enabled()"), "True");
    }

    void theFiguresAndTheConsoleComeBack() {
        test::WindowFixture user;
        user.run("print('<b>张量</b>\\n\\nend')\nplt.plot([1, 3, 2], "
                 "label='loss')\nplt.legend()\nplt.title('first')\nplt.show()");
        user.run("plt.imshow(np.eye(3))\nplt.colorbar()\nplt.scatter([0, 1], [1, 0])\nplt.bar([0], [1])\nplt.text(0, "
                 "0, 'a')\n"
                 "plt.axhline(1)\nplt.title('second')\nplt.show()\n1 / 0");
        const QString transcript = user.transcript();
        const QByteArray drawn = user.contentOf(user.exportAs("figure-2", "csv"));
        saveAs(user, user.scratch.filePath("shown.tdw"));
        user.useMenu("file.newWorkspace");
        QVERIFY(!user.transcript().contains("first") && !user.isShown("figureChooser"));
        open(user, user.scratch.filePath("shown.tdw"));
        QCOMPARE(user.transcript(), transcript);
        QCOMPARE(user.find<QComboBox>("figureChooser")->itemText(0), "Figure 1 · first");
        QCOMPARE(user.textOf("figureChooser"), "Figure 2 · second");
        QCOMPARE(user.contentOf(user.exportAs("figure-2", "csv", user.scratch.filePath("again.csv"))), drawn);
    }

    void storedCodeWritesOnceItIsTrusted() {
        test::WindowFixture user;
        const QString target = user.scratch.filePath("written.npy");
        user.run("def write():\n    np.save('" + target + "', np.ones(1))\n");
        for (const char* name : {"first.tdw", "saved-again.tdw"}) {
            saveAs(user, user.scratch.filePath(name));
            user.useMenu("file.newWorkspace");
            open(user, user.scratch.filePath(name));
            user.run("write()");
            QVERIFY(user.transcript().contains("File > Trust the stored code") && !QFile::exists(target));
        }
        user.useMenu("file.trust");
        QVERIFY(user.textOf("historyCode").contains("def write"));
        user.click("trustStoredCode");
        user.settle();
        user.run("write()");
        QVERIFY(QFile::exists(target) && !user.document.untrustedCode());
    }

    void recoveringAndSavingKeepsALargeWeightAndTheData() {
        const QTemporaryDir home;
        const QString path = home.filePath("large.tdw");
        {
            test::WindowFixture killed(home.path());
            killed.run("w = torch.ones(12_500_000)\nfew = np.load('mnist/train-images.npy')[:5]\ntotal = few.sum()");
            saveAs(killed, path);
            waitForAutosaveOf(killed, "n = 1");
            const QFileInfoList blobs = autosavedFiles(home.path(), "*.npy");
            QCOMPARE(blobs.size(), 1);
            const QDateTime written = blobs.front().lastModified();
            waitForAutosaveOf(killed, "n = 2");
            QCOMPARE(QFileInfo(blobs.front().filePath()).lastModified(), written);
        }
        {
            test::WindowFixture user(home.path());
            user.document.lookAround(user.settings);
            user.click("recover");
            user.waitFor([&] { return user.document.hasEdits(); }, "the recovery");
            user.useMenu("file.save");
            user.waitFor([&] { return autosavedFiles(home.path(), "*.npy").isEmpty(); }, "the save");
        }
        QVERIFY(QFileInfo(path).size() > 53'000'000);
        test::WindowFixture elsewhere;
        open(elsewhere, path);
        QCOMPARE(printedBy(elsewhere, "print(w.sum().item(), few.sum() == total, n)"), "12500000.0 True 2");
    }

    void savesWhenTheAllowanceIsFull() {
        test::WindowFixture user;
        const std::size_t limit = memory::limit();
        const auto restore = qScopeGuard([limit] { memory::setLimit(limit); });
        user.run("w = torch.ones(1_000_000)\nkept = []");
        memory::setLimit(memory::inUse() + 4'000'000);
        user.run("while True: kept.append([0])");
        QVERIFY(user.transcript().contains("MemoryError"));
        saveAs(user, user.scratch.filePath("full.tdw"));
        memory::setLimit(limit);
        user.useMenu("file.newWorkspace");
        open(user, user.scratch.filePath("full.tdw"));
        QCOMPARE(printedBy(user, "print(w.sum().item(), len(kept) > 1000)"), "1000000.0 True");
    }
};

TENSORDESK_TEST(ReopenedWorkTest)
#include "ReopenedWorkTest.moc"
