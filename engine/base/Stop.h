#pragma once

#include <atomic>

namespace td {

// Thrown when the user presses Stop. It is no Error, so a script's `except` cannot catch it.
struct Stopped {};

// While it lives, work on this thread watches `flag`, which another thread may set.
class StopScope {
public:
    explicit StopScope(const std::atomic<bool>& flag) : previous_(current_) { current_ = &flag; }
    ~StopScope() { current_ = previous_; }
    StopScope(const StopScope&) = delete;
    StopScope& operator=(const StopScope&) = delete;

    // For kernels, which poll it from their own threads. Null outside any scope.
    static const std::atomic<bool>* flag() { return current_; }

private:
    static inline constinit thread_local const std::atomic<bool>* current_ = nullptr;
    const std::atomic<bool>* previous_;
};

inline void throwIfStopped() {
    const std::atomic<bool>* flag = StopScope::flag();
    if (flag && flag->load(std::memory_order_relaxed)) {
        throw Stopped{};
    }
}

} // namespace td
