#include "engine/backend/cpu/Flags.h"

#include "engine/backend/cpu/Packets.h"

namespace td::backend::cpu {
namespace {

// For each byte, where its bits are set.
constexpr auto placesOfBits = [] {
    std::array<std::array<std::uint16_t, 8>, 256> table{};
    for (unsigned byte = 0; byte < 256; ++byte) {
        for (unsigned bits = byte, found = 0; bits != 0; bits &= bits - 1) {
            table[byte][found++] = static_cast<std::uint16_t>(std::countr_zero(bits));
        }
    }
    return table;
}();

std::uint64_t bitsOf64Flags(const std::uint8_t* flags) {
#if defined(__AVX512BW__)
    return _mm512_cmpneq_epi8_mask(_mm512_loadu_si512(flags), __m512i{});
#else
    std::uint64_t bits = 0;
#pragma GCC unroll 8
    for (int first = 0; first < 64; first += 8) {
        std::uint64_t eight;
        std::memcpy(&eight, flags + first, 8);
        bits |= (eight & 0x0101010101010101) * 0x0102040810204080 >> 56 << first;
    }
    return bits;
#endif
}

} // namespace

// A branch for each flag would be guessed wrong, so each step writes several places and keeps those that count.
Index listFlagged(std::uint16_t* positions, const std::uint8_t* flags, Index count) {
    using Eight [[gnu::vector_size(16)]] = std::uint16_t;
    std::uint16_t* next = positions;
    Index first = 0;
    for (; first + 64 <= count; first += 64) {
        std::uint64_t bits = bitsOf64Flags(flags + first);
        if (const int found = std::popcount(bits); found <= 4) {
#pragma GCC unroll 4
            for (int place = 0; place < 4; ++place, bits &= bits - 1) {
                next[place] = static_cast<std::uint16_t>(first + std::countr_zero(bits));
            }
            next += found;
            continue;
        }
        Eight start = Eight{} + static_cast<std::uint16_t>(first);
#pragma GCC unroll 8
        for (int part = 0; part < 8; ++part, bits >>= 8, start += 8) {
            const Eight places = start + __builtin_bit_cast(Eight, placesOfBits[bits & 255]);
            std::memcpy(next, &places, sizeof places);
            next += std::popcount(bits & 255);
        }
    }
    for (; first < count; ++first) {
        *next = static_cast<std::uint16_t>(first);
        next += flags[first] != 0;
    }
    return next - positions;
}

} // namespace td::backend::cpu
