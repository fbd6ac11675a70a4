#pragma once

#include <cstddef>
#include <cstdint>
#include <new>

namespace td::backend {

// Uninitialised working space, in the memory that the two functions manage.
template <class T, auto allocate, auto release>
class ScratchFrom {
public:
    explicit ScratchFrom(std::int64_t count) {
        if (__builtin_mul_overflow(count, sizeof(T), &bytes_) || (count > 0 && !(data_ = allocate(bytes_)))) {
            throw std::bad_alloc();
        }
    }
    ~ScratchFrom() {
        if (data_) {
            release(data_, bytes_);
        }
    }
    ScratchFrom(const ScratchFrom&) = delete;
    ScratchFrom& operator=(const ScratchFrom&) = delete;

    T* data() const { return static_cast<T*>(data_); }
    T& operator[](std::int64_t index) const { return data()[index]; }

private:
    void* data_ = nullptr;
    std::size_t bytes_ = 0;
};

} // namespace td::backend
