#include "engine/ops/cells/Families.h"
#include "engine/ops/mistakes/BroadcastChecks.h"
#include "engine/ops/mistakes/UsageChecks.h"
#include "engine/ops/reduction/Reduction.h"

#include <cmath>

namespace td::ops {
namespace {

const char* sortedArithmetic(bool descending) {
    return descending ? "sorted([{$0|, }], reverse=True)[@]" : "sorted([{$0|, }])[@]";
}

// The results are as long as the ranks that are wanted, from `first` on. `values` may be absent, and `indices` unless
// cell rules are being recorded.
void runSort(const Tensor& input, int axis, bool descending, const Tensor& values, const Tensor& indices,
             std::int64_t first = 0) {
    requireOrdered("sort", input);
    checkReading({input});
    const std::int64_t count = input.rank() == 0 ? 1 : (values ? values : indices).shape()[axis];
    backendOf(input).run(backend::Sort{values ? values.writableData() : nullptr, int64DataOf(indices), viewOf(input),
                                       axis, descending, first, count});
    if (!cells::areRecorded()) {
        return;
    }
    const std::string rank = first == 0 ? "[@]" : "[" + std::to_string(first) + (count == 1 ? "]" : " + @]");
    cells::ranked(indices, input, axis, indices,
                  (descending ? "argsort([{$0|, }], descending=True)" : "argsort([{$0|, }])") + rank);
    if (values) {
        cells::ranked(values, input, axis, indices, sortedArithmetic(descending));
    }
}

std::int64_t lengthAlong(const Tensor& input, std::int64_t dim) {
    const int axis = axisOf(dim, input.rank());
    return input.rank() == 0 ? 1 : input.shape()[axis];
}

// The cells at `indices`, which have kept the axis.
ValuesAndIndices chosenAlong(const char* name, std::string_view arithmetic, const Tensor& input, std::int64_t dim,
                             const Tensor& indices, bool keepDim) {
    const Tensor values = gather(input, dim, indices);
    cells::ranked(values, input, axisOf(dim, input.rank()), indices, arithmetic);
    if (keepDim) {
        return {named(name, values), indices};
    }
    return {named(name, squeeze(values, {dim}), {input}), squeeze(indices, {dim})};
}

Tensor indicesOfRanks(const Tensor& input, std::int64_t dim, std::int64_t first, std::int64_t count, bool descending) {
    const int axis = axisOf(dim, input.rank());
    Shape shape = input.shape();
    if (input.rank() > 0) {
        shape[axis] = count;
    }
    Tensor indices = allocate(shape, DType::Int64, input.device());
    runSort(input, axis, descending, {}, indices, first);
    return indices;
}

// The two values along the last axis between which each rank lies. A few ranks are found without sorting all.
std::pair<Tensor, Tensor> valuesAround(const Tensor& lines, const Tensor& ranks) {
    if (lines.size(-1) < 1024 || ranks.count() == 0 || ranks.count() > 5) {
        const Tensor sorted = sortedValues(lines);
        return {indexSelect(sorted, -1, cast(floor(ranks), DType::Int64)),
                indexSelect(sorted, -1, cast(ceil(ranks), DType::Int64))};
    }
    std::vector<Tensor> lows, highs;
    for (const double rank : toDoubles(ranks)) {
        const auto first = static_cast<std::int64_t>(rank);
        const Tensor found =
            gather(lines, -1, indicesOfRanks(lines, -1, first, rank == std::floor(rank) ? 1 : 2, false));
        lows.push_back(select(found, -1, 0));
        highs.push_back(select(found, -1, -1));
    }
    return ranks.rank() == 0 ? std::pair(lows[0], highs[0]) : std::pair(stack(lows, -1), stack(highs, -1));
}

} // namespace

ValuesAndIndices maxAlong(const Tensor& input, std::int64_t dim, bool keepDim) {
    ValuesAndIndices found = chosenAlong("MaxBackward0", "max({$0|, })", input, dim, argmax(input, dim, true), keepDim);
    markRowTotals(found.values, input, 1U << axisOf(dim, input.rank()));
    return found;
}

ValuesAndIndices minAlong(const Tensor& input, std::int64_t dim, bool keepDim) {
    return chosenAlong("MinBackward0", "min({$0|, })", input, dim, argmin(input, dim, true), keepDim);
}

ValuesAndIndices sort(const Tensor& input, std::int64_t dim, bool descending) {
    if (isRecorded({input})) {
        return chosenAlong("SortBackward0", sortedArithmetic(descending), input, dim, argsort(input, dim, descending),
                           true);
    }
    ValuesAndIndices sorted{allocate(input.shape(), input.dtype(), input.device()),
                            allocate(input.shape(), DType::Int64, input.device())};
    runSort(input, axisOf(dim, input.rank()), descending, sorted.values, sorted.indices);
    return sorted;
}

Tensor sortedValues(const Tensor& input, std::int64_t dim, bool descending) {
    if (isRecorded({input}) || cells::areRecorded()) {
        return sort(input, dim, descending).values;
    }
    Tensor values = allocate(input.shape(), input.dtype(), input.device());
    runSort(input, axisOf(dim, input.rank()), descending, values, {});
    return values;
}

Tensor argsort(const Tensor& input, std::int64_t dim, bool descending) {
    Tensor indices = indicesOfRanks(input, dim, 0, lengthAlong(input, dim), descending);
    autograd::followCut(indices, {input}, Cut::Position);
    return indices;
}

ValuesAndIndices topk(const Tensor& input, std::int64_t k, std::int64_t dim, bool largest) {
    const std::int64_t length = lengthAlong(input, dim);
    if (k < 0 || k > length) {
        throw failure("topk", Text("cannot take {} of the {} values along dim {} of $1.", k, length, dim), {input});
    }
    return chosenAlong("TopkBackward0", sortedArithmetic(largest), input, dim,
                       indicesOfRanks(input, dim, 0, k, largest), true);
}

ValuesAndIndices kthValue(const Tensor& input, std::int64_t k, std::int64_t dim, bool keepDim) {
    const std::int64_t length = lengthAlong(input, dim);
    if (k < 1 || k > length) {
        throw failure("kthvalue", Text("k must be from 1 to {}, but it is {}.", length, k), {input});
    }
    return chosenAlong("KthvalueBackward0", "sorted([{$0|, }])[" + std::to_string(k - 1) + "]", input, dim,
                       indicesOfRanks(input, dim, k - 1, 1, false), keepDim);
}

Tensor median(const Tensor& input) {
    if (input.count() == 0) {
        return full({}, NAN, input.dtype(), input.device());
    }
    const Tensor middle = medianAlong(flatten(autograd::detach(input)), 0).values.alias();
    return record("MedianBackward0", middle, {input}, {firstInput | theResult}, [](const Step& step) {
        const Tensor ties = equal(step.input(), step.result());
        return where(ties, step.grad / sum(ties), 0);
    });
}

ValuesAndIndices medianAlong(const Tensor& input, std::int64_t dim, bool keepDim) {
    Reduction("median", input, dim, true).requireCells();
    Tensor middle = indicesOfRanks(input, dim, (lengthAlong(input, dim) - 1) / 2, 1, false);
    if (isFloating(input.dtype())) {
        const Tensor highest = argmax(input, dim, true); // the first NaN, if there is one
        middle = where(isNan(gather(autograd::detach(input), dim, highest)), highest, middle);
    }
    return chosenAlong("MedianBackward1", "median({$0|, })", input, dim, middle, keepDim);
}

ValuesAndIndices mode(const Tensor& input, std::int64_t dim, bool keepDim) {
    Reduction("mode", input, dim, true).requireCells();
    if (input.rank() == 0) {
        return maxAlong(input, dim, keepDim);
    }
    // Numbers the runs of equal sorted values, counts each run, and takes the last cell of the first longest one.
    const auto [values, order] = sort(transpose(autograd::detach(input), dim, -1));
    const Tensor startsRun = notEqual(values, roll(values, {1}, {-1}));
    const Tensor runs = cumsum(logicalAnd(startsRun, greater(arange(values.size(-1), input.device()), 0)), -1);
    const Tensor lengths = scatterAdd(zerosLike(runs), -1, runs, 1);
    const Tensor last = gather(cumsum(lengths, -1), -1, argmax(lengths, -1, true)) - 1;
    return chosenAlong("ModeBackward0", "mode({$0|, })", input, dim, transpose(gather(order, -1, last), dim, -1),
                       keepDim);
}

Tensor quantile(const Tensor& input, const Tensor& fractions, std::int64_t dim, bool keepDim) {
    requireFloating("quantile", input);
    if (input.count() == 0) {
        throw failure("quantile", "$1 is empty, so it has no quantiles.", {input});
    }
    if (fractions.rank() > 1 || !all(logicalAnd(greaterEqual(fractions, 0), lessEqual(fractions, 1))).item().toBool()) {
        throw failure("quantile", "$1 must be one fraction or a vector of them, from 0 to 1.", {fractions});
    }
    const std::int64_t length = lengthAlong(input, dim);
    const Tensor lines = moveDims(input.rank() == 0 ? flatten(input) : input, {dim}, {-1});
    const Tensor ranks = toDevice(cast(fractions, DType::Float64), input.device()) * (length - 1);
    const auto [low, high] = valuesAround(lines, ranks);
    Tensor result = lerp(low, high, cast(fraction(ranks), input.dtype()));
    result = where(isNan(amax(autograd::detach(lines), -1, fractions.rank() == 1)), static_cast<double>(NAN), result);
    result = fractions.rank() == 1 ? moveDims(result, {-1}, {0}) : result;
    return keepDim && input.rank() > 0 ? unsqueeze(result, axisOf(dim, input.rank()) + fractions.rank()) : result;
}

Declarations sortingDeclarations() {
    static constinit const Operation declared[] = {
        {"max",
         Family::Reduction,
         "input, dim, keepdim=False",
         "The largest values along an axis, and their positions.",
         {reductionExample, [](TensorList x) { return maxAlong(x[0], 1).values; }}},
        {"min",
         Family::Reduction,
         "input, dim, keepdim=False",
         "The smallest values along an axis, and their positions.",
         {reductionExample, [](TensorList x) { return minAlong(x[0], 1).values; }}},
        {"sort",
         Family::Rearrangement,
         "input, dim=-1, descending=False",
         "Puts the values along an axis in order, and says where each came from.",
         {reductionExample, [](TensorList x) { return sort(x[0], 1).values; }}},
        {"msort",
         Family::Rearrangement,
         "input",
         "Sorts along the first axis, giving only the values.",
         {reductionExample, [](TensorList x) { return sort(x[0], 0).values; }}},
        {"argsort",
         Family::Rearrangement,
         "input, dim=-1, descending=False",
         "The positions that would sort an axis.",
         {reductionExample, [](TensorList x) { return argsort(x[0], 1); }},
         false},
        {"topk",
         Family::Rearrangement,
         "input, k, dim=-1, largest=True",
         "The k largest values, and their positions.",
         {reductionExample, [](TensorList x) { return topk(x[0], 2, 1).values; }}},
        {"kthvalue",
         Family::Reduction,
         "input, k, dim=-1, keepdim=False",
         "The k-th smallest value, and its position.",
         {reductionExample, [](TensorList x) { return kthValue(x[0], 2, 1).values; }}},
        {"median",
         Family::Reduction,
         "input, dim=None, keepdim=False",
         "The middle value; of two, the lower.",
         {reductionExample, [](TensorList x) { return medianAlong(x[0], 1).values + median(x[0]); }}},
        {"mode",
         Family::Reduction,
         "input, dim=-1, keepdim=False",
         "The most frequent value, and a position of it.",
         {reductionExample, [](TensorList x) { return mode(x[0], 1).values; }}},
        {"quantile",
         Family::Reduction,
         "input, q, dim=None, keepdim=False",
         "The value below which a fraction of the cells lie.",
         {reductionExample, [](TensorList x) { return quantile(x[0], number(0.3), 1); }}},
    };
    return declared;
}

} // namespace td::ops
