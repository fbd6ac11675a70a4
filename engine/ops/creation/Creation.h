#pragma once

#include "engine/tensor/Tensor.h"

// New tensors, all contiguous.
namespace td::ops {

// Its values are whatever the memory held: fill all of them through writableData() before anyone reads.
Tensor allocate(const Shape& shape, DType dtype, Device device = {});
// Zeros, with the storage marked as uninitialised.
Tensor empty(const Shape& shape, DType dtype, Device device = {});
Tensor zeros(const Shape& shape, DType dtype, Device device = {});
Tensor ones(const Shape& shape, DType dtype, Device device = {});
// `value` is cast; check Scalar::fits first where overflow is an error.
Tensor full(const Shape& shape, Scalar value, DType dtype, Device device = {});
Tensor zerosLike(const Tensor& model);
Tensor onesLike(const Tensor& model);

Tensor eye(std::int64_t rows, std::int64_t columns, DType dtype, Device device = {});
// From `start` up to, but not including, `stop`. A step that leads away from `stop` is an error.
Tensor arange(Scalar start, Scalar stop, Scalar step, DType dtype, Device device = {});
// 0, 1, ..., count - 1, as int64.
Tensor arange(std::int64_t count, Device device = {});
// Includes `stop`.
Tensor linspace(double start, double stop, std::int64_t steps, DType dtype, Device device = {});
Tensor logspace(double start, double stop, std::int64_t steps, double base, DType dtype, Device device = {});

} // namespace td::ops
