#pragma once

#include <cstddef>

// Counts a script's objects, lists and strings against td::memory's allowance, in batches so that it costs little.
namespace td::script::heap {

// Throws a MemoryError when the allowance is spent.
void grow(std::size_t bytes);
void shrink(std::size_t bytes) noexcept;

void* allocate(std::size_t bytes);
void deallocate(void* block, std::size_t bytes) noexcept;

template <class T>
struct Allocator {
    using value_type = T;

    Allocator() = default;
    template <class U>
    Allocator(const Allocator<U>&) {}

    T* allocate(std::size_t count) { return static_cast<T*>(heap::allocate(count * sizeof(T))); }
    void deallocate(T* block, std::size_t count) noexcept { heap::deallocate(block, count * sizeof(T)); }
    bool operator==(const Allocator&) const = default;
};

} // namespace td::script::heap
