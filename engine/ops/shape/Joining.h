#pragma once

#include "engine/tensor/Tensor.h"

// Rearrangements that copy.
namespace td::ops {

// Mixed dtypes are promoted as in PyTorch. As there, cat skips inputs of shape (0).
Tensor cat(TensorList inputs, std::int64_t dim = 0);
Tensor stack(TensorList inputs, std::int64_t dim = 0);
Tensor hstack(TensorList inputs);
Tensor vstack(TensorList inputs);
Tensor dstack(TensorList inputs);
Tensor columnStack(TensorList inputs);

// Counts line up with the axes from the right. repeat needs one for every axis; tile takes missing ones as 1.
Tensor repeat(const Tensor& input, const Shape& counts);
Tensor tile(const Tensor& input, const Shape& counts);
// Repeats each slice along `dim`: all equally often, or each by its own count.
Tensor repeatInterleave(const Tensor& input, std::int64_t count, std::int64_t dim);
Tensor repeatInterleave(const Tensor& input, const Tensor& counts, std::int64_t dim);

Tensor flip(const Tensor& input, const Dims& dims);
// With no dims, rolls the flattened tensor by the one shift.
Tensor roll(const Tensor& input, const Shape& shifts, const Dims& dims);

// Reflect leaves out the edge cell and Symmetric repeats it.
enum class PadMode : std::uint8_t { Constant, Reflect, Symmetric, Replicate, Circular };

// `before` and `after` have one amount for each axis; a negative one crops.
Tensor pad(const Tensor& input, const Shape& before, const Shape& after, PadMode mode = PadMode::Constant,
           Scalar value = 0);

Tensor tril(const Tensor& input, std::int64_t offset = 0);
Tensor triu(const Tensor& input, std::int64_t offset = 0);
// Turns the last axis into the diagonal of a matrix.
Tensor diagEmbed(const Tensor& input, std::int64_t offset = 0);
// A vector's diagonal matrix, or a copy of a matrix's diagonal.
Tensor diag(const Tensor& input, std::int64_t offset = 0);

} // namespace td::ops
