#pragma once

#include "engine/tensor/Tensor.h"

#include <array>

// TensorFlow's random stream. The dialect keeps the seeds and offsets; values are drawn on the host.
namespace td::ops {

// A place in the stream of Philox4x32-10. Words are listed lowest first.
struct Philox {
    std::array<std::uint32_t, 2> key{};
    std::array<std::uint32_t, 4> counter{};

    // For the seed pair (A, B). A call that makes n values adds 256 * n to its offset.
    static Philox forSeeds(std::uint64_t first, std::uint64_t second, std::uint64_t offset = 0);
    // For the stateless operations and seeded initializers, whose seed is (seed, 0).
    static Philox forStatelessSeeds(std::uint64_t first, std::uint64_t second = 0);

    // The block at the counter, which then goes up by one.
    std::array<std::uint32_t, 4> nextBlock();
};

// In [0, 1), of a floating dtype. The caller scales them with ordinary operations, as TensorFlow does.
Tensor philoxUniform(Philox stream, const Shape& shape, DType dtype, Device device = {});
// With mean 0 and deviation 1; the truncated ones lie within 2 of 0.
Tensor philoxNormal(Philox stream, const Shape& shape, DType dtype, Device device = {});
Tensor philoxTruncatedNormal(Philox stream, const Shape& shape, DType dtype, Device device = {});
// int32 or int64, from `low` up to, but not including, `high`.
Tensor philoxIntegers(Philox stream, const Shape& shape, std::int64_t low, std::int64_t high, DType dtype,
                      Device device = {});
// The order in which tf.random.shuffle leaves `count` rows.
Tensor philoxPermutation(Philox stream, std::int64_t count);

} // namespace td::ops
