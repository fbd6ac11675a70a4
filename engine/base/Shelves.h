#pragma once

#include <cstddef>
#include <new>
#include <utility>

// The inside of SmallBlocks.h, for an allocator built on it that cannot afford a second call.
namespace td::smallBlocks {

// Blocks are kept by size, in the steps in which malloc rounds: 8, 24, 40 bytes and so on. A sanitizer must see each
// one freed.
constexpr std::size_t blockStep = 16;
#ifdef TENSORDESK_SANITIZED
constexpr std::size_t keptSizes = 1;
#else
constexpr std::size_t keptSizes = 80;
#endif

constexpr std::size_t sizeNumberOf(std::size_t bytes) {
    return bytes / blockStep + (bytes % blockStep > 8);
}

struct FreeBlock {
    FreeBlock* next;
};

struct Shelf {
    FreeBlock* first;
    int room; // 0 until the thread has arranged to empty its shelves, and after it has emptied them
};

inline constinit thread_local Shelf shelves[keptSizes] = {};

// Null if none of this size is kept.
inline void* takeKept(std::size_t bytes) noexcept {
    const std::size_t sizeNumber = sizeNumberOf(bytes);
    if (sizeNumber >= keptSizes || !shelves[sizeNumber].first) {
        return nullptr;
    }
    Shelf& shelf = shelves[sizeNumber];
    ++shelf.room;
    FreeBlock* taken = std::exchange(shelf.first, shelf.first->next);
    __builtin_prefetch(shelf.first); // after a collection, the kept blocks lie far apart
    return taken;
}

inline void keepOrFree(void* block, std::size_t bytes) noexcept {
    const std::size_t sizeNumber = sizeNumberOf(bytes);
    if (sizeNumber >= keptSizes || shelves[sizeNumber].room == 0) {
        return ::operator delete(block);
    }
    Shelf& shelf = shelves[sizeNumber];
    --shelf.room;
    shelf.first = new (block) FreeBlock{shelf.first};
}

} // namespace td::smallBlocks
