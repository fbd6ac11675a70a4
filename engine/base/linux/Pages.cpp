#include "engine/base/Pages.h"

#include <sys/mman.h>

#include <cstdint>
#include <cstdlib>

namespace td::platform {

void* allocatePages(std::size_t bytes) noexcept {
    if (bytes < hugePage) {
        return std::aligned_alloc(64, bytes);
    }
    void* mapped = mmap(nullptr, bytes + hugePage, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    if (mapped == MAP_FAILED) {
        return nullptr;
    }
    // Only aligned stretches get huge pages.
    const std::size_t lead = -reinterpret_cast<std::uintptr_t>(mapped) % hugePage;
    char* data = static_cast<char*>(mapped) + lead;
    if (lead > 0) {
        munmap(mapped, lead);
    }
    munmap(data + bytes, hugePage - lead);
    madvise(data, bytes, MADV_HUGEPAGE);
    return data;
}

void freePages(void* data, std::size_t bytes) noexcept {
    if (bytes < hugePage) {
        std::free(data);
    } else {
        munmap(data, bytes);
    }
}

} // namespace td::platform
