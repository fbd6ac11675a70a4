#pragma once

#include <array>
#include <bit>
#include <cmath>
#include <cstdint>
#include <string_view>

// How MD5, SHA-1 and SHA-256 take in one block of 64 bytes. The library's hashlib does the rest.
namespace td::script::digests {

using State = std::array<std::uint32_t, 8>; // MD5 uses four words, and SHA-1 five
constexpr std::size_t blockSize = 64;

inline std::array<std::uint32_t, 80> wordsOf(std::string_view block, std::endian order) {
    std::array<std::uint32_t, 80> words{};
    for (std::size_t i = 0; i < blockSize; ++i) {
        const std::size_t shift = 8 * (order == std::endian::big ? 3 - i % 4 : i % 4);
        words[i / 4] |= static_cast<std::uint32_t>(static_cast<unsigned char>(block[i])) << shift;
    }
    return words;
}

inline std::uint32_t bitsOfFraction(double number) {
    return static_cast<std::uint32_t>(std::ldexp(number - std::floor(number), 32));
}

// Each gives what is to be added to the state.
inline State md5(State state, std::string_view block) {
    static const auto sines = [] {
        std::array<std::uint32_t, 64> table{};
        for (std::size_t i = 0; i < table.size(); ++i) {
            table[i] = bitsOfFraction(std::abs(std::sin(static_cast<double>(i + 1))));
        }
        return table;
    }();
    constexpr int turns[4][4] = {{7, 12, 17, 22}, {5, 9, 14, 20}, {4, 11, 16, 23}, {6, 10, 15, 21}};
    const auto words = wordsOf(block, std::endian::little);
    for (std::size_t i = 0; i < sines.size(); ++i) {
        const auto [a, b, c, d, e, f, g, h] = state;
        const std::uint32_t mixes[] = {(b & c) | (~b & d), (d & b) | (~d & c), b ^ c ^ d, c ^ (b | ~d)};
        const std::size_t places[] = {i, 5 * i + 1, 3 * i + 5, 7 * i};
        const std::uint32_t sum = a + mixes[i / 16] + sines[i] + words[places[i / 16] % 16];
        state = {d, b + std::rotl(sum, turns[i / 16][i % 4]), b, c};
    }
    return state;
}

inline State sha1(State state, std::string_view block) {
    constexpr std::uint32_t constants[] = {0x5A827999, 0x6ED9EBA1, 0x8F1BBCDC, 0xCA62C1D6};
    auto words = wordsOf(block, std::endian::big);
    for (std::size_t i = 0; i < words.size(); ++i) {
        if (i >= 16) {
            words[i] = std::rotl(words[i - 3] ^ words[i - 8] ^ words[i - 14] ^ words[i - 16], 1);
        }
        const auto [a, b, c, d, e, f, g, h] = state;
        const std::uint32_t mixes[] = {(b & c) | (~b & d), b ^ c ^ d, (b & c) | (b & d) | (c & d), b ^ c ^ d};
        state = {std::rotl(a, 5) + mixes[i / 20] + e + constants[i / 20] + words[i], a, std::rotl(b, 30), c, d};
    }
    return state;
}

inline State sha256(State state, std::string_view block) {
    static const auto roots = [] { // of the first primes
        std::array<std::uint32_t, 64> table{};
        for (std::size_t number = 2, found = 0; found < table.size(); ++number) {
            std::size_t factor = 2;
            while (number % factor != 0) {
                ++factor;
            }
            if (factor == number) {
                table[found++] = bitsOfFraction(std::cbrt(static_cast<double>(number)));
            }
        }
        return table;
    }();
    using std::rotr;
    auto words = wordsOf(block, std::endian::big);
    for (std::size_t i = 0; i < roots.size(); ++i) {
        if (i >= 16) {
            const std::uint32_t x = words[i - 15], y = words[i - 2];
            words[i] = words[i - 16] + (rotr(x, 7) ^ rotr(x, 18) ^ (x >> 3)) + words[i - 7] +
                       (rotr(y, 17) ^ rotr(y, 19) ^ (y >> 10));
        }
        const auto [a, b, c, d, e, f, g, h] = state;
        const std::uint32_t first =
            h + (rotr(e, 6) ^ rotr(e, 11) ^ rotr(e, 25)) + ((e & f) ^ (~e & g)) + roots[i] + words[i];
        const std::uint32_t second = (rotr(a, 2) ^ rotr(a, 13) ^ rotr(a, 22)) + ((a & b) ^ (a & c) ^ (b & c));
        state = {first + second, a, b, c, d + first, e, f, g};
    }
    return state;
}

} // namespace td::script::digests
