#include "engine/session/History.h"

#include "engine/base/Memory.h"

#include <algorithm>

namespace td {
namespace {

constexpr std::size_t mostUndoSteps = 1000;

std::size_t mostUndoBytes() {
    return std::min<std::size_t>(memory::limit() / 8, 500'000'000);
}

// Each run of an experiment replaces its own copy of the data, so trying settings would soon fill the whole allowance.
bool isLargeRun(const History::Entry& entry) {
    return entry.origin == Origin::Experiment && entry.changes && entry.heldBytes > 40'000'000;
}

} // namespace

bool History::add(std::string code, Origin origin, ChangeSet changes, std::size_t replacedBytes, bool wasStopped) {
    if (changes.empty()) {
        done_.push_back({std::move(code), origin, wasStopped});
        return true;
    }
    undone_.clear();
    const std::size_t bytes = changes.bytes() + replacedBytes;
    done_.push_back({std::move(code), origin, wasStopped, std::move(changes), bytes});
    ++undoable_;
    heldBytes_ += bytes;
    while (undoable_ > mostUndoSteps || heldBytes_ > mostUndoBytes() ||
           (isLargeRun(done_.back()) && std::ranges::count_if(done_, isLargeRun) > 1)) {
        forgetOldestChanges();
    }
    return canUndo();
}

bool History::undo() {
    if (!canUndo()) {
        return false;
    }
    // Statements that only looked go back with the change before them.
    do {
        undone_.push_back(std::move(done_.back()));
        done_.pop_back();
    } while (!undone_.back().changes);
    undone_.back().changes->undo();
    --undoable_;
    heldBytes_ -= undone_.back().heldBytes;
    return true;
}

bool History::redo() {
    if (!canRedo()) {
        return false;
    }
    undone_.back().changes->redo();
    ++undoable_;
    heldBytes_ += undone_.back().heldBytes;
    do {
        done_.push_back(std::move(undone_.back()));
        undone_.pop_back();
    } while (!undone_.empty() && !undone_.back().changes);
    return true;
}

void History::forgetOldestChanges() {
    while (!done_[oldestUndoable_].changes) {
        ++oldestUndoable_;
    }
    Entry& entry = done_[oldestUndoable_];
    entry.changes.reset();
    heldBytes_ -= entry.heldBytes;
    --undoable_;
}

} // namespace td
