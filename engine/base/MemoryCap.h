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

} // namespace td::memory
