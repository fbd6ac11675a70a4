#include "engine/base/Transaction.h"

#include <atomic>
#include <cassert>

namespace td {
namespace {

std::atomic<std::uint64_t> transactionsOpened = 0;

} // namespace

void ChangeSet::undo() noexcept {
    for (auto change = changes_.rbegin(); change != changes_.rend(); ++change) {
        (*change)->swap();
    }
}

void ChangeSet::redo() noexcept {
    for (const auto& change : changes_) {
        change->swap();
    }
}

Transaction::Transaction() : outer_(current_), number_(++transactionsOpened) {
    current_ = this;
    currentNumber_ = number_;
}

Transaction::~Transaction() {
    if (current_ == this) {
        changes_.undo();
        close();
    }
}

ChangeSet Transaction::commit() {
    assert(current_ == this && outer_ == nullptr);
    close();
    return std::move(changes_);
}

void Transaction::record(std::unique_ptr<Change> change, std::size_t bytes) {
    current_->changes_.changes_.push_back(std::move(change));
    current_->changes_.bytes_ += bytes;
}

void Transaction::close() {
    current_ = outer_;
    currentNumber_ = outer_ ? outer_->number_ : 0;
}

} // namespace td
