#pragma once

#include "engine/session/Snapshots.h"

#include <condition_variable>
#include <functional>
#include <mutex>
#include <variant>

namespace td {

// Collects, in order, what the workspace's thread has to tell the window's. Text and rows pile up into batches.
class Outbox {
public:
    struct Printed {
        std::string text;
        bool isNotice = false;
        bool wasCut = false; // its beginning was dropped
    };
    using Rows = std::vector<WatchRow>;
    using Action = std::function<void()>;
    using Item = std::variant<Printed, Rows, Action>;

    // Keeps only the end of a flood, which the console could not show anyway.
    void addText(std::string_view text, bool isNotice);
    // Waits for the window if it has more rows than it can draw in a frame, so that none need be dropped.
    void addRow(WatchRow row);
    void addAction(Action action);

    std::vector<Item> take();

private:
    // The open batch of this kind: nothing but text and rows has been added since.
    template <class Batch>
    Batch* openBatch();

    std::mutex mutex_;
    std::condition_variable taken_;
    std::vector<Item> items_;
    std::size_t rowsSinceTaken_ = 0;
};

} // namespace td
