#include "engine/base/SmallBlocks.h"

#include "engine/base/Shelves.h"

namespace td::smallBlocks {
namespace {

constexpr int keptOfEachSize = 64;
// The cycle collector frees thousands of a script's objects at once, and those are among the smallest.
constexpr std::size_t tinySizes = 12;
constexpr int keptOfEachTinySize = 8192;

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

[[gnu::noinline]] void* freshBlock(std::size_t bytes) {
    const std::size_t sizeNumber = sizeNumberOf(bytes);
    if (sizeNumber >= keptSizes) {
        return ::operator new(bytes);
    }
    if (!std::exchange(shelvesWereOpened, true)) {
        thread_local const OpenShelves untilThreadEnds;
    }
    return ::operator new(sizeNumber * blockStep + 8);
}

} // namespace

void* allocate(std::size_t bytes) {
    void* kept = takeKept(bytes);
    return kept ? kept : freshBlock(bytes);
}

void deallocate(void* block, std::size_t bytes) noexcept {
    keepOrFree(block, bytes);
}

} // namespace td::smallBlocks
