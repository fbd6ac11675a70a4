#pragma once

#include <cstddef>
#include <cstdint>
#include <new>

namespace td::backend::cpu {

// Null when out of memory. Large blocks are kept for reuse, since touching fresh pages costs more than most kernels.
void* allocate(std::size_t bytes) noexcept;
void release(void* data, std::size_t bytes) noexcept;

// Uninitialised working space.
template <class T>
class Scratch {
public:
    explicit Scratch(std::int64_t count) {
        if (__builtin_mul_overflow(count, sizeof(T), &bytes_) || (count > 0 && !(data_ = allocate(bytes_)))) {
            throw std::bad_alloc();
        }
    }
    ~Scratch() {
        if (data_) {
            release(data_, bytes_);
        }
    }
    Scratch(const Scratch&) = delete;
    Scratch& operator=(const Scratch&) = delete;

    T* data() const { return static_cast<T*>(data_); }
    T& operator[](std::int64_t index) const { return data()[index]; }

private:
    void* data_ = nullptr;
    std::size_t bytes_ = 0;
};

} // namespace td::backend::cpu
