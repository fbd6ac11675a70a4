#include "engine/base/Memory.h"
#include "engine/base/Platform.h"
#include "engine/io/Files.h"
#include "engine/session/Prelude.h"
#include "engine/session/archive/WorkspaceFile.h"
#include "tests/engine/session/RecordingWorkspace.h"
#include "tests/support/ScratchFolder.h"
#include "tests/support/TestProgram.h"

#include <QScopeGuard>

using namespace td;

class AutosaveTest : public QObject {
    Q_OBJECT

    std::optional<test::ScratchFolder> folder;
    std::optional<test::ScratchFolder> elsewhere;

    FilePath file() const { return *folder / "workspace.tdw"; }

    // Returns the bytes of arrays that it had to copy.
    std::size_t autosave(test::RecordingWorkspace& user) {
        PackedWorkspace packed = packWorkspace(user.workspace, {.target = file(), .isAutosave = true});
        std::size_t bytes = 0;
        for (const auto& [name, blob] : *packed.blobs) {
            bytes += blob.size();
        }
        for (const std::string& array : packed.arrays) {
            bytes += array.size();
        }
        writeWorkspace(file(), std::move(packed));
        return bytes;
    }

    std::ptrdiff_t fileCount() const { return std::distance(std::filesystem::directory_iterator(folder->path()), {}); }

    FilePath copyOfTheSample() const {
        std::filesystem::copy(platform::resourceFolder() / "mnist-sample", *elsewhere / "digits");
        return *elsewhere / "digits";
    }

private slots:
    void init() {
        folder.emplace();
        elsewhere.emplace();
    }

    void aLargeStorageIsWrittenOnce() {
        test::RecordingWorkspace user;
        user.type("w = torch.ones(1_000_000)\nrow = w[:2]");
        QCOMPARE(autosave(user) / 1'000'000, 4);
        user.type("n = 1");
        QCOMPARE(autosave(user), 0);
        user.type("row += 1");
        QCOMPARE(autosave(user) / 1'000'000, 4);
        QCOMPARE(fileCount(), 2);
        user.workspace.undo();
        autosave(user);

        test::RecordingWorkspace later;
        openWorkspace(later.workspace, file(), FileTrust::AsStored);
        QCOMPARE(later.show("print(w.sum(), row.data_ptr() == w.data_ptr())"), "tensor(1000000.) True\n");
        QCOMPARE(autosave(later), 0);
        later.type("del w, row");
        autosave(later);
        QCOMPARE(fileCount(), 1);
    }

    void aFailedAutosaveLeavesTheLastOneWhole() {
        test::RecordingWorkspace user;
        user.type("w = torch.ones(300_000)");
        autosave(user);
        user.type("w += 1");
        PackedWorkspace packed = packWorkspace(user.workspace, {.target = file(), .isAutosave = true});
        packed.blobs->begin()->second.clear(); // as if it had been there, and had gone since
        QVERIFY(test::errorOf([&] { writeWorkspace(file(), packed); }));
        openWorkspace(user.workspace, file(), FileTrust::AsStored);
        QCOMPARE(user.show("w.sum()"), "tensor(300000.)\n");
    }

    void aDataSetIsOnlyNamed() {
        test::RecordingWorkspace user;
        user.type("images = np.load('mnist/train-images.npy')\nfew = np.load('mnist/train-images.npy')[:5]");
        const std::string sums = user.show("print(images.sum(), few.sum())");
        QCOMPARE(autosave(user), 0);
        openWorkspace(user.workspace, file(), FileTrust::AsStored);
        QCOMPARE(user.show("print(images.sum(), few.sum())"), sums);
        user.type("images[0] = 7");
        QCOMPARE(autosave(user) / 1'000'000, 3);
        openWorkspace(user.workspace, file(), FileTrust::AsStored);
        QCOMPARE(user.show("print(images[0, 0, 0], few[0, 0, 0])"), "7 0\n");
    }

    void aSavedFileNeedsNoDataSet() {
        test::RecordingWorkspace user;
        const FilePath digits = copyOfTheSample();
        user.workspace.useDataFolder(digits);
        user.type("few = np.load('mnist/train-images.npy')[:5]\nn = 1");
        const std::string sum = user.show("few.sum()");
        autosave(user);
        test::RecordingWorkspace recovered;
        openWorkspace(recovered.workspace, file(), FileTrust::AsStored);
        QCOMPARE(recovered.workspace.dataSummary().folder, digits.string());
        writeWorkspace(*elsewhere / "saved.tdw", packWorkspace(recovered.workspace));
        std::filesystem::remove_all(digits);

        test::RecordingWorkspace stranger;
        const OpenedWorkspace opened = openWorkspace(stranger.workspace, *elsewhere / "saved.tdw");
        QVERIFY(opened.notes.at(0).worded().find("not to be found") != std::string::npos);
        QCOMPARE(stranger.show("few.sum()"), sum);
        QCOMPARE(openWorkspace(stranger.workspace, file(), FileTrust::AsStored).leftOut,
                 std::vector<std::string>{"few"});
        QCOMPARE(stranger.show("n"), "1\n");
    }

    void savingNeedsNoRoomInTheAllowance() {
        const auto restore = qScopeGuard([limit = memory::limit()] { memory::setLimit(limit); });
        for (const bool isAutosave : {false, true}) {
            test::RecordingWorkspace user;
            memory::setLimit(memory::inUse() + 20'000'000);
            user.type("kept = [torch.ones(2_000_000), lambda: 1]\nfor size in (300_000, 1000, 1):\n    try:\n"
                      "        while True:\n            kept.append(torch.ones(size))\n    except MemoryError:\n       "
                      " pass");
            QVERIFY(memory::inUse() + 1'000'000 > memory::limit());
            const std::size_t full = memory::limit();
            memory::setLimit(memory::inUse());
            PackedWorkspace packed = packWorkspace(user.workspace, {.target = file(), .isAutosave = isAutosave});
            QVERIFY(packed.arrays.empty());
            writeWorkspace(file(), std::move(packed));
            memory::setLimit(full);
            user.workspace.startAfresh({}, [] {});
            openWorkspace(user.workspace, file());
            memory::setLimit(2 * full);
            QCOMPARE(user.show("print(kept[0].sum(), kept[1]())"), "tensor(2000000.) 1\n");
        }
    }
};

TENSORDESK_TEST(AutosaveTest)
#include "AutosaveTest.moc"
