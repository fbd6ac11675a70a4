#include "engine/dialects/numpy/Binder.h"
#include "engine/dialects/numpy/Ufuncs.h"

#include <algorithm>

namespace td::numpy {
namespace {

// As in NumPy, most reductions let a 0-d array pass for one with an axis.
Dims reducedAxes(Call& c, const Tensor& array) {
    const Dims axes = axesIn(c["axis"], c["axis"].isInt() ? std::max(array.rank(), 1) : array.rank());
    return array.rank() == 0 ? Dims() : axes;
}

Value reducedWith(Call& c, const ops::ReductionOperation& reduction, const Tensor& array) {
    const std::optional<DType> dtype = c.declares("dtype") ? readDType(c["dtype"]) : std::nullopt;
    return makeArrayOrScalar(reduction(array, reducedAxes(c, array), c.boolean("keepdims"), dtype));
}

Value totalOf(Call& c, const ops::ReductionOperation& reduction) {
    return reducedWith(c, reduction, toArray(c[0]));
}

Value truthOf(Call& c, const ops::ReductionOperation& reduction) {
    return reducedWith(c, reduction, toArray(c[0], DType::Bool));
}

Tensor extremeOf(Call& c, const ops::ReductionOperation& reduction) {
    const Tensor array = notComplex(toArray(c[0]), c.functionName());
    const Dims axes = reducedAxes(c, array);
    if (std::ranges::any_of(axes, [&](std::int64_t axis) { return array.size(axis) == 0; })) {
        throw Error("ValueError", Text("{}() has no answer where there are no values.", c.functionName()));
    }
    return reduction(array, axes, c.boolean("keepdims"));
}

Value extremeValue(Call& c, const ops::ReductionOperation& reduction) {
    return makeArrayOrScalar(extremeOf(c, reduction));
}

Value extremePosition(Call& c, const ops::ReductionOperation& reduction) {
    c.optionalInteger("axis"); // refuses a tuple
    return extremeValue(c, reduction);
}

Value meanOf(Call& c, const ops::ReductionOperation& reduction) {
    const std::optional<DType> dtype = readDType(c["dtype"]);
    const Tensor array = asInexact(toArray(c[0], dtype));
    const Tensor mean = reduction(array, axesIn(c["axis"], array.rank()), c.boolean("keepdims"));
    return makeArrayOrScalar(ops::cast(mean, dtype.value_or(array.dtype())));
}

struct NamedReduction {
    const char* name;
    const ops::ReductionOperation& operation;
    Value (*body)(Call&, const ops::ReductionOperation&);
    const char* signature;
    const char* help;
    bool isMethod = true;
};

constexpr const char* typedSignature =
    "a, axis=None, dtype=None, !out=None, keepdims=False, *, !initial=None, !where=True";
constexpr const char* plainSignature = "a, axis=None, !out=None, keepdims=False, *, !initial=None, !where=True";

const NamedReduction namedReductions[] = {
    {"sum", ops::sum, totalOf, typedSignature, "Adds up the values."},
    {"prod", ops::prod, totalOf, typedSignature, "Multiplies the values together."},
    {"mean", ops::mean, meanOf, typedSignature, "The average."},
    {"max", ops::amax, extremeValue, plainSignature, "The largest value."},
    {"min", ops::amin, extremeValue, plainSignature, "The smallest value."},
    {"argmax", ops::argmax, extremePosition, plainSignature, "The position of the first largest value."},
    {"argmin", ops::argmin, extremePosition, plainSignature, "The position of the first smallest value."},
    {"all", ops::all, truthOf, plainSignature, "Whether every value is true."},
    {"any", ops::any, truthOf, plainSignature, "Whether any value is true."},
    {"count_nonzero", ops::countNonzero, totalOf, "a, axis=None, *, keepdims=False",
     "Counts the values that are not 0.", false},
    {"nansum", ops::nanSum, totalOf, typedSignature, "Adds up the values that are not NaN.", false},
    {"nanmean", ops::nanMean, meanOf, typedSignature, "The average of the values that are not NaN.", false},
};

Tensor varianceOf(Call& c) {
    const Tensor array = asInexact(toArray(c[0], readDType(c["dtype"])));
    const Dims axes = axesIn(c["axis"], array.rank());
    const auto variance = [&](const Tensor& real) {
        return ops::variance(real, axes, c.real("ddof"), c.boolean("keepdims"));
    };
    return isComplex(array.dtype()) ? ops::add(variance(ops::real(array)), variance(ops::imaginary(array)))
                                    : variance(array);
}

Value rangeOfValues(Call& c) {
    return makeArrayOrScalar(applyUfunc(ops::subtract, {extremeOf(c, ops::amax), extremeOf(c, ops::amin)}));
}

Value runningTotal(Call& c, Tensor (*accumulate)(const Tensor&, std::int64_t, std::optional<DType>)) {
    const auto [array, axis] = alongAxis(c);
    return makeArray(accumulate(array, axis, readDType(c["dtype"])));
}

Value differencesOf(Call& c) {
    const Tensor array = toArray(c[0]);
    if (array.rank() == 0) {
        throw Error("ValueError", "diff() needs an array with at least one axis.");
    }
    return makeArray(ops::difference(array, c.integer("n"), axisIn(c.integer("axis"), array.rank())));
}

} // namespace

void offerReductions(Binder& binder) {
    for (const NamedReduction& reduction : namedReductions) {
        const script::Body body = [&reduction](Call& c) { return reduction.body(c, reduction.operation); };
        binder.function(reduction.name, reduction.signature, body, reduction.help);
        if (reduction.isMethod) {
            binder.method(reduction.name, reduction.signature, body, reduction.help);
        }
    }
    const char* const spread = "a, axis=None, dtype=None, !out=None, ddof|correction=0, keepdims=False, *, !where=True";
    binder.both(
        "var", spread, [](Call& c) { return makeArrayOrScalar(varianceOf(c)); },
        "The variance, divided by the count less ddof.");
    binder.both(
        "std", spread, [](Call& c) { return makeArrayOrScalar(ops::sqrt(varianceOf(c))); },
        "The standard deviation: the square root of the variance.");
    binder.function("ptp", "a, axis=None, !out=None, keepdims=False", rangeOfValues,
                    "The largest value less the smallest.");
    const char* const running = "a, axis=None, dtype=None, !out=None";
    binder.both("cumsum", running, [](Call& c) { return runningTotal(c, ops::cumsum); }, "Running sums.");
    binder.both("cumprod", running, [](Call& c) { return runningTotal(c, ops::cumprod); }, "Running products.");
    binder.function("diff", "a, n=1, axis=-1, !prepend=None, !append=None", differencesOf,
                    "Each value less the one before it.");
}

} // namespace td::numpy
