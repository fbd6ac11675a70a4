#include "engine/dialects/numpy/Binder.h"
#include "engine/dialects/numpy/Histogram.h"
#include "engine/dialects/numpy/Ufuncs.h"

#include <cmath>

namespace td::numpy {
namespace {

std::pair<double, double> binnedRange(const Tensor& values, const Value& range) {
    std::vector<double> ends{0, 1};
    if (!range.isNone()) {
        ends = ops::toDoubles(toArray(range));
    } else if (values.count() > 0) {
        ends = {ops::amin(values).item().toDouble(), ops::amax(values).item().toDouble()};
    }
    if (ends.size() != 2 || !(ends[0] <= ends[1]) || !std::isfinite(ends[1] - ends[0])) {
        throw Error("ValueError", "the range of a histogram is two finite numbers, the lower one first.")
            .withHint("Leave out NaN and infinite values: a[np.isfinite(a)]");
    }
    const double margin = ends[0] == ends[1] ? 0.5 : 0;
    return {ends[0] - margin, ends[1] + margin};
}

// The narrower of Sturges's bins and Freedman and Diaconis's, the latter no narrower than half the square-root rule's.
std::int64_t automaticBinCount(const Tensor& all, double low, double high) {
    const Tensor within = ops::logicalAnd(ops::greaterEqual(all, low), ops::lessEqual(all, high));
    const Tensor values = ops::cast(ops::maskedSelect(all, within), DType::Float64);
    if (values.count() == 0) {
        return 1;
    }
    const auto count = static_cast<double>(values.count());
    const std::vector<double> marks = ops::toDoubles(ops::quantile(values, ops::linspace(0, 1, 5, DType::Float64), 0));
    const double spread = marks[4] - marks[0];
    const double robust = std::max(2 * (marks[3] - marks[1]) / std::cbrt(count), spread / std::sqrt(count) / 2);
    const double width = std::min(robust, spread / (std::log2(count) + 1));
    const double bins =
        width == 0 ? 1 : std::ceil((high - low) / (isInteger(all.dtype()) ? std::max(width, 1.0) : width));
    return Scalar(bins).toInteger();
}

Value histogramOf(Call& c) {
    const Tensor values = toArray(c[0]);
    const Tensor edges = binEdges(values, c["bins"], c["range"]);
    return script::makeTuple(makeArrays({binHeights(values, edges, c.boolean("density")), edges}));
}

Value weightedAverage(Call& c) {
    const Tensor values = toArray(c[0]);
    const Dims axes = axesIn(c["axis"], values.rank());
    if (!c.has("weights")) {
        return makeArrayOrScalar(ops::mean(asInexact(values), axes, c.boolean("keepdims")));
    }
    const std::vector<Tensor> both = inCommonDType({asInexact(values), toArray(c["weights"])});
    Tensor weights = both[1];
    if (!(weights.shape() == values.shape())) {
        if (!c["axis"].isInt() || !(weights.shape() == Shape{values.size(axes[0])})) {
            throw Error(c.has("axis") ? "ValueError" : "TypeError",
                        "the weights need the shape of the array, or the size of the axis that is given.");
        }
        weights = ops::moveDims(withRankAtLeast(weights, values.rank()), {-1}, axes);
    }
    const Tensor total = ops::sum(weights, axes, c.boolean("keepdims"));
    if (!ops::all(total).item().toBool()) {
        throw Error("ZeroDivisionError", "the weights add up to 0.");
    }
    return makeArrayOrScalar(
        ops::divide(ops::sum(ops::multiply(both[0], weights), axes, c.boolean("keepdims")), total));
}

// One row for each variable.
Tensor covarianceMatrix(Call& c, double correction) {
    std::vector<Tensor> parts;
    for (const int position : {0, 1}) {
        if (c.has(position)) {
            const Tensor part = ops::cast(notComplex(toArray(c[position]), c.functionName()), DType::Float64);
            if (part.rank() > 2) {
                throw Error("ValueError", Text("{}() takes vectors and matrices.", c.functionName()));
            }
            parts.push_back(withRankAtLeast(c.boolean("rowvar") ? part : ops::reverseDims(part), 2));
        }
    }
    const Tensor rows = ops::cat(parts);
    const Tensor centred = ops::subtract(rows, ops::mean(rows, 1, true));
    const double freedom = std::max(static_cast<double>(rows.size(1)) - correction, 0.0);
    return ops::multiply(ops::matmul(centred, ops::reverseDims(centred)), 1 / freedom);
}

Value covarianceOf(Call& c) {
    return makeArray(ops::squeeze(covarianceMatrix(c, c.optionalReal("ddof").value_or(c.boolean("bias") ? 0 : 1))));
}

Value correlationOf(Call& c) {
    const Tensor covariance = covarianceMatrix(c, 1);
    const Tensor deviations = ops::sqrt(ops::diagonal(covariance));
    const Tensor scaled = ops::divide(ops::divide(covariance, ops::unsqueeze(deviations, 1)), deviations);
    return makeArrayOrScalar(ops::squeeze(ops::clamp(scaled, -1, 1)));
}

Value fittedPolynomial(Call& c) {
    const Tensor x = toArray(c[0], DType::Float64);
    const Tensor y = toArray(c[1], DType::Float64);
    const std::int64_t degree = c.integer(2);
    if (x.rank() != 1 || x.count() == 0 || y.rank() < 1 || y.rank() > 2 || y.size(0) != x.count()) {
        throw Error("TypeError", "polyfit() needs a vector x, and as many values or rows of y.");
    }
    if (degree < 0) {
        throw Error("ValueError", "the degree cannot be negative.");
    }
    const Tensor powers = ops::power(ops::unsqueeze(x, 1), ops::arange(degree, -1, -1, DType::Float64));
    // Columns of one length keep the problem well conditioned.
    const Tensor lengths = ops::norm(powers, 2, 0, true);
    const Tensor scaled = ops::leastSquares(ops::divide(powers, lengths), ops::reshape(y, {x.count(), -1}));
    const Tensor coefficients = ops::divide(scaled, ops::reverseDims(lengths));
    return makeArray(y.rank() == 1 ? flattened(coefficients) : coefficients);
}

Value polynomialValue(Call& c) {
    const Tensor x = toArray(c[1]);
    Tensor value = ops::zerosLike(x);
    for (const Tensor& coefficient : toArrays(makeArray(toArray(c[0])))) {
        value = applyUfunc(ops::add, {applyUfunc(ops::multiply, {value, x}), coefficient});
    }
    return makeArrayOrScalar(value);
}

Value convolvedVectors(Call& c) {
    std::vector<Tensor> both = inCommonDType({withRankAtLeast(toArray(c[0]), 1), withRankAtLeast(toArray(c[1]), 1)});
    if (both[0].count() < both[1].count()) {
        std::swap(both[0], both[1]);
    }
    const std::int64_t size = both[1].count();
    if (both[0].rank() != 1 || both[1].rank() != 1 || size == 0) {
        throw Error("ValueError", "convolve() takes two vectors that are not empty.");
    }
    const std::pair<std::int64_t, std::int64_t> margins[] = {{size - 1, size - 1}, {size / 2, (size - 1) / 2}, {0, 0}};
    const auto [before, after] = margins[c.choice("mode", {"full", "same", "valid"})];
    return makeArray(
        matrixProduct(ops::unfold(ops::pad(both[0], {before}, {after}), 0, size, 1), ops::flip(both[1], {0})));
}

} // namespace

Tensor binEdges(const Tensor& values, const Value& bins, const Value& range) {
    const auto* rule = bins.as<script::Str>();
    if (rule && rule->text() != "auto") {
        throw notSupported("bins=" + script::repr(bins)).withHint("Give a number of bins, their edges, or 'auto'.");
    }
    if (const Tensor edges = rule ? Tensor() : toArray(bins); edges && edges.rank() > 0) {
        if (edges.rank() > 1 || edges.count() < 2 ||
            !ops::all(ops::greaterEqual(ops::difference(asInexact(edges)), 0)).item().toBool()) {
            throw Error("ValueError", "the edges of the bins must be a vector of at least two rising numbers.");
        }
        return edges;
    }
    const auto [low, high] = binnedRange(notComplex(values, "histogram"), range);
    const std::int64_t count = rule ? automaticBinCount(values, low, high) : script::toIndex(bins);
    if (count < 1) {
        throw Error("ValueError", "a histogram needs at least one bin.");
    }
    const DType dtype = isFloating(values.dtype()) ? values.dtype() : DType::Float64;
    const Tensor last = ops::full({1}, high, dtype);
    const Tensor step = ops::divide(ops::subtract(last, low), count);
    return ops::cat({ops::add(ops::multiply(ops::cast(ops::arange(count), dtype), step), low), last});
}

Tensor binHeights(const Tensor& values, const Tensor& edges, bool density) {
    const Tensor wideEdges = ops::cast(edges, DType::Float64);
    const Tensor counts = ops::histogram(flattened(ops::cast(values, DType::Float64)), wideEdges);
    return density ? ops::divide(ops::divide(counts, ops::difference(wideEdges)), ops::sum(counts)) : counts;
}

void offerStatistics(Binder& binder) {
    binder.function("histogram", "a, bins=10, range=None, density=None, !weights=None", histogramOf,
                    "How many values lie in each bin, and the edges of the bins.");
    binder.function("average", "a, axis=None, weights=None, !returned=False, *, keepdims=False", weightedAverage,
                    "The mean, with weights.");
    binder.function("cov", "m, y=None, rowvar=True, bias=False, ddof=None", covarianceOf, "The covariance matrix.");
    binder.function("corrcoef", "x, y=None, rowvar=True", correlationOf, "The matrix of correlation coefficients.");
    binder.function("polyfit", "x, y, deg, !rcond=None, !full=False, !w=None, !cov=False", fittedPolynomial,
                    "The least-squares polynomial's coefficients, highest power first.");
    binder.function("polyval", "p, x", polynomialValue, "A polynomial's value at x.");
    binder.function("convolve", "a, v, mode='full'", convolvedVectors,
                    "Slides one vector over another, as in a moving average.");
}

} // namespace td::numpy
