#pragma once

#include <atomic>
#include <utility>

namespace td {

// Thrown when the user presses Stop. It is no Error, so a script's `except` cannot catch it.
struct Stopped {};

// While it lives, work on this thread watches `flag`, which another thread may set. A script tidies up after Stop only
// where there is a flag for pressing it `again`, since its `finally` block might never end.
class StopScope {
public:
    explicit StopScope(const std::atomic<bool>& flag, const std::atomic<bool>* again = nullptr)
        : previous_(std::exchange(current_, &flag)), previousAgain_(std::exchange(again_, again)) {}
    ~StopScope() {
        current_ = previous_;
        again_ = previousAgain_;
    }
    StopScope(const StopScope&) = delete;
    StopScope& operator=(const StopScope&) = delete;

    // For kernels, which poll it from their own threads. Null outside any scope.
    static const std::atomic<bool>* flag() { return current_; }
    static const std::atomic<bool>* againFlag() { return again_; }

private:
    static inline constinit thread_local const std::atomic<bool>* current_ = nullptr;
    static inline constinit thread_local const std::atomic<bool>* again_ = nullptr;
    const std::atomic<bool>* previous_;
    const std::atomic<bool>* previousAgain_;
};

inline void throwIfStopped() {
    const std::atomic<bool>* flag = StopScope::flag();
    if (flag && flag->load(std::memory_order_relaxed)) {
        throw Stopped{};
    }
}

} // namespace td
