#pragma once

#include "app/window/document/Autosaves.h"
#include "app/window/document/KnownFile.h"
#include "widgets/notebook/OpenNotebook.h"

#include <QFileSystemWatcher>

namespace td {

// The open notebook's file: reading and writing it, its autosave, and changes that other programs make to it.
// It outlasts any window, and nothing here blocks.
class NotebookFile : public QObject {
    Q_OBJECT

public:
    using Failure = std::function<void(const Error&)>;

    explicit NotebookFile(const QString& autosaveFolder);
    // Unless the changes were saved or discarded, the autosave stays behind for the next start.
    ~NotebookFile() override;

    OpenNotebook& notebook() { return notebook_; }
    bool isSaving() const { return savesUnderWay_ > 0; }

    void startNew();
    // With `failure`, it is called in place of the signal `failed`. Edits to this file that a window left unsaved when
    // it was killed come back with it.
    void open(const QString& path, const Failure& failure = {});
    // Brings back what a killed window left unsaved, or else `lastPath`, unless something is here by then.
    void comeBack(const QString& lastPath);
    // It ends in wouldReplace if the file is not as this window last saw it, unless it `mayReplace` it even so.
    void save(const QString& path, bool mayReplace = false);
    // For a window that closes without saving.
    void discardChanges() { isDiscarded_ = true; }

signals:
    void recovered();
    void saved();
    void failed(const td::Error& error);
    void wouldReplace(const QString& path);
    void changedOnDisk(); // once for each version of the file
    void warned(const QString& warning);

private:
    struct Read {
        notebook::Notebook notebook;
        QString path;
        KnownFile known;
        bool isRecovered = false;
    };

    // `read` runs on the writing thread, and may find nothing.
    void load(const std::function<std::optional<Read>()>& read, const Failure& failure);
    static Read readFile(const QString& path);
    std::optional<Read> readLeft(const QString& onlyOf);
    void followEdits();
    void autosave();
    void watch();
    void lookAtFile();

    OpenNotebook notebook_;
    KnownFile known_;         // only the writing thread looks inside
    std::uint64_t epoch_ = 0; // counts the notebooks, so that a late answer about an earlier one is known as such
    int savesUnderWay_ = 0;
    bool isAutosaving_ = false;
    bool isDiscarded_ = false;
    bool hasWarned_ = false;
    QTimer autosaveTimer_;
    QTimer lookTimer_;
    QFileSystemWatcher* watcher_ = nullptr;
    Autosaves autosaves_;
    Background background_; // last, so that its jobs end before the rest goes
};

} // namespace td
