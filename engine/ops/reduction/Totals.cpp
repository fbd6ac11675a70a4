#include "engine/ops/cells/Families.h"
#include "engine/ops/cells/Recording.h"
#include "engine/ops/pointwise/Declaring.h"
#include "engine/ops/reduction/Reduction.h"

namespace td::ops {
namespace {

using backend::ReduceOp;

DType totalTypeOf(const Reduction& call) {
    return call.dtypeGiven || isInexact(call.input.dtype()) ? call.input.dtype() : DType::Int64;
}

Tensor spreadOverInput(const Tensor& reduced, const Step& step, std::uint32_t axes) {
    return expand(withReducedAxes(reduced, step.inputShape(), axes), step.inputShape());
}

Tensor computeSum(const Reduction& call) {
    return record(call.overAll ? "SumBackward0" : "SumBackward1", call.run(ReduceOp::Sum, totalTypeOf(call)),
                  {call.input}, {},
                  [axes = call.axes](const Step& step) { return spreadOverInput(step.grad, step, axes); });
}

Tensor computeMean(const Reduction& call) {
    requireInexact(call.name, call.input);
    return record(call.overAll ? "MeanBackward0" : "MeanBackward1", call.run(ReduceOp::Mean, call.input.dtype()),
                  {call.input}, {}, [axes = call.axes, length = call.length()](const Step& step) {
                      return spreadOverInput(step.grad / length, step, axes);
                  });
}

// Each cell's gradient is the product of the others, which dividing finds only where no factor is 0.
Tensor productOfOthers(const Tensor& input, const Dims& dims) {
    const Tensor isZero = equal(input, 0);
    const Tensor factors = where(isZero, 1, input);
    const Tensor otherZeros = sum(isZero, dims, true) - isZero;
    return where(equal(otherZeros, 0), prod(factors, dims, true) / factors, 0);
}

Tensor computeProduct(const Reduction& call) {
    return record(call.overAll ? "ProdBackward0" : "ProdBackward1", call.run(ReduceOp::Product, totalTypeOf(call)),
                  {call.input}, {firstInput}, [axes = call.axes](const Step& step) {
                      return spreadOverInput(step.grad, step, axes) * productOfOthers(step.input(), dimsOfMask(axes));
                  });
}

Tensor computeExtreme(const Reduction& call, ReduceOp kernel, const char* name) {
    call.requireCells();
    return record(name, call.run(kernel, call.input.dtype()), {call.input}, {firstInput | theResult},
                  [axes = call.axes](const Step& step) {
                      const Tensor input = step.input();
                      const Tensor wins =
                          logicalOr(equal(input, spreadOverInput(step.result(), step, axes)), isNan(input));
                      const Tensor share =
                          withReducedAxes(step.grad, input.shape(), axes) / sum(wins, dimsOfMask(axes), true);
                      return where(wins, share, 0);
                  });
}

Tensor computePositionOfExtreme(const Reduction& call, ReduceOp kernel) {
    call.requireCells();
    return call.run(kernel, DType::Int64);
}

Tensor computeLogSumExp(const Reduction& call) {
    const Tensor input = isInexact(call.input.dtype()) ? call.input : cast(call.input, DType::Float32);
    const Tensor result = unrecorded([&] {
        const Tensor values = inWorkingPrecision(input);
        if (call.length() == 0) {
            return cast(log(sum(values, call.dims, call.keepDims)), input.dtype());
        }
        // Shifting by the largest value keeps exp from overflowing, unless that value is itself infinite.
        const Tensor largest = amax(values, call.dims, call.keepDims);
        const Tensor shift = where(isInf(largest), 0, largest);
        const Tensor shifts = withReducedAxes(shift, input.shape(), call.axes);
        const Tensor total = sum(exp.apply({subtract.apply({values, shifts}, {.mayBeFused = true})},
                                           {.spareOperands = 1, .mayBeFused = true}),
                                 call.dims, call.keepDims);
        return cast(log(total) + shift, input.dtype());
    });
    cells::reduction(result, input, call.axes, "log({exp($0)| + })");
    return record("LogsumexpBackward0", result, {input}, {firstInput | theResult},
                  [axes = call.axes](const Step& step) {
                      return spreadOverInput(step.grad, step, axes) *
                             exp(step.input() - spreadOverInput(step.result(), step, axes));
                  });
}

Tensor computeNanSum(const Reduction& call) {
    const Tensor& input = call.input;
    // Only NaN is not at most itself. That needs no mask, but would puzzle a learner in a cell's formula.
    const Tensor numbers = isFloating(input.dtype()) && !isRecorded({input}) && !cells::areRecorded()
                               ? keepIfAtMost.apply({input, input, input}, {.mayBeFused = true})
                               : where(isNan(input), false, input);
    return named("NansumBackward0", sum(numbers, call.dims, call.keepDims), {input});
}

Tensor computeNanMean(const Reduction& call) {
    requireInexact(call.name, call.input);
    return computeNanSum(call) / sum(logicalNot(isNan(call.input)), call.dims, call.keepDims);
}

} // namespace

constinit const ReductionOperation sum = reduction("sum", "Adds up the cells.", computeSum);

constinit const ReductionOperation mean = reduction("mean", "The average of the cells.", computeMean);

constinit const ReductionOperation prod = reduction("prod", "Multiplies the cells together.", computeProduct);

constinit const ReductionOperation amax = reduction("amax", "The largest value.", [](const Reduction& call) {
    return computeExtreme(call, ReduceOp::Max, "AmaxBackward0");
});

constinit const ReductionOperation amin = reduction("amin", "The smallest value.", [](const Reduction& call) {
    return computeExtreme(call, ReduceOp::Min, "AminBackward0");
});

constinit const ReductionOperation argmax = reduction(
    "argmax", "The position of the largest value.",
    [](const Reduction& call) { return computePositionOfExtreme(call, ReduceOp::ArgMax); }, false);

constinit const ReductionOperation argmin = reduction(
    "argmin", "The position of the smallest value.",
    [](const Reduction& call) { return computePositionOfExtreme(call, ReduceOp::ArgMin); }, false);

constinit const ReductionOperation any = reduction(
    "any", "Whether at least one cell is true.",
    [](const Reduction& call) { return call.run(ReduceOp::Any, DType::Bool); }, false);

constinit const ReductionOperation all = reduction(
    "all", "Whether every cell is true.", [](const Reduction& call) { return call.run(ReduceOp::All, DType::Bool); },
    false);

constinit const ReductionOperation countNonzero = reduction(
    "count_nonzero", "How many cells are not zero.",
    [](const Reduction& call) { return sum(cast(call.input, DType::Bool), call.dims, call.keepDims); }, false);

constinit const ReductionOperation logSumExp =
    reduction("logsumexp", "The logarithm of the sum of exponentials, without overflow.", computeLogSumExp);

constinit const ReductionOperation nanSum = reduction("nansum", "Adds up the cells that are not NaN.", computeNanSum);

constinit const ReductionOperation nanMean =
    reduction("nanmean", "The average of the cells that are not NaN.", computeNanMean);

std::vector<const ReductionOperation*> totalDeclarations() {
    return {&sum, &mean, &prod,         &amax,      &amin,   &argmax, &argmin,
            &any, &all,  &countNonzero, &logSumExp, &nanSum, &nanMean};
}

} // namespace td::ops
