#pragma once

#include "widgets/link/WorkspaceLink.h"
#include "widgets/notebook/OpenNotebook.h"

#include <deque>

namespace td {

// Runs cells one after another, and gives each what its submission sends back. An error or Stop empties the queue.
class CellRunner : public QObject {
    Q_OBJECT

public:
    CellRunner(WorkspaceLink& link, OpenNotebook& notebook, QObject* parent = nullptr);

    // With `part`, that code runs in place of the cell's own.
    void run(const CellPtr& cell, const std::optional<std::string>& part = {});
    void stop();
    // Takes back what the cell did, if its run canBeUndone.
    void undo(LiveCell& cell);
    // Null between cells.
    const CellPtr& running() const { return running_; }

signals:
    // Just before it is submitted, so that a direct connection can add to it.
    void submitting(const td::CellPtr& cell, td::Submission& submission, bool isWhole);
    void finished(const td::CellPtr& cell, const td::Outcome& outcome);

private:
    struct Waiting {
        CellPtr cell;
        std::optional<std::string> part;
    };

    void submitNext();
    void emptyQueue();
    void withdrawUndo();
    // Changes the running cell, if the output is its own.
    void receive(SubmissionId from, const std::function<void(LiveCell&)>& change);
    void takeRows(const std::vector<WatchRow>& rows);
    void finish(const Submission& submission, const Outcome& outcome);

    WorkspaceLink& link_;
    OpenNotebook& notebook_;
    std::deque<Waiting> queue_;
    CellPtr running_;
    SubmissionId submitted_ = 0;
    SubmissionId started_ = 0;
};

} // namespace td
