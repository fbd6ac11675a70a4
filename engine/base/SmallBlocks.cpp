#include "engine/base/SmallBlocks.h"

#include <new>
#include <utility>

namespace td::smallBlocks {
namespace {

// Blocks are kept by size, in the steps in which malloc rounds: 8, 24, 40 bytes and so on. A sanitizer must see each
// one freed.
constexpr std::size_t blockStep = 16;
#ifdef TENSORDESK_SANITIZED
constexpr std::size_t keptSizes = 1;
#else
constexpr std::size_t keptSizes = 80;
#endif
constexpr int keptOfEachSize = 64;
// The cycle collector frees thousands of a script's objects at once, and those are among the smallest.
constexpr std::size_t tinySizes = 12;
constexpr int keptOfEachTinySize = 4096;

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

constinit thread_local Shelf shelves[keptSizes] = {};
constinit thread_local bool shelvesWereOpened = false;

struct OpenShelves {
    OpenShelves() {
        for (std::size_t size = 0; size < keptSizes; ++size) {
            shelves[size].room = size < tinySizes ? keptOfEachTinySize : keptOfEachSize;
        }
    }
    ~OpenShelves() {
        for (Shelf& shelf : shelves) {
            while (shelf.first) {
                ::operator delete(std::exchange(shelf.first, shelf.first->next));
            }
            shelf.room = 0;
        }
    }
};

[[gnu::noinline]] void* freshBlock(std::size_t sizeNumber) {
    if (!std::exchange(shelvesWereOpened, true)) {
        thread_local const OpenShelves untilThreadEnds;
    }
    return ::operator new(sizeNumber * blockStep + 8);
}

} // namespace

void* allocate(std::size_t bytes) {
    const std::size_t sizeNumber = sizeNumberOf(bytes);
    if (sizeNumber >= keptSizes) {
        return ::operator new(bytes);
    }
    Shelf& shelf = shelves[sizeNumber];
    if (!shelf.first) {
        return freshBlock(sizeNumber);
    }
    ++shelf.room;
    return std::exchange(shelf.first, shelf.first->next);
}

void deallocate(void* block, std::size_t bytes) noexcept {
    const std::size_t sizeNumber = sizeNumberOf(bytes);
    if (sizeNumber >= keptSizes || shelves[sizeNumber].room == 0) {
        return ::operator delete(block);
    }
    Shelf& shelf = shelves[sizeNumber];
    --shelf.room;
    shelf.first = new (block) FreeBlock{shelf.first};
}

} // namespace td::smallBlocks
