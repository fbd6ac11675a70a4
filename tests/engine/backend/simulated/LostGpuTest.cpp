#include "engine/backend/Loader.h"
#include "engine/base/ErrorWording.h"
#include "engine/session/archive/WorkspaceFile.h"
#include "tests/engine/backend/device/SimulatedGpu.h"
#include "tests/engine/session/RecordingWorkspace.h"
#include "tests/support/TestProgram.h"

#include <QTemporaryDir>

#include <algorithm>

using namespace td;

class LostGpuTest : public QObject {
    Q_OBJECT

    static constexpr const char* work = R"(
import torch
import tensorflow as tf
from tensorflow import keras
kept = torch.tensor([1., 2.])
gone = kept.cuda()
large = torch.ones(300_000).cuda()
both = {"kept": kept, "gone": gone}
model = torch.nn.Linear(2, 1).cuda()
optimizer = torch.optim.Adam(model.parameters())
model(gone).sum().backward()
optimizer.step()
with tf.device("/GPU:0"):
    variable = tf.Variable([3.])
    network = keras.Sequential([keras.Input((2,)), keras.layers.Dense(1)])
)";

private slots:
    void initTestCase() { backend::standInForGpu(test::simulatedGpu()); }

    void everyLaterUseNamesTheCause() {
        test::RecordingWorkspace desk;
        QCOMPARE(desk.show(work), "");
        const test::LostGpu lost;
        for (const char* line : {"gone + 1", "print(gone)", "gone += 1", "kept.cuda()", "gone.cpu()", "model(gone)",
                                 "torch.cuda.synchronize()", "variable * 2", "variable.numpy()"}) {
            const std::string words = wordError(desk.type(line).error.value());
            QVERIFY2(words.find(test::LostGpu::cause) != std::string::npos, words.c_str());
            QVERIFY2(words.find("restart") != std::string::npos, words.c_str());
        }
        QCOMPARE(desk.show("large = 1\ndel gone\nprint(kept * 2)"), "tensor([2., 4.])\n");
    }

    void aLoopThatIsPlottedEndsWithTheCause() {
        test::RecordingWorkspace desk;
        QCOMPARE(desk.show(work), "");
        std::optional<test::LostGpu> lost;
        desk.onRow = [&] {
            if (!lost) {
                lost.emplace();
            }
        };
        const Outcome outcome = desk.type("for step in range(100_000):\n    loss = model(gone).sum()");
        QVERIFY(wordError(outcome.error.value()).find(test::LostGpu::cause) != std::string::npos);
        QCOMPARE(desk.show("for step in range(3):\n    loss = kept.sum()\nprint(loss)"), "tensor(3.)\n");
    }

    void theRestOfTheWorkspaceCanBeSaved_data() {
        QTest::addColumn<bool>("isAutosave");
        QTest::newRow("by hand") << false;
        QTest::newRow("autosave") << true;
    }

    void theRestOfTheWorkspaceCanBeSaved() {
        QFETCH(bool, isAutosave);
        const QTemporaryDir folder;
        const FilePath path = folder.filePath("rest.tdw").toStdString();
        {
            test::RecordingWorkspace desk;
            QCOMPARE(desk.show(work), "");
            const test::LostGpu lost;
            PackedWorkspace packed = packWorkspace(desk.workspace, {path, isAutosave});
            QVERIFY(std::ranges::count(packed.notes, "Tensors on the GPU are left out, since it has failed.",
                                       [](const Text& note) { return note.worded(); }) == 1);
            writeWorkspace(path, std::move(packed));
        }
        test::RecordingWorkspace later;
        const OpenedWorkspace opened = openWorkspace(later.workspace, path);
        QCOMPARE(std::ranges::count(opened.leftOut, "gone"), 1);
        QCOMPARE(later.show("print(kept, both['kept'] is kept)"), "tensor([1., 2.]) True\n");
        QCOMPARE(later.show("gone"), "NameError");
        QVERIFY(later.type("model(kept)").error);
    }
};

TENSORDESK_TEST(LostGpuTest)
#include "LostGpuTest.moc"
