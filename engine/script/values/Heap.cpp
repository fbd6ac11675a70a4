#include "engine/script/values/Heap.h"

#include "engine/base/Memory.h"

#include <new>

namespace td::script::heap {
namespace {

constexpr std::size_t batchBytes = 1 << 16;
constexpr std::size_t blockOverhead = 16;

// Charged to td::memory by this thread, and not yet handed out.
constinit thread_local std::size_t credit = 0;

} // namespace

void grow(std::size_t bytes) {
    if (bytes > credit) [[unlikely]] {
        memory::charge(bytes + batchBytes);
        credit += bytes + batchBytes;
    }
    credit -= bytes;
}

void shrink(std::size_t bytes) noexcept {
    credit += bytes;
    if (credit > 2 * batchBytes) [[unlikely]] {
        memory::release(credit - batchBytes);
        credit = batchBytes;
    }
}

void* allocate(std::size_t bytes) {
    grow(bytes + blockOverhead);
    try {
        return smallBlocks::allocate(bytes);
    } catch (const std::bad_alloc&) {
        shrink(bytes + blockOverhead);
        throw;
    }
}

void deallocate(void* block, std::size_t bytes) noexcept {
    smallBlocks::deallocate(block, bytes);
    shrink(bytes + blockOverhead);
}

} // namespace td::script::heap
