#pragma once

#include "engine/session/Snapshots.h"
#include "widgets/notebook/LiveCell.h"

#include <QObject>

#include <functional>

namespace td {

// The notebook that the page shows, with the undo of its cells. It outlasts the page, and always has a cell.
class OpenNotebook : public QObject {
    Q_OBJECT

public:
    using Kind = notebook::Cell::Kind;
    // Gives the notebook as it was when this was made, figures included. It may be slow, and run on any thread.
    using Snapshot = std::function<notebook::Notebook()>;

    OpenNotebook() { load({}, {}, false); }

    void load(notebook::Notebook notebook, const QString& path, bool hasEdits);
    Snapshot snapshot() const;
    // `edits` is what edits() gave when the snapshot was made.
    void noteSaved(const QString& path, std::uint64_t edits);
    // The file is gone or damaged, so what is here counts as unsaved.
    void noteFileLost() { noteEdit(); }

    // Empty until it is saved or opened.
    const QString& path() const { return path_; }
    QString folder() const;
    QString fileName() const;
    // That of the file that it was read from, which Save as does not change.
    notebook::Notebook::Format format() const { return frame_.format; }
    // That of its file. A blank notebook takes the one that is offered.
    CodeLanguage language() const { return frame_.isCSharp ? CodeLanguage::CSharp : CodeLanguage::Python; }
    void offerLanguage(CodeLanguage language);
    std::uint64_t edits() const { return edits_; }
    // Counts only the learner's own edits, and not what runs have printed.
    std::uint64_t typed() const { return typed_; }
    bool hasEdits() const { return edits_ != savedEdits_; }
    bool isBlank() const { return path_.isEmpty() && cells_.size() == 1 && cells_.front()->data.source.empty(); }

    const std::vector<CellPtr>& cells() const { return cells_; }
    int count() const { return static_cast<int>(cells_.size()); }
    const CellPtr& at(int index) const { return cells_.at(static_cast<std::size_t>(index)); }
    // -1 for a cell that has been deleted.
    int indexOf(const LiveCell* cell) const;

    // Typing has the editor's own undo.
    void setSource(LiveCell& cell, std::string source);
    // To be called after a change to a cell's outputs, run or state. `isStored` says that a file would hold it.
    void noteRun(LiveCell& cell, bool isStored);
    std::int64_t nextRunNumber();
    void restartRunNumbers() { runs_ = 0; }
    // From the highest that a cell has, since the variables of those runs are back.
    void continueRunNumbers() { runs_.reset(); }

    // Each of these is one step of undo.
    void insert(int index, std::vector<notebook::Cell> cells);
    void remove(int first, int count);
    void move(int first, int count, int distance);
    void split(int index, std::size_t byte);
    void merge(int first, int count);
    void setKind(int first, int count, Kind kind);
    void clearOutputs(int first, int count);
    // Gives each cell the source that `change` makes of its own.
    void rewrite(const std::function<std::string(const std::string&)>& change);

    // Both return the index of the first cell that differs now, or -1 if there was no step.
    int undo() { return travel(undoSteps_, redoSteps_); }
    int redo() { return travel(redoSteps_, undoSteps_); }

signals:
    void loaded(bool isSameFile);
    void saved();
    void cellsChanged(); // their order, kinds or sources, other than by setSource
    void sourceChanged(td::LiveCell* cell);
    void runChanged(td::LiveCell* cell);
    void stateChanged(); // of path or edits

private:
    struct Step {
        std::vector<CellPtr> cells;
        std::vector<std::pair<CellPtr, LiveCell>> contents; // of the cells that were changed in place
        bool keepsSources = false;                          // it changed none, so what was typed since stays
    };

    void beginStep();
    LiveCell& changing(int index);
    void endStep();
    int travel(std::vector<Step>& from, std::vector<Step>& to);
    void noteEdit();

    notebook::Notebook frame_; // without its cells
    std::vector<CellPtr> cells_;
    QString path_;
    std::uint64_t edits_ = 0;
    std::uint64_t typed_ = 0;
    std::uint64_t savedEdits_ = 0;
    std::optional<std::int64_t> runs_ = 0;
    std::vector<Step> undoSteps_;
    std::vector<Step> redoSteps_;
};

// A cell for `insert`.
notebook::Cell newCell(notebook::Cell::Kind kind, std::string source = {});
// With its figures as pictures. The result may be slow, and run on any thread.
std::function<notebook::Cell()> snapshotOf(const LiveCell& cell);

} // namespace td
