#pragma once

#include <cstddef>

namespace td::memory {

// While it lives, a single request for more than `bytes` on this thread is a MemoryError. It is for work that nobody
// has asked for yet, such as a preview.
class Cap {
public:
    explicit Cap(std::size_t bytes);
    ~Cap();
    Cap(const Cap&) = delete;
    Cap& operator=(const Cap&) = delete;

    const std::size_t bytes;
    // Whether it refused a request that the allowance would have granted.
    bool wasReached = false;

private:
    Cap* outer_;
};

// While it lives, this thread may go `bytes` beyond the allowance. It is for saving and opening, which must work when
// the allowance is full.
class Overdraft {
public:
    explicit Overdraft(std::size_t bytes);
    ~Overdraft();
    Overdraft(const Overdraft&) = delete;
    Overdraft& operator=(const Overdraft&) = delete;

private:
    std::size_t outerBytes_;
};

} // namespace td::memory
