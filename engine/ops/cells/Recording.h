#pragma once

#include "engine/ops/cells/Rule.h"

#include <deque>
#include <map>

namespace td::cells {

// While it lives, it collects the rules of the operations that run on this thread, outside any nested transaction.
// Without one, declaring a rule costs a test of one pointer.
class Recording {
public:
    Recording();
    ~Recording();
    Recording(const Recording&) = delete;
    Recording& operator=(const Recording&) = delete;

    // Null unless rules are wanted now.
    static Recording* current() {
        return current_ && current_->transaction_ == Transaction::currentNumber() ? current_ : nullptr;
    }

    // Hides the operations that run while it lives.
    class Pause {
    public:
        Pause() : paused_(std::exchange(current_, nullptr)) {}
        ~Pause() { current_ = paused_; }
        Pause(const Pause&) = delete;
        Pause& operator=(const Pause&) = delete;

    private:
        Recording* paused_;
    };

    enum class Values : std::uint8_t { Unwanted, IfCheap, Wanted };
    Seen see(const Tensor& tensor, Values values);

    Rule& add(Rule rule);
    const std::deque<Rule>& rules() const { return rules_; }
    // It stops by itself after so many rules that a loop must be running.
    bool hasStopped() const;

    // What was recorded. Large storages whose values nobody wants are let go.
    struct Harvest {
        std::deque<Rule> rules; // at the addresses that they had
        std::vector<std::shared_ptr<Place>> largePlaces;
        std::size_t copiedBytes = 0;
    };
    Harvest finish();

private:
    struct Entry {
        std::shared_ptr<Place> place;
        std::shared_ptr<const std::vector<std::byte>> copy;
        std::uint64_t copiedVersion = 0;
        bool isWritten = false;
        bool isWanted = false;
    };
    Entry& entryFor(const Tensor& tensor);
    void letGoOfTemporaries();

    static inline constinit thread_local Recording* current_ = nullptr;
    Recording* outer_;
    std::uint64_t transaction_ = Transaction::currentNumber();
    std::map<std::pair<const Storage*, std::size_t>, Entry> entries_;
    std::deque<Rule> rules_;
    std::size_t copiedBytes_ = 0;
};

inline bool areRecorded() {
    return Recording::current() != nullptr;
}

} // namespace td::cells
