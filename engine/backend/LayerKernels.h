#pragma once

#include "engine/backend/Kernels.h"

// Whole layers as one kernel. Only the CPU has them, for float32 and float64, and no size may be 0. A pointer stands
// for a row-major array without gaps.
namespace td::backend {

// out = (input - mean) / sqrt(variance + epsilon) * weight + bias, for an input of (samples, groups, channels, inner).
struct Normalization {
    enum class Moments : std::uint8_t {
        OfSample, // (samples, groups), each over its channels and inner
        OfBatch,  // (groups), each over its samples and inner; there is one channel
        Given,    // the same, but they are read and not measured
    };

    DType dtype;
    std::int64_t samples, groups, channels, inner;
    Moments moments;
    bool centres; // otherwise the mean counts as 0; only for OfSample
    double epsilon;
    const void* input;
    const void* weight; // (groups, channels), or null
    const void* bias;   // likewise
    void* mean;
    void* variance;
    void* out;
    // With these it is the backward pass, which reads the moments and writes the input's gradient to `out`.
    const void* outputGradient = nullptr;
    void* weightGradient = nullptr;
    void* biasGradient = nullptr;
};

// The loop over time of a recurrent layer. A state has (steps + 1, batch, units), and the caller fills the end at which
// reading begins.
struct Recurrence {
    // An LSTM's gates are (input, forget, candidate, output), and a GRU's (reset, update, candidate).
    enum class Cell : std::uint8_t { Tanh, Relu, Lstm, Gru };

    DType dtype;
    Cell cell;
    std::int64_t steps, batch, units;
    bool reverse;
    bool updateGateFirst;   // swaps a GRU's first two gates
    bool zeroMaskedOutputs; // rather than the output before
    const bool* mask;       // (steps, batch), or null; where it is false the state passes through
    View weights;           // (units, gates * units), with any strides
    const void* bias;       // a GRU's, added to the product with `weights`; or null
    void* gates;            // (steps, batch, gates * units): what the inputs bring, which becomes the gates' values
    void* hiddens;
    void* cells;  // an LSTM's
    void* kept;   // (steps, batch, units): an LSTM's tanh of its cell, or what a GRU's state brings to the candidate
    View outputs; // (steps, batch, units), with adjacent units; in the backward pass their gradient, or absent
    // With these it is the backward pass, which reads all of the above.
    void* ofGates = nullptr;    // the gradient of what the inputs bring
    void* ofRecalled = nullptr; // that of a GRU's product with `weights`; for the others it is `ofGates`
    void* ofHidden = nullptr;   // (batch, units): the last state's gradient, which becomes the first one's
    void* ofCell = nullptr;
};

// weights = softmax(query @ key.T * scale + added) * scales, and output = weights @ value. Along the last axis, the
// elements of all but `added` and `scales` are adjacent.
struct Attention {
    View query, key, value; // (..., queries or keys, width), alike in the axes before those
    View added, scales;     // each broadcasts to (..., queries, keys), or is absent
    double scale;
    bool causal; // adds `hiddenScore` where the key comes after the query
    double hiddenScore;
    bool zeroBlindQueries; // scores that are all minus infinity give weights of 0
    View output;
    View weights; // may be absent
    // With these it is the backward pass, in which `output` and `weights` hold their gradients.
    View ofQuery = {}, ofKey = {}, ofValue = {};
};

// Line N of each block of `out` is the sum of weights[tap] times line sources[tap] of the input's block, for the taps
// from starts[N] up to starts[N + 1].
struct Resample {
    DType dtype;
    std::int64_t blocks, from, to, inner;
    const void* input; // (blocks, from, inner)
    void* out;         // (blocks, to, inner)
    const std::int64_t* starts;
    const std::int64_t* sources;
    const double* weights;
};

} // namespace td::backend
