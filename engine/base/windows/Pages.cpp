#include "engine/base/Pages.h"

#include <malloc.h>
#include <windows.h>

namespace td::platform {

void* allocatePages(std::size_t bytes) noexcept {
    return bytes < hugePage ? _aligned_malloc(bytes, 64)
                            : VirtualAlloc(nullptr, bytes, MEM_RESERVE | MEM_COMMIT, PAGE_READWRITE);
}

void freePages(void* data, std::size_t bytes) noexcept {
    if (bytes < hugePage) {
        _aligned_free(data);
    } else {
        VirtualFree(data, 0, MEM_RELEASE);
    }
}

} // namespace td::platform
