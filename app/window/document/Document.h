#pragma once

#include "app/window/document/ConsoleDraft.h"
#include "app/window/document/KnownFile.h"
#include "app/window/document/NotebookFile.h"
#include "engine/session/archive/WorkspaceFile.h"
#include "widgets/controls/Background.h"

#include <QTimer>

namespace td {

class Worker;

// The workspace as a file: which one, whether it has changed since, and its autosave. It lives beside the Worker and
// outlasts any window. Nothing here blocks: the workspace's thread copies, and another thread writes.
class Document : public QObject {
    Q_OBJECT

public:
    using Failure = std::function<void(const Error&)>;

    Document(Worker& worker, const QString& autosaveFolder);
    // Unless the changes were saved or discarded, the autosave stays behind for the next start.
    ~Document() override;

    Worker& worker() const { return worker_; }
    ConsoleDraft& draft() { return draft_; }
    NotebookFile& notebookFile() { return notebookFile_; }
    // Empty until it is saved or opened.
    const QString& path() const { return path_; }
    bool hasEdits() const { return edits_ != savedEdits_; }
    // Also while code is running.
    bool isChanged() const;
    bool isSaving() const { return savesUnderWay_ > 0; }

    // Each of these ends in a signal. The first three stop running code, and `save` goes on beside it.
    void startNew();
    // With `failure`, it is called in place of the signal `failed`.
    void open(const QString& path, const Failure& failure = {});
    void recover(const LeftAutosave& left);
    // It ends in changedOnDisk if the file is not as this window last saw it, unless it `mayReplace` it even so.
    void save(const QString& path, bool mayReplace = false);

    // As OpenedWorkspace::untrustedCode, until the learner trusts it.
    const std::optional<std::vector<std::string>>& untrustedCode() const { return untrustedCode_; }
    void trustStoredCode();

    // The variables that a notebook's cells have made need no file of their own: for a window that closes, this keeps
    // them so that the next one starts with them. It keeps nothing while code runs, or if the workspace has a file.
    void keepForNextStart(QObject* asker, const std::function<void(bool isKept)>& done);
    // For a window that closes without saving.
    void discardChanges() { isDiscarded_ = true; }

    // Looks for what earlier windows have left, and at which of the folders can be written to.
    void lookAround(const QString& settingsFolder);
    const std::optional<LeftAutosave>& leftAutosave() const { return left_; }
    // Goes on to the next one, if there is one.
    void discardLeftAutosave(const LeftAutosave& left);

signals:
    void stateChanged(); // of path, hasEdits or isSaving
    void replaced(const td::OpenedWorkspace& opened);
    void saved(const std::vector<td::Text>& notes);
    void failed(const td::Error& error);
    void changedOnDisk(const QString& path);
    void autosaveFound();
    void cameBack(); // with what was kept for this start
    void trusted();
    // Just before a save or an autosave, for the window to fill in.
    void gathering(td::WindowContents& contents);
    // Something that cannot be kept, said once.
    void warned(const QString& warning);

private:
    using Written = std::function<void(const std::optional<Error>& failure, const std::vector<Text>& notes)>;

    void noteEdit();
    void scheduleAutosave(int milliseconds);
    void autosave();
    void autosaveTo(const QString& file);
    void endAutosave(const std::optional<Error>& failure, bool triesAgain);
    void findLeftAutosave(bool announces, const std::function<void()>& then = {});
    // `store` is called on the writing thread.
    void write(PackingOptions options, const std::function<void(PackedWorkspace)>& store, const Written& written);
    void replace(const std::function<OpenedWorkspace(Workspace&, KnownFile&)>& fill,
                 const std::function<void(const OpenedWorkspace&)>& adopt, const Failure& failure);
    void forgetAutosave();

    Worker& worker_;
    const QString autosaveFolder_;
    QString path_;
    std::shared_ptr<KnownFile> known_ = std::make_shared<KnownFile>(); // only the writing thread looks inside
    std::uint64_t edits_ = 0;
    std::uint64_t savedEdits_ = 0;
    std::uint64_t epoch_ = 0; // counts the workspaces, so that a late answer about an earlier one is known as such
    qint64 packingMilliseconds_ = 0; // of the latest save or autosave
    int savesUnderWay_ = 0;
    bool isAutosaving_ = false;
    bool isDiscarded_ = false;
    bool servesNotebook_ = false; // a cell has run in this workspace
    bool isUntouched_ = true;     // nothing has been run or opened
    bool hasLookedAround_ = false;
    bool hasWarnedOfAutosave_ = false;
    std::optional<LeftAutosave> left_;
    std::optional<std::vector<std::string>> untrustedCode_;
    QTimer autosaveTimer_;
    Autosaves autosaves_;
    ConsoleDraft draft_;
    NotebookFile notebookFile_;
    Background background_; // last, so that its jobs end before the rest goes
};

} // namespace td
