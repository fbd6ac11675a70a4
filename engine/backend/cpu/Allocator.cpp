#include "engine/backend/cpu/Allocator.h"

#include <algorithm>
#include <bit>
#include <cstdint>
#include <cstdlib>
#include <mutex>

namespace td::backend::cpu {
namespace {

constexpr std::size_t cacheLine = 64;
constexpr std::size_t smallestKept = 16 << 10;
constexpr std::size_t mostKeptBytes = std::size_t{1} << 30;
// What may stay kept when a request finds nothing to reuse, and so the most that keeping adds to the peak.
constexpr std::size_t keptAfterMiss = 48 << 20;

// Sizes within a sixteenth of each other share blocks.
std::size_t blockSizeFor(std::size_t bytes) {
    const std::size_t step = std::min(std::bit_floor(bytes) / 16, hugePage);
    return (bytes + step - 1) / step * step;
}

// A packet that straddles two cache lines takes twice as long, and aligned_alloc is much slower than malloc. The byte
// before the block says how far it lies from what malloc gave.
void* smallBlock(std::size_t bytes) {
    auto* start = static_cast<std::uint8_t*>(std::malloc(bytes + cacheLine));
    if (!start) {
        return nullptr;
    }
    const auto lead = static_cast<std::uint8_t>(cacheLine - reinterpret_cast<std::uintptr_t>(start) % cacheLine);
    start[lead - 1] = lead;
    return start + lead;
}

void freeSmallBlock(void* data) {
    auto* block = static_cast<std::uint8_t*>(data);
    std::free(block - block[-1]);
}

class KeptBlocks {
public:
    // The latest is the likeliest to be in the processor's cache still.
    void* take(std::size_t bytes) {
        const std::lock_guard lock(mutex_);
        for (int index = count_ - 1; index >= 0; --index) {
            if (blocks_[index].bytes == bytes) {
                return remove(index).data;
            }
        }
        if (bytes >= hugePage) {
            shrinkTo(keptAfterMiss);
        }
        return nullptr;
    }

    void keep(void* data, std::size_t bytes) {
        const std::lock_guard lock(mutex_);
        if (count_ == capacity) {
            freeOldest();
        }
        blocks_[count_++] = {data, bytes};
        bytes_ += bytes;
        shrinkTo(mostKeptBytes);
    }

    void clear() {
        const std::lock_guard lock(mutex_);
        shrinkTo(0);
    }

private:
    struct Block {
        void* data;
        std::size_t bytes;
    };

    Block remove(int index) {
        const Block block = blocks_[index];
        std::copy(blocks_ + index + 1, blocks_ + count_, blocks_ + index);
        --count_;
        bytes_ -= block.bytes;
        return block;
    }

    void freeOldest() {
        const Block block = remove(0);
        platform::freePages(block.data, block.bytes);
    }

    void shrinkTo(std::size_t bytes) {
        while (bytes_ > bytes) {
            freeOldest();
        }
    }

    static constexpr int capacity = 128;
    std::mutex mutex_;
    Block blocks_[capacity] = {}; // oldest first
    int count_ = 0;
    std::size_t bytes_ = 0;
};

KeptBlocks keptBlocks;

} // namespace

void* allocate(std::size_t bytes) noexcept {
    if (bytes < smallestKept) {
        return smallBlock(bytes);
    }
    if (bytes > PTRDIFF_MAX) {
        return nullptr;
    }
    const std::size_t size = blockSizeFor(bytes);
    void* data = keptBlocks.take(size);
    if (!data && !(data = platform::allocatePages(size))) {
        keptBlocks.clear();
        data = platform::allocatePages(size);
    }
    return data;
}

void release(void* data, std::size_t bytes) noexcept {
    if (bytes < smallestKept) {
        freeSmallBlock(data);
    } else {
        keptBlocks.keep(data, blockSizeFor(bytes));
    }
}

} // namespace td::backend::cpu
