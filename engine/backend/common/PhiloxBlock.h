#pragma once

#include <array>
#include <cstdint>

namespace td::backend {

// Philox4x32-10. Words are listed lowest first.
using PhiloxWords = std::array<std::uint32_t, 4>;

constexpr PhiloxWords philoxAhead(const PhiloxWords& counter, std::uint64_t blocks) {
    PhiloxWords ahead{};
    for (std::size_t word = 0; word < ahead.size(); ++word) {
        const std::uint64_t sum = (blocks & 0xFFFFFFFF) + counter[word];
        ahead[word] = static_cast<std::uint32_t>(sum);
        blocks = (blocks >> 32) + (sum >> 32);
    }
    return ahead;
}

// Turns a counter into its block. Each word is the low half of a 64-bit number, or of each lane of a register, and
// `product` multiplies that half.
template <class Wide, class Product>
constexpr void philoxRounds(Wide (&words)[4], std::uint32_t firstKey, std::uint32_t secondKey, Product product) {
#pragma GCC unroll 10
    for (std::uint32_t round = 0; round < 10; ++round) {
        const Wide first = product(words[0], 0xD2511F53), second = product(words[2], 0xCD9E8D57);
        words[0] = second >> 32 ^ words[1] ^ (firstKey + round * 0x9E3779B9);
        words[1] = second;
        words[2] = first >> 32 ^ words[3] ^ (secondKey + round * 0xBB67AE85);
        words[3] = first;
    }
}

constexpr PhiloxWords philoxBlock(const PhiloxWords& counter, std::uint32_t firstKey, std::uint32_t secondKey) {
    std::uint64_t words[] = {counter[0], counter[1], counter[2], counter[3]};
    philoxRounds(words, firstKey, secondKey,
                 [](std::uint64_t word, std::uint32_t factor) { return (word & 0xFFFFFFFF) * factor; });
    const auto low = [&](int word) { return static_cast<std::uint32_t>(words[word]); };
    return {low(0), low(1), low(2), low(3)};
}

} // namespace td::backend
