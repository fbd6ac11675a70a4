#include "engine/tensor/PendingValues.h"

#include "engine/tensor/Storage.h"

#include <utility>

namespace td {

PendingValues::PendingValues() : older_(std::exchange(newest_, this)) {}

PendingValues::~PendingValues() {
    PendingValues** link = &newest_;
    while (*link != this) {
        link = &(*link)->older_;
    }
    *link = older_;
}

template <class Test>
void PendingValues::writeEach(Test test) {
    for (const PendingValues* each = newest_; each;) {
        if (each->storage_ && test(*each)) {
            each->storage_->writePending();
            each = newest_;
        } else {
            each = each->older_;
        }
    }
}

void PendingValues::writeReadersOf(const Storage& storage) {
    writeEach([&](const PendingValues& each) { return each.storage_ == &storage || each.reads(storage); });
}

void PendingValues::writeAll() {
    writeEach([](const PendingValues&) { return true; });
}

void PendingValues::writeUnused() {
    writeEach([](const PendingValues& each) { return !each.isUsed || (&each != newest_ && &each != newest_->older_); });
}

} // namespace td
