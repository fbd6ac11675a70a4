#pragma once

#include "engine/backend/Loader.h"
#include "engine/ops/core/Defining.h"
#include "engine/ops/creation/Generating.h"

// What the draws of PyTorch's stream share.
namespace td::ops {

// In [0, 1), from two words.
inline double nextUniform53(MersenneTwister& words) {
    return static_cast<double>(words.nextWide() & ((std::uint64_t{1} << 53) - 1)) * 0x1p-53;
}

// One of a pair of standard normal values; the other is kept for the next call.
double nextNormal(Generator::State& state);

inline constexpr std::int64_t drawsPerBatch = 4096;

// A tensor of the values, int64 or double, that `fill` puts into one span after another.
template <class Value, class Fill>
Tensor generateInBatches(const Shape& shape, DType dtype, Device device, const Fill& fill) {
    const Tensor result = allocate(shape, dtype);
    const std::int64_t count = result.count(), step = 1;
    Value values[drawsPerBatch];
    for (std::int64_t done = 0, length = 0; done < count; done += length) {
        throwIfStopped();
        length = std::min(drawsPerBatch, count - done);
        fill(std::span(values, length));
        backend::cpuBackend().run(
            backend::Copy{{result.writableData() + done * sizeOf(dtype), dtype, 1, &length, &step},
                          {values, std::is_integral_v<Value> ? DType::Int64 : DType::Float64, 1, &length, &step}});
    }
    return toDevice(result, device);
}

inline void requireInexactDraws(const char* operation, DType dtype) {
    if (!isInexact(dtype)) {
        throw failure(operation,
                      Text("{} draws floating-point values, so it cannot give {}.", operation, nameOf(dtype)))
            .withHint("For whole numbers, use randint.");
    }
}

} // namespace td::ops
