#pragma once

#include "engine/tensor/Tensor.h"

#include <optional>

// Other ways to see the same memory. A negative dim or index counts from the end.
namespace td::ops {

// One size may be -1, which is then worked out. reshape and flatten copy where view would fail.
Tensor view(const Tensor& input, const Shape& shape);
Tensor reshape(const Tensor& input, const Shape& shape);
Tensor flatten(const Tensor& input, std::int64_t firstDim = 0, std::int64_t lastDim = -1);
Tensor unflatten(const Tensor& input, std::int64_t dim, const Shape& sizes);
// The same bytes as another dtype; the last axis grows or shrinks to suit. No gradient passes.
Tensor viewAsDType(const Tensor& input, DType dtype);

// Drops all axes of size 1, or those of `dims` that have size 1.
Tensor squeeze(const Tensor& input);
Tensor squeeze(const Tensor& input, const Dims& dims);
Tensor unsqueeze(const Tensor& input, std::int64_t dim);

Tensor permute(const Tensor& input, const Dims& dims);
Tensor transpose(const Tensor& input, std::int64_t firstDim, std::int64_t secondDim);
Tensor reverseDims(const Tensor& input); // x.T
Tensor moveDims(const Tensor& input, const Dims& from, const Dims& to);

// Repeats size-1 and new leading axes without copying; -1 keeps a size.
Tensor expand(const Tensor& input, const Shape& shape);
std::vector<Tensor> broadcastTensors(TensorList inputs);
// One view for each vector, with an axis for each: indexing="ij", or "xy" if `swapFirstTwo`.
std::vector<Tensor> meshgrid(TensorList vectors, bool swapFirstTwo = false);

// Python's start:stop:step. A negative step gives negative strides, which PyTorch's dialect must refuse.
struct Slice {
    std::optional<std::int64_t> start;
    std::optional<std::int64_t> stop;
    std::int64_t step = 1;
};

Tensor slice(const Tensor& input, std::int64_t dim, const Slice& range);
Tensor narrow(const Tensor& input, std::int64_t dim, std::int64_t start, std::int64_t length);
Tensor select(const Tensor& input, std::int64_t dim, std::int64_t index);
Tensor diagonal(const Tensor& input, std::int64_t offset = 0, std::int64_t firstDim = 0, std::int64_t secondDim = 1);
// Windows of `size` along `dim`, as a new last axis.
Tensor unfold(const Tensor& input, std::int64_t dim, std::int64_t size, std::int64_t step);
// Throws unless the layout lies within the storage.
Tensor asStrided(const Tensor& input, const Layout& layout);

// Pieces of `size`, the last of which may be smaller; pieces of the given sizes; at most `count` pieces.
std::vector<Tensor> split(const Tensor& input, std::int64_t size, std::int64_t dim = 0);
std::vector<Tensor> splitWithSizes(const Tensor& input, std::span<const std::int64_t> sizes, std::int64_t dim = 0);
std::vector<Tensor> chunk(const Tensor& input, std::int64_t count, std::int64_t dim = 0);
// tensor_split and array_split: exactly `count` pieces, the larger first; or cuts at the given positions.
std::vector<Tensor> splitEvenly(const Tensor& input, std::int64_t count, std::int64_t dim = 0);
std::vector<Tensor> splitAt(const Tensor& input, std::span<const std::int64_t> cuts, std::int64_t dim = 0);
std::vector<Tensor> unbind(const Tensor& input, std::int64_t dim = 0);

// real returns a real input itself; imaginary refuses one.
Tensor real(const Tensor& input);
Tensor imaginary(const Tensor& input);

// squeeze_, unsqueeze_, t_ and the like: `target` takes the layout and history of `view`, a view of it.
void becomeView(const Tensor& target, const Tensor& view);

} // namespace td::ops
