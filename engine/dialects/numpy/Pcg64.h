#pragma once

#include "engine/base/StateWords.h"

#include <cstdint>
#include <optional>
#include <span>

namespace td::numpy {

// O'Neill's PCG XSL RR 128/64, the generator behind np.random.default_rng.
class Pcg64 {
public:
    // Spreads the words of a seed over the state as NumPy's SeedSequence does.
    explicit Pcg64(std::span<const std::uint32_t> seed);

    std::uint64_t nextWide();
    // The low half of a wide draw, and at the next call its high half.
    std::uint32_t next();

    void exchangeState(StateWords& words);

private:
    void advance();

    __uint128_t state_ = 0;
    __uint128_t increment_ = 0;
    std::optional<std::uint32_t> spareHalf_;
};

} // namespace td::numpy
