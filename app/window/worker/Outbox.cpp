#include "app/window/worker/Outbox.h"

#include <utility>

namespace td {
namespace {

constexpr std::size_t mostBytesInABatch = 100'000;
constexpr std::size_t mostItemsBeforeMerging = 200;

// The window takes a few milliseconds over this many rows. No training makes them in one frame, but a bare loop can.
constexpr std::size_t mostRowsInAFrame = 40'000;
// The window may be waiting for this thread to end.
constexpr auto longestWaitForWindow = std::chrono::milliseconds(100);

} // namespace

template <class Batch>
Batch* Outbox::openBatch() {
    for (auto item = items_.rbegin(); item != items_.rend() && !std::holds_alternative<Action>(*item); ++item) {
        if (auto* batch = std::get_if<Batch>(&*item)) {
            return batch;
        }
    }
    return nullptr;
}

void Outbox::addText(std::string_view text, bool isNotice) {
    const std::lock_guard lock(mutex_);
    auto* batch = openBatch<Printed>();
    if (!batch || (batch->isNotice != isNotice && items_.size() < mostItemsBeforeMerging)) {
        batch = &std::get<Printed>(items_.emplace_back(Printed{"", isNotice}));
    }
    batch->text += text;
    if (batch->text.size() > 2 * mostBytesInABatch) {
        const std::size_t cut = batch->text.size() - mostBytesInABatch;
        const std::size_t lineEnd = batch->text.find('\n', cut);
        batch->text.erase(0, lineEnd < cut + mostBytesInABatch / 2 ? lineEnd + 1 : cut);
        batch->wasCut = true;
    }
}

void Outbox::addRow(WatchRow row) {
    std::unique_lock lock(mutex_);
    if (++rowsSinceTaken_ % mostRowsInAFrame == 0) {
        taken_.wait_for(lock, longestWaitForWindow, [this] { return rowsSinceTaken_ == 0; });
    }
    auto* batch = openBatch<Rows>();
    (batch ? *batch : std::get<Rows>(items_.emplace_back(Rows{}))).push_back(std::move(row));
}

void Outbox::addAction(Action action) {
    const std::lock_guard lock(mutex_);
    items_.emplace_back(std::move(action));
}

std::vector<Outbox::Item> Outbox::take() {
    const std::lock_guard lock(mutex_);
    rowsSinceTaken_ = 0;
    taken_.notify_one();
    return std::exchange(items_, {});
}

} // namespace td
