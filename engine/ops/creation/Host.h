#pragma once

#include "engine/tensor/Tensor.h"

// Values to and from the host, in row-major order. Values are cast to `dtype`, and their count must fit the shape.
namespace td::ops {

Tensor fromScalars(std::span<const Scalar> values, const Shape& shape, DType dtype, Device device = {});
Tensor fromDoubles(std::span<const double> values, const Shape& shape, DType dtype = DType::Float64,
                   Device device = {});
Tensor fromIntegers(std::span<const std::int64_t> values, const Shape& shape, DType dtype = DType::Int64,
                    Device device = {});
// `elements` already have the dtype.
Tensor fromBytes(const void* elements, const Shape& shape, DType dtype, Device device = {});

std::vector<Scalar> toScalars(const Tensor& tensor);
std::vector<double> toDoubles(const Tensor& tensor);
std::vector<std::int64_t> toIntegers(const Tensor& tensor);
// A contiguous CPU tensor outside autograd, whose data() can be read directly. It copies only if it must.
Tensor onHost(const Tensor& tensor);

} // namespace td::ops
