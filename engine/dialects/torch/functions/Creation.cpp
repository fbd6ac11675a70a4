#include "engine/dialects/torch/advice/Warnings.h"
#include "engine/dialects/torch/core/Constants.h"
#include "engine/dialects/torch/core/Session.h"
#include "engine/dialects/torch/functions/Families.h"
#include "engine/dialects/torch/functions/Placement.h"
#include "engine/ops/Ops.h"

#include <algorithm>

namespace td::torch {
namespace {

// One way to fill a new tensor, which gives torch.zeros, torch.zeros_like and x.new_zeros.
struct Filling {
    const char* name;
    std::optional<int> value; // none leaves the memory as it is
    const char* help;
};

constexpr Filling fillings[] = {
    {"zeros", 0, "Makes a tensor full of zeros."},
    {"ones", 1, "Makes a tensor full of ones."},
    {"empty", {}, "Makes a tensor without setting its values."},
};

Value makeFilled(const Shape& shape, const std::optional<Scalar>& value, const Placement& place) {
    if (!value) {
        return place.finish(ops::empty(shape, place.dtype, place.device));
    }
    requireFit(*value, place.dtype);
    return place.finish(ops::full(shape, *value, place.dtype, place.device));
}

Value makeFilledLike(Call& c, const std::optional<Scalar>& value) {
    const Tensor& model = tensorArgument(c, 0);
    const Placement place(c, model);
    const Tensor result = emptyLike(c, model, place);
    if (value) {
        requireFit(*value, place.dtype);
        ops::copyInto(result, *value);
    }
    return place.finish(result);
}

void declareFillings(const Binder& functions, const Binder& methods) {
    const std::string sized = fmt::format("*sizes, size=None, {}", placementKeywords);
    const std::string like = fmt::format("input, *, {}, memory_format=None", placementKeywords);
    for (const Filling& filling : fillings) {
        const std::optional<Scalar> value(filling.value);
        const auto plain = [value](Call& c) {
            return makeFilled(spreadShapeArgument(c, "size"), value, Placement(c, defaultFloat()));
        };
        const auto asMethod = [value](Call& c) {
            return makeFilled(spreadShapeArgument(c, "size"), value, Placement(c, tensorArgument(c, 0)));
        };
        const Traits traits{.help = filling.help};
        functions.addCapturing(filling.name, sized, plain, traits);
        functions.withoutOut().addCapturing(
            filling.name + std::string("_like"), like, [value](Call& c) { return makeFilledLike(c, value); }, traits);
        methods.addCapturing(std::string("new_") + filling.name, "self, " + sized, asMethod, traits);
    }
}

void declareFull(const Binder& functions, const Binder& methods) {
    const Traits traits{.help = "Makes a tensor full of one value."};
    const std::string rest = fmt::format("fill_value, *, {}", placementKeywords);
    functions.add(
        "full", "size, " + rest,
        [](Call& c) {
            const Scalar value = numberArgument(c, "fill_value");
            return makeFilled(shapeArgument(c, "size"), value, Placement(c, defaultDTypeOf(value.kind())));
        },
        traits);
    functions.withoutOut().add(
        "full_like", "input, " + rest + ", memory_format=None",
        [](Call& c) { return makeFilledLike(c, numberArgument(c, "fill_value")); }, traits);
    methods.add(
        "new_full", "self, size, " + rest,
        [](Call& c) {
            const Placement place(c, tensorArgument(c, 0));
            return makeFilled(shapeArgument(c, "size"), numberArgument(c, "fill_value"), place);
        },
        traits);
}

Value makeRange(Call& c) {
    if (!c.has("start") && !c.has("end")) {
        throw Error("TypeError", "arange() needs to know where to end.");
    }
    const bool hasBoth = c.has("start") && c.has("end");
    const Scalar start = hasBoth ? numberArgument(c, "start") : Scalar(0);
    const Scalar end = numberArgument(c, c.has("end") ? "end" : "start");
    const Scalar step = numberArgument(c, "step");
    const DTypeKind kind = std::max({DTypeKind::Integer, start.kind(), end.kind(), step.kind()});
    const Placement place(c, defaultDTypeOf(kind));
    if (place.dtype == DType::Bool || isComplex(place.dtype)) {
        throw Error("NotImplementedError", Text("arange cannot count in {}.", nameOf(place.dtype)));
    }
    return place.finish(ops::arange(start, end, step, place.dtype, place.device));
}

Value makeSpaced(Call& c) {
    const Placement place(c, defaultFloat());
    const double start = c.real("start");
    const double end = c.real("end");
    const std::int64_t steps = c.integer("steps");
    return place.finish(c.declares("base") ? ops::logspace(start, end, steps, c.real("base"), place.dtype, place.device)
                                           : ops::linspace(start, end, steps, place.dtype, place.device));
}

Value makeIdentity(Call& c) {
    const Placement place(c, defaultFloat());
    const std::int64_t rows = c.integer("n");
    return place.finish(ops::eye(rows, c.optionalInteger("m").value_or(rows), place.dtype, place.device));
}

Value makeGrid(Call& c) {
    if (c.has("indexing") && c.text("indexing") != "ij" && c.text("indexing") != "xy") {
        throw Error("RuntimeError", Text("indexing must be 'ij' or 'xy', not '{}'.", c.text("indexing")));
    }
    if (!c.has("indexing")) {
        warnOfOlderForm("meshgrid(...)", "meshgrid(..., indexing='ij')");
    }
    Values grids;
    for (Tensor& grid : ops::meshgrid(restTensors(c), c.has("indexing") && c.text("indexing") == "xy")) {
        grids.push_back(wrap(std::move(grid)));
    }
    return makeTuple(std::move(grids));
}

} // namespace

void declareCreation(const Binder& binder) {
    const Binder functions = binder.functionsOnly();
    declareFillings(functions, binder.methodsOnly());
    declareFull(functions, binder.methodsOnly());
    const std::string keywords = fmt::format(", *, {}", placementKeywords);
    functions.add("arange", "start=None, end=None, step=1" + keywords, makeRange,
                  {.help = "Counts from start up to, but not including, end."});
    functions.add("linspace", "start, end, steps" + keywords, makeSpaced,
                  {.help = "Makes evenly spaced values from start to end, both included."});
    functions.add("logspace", "start, end, steps, base=10.0" + keywords, makeSpaced,
                  {.help = "Raises base to evenly spaced powers from start to end."});
    functions.add("eye", "n, m=None" + keywords, makeIdentity,
                  {.help = "Makes a matrix with ones on its diagonal and zeros elsewhere."});
    functions.withoutOut().add("meshgrid", "*tensors, indexing=None", makeGrid,
                               {.help = "Spreads each vector over a grid that has an axis for each of them."});
}

} // namespace td::torch
