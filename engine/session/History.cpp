#include "engine/session/History.h"

#include "engine/base/Memory.h"
#include "engine/session/Replaced.h"

#include <algorithm>

namespace td {
namespace {

constexpr std::size_t mostUndoSteps = 1000;

std::size_t mostUndoBytes() {
    return std::min<std::size_t>(memory::limit() / 8, 500'000'000);
}

} // namespace

bool History::add(std::string code, Origin origin, ChangeSet changes, std::size_t replacedBytes, bool wasStopped,
                  std::vector<Ref<Storage>> largeStorages) {
    if (changes.empty()) {
        done_.push_back({std::move(code), origin, wasStopped});
        done_.back().submission = submission;
        done_.back().csharp = csharp;
        return true;
    }
    undone_.clear();
    const std::size_t bytes = changes.bytes() + replacedBytes;
    if (!largeStorages.empty()) {
        shareBlocks(largeStorages, allLargeStorages());
        withLargeStorages_.push_back(done_.size());
    }
    done_.push_back({std::move(code), origin, wasStopped, std::move(changes), bytes, std::move(largeStorages)});
    done_.back().submission = submission;
    done_.back().csharp = csharp;
    ++undoable_;
    heldBytes_ += bytes;
    while (undoable_ > mostUndoSteps || heldBytes_ + bytesHeldOnlyBy(allLargeStorages()) > mostUndoBytes()) {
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
    if (!undone_.back().largeStorages.empty()) {
        withLargeStorages_.pop_back();
    }
    --undoable_;
    heldBytes_ -= undone_.back().heldBytes;
    return true;
}

bool History::redo() {
    if (!canRedo()) {
        return false;
    }
    undone_.back().changes->redo();
    if (!undone_.back().largeStorages.empty()) {
        withLargeStorages_.push_back(done_.size());
    }
    ++undoable_;
    heldBytes_ += undone_.back().heldBytes;
    do {
        done_.push_back(std::move(undone_.back()));
        undone_.pop_back();
    } while (!undone_.empty() && !undone_.back().changes);
    return true;
}

std::vector<Ref<Storage>> History::allLargeStorages() const {
    std::vector<Ref<Storage>> storages;
    for (const std::size_t place : withLargeStorages_) {
        std::ranges::copy(done_[place].largeStorages, std::back_inserter(storages));
    }
    return storages;
}

void History::forgetOldestChanges() {
    while (!done_[oldestUndoable_].changes) {
        ++oldestUndoable_;
    }
    Entry& entry = done_[oldestUndoable_];
    entry.changes.reset();
    entry.wasForgotten = true;
    if (!std::exchange(entry.largeStorages, {}).empty()) {
        withLargeStorages_.pop_front();
    }
    heldBytes_ -= entry.heldBytes;
    --undoable_;
}

} // namespace td
