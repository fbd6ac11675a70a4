#pragma once

#include "engine/ops/random/MersenneTwister.h"

#include <optional>
#include <vector>

namespace td::numpy {

// The numbers of np.random.seed and RandomState, which NumPy promises never to change. A plain value, to be journaled.
class RandomStream {
public:
    explicit RandomStream(const ops::MersenneTwister& twister) : twister_(twister) {}

    // In [0, 1).
    double uniform();
    double normal();
    // From 0 to `highest`, inclusive.
    std::uint64_t upTo(std::uint64_t highest);
    // As upTo, for a dtype of 1, 8 or 16 bits, of which one word of the generator makes several.
    std::vector<std::int64_t> narrowUpTo(std::uint32_t highest, int bits, std::size_t count);
    // 0, 1, ..., count - 1, shuffled.
    std::vector<std::int64_t> permutation(std::int64_t count);

private:
    ops::MersenneTwister twister_;
    std::optional<double> spareNormal_;
};

} // namespace td::numpy
