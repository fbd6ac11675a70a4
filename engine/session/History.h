#pragma once

#include "engine/base/Transaction.h"
#include "engine/session/Snapshots.h"
#include "engine/tensor/Storage.h"

#include <deque>
#include <optional>
#include <string>

namespace td {

// The statements that made the workspace what it is, and the means to take the latest ones back.
class History {
public:
    struct Entry {
        std::string code;
        Origin origin = Origin::Console;
        bool wasStopped = false;          // it ended part-way, at a place where it would not end again
        std::optional<ChangeSet> changes; // while it can be undone or redone
        std::size_t heldBytes = 0;        // beside those of the large storages
        std::vector<Ref<Storage>> largeStorages;
        SubmissionId submission = 0;
        bool wasForgotten = false; // it had changes
        std::string csharp;        // what `code` was translated from, if anything
    };

    // `replacedBytes` and `largeStorages` are what only `changes` now keeps alive. Equal storages are kept once.
    // Returns false if the step holds too much memory to be undone.
    bool add(std::string code, Origin origin, ChangeSet changes, std::size_t replacedBytes, bool wasStopped,
             std::vector<Ref<Storage>> largeStorages = {});

    std::size_t undoableSteps() const { return undoable_; }
    bool canUndo() const { return undoable_ > 0; }
    bool canRedo() const { return !undone_.empty(); }
    bool undo();
    bool redo();

    const std::vector<Entry>& entries() const { return done_; }

    // The statement that is running. To a workspace that is saved meanwhile, it has been stopped.
    std::optional<Entry> underWay;
    SubmissionId submission = 0; // whose entries are being added
    std::string csharp;          // and what their code was translated from

private:
    std::vector<Ref<Storage>> allLargeStorages() const;
    void forgetOldestChanges();

    std::vector<Entry> done_;
    std::vector<Entry> undone_; // the next to redo is last
    std::size_t undoable_ = 0;
    std::size_t oldestUndoable_ = 0; // no entry before it has changes
    std::size_t heldBytes_ = 0;
    std::deque<std::size_t> withLargeStorages_; // places in done_, rising
};

} // namespace td
