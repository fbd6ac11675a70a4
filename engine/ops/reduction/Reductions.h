#pragma once

#include "engine/ops/reduction/ReductionOperation.h"

namespace td::ops {

// ops::sum(x), ops::sum(x, 1, true), ops::sum(x, {0, 2}). mean refuses integers. amax and amin share the gradient
// among ties. argmax and argmin count through the reduced axes in row-major order.
extern const ReductionOperation sum, mean, prod, amax, amin, argmax, argmin, any, all, countNonzero, logSumExp, nanSum,
    nanMean;

// Adds up the axes along which `shape` would broadcast to the input's.
Tensor sumToShape(const Tensor& input, const Shape& shape);

// Divides by the count less `correction`.
Tensor variance(const Tensor& input, const Axes& axes = {}, double correction = 1, bool keepDims = false);
Tensor standardDeviation(const Tensor& input, const Axes& axes = {}, double correction = 1, bool keepDims = false);
// The vector norm of order `p`, which may be 0, negative or infinite.
Tensor norm(const Tensor& input, double p = 2, const Axes& axes = {}, bool keepDims = false);

// Running totals. Without `dtype`, integers give int64.
Tensor cumsum(const Tensor& input, std::int64_t dim, std::optional<DType> dtype = {});
Tensor cumprod(const Tensor& input, std::int64_t dim, std::optional<DType> dtype = {});
// Each cell less the one before it, `times` over.
Tensor difference(const Tensor& input, std::int64_t times = 1, std::int64_t dim = -1);

Tensor softmax(const Tensor& input, std::int64_t dim);
Tensor logSoftmax(const Tensor& input, std::int64_t dim);

} // namespace td::ops
