#include "engine/ops/random/Philox.h"

#include "engine/ops/core/Defining.h"
#include "engine/ops/creation/Generating.h"

#include <cmath>
#include <numbers>

namespace td::ops {
namespace {

std::uint32_t lowHalf(std::uint64_t value) {
    return static_cast<std::uint32_t>(value);
}

std::uint32_t highHalf(std::uint64_t value) {
    return static_cast<std::uint32_t>(value >> 32);
}

void skipBlocks(Philox& stream, std::uint64_t blocks) {
    for (std::size_t word = 0; word < stream.counter.size() && blocks != 0; ++word) {
        blocks += stream.counter[word];
        stream.counter[word] = lowHalf(blocks);
        blocks >>= 32;
    }
}

// The stream word by word, and TensorFlow's ways of making values from words.
class PhiloxDraws {
public:
    explicit PhiloxDraws(const Philox& stream) : stream_(stream) {}

    std::uint32_t word() {
        if (used_ == block_.size()) {
            block_ = stream_.nextBlock();
            used_ = 0;
        }
        return block_[used_++];
    }

    // As many random bits as the dtype's mantissa holds.
    double uniform(DType dtype) {
        if (dtype == DType::Float64) {
            const std::uint64_t high = word() & 0xFFFFF;
            return static_cast<double>(high << 32 | word()) * 0x1p-52;
        }
        const std::uint32_t steps = dtype == DType::Float32 ? 1u << 23 : dtype == DType::Float16 ? 1u << 10 : 1u << 7;
        return (word() & (steps - 1)) / static_cast<double>(steps);
    }

    double normal(DType dtype) {
        if (const std::optional<double> second = std::exchange(secondOfPair_, std::nullopt)) {
            return *second;
        }
        return dtype == DType::Float64 ? firstOfPair<double>(dtype) : firstOfPair<float>(DType::Float32);
    }

private:
    template <class Real>
    double firstOfPair(DType dtype) {
        const Real size = std::max(static_cast<Real>(uniform(dtype)), static_cast<Real>(1e-7));
        const auto turn = static_cast<Real>(2 * std::numbers::pi * uniform(dtype));
        const Real radius = std::sqrt(-2 * std::log(size));
        secondOfPair_ = radius * std::cos(turn);
        return radius * std::sin(turn);
    }

    Philox stream_;
    std::array<std::uint32_t, 4> block_{};
    std::size_t used_ = block_.size();
    std::optional<double> secondOfPair_;
};

void requireFloatingDraws(const char* operation, DType dtype) {
    if (!isFloating(dtype)) {
        throw failure(operation,
                      Text("{} draws floating-point values, so it cannot give {}.", operation, nameOf(dtype)));
    }
}

} // namespace

Philox Philox::forSeeds(std::uint64_t first, std::uint64_t second, std::uint64_t offset) {
    return {{lowHalf(first), highHalf(first)}, {lowHalf(offset), highHalf(offset), lowHalf(second), highHalf(second)}};
}

Philox Philox::forStatelessSeeds(std::uint64_t first, std::uint64_t second) {
    Philox mixer{{0x3EC8F720, 0x02461E29}, {lowHalf(first), highHalf(first), lowHalf(second), highHalf(second)}};
    const std::array<std::uint32_t, 4> mixed = mixer.nextBlock();
    return {{mixed[0], mixed[1]}, {0, 0, mixed[2], mixed[3]}};
}

std::array<std::uint32_t, 4> Philox::nextBlock() {
    std::array<std::uint32_t, 4> block = counter;
    for (std::uint32_t round = 0; round < 10; ++round) {
        const std::uint64_t first = std::uint64_t{0xD2511F53} * block[0];
        const std::uint64_t second = std::uint64_t{0xCD9E8D57} * block[2];
        block = {highHalf(second) ^ block[1] ^ (key[0] + round * 0x9E3779B9), lowHalf(second),
                 highHalf(first) ^ block[3] ^ (key[1] + round * 0xBB67AE85), lowHalf(first)};
    }
    skipBlocks(*this, 1);
    return block;
}

Tensor philoxUniform(Philox stream, const Shape& shape, DType dtype, Device device) {
    requireFloatingDraws("uniform", dtype);
    PhiloxDraws draws(stream);
    return generate(shape, dtype, device, [&](std::int64_t) { return draws.uniform(dtype); });
}

Tensor philoxNormal(Philox stream, const Shape& shape, DType dtype, Device device) {
    requireFloatingDraws("normal", dtype);
    PhiloxDraws draws(stream);
    return generate(shape, dtype, device, [&](std::int64_t) { return draws.normal(dtype); });
}

Tensor philoxTruncatedNormal(Philox stream, const Shape& shape, DType dtype, Device device) {
    requireFloatingDraws("truncated_normal", dtype);
    // Rejected draws make the number of words vary, so each small group of values has its own stretch of the stream.
    const std::int64_t groupSize = dtype == DType::Float64 ? 2 : 4;
    constexpr std::uint64_t blocksPerValue = 64;
    PhiloxDraws draws(stream);
    return generate(shape, dtype, device, [&](std::int64_t index) {
        if (index % groupSize == 0) {
            draws = PhiloxDraws(stream);
            skipBlocks(stream, blocksPerValue * static_cast<std::uint64_t>(groupSize));
        }
        double value = draws.normal(dtype);
        while (std::abs(value) >= 2) {
            value = draws.normal(dtype);
        }
        return value;
    });
}

Tensor philoxIntegers(Philox stream, const Shape& shape, std::int64_t low, std::int64_t high, DType dtype,
                      Device device) {
    if (low >= high && shape.count() > 0) {
        throw failure("uniform", Text("there is no whole number from {} up to, but not including, {}.", low, high));
    }
    const auto first = static_cast<std::uint64_t>(low);
    const std::uint64_t range = static_cast<std::uint64_t>(high) - first;
    PhiloxDraws draws(stream);
    return generate(shape, dtype, device, [&](std::int64_t) {
        const std::uint64_t bits = draws.word();
        return first + (dtype == DType::Int64 ? std::uint64_t{draws.word()} << 32 | bits : bits) % range;
    });
}

Tensor philoxPermutation(Philox stream, std::int64_t count) {
    Tensor order = arange(count);
    const std::span<std::int64_t> rows = elementsOf<std::int64_t>(order);
    PhiloxDraws draws(stream);
    for (std::size_t row = 0; row + 1 < rows.size(); ++row) {
        throwIfStopped();
        std::swap(rows[row], rows[row + draws.word() % (rows.size() - row)]);
    }
    return order;
}

} // namespace td::ops
