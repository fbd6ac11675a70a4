#include "engine/ops/cells/Families.h"
#include "engine/ops/mistakes/NotFinite.h"
#include "engine/ops/mistakes/UsageChecks.h"
#include "engine/ops/mistakes/WrapAround.h"
#include "engine/ops/reduction/Reduction.h"

// Operations that work along one axis and keep it.
namespace td::ops {
namespace {

Tensor runScan(backend::ScanOp kernel, const Tensor& input, int axis, bool dtypeGiven) {
    const DType dtype = dtypeGiven || isInexact(input.dtype()) ? input.dtype() : DType::Int64;
    Tensor result = allocate(input.shape(), dtype, input.device());
    checkReading({input});
    backendOf(input).run(backend::Scan{kernel, denseOf(result), viewOf(input), axis});
    cells::Rule* rule = cells::alongAxis(result, input, axis, kernel == backend::ScanOp::Sum ? "{$0| + }" : "{$0| × }");
    if (rule && input.rank() > 0) {
        rule->bounds = {cells::atMost(*rule, -1, axis - input.rank() - 1)};
    }
    const bool isProduct = kernel == backend::ScanOp::Product;
    const char* name = isProduct ? "cumprod" : "cumsum";
    if (isInteger(dtype)) {
        checkTotalWrap(name, result, input, isProduct, input.rank() == 0 ? 1 : input.shape()[axis],
                       [&](TensorList wide) { return runScan(kernel, wide[0], axis, false); });
    }
    checkFinite(name, result, {input}, isProduct);
    return result;
}

Tensor cumsumFromEnd(const Tensor& input, int axis) {
    return flip(cumsum(flip(input, {axis}), axis), {axis});
}

// Dividing by a factor works until the first zero. That one is left out of the product, and later ones have no effect.
Tensor cumprodGradient(const Step& step, int axis) {
    const Tensor input = step.input();
    const Tensor isZero = equal(input, 0);
    const Tensor zerosSoFar = cumsum(isZero, axis);
    const Tensor isFirstZero = logicalAnd(isZero, equal(zerosSoFar, 1));
    const Tensor before = cumsumFromEnd(step.grad * step.result(), axis) / where(isZero, 1, input);
    const Tensor atFirstZero = cumsumFromEnd(step.grad * cumprod(where(isFirstZero, 1, input), axis), axis);
    return where(equal(zerosSoFar, 0), before, where(isFirstZero, atFirstZero, 0));
}

Tensor runSoftmax(const char* operation, const Tensor& input, int axis, bool logarithm) {
    requireFloating(operation, input);
    Tensor result = allocate(input.shape(), input.dtype(), input.device());
    checkReading({input});
    backendOf(input).run(backend::Softmax{denseOf(result), viewOf(input), axis, logarithm});
    const char* arithmetic = logarithm ? "$1 - log({exp($0)| + })" : "exp($1) / ({exp($0)| + })";
    if (cells::Rule* rule = cells::alongAxis(result, input, axis, arithmetic)) {
        rule->reads(input, cells::stepsOf(input.strides()));
    }
    checkFinite(operation, result, {input});
    checkSoftmax(result, input, axis, logarithm);
    return result;
}

} // namespace

Tensor cumsum(const Tensor& input, std::int64_t dim, std::optional<DType> dtype) {
    const int axis = axisOf(dim, input.rank());
    const Tensor values = cast(input, dtype.value_or(input.dtype()));
    return record("CumsumBackward0", runScan(backend::ScanOp::Sum, values, axis, dtype.has_value()), {values}, {},
                  [axis](const Step& step) { return cumsumFromEnd(step.grad, axis); });
}

Tensor cumprod(const Tensor& input, std::int64_t dim, std::optional<DType> dtype) {
    const int axis = axisOf(dim, input.rank());
    const Tensor values = cast(input, dtype.value_or(input.dtype()));
    return record("CumprodBackward0", runScan(backend::ScanOp::Product, values, axis, dtype.has_value()), {values},
                  {firstInput | theResult}, [axis](const Step& step) { return cumprodGradient(step, axis); });
}

Tensor difference(const Tensor& input, std::int64_t times, std::int64_t dim) {
    requireRankAtLeast("diff", input, 1);
    if (times < 0) {
        throw failure("diff", Text("the order of a difference cannot be negative, but it is {}.", times), {input});
    }
    const PointwiseOperation& apart = input.dtype() == DType::Bool ? notEqual : subtract;
    Tensor result = input;
    for (std::int64_t pass = 0; pass < std::min(times, input.size(dim)); ++pass) {
        result = apart(slice(result, dim, {1}), slice(result, dim, {{}, -1}));
    }
    return result.sameAs(input) ? clone(input) : result;
}

Tensor softmax(const Tensor& input, std::int64_t dim) {
    const int axis = axisOf(dim, input.rank());
    return record("SoftmaxBackward0", runSoftmax("softmax", input, axis, false), {input}, {theResult},
                  [axis](const Step& step) {
                      const Tensor result = step.result();
                      return result * (step.grad - sum(step.grad * result, axis, true));
                  });
}

Tensor logSoftmax(const Tensor& input, std::int64_t dim) {
    const int axis = axisOf(dim, input.rank());
    return record("LogSoftmaxBackward0", runSoftmax("log_softmax", input, axis, true), {input}, {theResult},
                  [axis](const Step& step) { return step.grad - exp(step.result()) * sum(step.grad, axis, true); });
}

Declarations scanDeclarations() {
    static constinit const Operation declared[] = {
        {"cumsum",
         Family::Reduction,
         "input, dim",
         "The running sum along an axis.",
         {reductionExample, [](TensorList x) { return cumsum(x[0], 1); }}},
        {"cumprod",
         Family::Reduction,
         "input, dim",
         "The running product along an axis.",
         {reductionExample, [](TensorList x) { return cumprod(x[0], 1); }}},
        {"diff",
         Family::Window,
         "input, n=1, dim=-1",
         "Each cell less the one before it.",
         {reductionExample, [](TensorList x) { return difference(x[0], 1, 1); }}},
        {"softmax",
         Family::Reduction,
         "input, dim",
         "Turns scores into probabilities that add up to 1 along an axis.",
         {reductionExample, [](TensorList x) { return softmax(x[0], 1); }}},
        {"log_softmax",
         Family::Reduction,
         "input, dim",
         "The logarithm of softmax, without overflow.",
         {reductionExample, [](TensorList x) { return logSoftmax(x[0], 1); }}},
    };
    return declared;
}

} // namespace td::ops
