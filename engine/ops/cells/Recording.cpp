#include "engine/ops/cells/Recording.h"

#include "engine/base/Memory.h"

namespace td::cells {
namespace {

constexpr std::size_t mostRecordedRules = 1000;

} // namespace

Recording::Recording() : outer_(std::exchange(current_, this)) {}

Recording::~Recording() {
    current_ = outer_;
}

// An entry holds its storage, so that no other can come to have the same address.
Recording::Entry& Recording::entryFor(const Tensor& tensor) {
    Entry& entry = entries_[{&tensor.storage(), sizeOf(tensor.dtype())}];
    if (!entry.place) {
        entry.place = std::make_shared<Place>(Place{&tensor.storage()});
    }
    return entry;
}

Seen Recording::see(const Tensor& tensor, Values values) {
    const Storage& storage = tensor.storage();
    if (isLarge(storage)) {
        letGoOfTemporaries();
    }
    Entry& entry = entryFor(tensor);
    Seen seen{entry.place, tensor.dtype(), tensor.layout(), storage.version()};
    if (values == Values::Unwanted) {
        entry.isWritten = true;
        entry.copy.reset();
        return seen;
    }
    entry.isWanted = entry.isWanted || values == Values::Wanted || !entry.isWritten;
    if (!isLarge(storage) && (!entry.copy || entry.copiedVersion != storage.version())) {
        auto copy = std::make_shared<std::vector<std::byte>>(storage.bytes());
        if (!copy->empty()) {
            storage.download(copy->data(), 0, copy->size());
        }
        copiedBytes_ += copy->size();
        entry.copy = std::move(copy);
        entry.copiedVersion = storage.version();
    }
    seen.copy = entry.copy;
    return seen;
}

// Recording must not make a line run out of memory that would otherwise fit.
void Recording::letGoOfTemporaries() {
    const bool isTight = memory::inUse() > memory::limit() / 3;
    std::erase_if(entries_, [isTight](auto& item) {
        Ref<Storage>& storage = item.second.place->storage;
        if (isLarge(*storage) && storage->referenceCount() == 1 && (isTight || !item.second.isWanted)) {
            storage = nullptr;
        }
        return !storage;
    });
}

Rule& Recording::add(Rule rule) {
    rules_.push_back(std::move(rule));
    if (hasStopped()) {
        current_ = nullptr;
    }
    return rules_.back();
}

bool Recording::hasStopped() const {
    return rules_.size() >= mostRecordedRules;
}

Recording::Harvest Recording::finish() {
    Harvest harvest{std::move(rules_), {}, copiedBytes_};
    for (const auto& [key, entry] : entries_) {
        if (!entry.isWanted) {
            entry.place->storage = nullptr;
        } else if (isLarge(*entry.place->storage)) {
            harvest.largePlaces.push_back(entry.place);
        }
    }
    entries_.clear();
    return harvest;
}

} // namespace td::cells
