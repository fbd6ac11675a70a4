#pragma once

#include <array>
#include <cstdint>

namespace td::backend {

// Philox4x32-10. Words are listed lowest first.
using PhiloxWords = std::array<std::uint32_t, 4>;

constexpr PhiloxWords philoxAhead(const PhiloxWords& counter, std::uint64_t blocks) {
    const auto low = static_cast<std::uint32_t>(blocks), high = static_cast<std::uint32_t>(blocks >> 32);
    const std::uint32_t first = counter[0] + low, middle = counter[1] + high, second = middle + (first < low);
    const std::uint32_t third = counter[2] + ((middle < high) | (second < middle));
    return {first, second, third, counter[3] + (third < counter[2])};
}

constexpr PhiloxWords philoxBlock(const PhiloxWords& counter, std::uint32_t firstKey, std::uint32_t secondKey) {
    std::uint32_t a = counter[0], b = counter[1], c = counter[2], d = counter[3];
#pragma GCC unroll 10
    for (std::uint32_t round = 0; round < 10; ++round) {
        const std::uint64_t first = std::uint64_t{0xD2511F53} * a, second = std::uint64_t{0xCD9E8D57} * c;
        a = static_cast<std::uint32_t>(second >> 32) ^ b ^ (firstKey + round * 0x9E3779B9);
        b = static_cast<std::uint32_t>(second);
        c = static_cast<std::uint32_t>(first >> 32) ^ d ^ (secondKey + round * 0xBB67AE85);
        d = static_cast<std::uint32_t>(first);
    }
    return {a, b, c, d};
}

} // namespace td::backend
