#include "engine/dialects/numpy/Binder.h"

#include <cmath>

namespace td::numpy {
namespace {

Tensor sortedAlongAxis(Call& c, ZeroRank zeroRank, Tensor (*sort)(const Tensor&, std::int64_t, bool)) {
    if (c.has("kind")) {
        c.choice("kind", {"quicksort", "mergesort", "heapsort", "stable"});
    }
    const auto [array, axis] = alongAxis(c, zeroRank);
    return sort(notComplex(array, "Sorting"), axis, c.boolean("descending"));
}

Tensor sortedValues(Call& c) {
    return sortedAlongAxis(c, ZeroRank::HasNoAxis, ops::sortedValues);
}

Value sortInPlace(Call& c) {
    c.integer("axis"); // refuses None
    ops::copyInto(c.self<Array>().tensor(), sortedValues(c));
    return {};
}

// NumPy counts all NaNs as one value. They come last.
ops::UniqueValues withOneNan(ops::UniqueValues unique) {
    const std::int64_t nans =
        isFloating(unique.values.dtype()) ? ops::sum(ops::isNan(unique.values)).item().toInteger() : 0;
    if (nans < 2) {
        return unique;
    }
    const std::int64_t numbers = unique.values.count() - nans;
    const auto shortened = [&](const Tensor& part) {
        return part ? ops::clone(ops::narrow(part, 0, 0, numbers + 1)) : part;
    };
    return {shortened(unique.values), unique.inverse ? ops::clampMax(unique.inverse, numbers) : Tensor(),
            ops::cat({ops::narrow(unique.counts, 0, 0, numbers), ops::full({1}, nans, DType::Int64)}),
            shortened(unique.firstIndices)};
}

Value uniqueValues(Call& c) {
    const Tensor array = withRankAtLeast(notComplex(toArray(c[0]), "unique"), 1);
    const ops::UniqueValues unique =
        c.has("axis") ? ops::uniqueAlong(array, axisIn(c.integer("axis"), array.rank()))
                      : withOneNan(ops::unique(array, {c.boolean("return_inverse"), c.boolean("return_index")}));
    std::vector<Tensor> results{unique.values};
    if (c.boolean("return_index")) {
        results.push_back(unique.firstIndices);
    }
    if (c.boolean("return_inverse")) {
        results.push_back(c.has("axis") ? unique.inverse : ops::reshape(unique.inverse, toArray(c[0]).shape()));
    }
    if (c.boolean("return_counts")) {
        results.push_back(unique.counts);
    }
    return results.size() == 1 ? makeArray(unique.values) : script::makeTuple(makeArrays(results));
}

Value countedLabels(Call& c) {
    const Tensor labels = toArray(c[0]);
    if (isInexact(labels.dtype()) && labels.count() > 0) {
        throw c.wrongType(0, "whole numbers");
    }
    return makeArray(ops::bincount(ops::cast(labels, DType::Int64), c.has(1) ? toArray(c[1], DType::Float64) : Tensor(),
                                   c.integer("minlength")));
}

// The array with the axes to reduce merged into one last axis, and the shape that keepdims asks for.
std::pair<Tensor, Shape> withReducedAxesLast(Call& c) {
    const Tensor array = asInexact(notComplex(toArray(c[0]), c.functionName()));
    const Dims axes = axesIn(c["axis"], array.rank());
    Shape kept = array.shape();
    Dims ends;
    std::int64_t merged = 1;
    for (const std::int64_t axis : axes) {
        merged *= std::exchange(kept[static_cast<int>(axis)], 1);
        ends.insert(0, -1 - ends.rank());
    }
    const Tensor moved = ops::moveDims(array, axes, ends);
    Shape shape = moved.shape().slice(0, array.rank() - axes.rank());
    const Shape result = c.boolean("keepdims") ? kept : shape;
    shape.append(merged);
    return {ops::reshape(moved, shape), result};
}

// The mean of the middle cells, which an infinity does not turn into NaN as it does a step from one to the other.
Tensor middleOfSorted(const Tensor& sorted) {
    const std::int64_t length = sorted.size(-1);
    const Tensor last = ops::select(sorted, -1, -1);
    return ops::where(ops::isNan(last), last, ops::mean(ops::narrow(sorted, -1, (length - 1) / 2, 2 - length % 2), -1));
}

Value quantilesOf(Call& c, const Tensor& fractions) {
    if (!ops::all(ops::logicalAnd(ops::greaterEqual(fractions, 0), ops::lessEqual(fractions, 1))).item().toBool()) {
        throw Error("ValueError", "a percentile lies from 0 to 100, and a quantile from 0 to 1.");
    }
    const auto [rows, reduced] = withReducedAxesLast(c);
    Shape shape = fractions.shape();
    shape.append(reduced);
    // Fractions in a list or an array are float64, and promote the result; a Python number does not.
    const DType dtype = fractions.rank() == 0 ? rows.dtype() : DType::Float64;
    if (rows.size(-1) == 0 && c.declares("q")) {
        throw Error("IndexError", Text("{}() has no answer where there are no values.", c.functionName()));
    }
    if (rows.count() == 0) {
        return makeArrayOrScalar(ops::full(shape, NAN, dtype));
    }
    const Tensor wide = ops::cast(rows, DType::Float64);
    const bool isUnbounded = !c.declares("q") && ops::any(ops::isInf(rows)).item().toBool();
    const Tensor quantiles =
        isUnbounded ? middleOfSorted(ops::sortedValues(wide)) : ops::quantile(wide, flattened(fractions), -1);
    return makeArrayOrScalar(ops::cast(ops::reshape(quantiles, shape), dtype));
}

} // namespace

void offerOrdering(Binder& binder) {
    const char* const sorting = "a, axis=-1, kind=None, !order=None, *, stable=None, descending=None";
    binder.function("sort", sorting, [](Call& c) { return makeArray(sortedValues(c)); }, "A sorted copy.");
    binder.method("sort", sorting, sortInPlace, "Sorts in place.");
    binder.both(
        "argsort", sorting, [](Call& c) { return makeArray(sortedAlongAxis(c, ZeroRank::IsVector, ops::argsort)); },
        "The positions that would sort the array.");
    binder.function("unique", "ar, return_index=False, return_inverse=False, return_counts=False, axis=None",
                    uniqueValues, "The distinct values, in rising order.");
    binder.function("bincount", "x, /, weights=None, minlength=0", countedLabels,
                    "How often each of 0, 1, 2, ... occurs.");
    binder.function(
        "median", "a, axis=None, !out=None, !overwrite_input=False, keepdims=False",
        [](Call& c) { return quantilesOf(c, ops::full({}, 0.5, DType::Float64)); }, "The middle value.");
    const char* const ranking = "a, q, axis=None, !out=None, !overwrite_input=False, !method='linear', keepdims=False";
    binder.function(
        "quantile", ranking, [](Call& c) { return quantilesOf(c, toArray(c[1], DType::Float64)); },
        "The value below which the fraction q of the values lie.");
    binder.function(
        "percentile", ranking, [](Call& c) { return quantilesOf(c, ops::divide(toArray(c[1], DType::Float64), 100)); },
        "The value below which q percent of the values lie.");
}

} // namespace td::numpy
