#pragma once

#include "engine/backend/cpu/Elements.h"

#include <cstring>

namespace td::backend::cpu {

// Converts a stretch of elements in row-major order, on this thread.
void convertRange(const Elements& to, const Elements& from, Index begin, Index end);

// From `size` to twice as many bytes, as a head and a tail that may overlap.
template <Index size>
inline void moveHeadAndTail(char* to, const char* from, Index bytes) {
    char head[size], tail[size];
    std::memcpy(head, from, size);
    std::memcpy(tail, from + bytes - size, size);
    std::memcpy(to, head, size);
    std::memcpy(to + bytes - size, tail, size);
}

// For more than 64 bytes.
void moveManyBytes(char* to, const char* from, Index bytes);

// Without a call where that would take longer than the copy. `bytes` is not 0, and the two places are apart or the
// same.
[[gnu::always_inline]] inline void moveBytes(char* to, const char* from, Index bytes) {
    if (bytes > 64) {
        moveManyBytes(to, from, bytes);
    } else if (bytes >= 16) {
        bytes >= 32 ? moveHeadAndTail<32>(to, from, bytes) : moveHeadAndTail<16>(to, from, bytes);
    } else if (bytes >= 4) {
        bytes >= 8 ? moveHeadAndTail<8>(to, from, bytes) : moveHeadAndTail<4>(to, from, bytes);
    } else {
        bytes >= 2 ? moveHeadAndTail<2>(to, from, bytes) : moveHeadAndTail<1>(to, from, bytes);
    }
}

} // namespace td::backend::cpu
