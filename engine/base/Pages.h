#pragma once

#include <cstddef>

// Large blocks of memory. The CPU modules compile this part of the platform code themselves.
namespace td::platform {

inline constexpr std::size_t hugePage = 2 << 20;

// Aligned to 64 bytes, of which `bytes` is a multiple; null when out of memory. From a huge page up, a block comes
// straight from the system, so that freeing it really returns it.
void* allocatePages(std::size_t bytes) noexcept;
void freePages(void* data, std::size_t bytes) noexcept;

} // namespace td::platform
