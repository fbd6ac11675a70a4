#pragma once

#include <cstddef>

// A step of a small training loop makes and drops dozens of objects, and would spend much of its time in malloc. So
// each thread keeps the small blocks that it has freed for its next objects. A block may be freed by any thread.
namespace td::smallBlocks {

// Like operator new, for any size.
void* allocate(std::size_t bytes);
// `bytes` is what was asked of allocate.
void deallocate(void* block, std::size_t bytes) noexcept;

template <class T, auto allocateBytes = allocate, auto deallocateBytes = deallocate>
struct Allocator {
    using value_type = T;
    template <class U>
    struct rebind {
        using other = Allocator<U, allocateBytes, deallocateBytes>;
    };

    Allocator() = default;
    template <class U>
    Allocator(const Allocator<U, allocateBytes, deallocateBytes>&) {}

    T* allocate(std::size_t count) { return static_cast<T*>(allocateBytes(count * sizeof(T))); }
    void deallocate(T* block, std::size_t count) noexcept { deallocateBytes(block, count * sizeof(T)); }
    bool operator==(const Allocator&) const = default;
};

} // namespace td::smallBlocks
