#include "engine/script/values/Heap.h"

#include "engine/base/Memory.h"
#include "engine/base/Shelves.h"

namespace td::script::heap {
namespace {

constexpr std::size_t batchBytes = 1 << 16;
constexpr std::size_t blockOverhead = 16;

// Charged to td::memory by this thread, and not yet handed out.
constinit thread_local std::size_t credit = 0;

[[gnu::noinline]] void growBeyondCredit(std::size_t bytes) {
    memory::charge(bytes + batchBytes);
    credit += batchBytes;
}

[[gnu::noinline]] void returnSpareCredit() noexcept {
    memory::release(credit - batchBytes);
    credit = batchBytes;
}

[[gnu::noinline]] void* allocateAfresh(std::size_t bytes) {
    grow(bytes + blockOverhead);
    try {
        return smallBlocks::allocate(bytes);
    } catch (const std::bad_alloc&) {
        shrink(bytes + blockOverhead);
        throw;
    }
}

} // namespace

void grow(std::size_t bytes) {
    if (bytes > credit) [[unlikely]] {
        return growBeyondCredit(bytes);
    }
    credit -= bytes;
}

void shrink(std::size_t bytes) noexcept {
    credit += bytes;
    if (credit > 2 * batchBytes) [[unlikely]] {
        returnSpareCredit();
    }
}

void* allocate(std::size_t bytes) {
    void* kept = bytes + blockOverhead <= credit ? smallBlocks::takeKept(bytes) : nullptr;
    if (!kept) [[unlikely]] {
        return allocateAfresh(bytes);
    }
    credit -= bytes + blockOverhead;
    return kept;
}

void deallocate(void* block, std::size_t bytes) noexcept {
    smallBlocks::keepOrFree(block, bytes);
    shrink(bytes + blockOverhead);
}

} // namespace td::script::heap
