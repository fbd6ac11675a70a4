#include "engine/ops/cells/Families.h"
#include "engine/ops/reduction/Reduction.h"

#include <cmath>

// How far values lie from their mean or from zero.
namespace td::ops {
namespace {

Tensor squaredMagnitude(Tensor spare) {
    return square.apply({isComplex(spare.dtype()) ? abs(spare) : spare}, {.spareOperands = 1, .mayBeFused = true});
}

Tensor computeNorm(const Reduction& call, double p) {
    const Tensor values = inWorkingPrecision(call.input);
    if (p == 2 && !isComplex(values.dtype())) {
        return sqrt(sum(multiply.apply({values, values}, {.mayBeFused = true}), call.dims, call.keepDims));
    }
    const Tensor magnitudes = abs.apply({values}, {.mayBeFused = true});
    if (std::isinf(p)) {
        return (p > 0 ? amax : amin)(magnitudes, call.dims, call.keepDims);
    }
    if (p == 0) {
        return countNonzero(magnitudes, call.dims, call.keepDims);
    }
    const Tensor total =
        sum(p == 1 ? magnitudes : power.apply({magnitudes, number(p)}, {.spareOperands = 1}), call.dims, call.keepDims);
    return p == 1 ? total : p == 2 ? sqrt(total) : power(total, 1 / p);
}

// The gradient of the norm, taken as 0 where the norm has a corner.
Tensor normSlope(const Tensor& input, const Tensor& result, double p, const Dims& dims) {
    if (p == 0) {
        return zerosLike(input);
    }
    if (std::isinf(p)) {
        const Tensor wins = equal(abs(input), result);
        return sign(input) * wins / sum(wins, dims, true);
    }
    const Tensor ratio = input / where(equal(result, 0), 1, result);
    if (p == 1 || p == 2) {
        return p == 1 ? sign(input) : ratio;
    }
    return sign(input) * power(where(equal(input, 0), 1, abs(ratio)), p - 1);
}

} // namespace

Tensor variance(const Tensor& input, const Axes& axes, double correction, bool keepDims) {
    const Reduction call("var", input, axes, keepDims);
    requireInexact("var", input);
    const double freedom = std::max(static_cast<double>(call.length()) - correction, 0.0);
    const Tensor result = unrecorded([&] {
        const Tensor values = inWorkingPrecision(input);
        const Tensor centre = mean(values, axes, true);
        const Tensor total =
            sum(squaredMagnitude(subtract.apply({values, centre}, {.mayBeFused = true})), axes, keepDims);
        const Tensor spread = cast(total / freedom, realTypeOf(input.dtype()));
        const char* arithmetic = isComplex(input.dtype()) ? "({abs($0 - $1)²| + }) / $2" : "({($0 - $1)²| + }) / $2";
        if (cells::Rule* rule = cells::reduction(spread, input, call.axes, arithmetic)) {
            rule->reads(centre, cells::stepsAlong(input.shape(), centre.layout()), cells::Part::None);
            rule->reads(number(freedom), {});
        }
        return spread;
    });
    return record("VarBackward0", result, {input}, {firstInput}, [axes = call.axes, freedom](const Step& step) {
        const Tensor values = step.input();
        return withReducedAxes(step.grad, values.shape(), axes) * (values - mean(values, dimsOfMask(axes), true)) *
               (2 / freedom);
    });
}

Tensor standardDeviation(const Tensor& input, const Axes& axes, double correction, bool keepDims) {
    requireInexact("std", input);
    const Tensor squared = variance(inWorkingPrecision(input), axes, correction, keepDims);
    const Tensor root =
        record("StdBackward0", sqrt(autograd::detach(squared)), {squared}, {theResult}, [](const Step& step) {
            const Tensor result = step.result();
            return where(equal(result, 0), 0, step.grad / (2 * result));
        });
    return cast(root, realTypeOf(input.dtype()));
}

Tensor norm(const Tensor& input, double p, const Axes& axes, bool keepDims) {
    const Reduction call("norm", input, axes, keepDims);
    requireInexact("norm", input);
    const Tensor result = unrecorded([&] { return cast(computeNorm(call, p), realTypeOf(input.dtype())); });
    return record("LinalgVectorNormBackward0", result, {input}, {firstInput | theResult},
                  [axes = call.axes, p](const Step& step) {
                      const Tensor result = withReducedAxes(step.result(), step.inputShape(), axes);
                      return withReducedAxes(step.grad, step.inputShape(), axes) *
                             normSlope(step.input(), result, p, dimsOfMask(axes));
                  });
}

Declarations spreadDeclarations() {
    static constinit const Operation declared[] = {
        {"var",
         Family::Reduction,
         "input, dim=None, correction=1, keepdim=False",
         "The variance: how far the cells lie from their mean, squared and averaged.",
         {reductionExample, [](TensorList x) { return variance(x[0], 1); }}},
        {"std",
         Family::Reduction,
         "input, dim=None, correction=1, keepdim=False",
         "The standard deviation: the square root of the variance.",
         {reductionExample, [](TensorList x) { return standardDeviation(x[0], 1); }}},
        {"norm",
         Family::Reduction,
         "input, p=2, dim=None, keepdim=False",
         "The length of the cells taken as a vector.",
         {reductionExample,
          [](TensorList x) {
              return stack({norm(x[0], 2, 1), norm(x[0], 1, 1), norm(x[0], 3, 1), norm(x[0], INFINITY, 1)});
          }}},
    };
    return declared;
}

} // namespace td::ops
