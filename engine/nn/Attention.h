#pragma once

#include "engine/tensor/Tensor.h"

#include <functional>
#include <limits>
#include <optional>

// softmax(query @ key.T * scale + mask) @ value, for every dialect. The dialect projects the inputs and lays the heads
// out as a batch axis: (batch, heads, steps, width).
namespace td::nn {

struct AttentionOptions {
    // Optional; it broadcasts to (..., queries, keys). A bool one is true where a query may look at a key, and a
    // floating one is added to the scores.
    Tensor mask;
    bool causal = false;         // query i sees only keys 0 to i
    std::optional<double> scale; // by default 1 / sqrt(width)
    // Added to the scores that a bool mask or `causal` hides. Keras's is -1e9.
    double hiddenScore = -std::numeric_limits<double>::infinity();
    // A query whose scores are all minus infinity gets weights of 0 rather than NaN.
    bool zeroBlindQueries = false;
    bool wantsWeights = true; // otherwise they may be absent, and need never all be in memory
    // Optional; it multiplies the weights by the dialect's own random numbers.
    std::function<Tensor(const Tensor&)> dropout;
};

struct Attended {
    Tensor output;  // (..., queries, value width)
    Tensor weights; // (..., queries, keys), after any dropout
};

// `query` is (..., queries, width), `key` (..., keys, width) and `value` (..., keys, value width).
Attended attention(const Tensor& query, const Tensor& key, const Tensor& value, const AttentionOptions& options = {});

} // namespace td::nn
