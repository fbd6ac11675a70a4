#include "engine/dialects/torch/core/Tuples.h"
#include "engine/dialects/torch/functions/Families.h"
#include "engine/dialects/torch/library/Forwarding.h"
#include "engine/ops/Ops.h"

namespace td::torch {
namespace {

Value medianOf(const Tensor& input, Call& c) {
    return c.has(1) ? valuesAndIndices("median", ops::medianAlong(input, c.integer(1), c.boolean(2)))
                    : wrap(ops::median(input));
}

Tensor quantileOf(const Tensor& input, Call& c) {
    if (c.choice("interpolation", {"linear", "lower", "higher", "nearest", "midpoint"}) > 0) {
        const Values arguments{c[0], c["q"], c["dim"], c["keepdim"], c["interpolation"]};
        return termIn(callLibrary("torch._series", "_rounded_quantile", {arguments}));
    }
    const Tensor* given = tensorIn(c["q"]);
    const Tensor fractions = given ? *given : ops::full({}, c.real("q"), input.dtype(), input.device());
    if (c.has("dim")) {
        return ops::quantile(input, fractions, c.integer("dim"), c.boolean("keepdim"));
    }
    Shape shape = fractions.shape();
    shape.append(Shape::filled(c.boolean("keepdim") ? input.rank() : 0, 1));
    return ops::reshape(ops::quantile(ops::flatten(input), fractions, 0), shape);
}

// The result is always sorted, which sorted=False allows.
Value uniqueValues(const Tensor& input, Call& c) {
    const ops::UniqueValues found = c.has("dim") ? ops::uniqueAlong(input, c.integer("dim"))
                                                 : ops::unique(input, {c.boolean("return_inverse"), false});
    std::vector<Tensor> parts{found.values};
    if (c.boolean("return_inverse")) {
        parts.push_back(found.inverse);
    }
    if (c.boolean("return_counts")) {
        parts.push_back(found.counts);
    }
    return parts.size() == 1 ? wrap(found.values) : tensorTuple(parts);
}

Tensor evenEdges(const Tensor& input, Call& c) {
    double low = 0;
    double high = 1;
    if (c.has("range")) {
        const Values range = script::collect(c["range"]);
        if (range.size() != 2) {
            throw Error("RuntimeError", "range must hold two numbers, the lowest and the highest.");
        }
        low = script::toDouble(range[0]);
        high = script::toDouble(range[1]);
    } else if (input.count() > 0) {
        low = ops::amin(input).item().toDouble();
        high = ops::amax(input).item().toDouble();
    }
    if (c.integer("bins") < 1) {
        throw Error("RuntimeError", "a histogram needs at least one bin.");
    }
    const double margin = low == high ? 0.5 : 0;
    const std::int64_t edges = std::min<std::int64_t>(c.integer("bins"), INT64_MAX - 1) + 1;
    return ops::linspace(low - margin, high + margin, edges, input.dtype(), input.device());
}

Value histogramOf(const Tensor& input, Call& c) {
    const autograd::Unrecorded unrecorded;
    const Tensor edges = tensorIn(c["bins"]) ? *tensorIn(c["bins"]) : evenEdges(input, c);
    Tensor counts = ops::cast(ops::histogram(input, edges), input.dtype());
    if (c.boolean("density")) {
        counts = ops::divide(ops::divide(counts, ops::sum(counts)), ops::difference(edges));
    }
    return namedResult("histogram", {counts, edges});
}

// For each value, how many of the rising boundaries lie before it.
Tensor placesAmong(const Tensor& boundaries, const Tensor& values, bool afterEquals) {
    const int batch = boundaries.rank() - 1;
    if (batch < 0 || (batch > 0 && (values.rank() != boundaries.rank() ||
                                    values.shape().slice(0, batch) != boundaries.shape().slice(0, batch)))) {
        throw Error("RuntimeError", Text("$1 must be a vector, or have a row for each row of $2."))
            .withOperands(operandsOf({boundaries, values}));
    }
    return ops::searchSorted(boundaries, values, afterEquals);
}

// Every sort here is stable, which stable=False allows.
void declareSorting(const Binder& binder) {
    constexpr const char* sorting = "input, dim|axis=-1, descending=False, stable=False";
    binder.add("sort", sorting,
               [](const Tensor& x, Call& c) {
                   const ops::ValuesAndIndices sorted = ops::sort(x, c.integer(1), c.boolean(2));
                   autograd::named(c.given("stable") ? "SortBackward1" : "SortBackward0", sorted.values);
                   return valuesAndIndices("sort", sorted);
               },
               {.refuses = complexes});
    binder.add("argsort", sorting, [](const Tensor& x, Call& c) { return ops::argsort(x, c.integer(1), c.boolean(2)); },
               {.refuses = complexes});
    binder.add("msort", "input", [](const Tensor& x, Call&) { return ops::sortedValues(x, 0); },
               {.refuses = complexes, .help = "Sorts along the first axis, giving only the values."});
    binder.add("topk", "input, k, dim|axis=-1, largest=True, sorted=True",
               [](const Tensor& x, Call& c) {
                   return valuesAndIndices("topk",
                                           ops::topk(x, c.integer(1), c.optionalInteger(2).value_or(-1), c.boolean(3)));
               },
               {.refuses = bools | complexes});
    binder.add("kthvalue", "input, k, dim|axis=-1, keepdim|keepdims=False",
               [](const Tensor& x, Call& c) {
                   return valuesAndIndices("kthvalue", ops::kthValue(x, c.integer(1), c.integer(2), c.boolean(3)));
               },
               {.lacks = bools | complexes});
    binder.add("median", "input, dim|axis=None, keepdim|keepdims=False", medianOf, {.lacks = bools | complexes});
    binder.add(
        "mode", "input, dim|axis=-1, keepdim|keepdims=False",
        [](const Tensor& x, Call& c) { return valuesAndIndices("mode", ops::mode(x, c.integer(1), c.boolean(2))); },
        {.lacks = complexes});
    binder.add("quantile", "input, q, dim|axis=None, keepdim|keepdims=False, *, interpolation='linear'", quantileOf,
               {.gradFn = "SqueezeBackward4", .refuses = wholeNumbers | halves | complexes});
}

void declareCounting(const Binder& binder) {
    binder.add("unique", "input, sorted=True, return_inverse=False, return_counts=False, dim=None", uniqueValues,
               {.lacks = complexes});
    binder.add("bincount", "input, weights=None, minlength=0",
               [](const Tensor& x, Call& c) { return ops::bincount(x, optionalTensor(c, 1), c.integer(2)); },
               {.lacks = ~integers});
    binder.add("histc", "input, bins=100, min=0, max=0",
               [](const Tensor& x, Call& c) { return ops::histc(x, c.integer(1), c.real(2), c.real(3)); },
               {.lacks = wholeNumbers | complexes});
    binder.add(
        "histogram", "input, bins=100, *, range=None, !weight=None, density=False", histogramOf,
        {.lacks = wholeNumbers | complexes, .help = "Counts the values in each bin, and gives the bins' edges."});
    const Binder functions = binder.functionsOnly();
    functions.add(
        "bucketize", "input, boundaries, *, !out_int32=False, right=False",
        [](Call& c) { return wrap(placesAmong(tensorArgument(c, 1), termArgument(c, 0), c.boolean("right"))); },
        {.help = "The bucket that each value falls in, between rising boundaries."});
    functions.add("searchsorted", "sorted_sequence, input, *, !out_int32=False, right=False, side='left', !sorter=None",
                  [](const Tensor& x, Call& c) {
                      const bool right = c.choice("side", {"left", "right"}) == 1 || c.boolean("right");
                      return placesAmong(x, termArgument(c, 1), right);
                  },
                  {.help = "Where each value would go in a sorted vector."});
}

} // namespace

void declareOrdering(const Binder& binder) {
    declareSorting(binder);
    declareCounting(binder.withoutOut());
}

} // namespace td::torch
