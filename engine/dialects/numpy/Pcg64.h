#pragma once

#include "engine/base/StateWords.h"

#include <bit>
#include <cstdint>
#include <optional>
#include <span>

namespace td::numpy {

// O'Neill's PCG XSL RR 128/64, the generator behind np.random.default_rng.
class Pcg64 {
public:
    // Spreads the words of a seed over the state as NumPy's SeedSequence does.
    explicit Pcg64(std::span<const std::uint32_t> seed);

    std::uint64_t nextWide() {
        advance();
        return std::rotr(static_cast<std::uint64_t>(state_ >> 64 ^ state_), static_cast<int>(state_ >> 122));
    }
    // The low half of a wide draw, and at the next call its high half.
    std::uint32_t next();
    void fillWords(std::span<std::uint32_t> words);

    void exchangeState(StateWords& words);

private:
    void advance() { state_ = state_ * (__uint128_t{0x2360ed051fc65da4} << 64 | 0x4385df649fccf645) + increment_; }

    __uint128_t state_ = 0;
    __uint128_t increment_ = 0;
    std::optional<std::uint32_t> spareHalf_;
};

} // namespace td::numpy
