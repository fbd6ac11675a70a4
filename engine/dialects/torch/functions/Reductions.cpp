#include "engine/dialects/torch/core/Arithmetic.h"
#include "engine/dialects/torch/core/Constants.h"
#include "engine/dialects/torch/core/Session.h"
#include "engine/dialects/torch/core/Tuples.h"
#include "engine/dialects/torch/functions/Families.h"
#include "engine/ops/Ops.h"
#include "engine/ops/Registry.h"
#include "engine/script/values/text/Spelling.h"

namespace td::torch {
namespace {

constexpr const char* alongDims = "input, dim|axis=None, keepdim|keepdims=False";

// What the registry's declaration of a reduction leaves to the dialect.
struct ReductionForm {
    bool takesDType;
    bool takesOneDim;
    bool keepsBytes; // any and all of uint8 give uint8
    Traits traits;
};

Traits reductionTraits(std::string_view name) {
    if (script::isAmong(name, "argmax argmin")) {
        return {.refuses = bools};
    }
    return {.refuses = script::isAmong(name, "nansum nanmean") ? complexes : 0,
            .lacks = script::isAmong(name, "amax amin") ? complexes : 0};
}

Value reduceAlong(const ops::ReductionOperation& operation, const ReductionForm& form, Call& c) {
    Tensor input = checkedInput(c, form.traits);
    if (&operation == &ops::logSumExp && !isInexact(input.dtype())) {
        input = ops::cast(input, defaultFloat());
    }
    const ops::Axes axes = form.takesOneDim && c.has(1) ? ops::Axes(c.integer(1)) : axesArgument(c, 1);
    Tensor result = operation(input, axes, c.boolean(2), form.takesDType ? dtypeArgument(c, 3) : std::nullopt);
    return wrap(form.keepsBytes && input.dtype() == DType::UInt8 ? ops::cast(result, DType::UInt8) : std::move(result));
}

void declareRegistryReductions(const Binder& binder) {
    for (const ops::ReductionOperation* operation : ops::reductionOperations()) {
        const ReductionForm form{script::isAmong(operation->name, "sum mean prod nansum nanmean"),
                                 script::isAmong(operation->name, "prod argmax argmin"),
                                 script::isAmong(operation->name, "any all"), reductionTraits(operation->name)};
        if (operation != &ops::countNonzero) {
            binder.addCapturing(operation->name, alongDims + std::string(form.takesDType ? ", *, dtype=None" : ""),
                                [operation, form](Call& c) { return reduceAlong(*operation, form, c); });
        }
    }
    binder.add("count_nonzero", "input, dim|axis=None",
               [](const Tensor& x, Call& c) { return ops::countNonzero(x, axesArgument(c, 1)); });
}

// max and min are three functions each: of all cells, along a dim with the positions, and of two tensors.
Value extreme(const Tensor& input, Call& c, bool largest) {
    if (const Tensor* other = tensorIn(c[1])) {
        return wrap(applyPointwise(largest ? ops::maximum : ops::minimum, {input, *other}));
    }
    if (c.has(1)) {
        return valuesAndIndices(c.functionName(),
                                (largest ? ops::maxAlong : ops::minAlong)(input, c.integer(1), c.boolean(2)));
    }
    if (c.given(2)) {
        throw Error("TypeError", Text("{}() takes keepdim only together with a dim.", c.functionName()));
    }
    checkedInput(c, {.lacks = complexes});
    if (input.count() == 0) {
        throw Error("RuntimeError", Text("$1 is empty, so it has no {}.", c.functionName()))
            .withOperands(operandsOf({input}));
    }
    return wrap(autograd::named(largest ? "MaxBackward1" : "MinBackward1", (largest ? ops::amax : ops::amin)(input)));
}

// x.var(False) is the older way to write unbiased=False.
Tensor spread(const Tensor& input, Call& c, decltype(ops::variance)& measure) {
    if (c.has("unbiased") && c.has("correction")) {
        throw Error("TypeError", Text("{}() takes unbiased or correction, not both.", c.functionName()));
    }
    const bool flagFirst = c["dim"].isBool();
    const bool unbiased = flagFirst ? c.boolean("dim") : !c.has("unbiased") || c.boolean("unbiased");
    const double correction = c.optionalReal("correction").value_or(unbiased ? 1 : 0);
    return measure(input, flagFirst ? ops::Axes() : axesArgument(c, "dim"), correction, c.boolean("keepdim"));
}

Value spreadAndMean(const Tensor& input, Call& c, decltype(ops::variance)& measure) {
    const ops::Axes axes = c["dim"].isBool() ? ops::Axes() : axesArgument(c, "dim");
    return tensorTuple({spread(input, c, measure), ops::mean(input, axes, c.boolean("keepdim"))});
}

void declareSpreads(const Binder& binder) {
    constexpr const char* signature = "input, dim|axis=None, unbiased=None, keepdim|keepdims=False, *, correction=None";
    binder.add("var", signature, [](const Tensor& x, Call& c) { return spread(x, c, ops::variance); },
               {.refuses = wholeNumbers});
    binder.add("std", signature, [](const Tensor& x, Call& c) { return spread(x, c, ops::standardDeviation); },
               {.refuses = wholeNumbers});
    const Binder functions = binder.functionsOnly().withoutOut();
    functions.add("var_mean", signature, [](const Tensor& x, Call& c) { return spreadAndMean(x, c, ops::variance); },
                  {.refuses = wholeNumbers, .help = "The variance and the mean."});
    functions.add("std_mean", signature,
                  [](const Tensor& x, Call& c) { return spreadAndMean(x, c, ops::standardDeviation); },
                  {.refuses = wholeNumbers, .help = "The standard deviation and the mean."});
}

Tensor inRequestedDType(const Tensor& input, Call& c) {
    return ops::cast(input, dtypeArgument(c).value_or(input.dtype()));
}

Tensor differences(const Tensor& input, Call& c) {
    std::vector<Tensor> parts{optionalTensor(c, "prepend"), input, optionalTensor(c, "append")};
    std::erase_if(parts, [](const Tensor& part) { return !part; });
    const std::int64_t dim = c.integer("dim");
    return ops::difference(parts.size() > 1 ? ops::cat(parts, dim) : input, c.integer("n"), dim);
}

void declareRunning(const Binder& binder) {
    binder.withInPlace().add("cumsum", "input, dim|axis, *, dtype=None",
                             [](const Tensor& x, Call& c) { return ops::cumsum(x, c.integer(1), dtypeArgument(c)); });
    binder.withInPlace().add("cumprod", "input, dim|axis, *, dtype=None",
                             [](const Tensor& x, Call& c) { return ops::cumprod(x, c.integer(1), dtypeArgument(c)); });
    binder.add("diff", "input, n=1, dim|axis=-1, prepend=None, append=None", differences);
    binder.add("softmax", "input, dim|axis, dtype=None",
               [](const Tensor& x, Call& c) { return ops::softmax(inRequestedDType(x, c), c.integer(1)); },
               {.lacks = wholeNumbers | complexes});
    binder.add("log_softmax", "input, dim|axis, dtype=None",
               [](const Tensor& x, Call& c) { return ops::logSoftmax(inRequestedDType(x, c), c.integer(1)); },
               {.lacks = wholeNumbers | complexes});
}

} // namespace

void declareReductions(const Binder& binder) {
    declareRegistryReductions(binder);
    declareSpreads(binder);
    declareRunning(binder);
    constexpr const char* extremes = "input, dim|axis|other=None, keepdim|keepdims=False";
    binder.add("max", extremes, [](const Tensor& x, Call& c) { return extreme(x, c, true); },
               {.help = "The largest value; along a dim, the largest values and their positions."});
    binder.add("min", extremes, [](const Tensor& x, Call& c) { return extreme(x, c, false); },
               {.help = "The smallest value; along a dim, the smallest values and their positions."});
    binder.add("aminmax", "input, *, dim=None, keepdim=False",
               [](const Tensor& x, Call& c) {
                   const ops::Axes axes = axesArgument(c, 1);
                   return namedResult("aminmax", {ops::amin(x, axes, c.boolean(2)), ops::amax(x, axes, c.boolean(2))});
               },
               {.lacks = complexes, .help = "The smallest and the largest values."});
}

} // namespace td::torch
