#include "engine/base/Stop.h"
#include "engine/ops/cells/Families.h"
#include "engine/ops/core/Defining.h"

#include <cmath>

namespace td::ops {
namespace {

// Each of a histogram's tasks has bins of its own, which pays while they are few.
constexpr std::int64_t mostCountedLabels = 65'536;

// `edges` is absent for equal bins.
Tensor countInBins(const Tensor& input, std::int64_t bins, double low, double high, const Tensor& edges) {
    Tensor counts = zeros({bins}, DType::Int64, input.device());
    const auto* edgeValues = edges ? reinterpret_cast<const double*>(edges.data()) : nullptr;
    backendOf(input).run(backend::Histogram{int64DataOf(counts), bins, viewOf(input), low, high, edgeValues});
    if (cells::Rule* rule = cells::wholeTensor(counts, input, "histogram([{$0|, }])[@]"); rule && edges) {
        cells::Rule* withEdges = cells::wholeTensor(counts, edges, "$1", cells::Part::Deciding);
        withEdges->reads(counts, {1});
    }
    return counts;
}

// Integers in a narrow range are counted instead of sorted.
std::optional<UniqueValues> uniqueLabels(const Tensor& input, UniqueParts parts) {
    if (!isInteger(input.dtype()) || input.count() < 1024 || parts.firstIndices) {
        return std::nullopt;
    }
    const std::int64_t lowest = amin(input).item().toInteger(), highest = amax(input).item().toInteger();
    if (lowest < INT32_MIN || highest > INT32_MAX || highest - lowest >= std::min(mostCountedLabels, input.count())) {
        return std::nullopt;
    }
    const Tensor counts =
        countInBins(input, highest - lowest + 1, static_cast<double>(lowest), static_cast<double>(highest + 1), {});
    const Tensor present = flatten(nonzero(counts));
    UniqueValues found{cast(present + lowest, input.dtype()), {}, take(counts, present), {}};
    if (parts.inverse) {
        found.inverse = take(cumsum(greater(counts, 0), 0) - 1, cast(input, DType::Int64) - lowest);
    }
    return found;
}

} // namespace

UniqueValues unique(const Tensor& input, UniqueParts parts) {
    const autograd::Unrecorded guard;
    if (std::optional<UniqueValues> found = uniqueLabels(input, parts)) {
        return *found;
    }
    const auto [sorted, order] = sort(flatten(input));
    const Tensor changes = notEqual(slice(sorted, 0, {1}), slice(sorted, 0, {{}, -1}));
    const Tensor startsRun =
        cat({full({std::min<std::int64_t>(input.count(), 1)}, true, DType::Bool, input.device()), changes});
    const Tensor starts = flatten(nonzero(startsRun));
    const Tensor end = full({1}, input.count(), DType::Int64, input.device());
    UniqueValues found{take(sorted, starts), {}, difference(cat({starts, end})), {}};
    if (parts.inverse) {
        found.inverse = view(scatter(zerosLike(order), 0, order, cumsum(startsRun, 0) - 1), input.shape());
    }
    if (parts.firstIndices) {
        found.firstIndices = take(order, starts);
    }
    return found;
}

UniqueValues uniqueAlong(const Tensor& input, std::int64_t dim) {
    const autograd::Unrecorded guard;
    const std::int64_t count = input.size(dim);
    const Tensor rows = reshape(moveDims(input, {dim}, {0}), {count, count == 0 ? 0 : input.count() / count});
    // Each slice's rank by the cells so far. Once all differ, later cells decide nothing.
    UniqueValues ranks = unique(zeros({count}, DType::Int64, input.device()));
    for (std::int64_t column = 0; column < rows.size(1) && ranks.counts.count() < count; ++column) {
        throwIfStopped();
        ranks = unique(ranks.inverse * count + unique(select(rows, 1, column), {.firstIndices = false}).inverse);
    }
    ranks.values = indexSelect(input, dim, ranks.firstIndices);
    return ranks;
}

Tensor bincount(const Tensor& labels, const Tensor& weights, std::int64_t minimumLength) {
    const autograd::Unrecorded guard;
    const bool any = labels.count() > 0;
    if (labels.rank() != 1 || (any && (!isInteger(labels.dtype()) || amin(labels).item().toInteger() < 0))) {
        throw failure("bincount", "bincount needs a vector of integers from 0 up, and $1 is not one.", {labels});
    }
    if (minimumLength < 0) {
        throw failure("bincount", Text("the least length cannot be negative, but it is {}.", minimumLength));
    }
    if (weights && weights.shape() != labels.shape()) {
        throw failure("bincount", "$2 must hold one weight for each label of $1.", {labels, weights});
    }
    const std::int64_t length = std::max(minimumLength, any ? addSizes(amax(labels).item().toInteger(), 1) : 0);
    const DType dtype = !weights ? DType::Int64 : weights.dtype() == DType::Float32 ? DType::Float32 : DType::Float64;
    const Tensor counts =
        !any ? zeros({length}, dtype, labels.device())
        : !weights && length <= mostCountedLabels
            ? countInBins(labels, length, 0, static_cast<double>(length), {})
            : indexAdd(zeros({length}, dtype, labels.device()), 0, labels, weights ? weights : number(1));
    if (!weights) {
        cells::wholeTensor(counts, labels, "{($0 == @)| + }");
    }
    return counts;
}

Tensor histc(const Tensor& input, std::int64_t bins, double low, double high) {
    const autograd::Unrecorded guard;
    requireFloating("histc", input);
    if (bins <= 0) {
        throw failure("histc", Text("the number of bins must be at least 1, but it is {}.", bins), {input});
    }
    if (low == high && input.count() > 0) {
        low = amin(input).item().toDouble();
        high = amax(input).item().toDouble();
    }
    if (low == high) {
        low -= 1;
        high += 1;
    }
    if (!std::isfinite(low) || !std::isfinite(high) || low >= high) {
        throw failure("histc", Text("bins need a finite, rising range, which {} to {} is not.", low, high), {input});
    }
    return cast(countInBins(input, bins, low, high, {}), input.dtype());
}

Tensor histogram(const Tensor& input, const Tensor& edges) {
    const autograd::Unrecorded guard;
    requireOrdered("histogram", input);
    const Tensor bounds = copyOf(edges, DType::Float64, input.device());
    if (edges.rank() != 1 || edges.count() < 2 || !all(greaterEqual(difference(bounds), 0)).item().toBool()) {
        throw failureOfClass("ValueError", "histogram", "the edges of bins must be a rising vector of two or more.",
                             {edges});
    }
    const std::int64_t bins = edges.count() - 1;
    const double low = bounds.atFlat(0).toDouble();
    const double high = bounds.atFlat(bins).toDouble();
    if (low == high) {
        return pad(view(sum(equal(input, low)), {1}), {bins - 1}, {0});
    }
    return countInBins(input, bins, low, high, bounds);
}

Declarations countingDeclarations() {
    static constinit const Operation declared[] = {
        {"unique",
         Family::Reduction,
         "input",
         "Lists each value once, in rising order.",
         {{{{2, 3}}}, [](TensorList x) { return unique(round(x[0])).values; }},
         false},
        {"bincount",
         Family::Reduction,
         "input, weights=None, minlength=0",
         "Counts how often each of 0, 1, 2, ... occurs.",
         {{{{6}, 0, 4}}, [](TensorList x) { return bincount(cast(x[0], DType::Int64)); }},
         false},
        {"histc",
         Family::Reduction,
         "input, bins=100, min=0, max=0",
         "Counts the values in bins of equal width.",
         {{{{6}}}, [](TensorList x) { return histc(x[0], 4, -2, 2); }},
         false},
        {"histogram",
         Family::Reduction,
         "input, bins",
         "Counts the values between given edges.",
         {{{{6}}}, [](TensorList x) { return histogram(x[0], linspace(-2, 2, 5, DType::Float64)); }},
         false},
    };
    return declared;
}

} // namespace td::ops
