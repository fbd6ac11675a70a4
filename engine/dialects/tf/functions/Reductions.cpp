#include "engine/autograd/Mode.h"
#include "engine/dialects/tf/core/Inputs.h"
#include "engine/dialects/tf/special/Ragged.h"
#include "engine/ops/pointwise/Operators.h"
#include "engine/tensor/Promotion.h"

#include <cmath>

namespace td::tf {
namespace {

constexpr const char* reductionSignature = "$input_tensor, axis=None, keepdims=False";

Dims reducedAxes(const Inputs& in) {
    return in.axes(1, in[0].rank());
}

std::int64_t reducedCount(const Tensor& input, const Dims& axes) {
    std::int64_t count = 1;
    for (const std::int64_t axis : axes) {
        count *= input.size(axis);
    }
    return count;
}

Value reduceInOwnType(Inputs& in) {
    return in.result((*in.operation.reduction)(in[0], reducedAxes(in), in.call.boolean(2), in[0].dtype()));
}

Value reducePlainly(Inputs& in) {
    return in.result((*in.operation.reduction)(in[0], reducedAxes(in), in.call.boolean(2)));
}

Value reduceFlags(Inputs& in) {
    if (in[0].dtype() != DType::Bool) {
        throw in
            .failure(Text("{} takes bool values.", in.call.functionName()),
                     sequenceItems(in.call[1]) ? "ValueError" : "InvalidArgumentError")
            .withHint("Compare the values first, as in x != 0.");
    }
    return reducePlainly(in);
}

Value reduceToMean(Inputs& in) {
    if (!isInteger(in[0].dtype())) {
        return reducePlainly(in);
    }
    const Dims axes = reducedAxes(in);
    const Tensor total = ops::sum(in[0], axes, in.call.boolean(2));
    return wrap(
        ops::cast(ops::truncateDivide(total, std::max<std::int64_t>(reducedCount(in[0], axes), 1)), in[0].dtype()));
}

// Of no values at all, it is the value that any other would beat.
Value reduceToExtreme(Inputs& in) {
    const Dims axes = reducedAxes(in);
    if (reducedCount(in[0], axes) > 0) {
        return reducePlainly(in);
    }
    const DType dtype = in[0].dtype();
    const bool wantsLeast = in.operation.reduction == &ops::amin;
    const Scalar beaten = isFloating(dtype) ? Scalar(wantsLeast ? HUGE_VAL : -HUGE_VAL)
                                            : (wantsLeast ? highestOf(dtype) : lowestOf(dtype));
    return wrap(ops::full(ops::sum(in[0], axes, in.call.boolean(2)).shape(), beaten, dtype, in.device()));
}

Tensor varianceOf(const Tensor& input, const Dims& axes, bool keepDims) {
    const Tensor deviation = input - ops::mean(input, axes, true);
    return ops::mean(ops::square(isComplex(input.dtype()) ? ops::abs(deviation) : deviation), axes, keepDims);
}

Value momentsOf(Inputs& in) {
    const Dims axes = reducedAxes(in);
    const bool keepDims = in.call.boolean("keepdims");
    return makeTuple({in.result(ops::mean(in[0], axes, keepDims)), wrap(varianceOf(in[0], axes, keepDims))});
}

Value positionOfExtreme(Inputs& in) {
    const int axis = in.call.has(1) ? in.axis(1, in[0].rank()) : checkedAxis(0, in[0].rank());
    const DType dtype = in.type(2, DType::Int64, takes::indices | only(DType::Int16)).dtype;
    const Tensor input = in[0].dtype() == DType::Bool ? ops::cast(in[0], DType::UInt8) : in[0];
    const ops::ReductionOperation& find = *in.operation.reduction;
    Tensor positions = find(input, axis);
    // TensorFlow passes over NaN, where the engine finds it first.
    if (isFloating(input.dtype()) && positions.count() > 0) {
        const autograd::Unrecorded unrecorded;
        if (ops::any(ops::isNan(ops::gather(input, axis, ops::unsqueeze(positions, axis)))).item().toBool()) {
            const double never = (&find == &ops::argmax ? -1 : 1) * std::numeric_limits<double>::infinity();
            positions = find(ops::where(ops::isNan(input), never, input), axis);
        }
    }
    return wrap(ops::cast(positions, dtype));
}

Value countOfNonzero(Inputs& in) {
    const DType dtype = in.type("dtype", DType::Int64, takes::numbers).dtype;
    return wrap(ops::sum(ops::notEqual(in[0], 0), reducedAxes(in), in.call.boolean(2), dtype));
}

Value runningTotal(Inputs& in) {
    const bool multiplies = in.operation.reduction == &ops::prod;
    const int axis = in.axis("axis", in[0].rank());
    const bool backwards = in.call.boolean("reverse");
    Tensor terms = backwards ? ops::flip(in[0], {axis}) : in[0];
    if (in.call.boolean("exclusive") && terms.count() > 0) {
        Shape before = Shape::filled(terms.rank(), 0);
        Shape after = before;
        before[axis] = 1;
        after[axis] = -1;
        terms = ops::pad(terms, before, after, ops::PadMode::Constant, multiplies ? 1 : 0);
    }
    const Tensor totals = (multiplies ? ops::cumprod : ops::cumsum)(terms, axis, terms.dtype());
    return wrap(backwards ? ops::flip(totals, {axis}) : totals);
}

void addSpreads(Catalog& catalog) {
    catalog
        .add(
            "math.reduce_variance", reductionSignature, "reduce_variance/Mean_1", takes::inexact,
            [](Inputs& in) { return wrap(varianceOf(in[0], reducedAxes(in), in.call.boolean(2))); },
            "The mean of the squared distances from the mean.")
        .refusingWith("TypeError")
        .onRagged(raggedReduce);
    catalog
        .add(
            "math.reduce_std", reductionSignature, "reduce_std/Sqrt", takes::inexact,
            [](Inputs& in) { return wrap(ops::sqrt(varianceOf(in[0], reducedAxes(in), in.call.boolean(2)))); },
            "The standard deviation: the root of the variance.")
        .refusingWith("TypeError")
        .onRagged(raggedReduce);
    catalog.add("nn.moments", "$x, axes, !shift=None, keepdims=False", "moments/Squeeze", takes::floats, momentsOf,
                "The mean and the variance along some axes.");
}

} // namespace

void addReductions(Catalog& catalog) {
    static const struct {
        const char* paths;
        const char* nodeName;
        TypeSet types;
        const ops::ReductionOperation& reduction;
        Operation::Body body;
    } rows[] = {
        {"reduce_sum math.reduce_sum", "Sum", takes::numbers, ops::sum, reduceInOwnType},
        {"reduce_prod math.reduce_prod", "Prod", takes::numbers, ops::prod, reduceInOwnType},
        {"reduce_mean math.reduce_mean", "Mean", takes::numbers, ops::mean, reduceToMean},
        {"reduce_max math.reduce_max", "Max", takes::reals, ops::amax, reduceToExtreme},
        {"reduce_min math.reduce_min", "Min", takes::reals, ops::amin, reduceToExtreme},
        {"reduce_all math.reduce_all", "All", takes::anything, ops::all, reduceFlags},
        {"reduce_any math.reduce_any", "Any", takes::anything, ops::any, reduceFlags},
        {"reduce_logsumexp math.reduce_logsumexp", "ReduceLogSumExp", takes::floats, ops::logSumExp, reducePlainly}};
    for (const auto& row : rows) {
        catalog.add(row.paths, reductionSignature, row.nodeName, row.types, row.body, row.reduction.help)
            .onRagged(raggedReduce)
            .reduction = &row.reduction;
    }
    addSpreads(catalog);

    constexpr const char* positionSignature = "$input, axis=None, output_type=tf.int64";
    constexpr TypeSet ordered = takes::reals | takes::bools;
    catalog
        .add("argmax math.argmax", positionSignature, "ArgMax", ordered, positionOfExtreme,
             "Where the largest value is along an axis, by default the first axis.")
        .reduction = &ops::argmax;
    catalog
        .add("argmin math.argmin", positionSignature, "ArgMin", ordered, positionOfExtreme,
             "Where the smallest value is along an axis, by default the first axis.")
        .reduction = &ops::argmin;
    catalog.add("math.count_nonzero", "$input, axis=None, keepdims=None, dtype=tf.int64", "count_nonzero/Sum",
                takes::anything, countOfNonzero, ops::countNonzero.help);

    constexpr const char* runningSignature = "$x, axis=0, exclusive=False, reverse=False";
    catalog
        .add("cumsum math.cumsum", runningSignature, "Cumsum", takes::numbers, runningTotal,
             "Running sums along an axis.")
        .reduction = &ops::sum;
    catalog
        .add("math.cumprod", runningSignature, "Cumprod", takes::numbers, runningTotal,
             "Running products along an axis.")
        .reduction = &ops::prod;
}

} // namespace td::tf
