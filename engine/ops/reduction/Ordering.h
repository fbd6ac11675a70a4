#pragma once

#include "engine/tensor/Tensor.h"

// Sorting, picking by rank and counting. Sorts are stable, and NaN counts as the largest value.
namespace td::ops {

struct ValuesAndIndices {
    Tensor values;
    Tensor indices;
};

ValuesAndIndices maxAlong(const Tensor& input, std::int64_t dim, bool keepDim = false);
ValuesAndIndices minAlong(const Tensor& input, std::int64_t dim, bool keepDim = false);

ValuesAndIndices sort(const Tensor& input, std::int64_t dim = -1, bool descending = false);
Tensor sortedValues(const Tensor& input, std::int64_t dim = -1, bool descending = false);
Tensor argsort(const Tensor& input, std::int64_t dim = -1, bool descending = false);
ValuesAndIndices topk(const Tensor& input, std::int64_t k, std::int64_t dim = -1, bool largest = true);
// The k-th smallest, from 1.
ValuesAndIndices kthValue(const Tensor& input, std::int64_t k, std::int64_t dim = -1, bool keepDim = false);
// The lower of two middle values; NaN if there is one.
Tensor median(const Tensor& input);
ValuesAndIndices medianAlong(const Tensor& input, std::int64_t dim, bool keepDim = false);
// The smallest of the most frequent values.
ValuesAndIndices mode(const Tensor& input, std::int64_t dim = -1, bool keepDim = false);
// Interpolates linearly. `fractions` is 0-d, or a vector that becomes the result's first axis.
Tensor quantile(const Tensor& input, const Tensor& fractions, std::int64_t dim, bool keepDim = false);

struct UniqueValues {
    Tensor values;       // rising
    Tensor inverse;      // the input's shape: where each cell's value is in `values`
    Tensor counts;       // of each value
    Tensor firstIndices; // of each value in the flattened input
};

// Which of those are wanted beside the values and their counts. The others may be absent.
struct UniqueParts {
    bool inverse = true;
    bool firstIndices = true;
};

UniqueValues unique(const Tensor& input, UniqueParts parts = {});
// The distinct slices along `dim`, compared cell by cell in row-major order. The other results are vectors.
UniqueValues uniqueAlong(const Tensor& input, std::int64_t dim);
// With `weights`, their sums in place of counts.
Tensor bincount(const Tensor& labels, const Tensor& weights = {}, std::int64_t minimumLength = 0);
// PyTorch's histc: counts in the input's dtype. Equal bounds mean the input's own range.
Tensor histc(const Tensor& input, std::int64_t bins, double low = 0, double high = 0);
// NumPy's histogram: int64 counts between rising `edges`, of which the last is included.
Tensor histogram(const Tensor& input, const Tensor& edges);

} // namespace td::ops
