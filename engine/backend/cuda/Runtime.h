#pragma once

#include "engine/backend/common/Boundary.h"
#include "engine/backend/common/Numbers.h"

// All that the kernels need from CUDA and its libraries. The tests' simulated device supplies the same functions.
// Work is queued on one stream, in order. Those that are not noexcept throw Failure.
namespace td::backend::gpu {

const char* describe() noexcept;

// Null when out of memory, or if the card is lost. A block may be released while queued work still uses it.
void* allocate(std::size_t bytes) noexcept;
void release(void* data, std::size_t bytes) noexcept;

void transfer(const Transfer& transfer);
void synchronize();

// One matrix of each of a batch of products, as BLAS describes it: column by column.
struct BlasMatrix {
    const void* data;
    bool transposed;
    Index leadingStride;
    Index batchStride;
};

// out = left @ right, plus out if `accumulate`, in float32 or float64. Sizes and leading strides fit an int.
struct BlasProduct {
    DType dtype;
    void* out; // column by column, without gaps
    BlasMatrix left;
    BlasMatrix right;
    Index rows;
    Index columns;
    Index depth;
    Index batches;
    bool accumulate;
};

void multiply(const BlasProduct& product);

struct Pairs {
    std::uint64_t* keys;
    Index* values;
};

// Stable, by the low `bits` of the keys.
void sortPairs(Pairs from, Pairs to, Index count, int bits);

// In place: each value becomes the sum of all up to and including it.
void prefixSums(std::uint64_t* values, Index count);

} // namespace td::backend::gpu
