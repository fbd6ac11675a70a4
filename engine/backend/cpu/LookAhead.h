#pragma once

#include <cstdint>

namespace td::backend::cpu {

inline constexpr std::int64_t smallPage = 4096;

// A loop over a large array calls this about once a page. Without huge pages, as on Windows, it would otherwise wait
// for each page to be looked up. Fetching every line ahead only gets in the way of the processor's own fetching.
inline void lookAhead(const void* reading) {
    // NOLINTNEXTLINE(performance-no-int-to-ptr): the address may lie past the array
    __builtin_prefetch(reinterpret_cast<const void*>(reinterpret_cast<std::uintptr_t>(reading) + 8 * smallPage));
}

} // namespace td::backend::cpu
