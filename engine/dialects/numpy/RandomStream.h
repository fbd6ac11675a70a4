#pragma once

#include "engine/dialects/numpy/Pcg64.h"
#include "engine/ops/random/MersenneTwister.h"

#include <optional>
#include <variant>
#include <vector>

namespace td::numpy {

// NumPy's random numbers: from a twister, the legacy ones of np.random.seed and RandomState; from a Pcg64, those of
// default_rng, which also turns bits into numbers in other ways. A plain value, to be journaled.
class RandomStream {
public:
    explicit RandomStream(const ops::MersenneTwister& twister) : source_(twister) {}
    explicit RandomStream(const Pcg64& generator) : source_(generator) {}

    // In [0, 1).
    double uniform();
    double normal();
    double exponential();
    // In [0, 1), from half the bits.
    double singleUniform() { return static_cast<double>(nextWord() >> 8) * 0x1p-24; }
    // Calls one of those four for each value, or gets the same in bulk.
    using Draw = double (RandomStream::*)();
    void fill(std::span<double> values, Draw draw);
    // From 0 to `highest`, inclusive.
    std::uint64_t upTo(std::uint64_t highest);
    void fillUpTo(std::span<std::int64_t> values, std::uint64_t highest);
    // As upTo, for a dtype of 1, 8 or 16 bits, of which one word of the generator makes several.
    std::vector<std::int64_t> narrowUpTo(std::uint32_t highest, int bits, std::size_t count);
    // 0, 1, ..., count - 1, shuffled.
    std::vector<std::int64_t> permutation(std::int64_t count);
    // `count` different numbers below `population`, which is at least `count`.
    std::vector<std::int64_t> sample(std::int64_t population, std::int64_t count);

    bool isLegacy() const { return std::holds_alternative<ops::MersenneTwister>(source_); }
    [[gnu::always_inline]] std::uint64_t nextWord(bool wide = false) {
        if (Pcg64* generator = std::get_if<Pcg64>(&source_)) {
            return wide ? generator->nextWide() : generator->next();
        }
        ops::MersenneTwister& twister = *std::get_if<ops::MersenneTwister>(&source_);
        return wide ? twister.nextWide() : twister.next();
    }
    void exchangeState(StateWords& words);

private:
    std::uint64_t maskedUpTo(std::uint64_t highest);
    // Gives each position from the last down to `first`, which is at least 1, a random one of the values up to it.
    void shuffleDownTo(std::int64_t first, std::vector<std::int64_t>& values,
                       std::uint64_t (RandomStream::*draw)(std::uint64_t));

    std::variant<ops::MersenneTwister, Pcg64> source_;
    std::optional<double> spareNormal_;
};

} // namespace td::numpy
