#include "engine/ops/cells/Recording.h"
#include "engine/ops/core/Defining.h"
#include "engine/ops/creation/Generating.h"
#include "engine/ops/shape/Regions.h"

#include <algorithm>

namespace td::ops {
namespace {

// Which of `size` cells is shown at `position`, which may lie outside them.
std::int64_t paddedPosition(std::int64_t position, std::int64_t size, PadMode mode) {
    const auto wrapped = [position](std::int64_t period) { return (position % period + period) % period; };
    switch (mode) {
    case PadMode::Reflect: return size == 1 ? 0 : std::min(wrapped(2 * size - 2), 2 * size - 2 - wrapped(2 * size - 2));
    case PadMode::Symmetric: return std::min(wrapped(2 * size), 2 * size - 1 - wrapped(2 * size));
    case PadMode::Circular: return wrapped(size);
    default: return std::clamp<std::int64_t>(position, 0, size - 1);
    }
}

Tensor paddedWithValue(const Tensor& input, const Shape& before, const Shape& shape, Scalar value) {
    Tensor kept = input;
    Layout region{input.shape(), rowMajorStrides(shape)};
    for (int axis = 0; axis < input.rank(); ++axis) {
        const std::int64_t size = input.shape()[axis];
        const std::int64_t cropped = -std::clamp<std::int64_t>(before[axis], -size, 0);
        const std::int64_t start = std::clamp<std::int64_t>(before[axis], 0, shape[axis]);
        region.shape[axis] = std::min(size - cropped, shape[axis] - start);
        region.offset += start * region.strides[axis];
        kept = region.shape[axis] == size ? kept : narrow(kept, axis, cropped, region.shape[axis]);
    }
    return embedded(kept, shape, region, value);
}

// For each cell of the last two axes, how far it lies above the main diagonal, compared with `offset`.
Tensor sideOfDiagonal(const char* operation, const Tensor& input, const PointwiseOperation& comparison,
                      std::int64_t offset) {
    requireRankAtLeast(operation, input, 2);
    const std::int64_t rows = input.size(-2), columns = input.size(-1);
    // Each row of the answer is the one above it, moved on by a cell.
    const cells::Recording::Pause pause;
    const Tensor sides = comparison(arange(rows + columns, input.device()), rows + std::clamp(offset, -rows, columns));
    return copyOf(sides.alias({{rows, columns}, {-1, 1}, rows}));
}

} // namespace

Tensor pad(const Tensor& input, const Shape& before, const Shape& after, PadMode mode, Scalar value) {
    if (before.rank() != input.rank() || after.rank() != input.rank()) {
        throw failure("pad", Text("$1 has {} axes, but there is padding for {}.", input.rank(), before.rank()),
                      {input});
    }
    Shape shape = input.shape();
    for (int axis = 0; axis < input.rank(); ++axis) {
        shape[axis] = addSizes(addSizes(shape[axis], before[axis]), after[axis]);
    }
    shape.count();
    if (mode == PadMode::Constant) {
        return paddedWithValue(input, before, shape, value);
    }
    Tensor result = input;
    for (int axis = 0; axis < input.rank(); ++axis) {
        const std::int64_t size = input.shape()[axis];
        if (before[axis] == 0 && after[axis] == 0) {
            continue;
        }
        if (size == 0) {
            throw failure("pad", Text("dim {} of $1 is empty, so it has no values to pad with.", axis), {input});
        }
        const auto cellsFrom = [&](std::int64_t first, std::int64_t count) {
            return indexSelect(result, axis, generate({count}, DType::Int64, {}, [&](std::int64_t position) {
                                   return paddedPosition(first + position, size, mode);
                               }));
        };
        // Along the last axis cells are picked one by one, so a long middle is copied instead.
        const bool copiesMiddle = axis == input.rank() - 1 && size >= 16 && input.count() > 32'768 &&
                                  std::min(before[axis], after[axis]) >= 0;
        result = copiesMiddle
                     ? cat({cellsFrom(-before[axis], before[axis]), result, cellsFrom(size, after[axis])}, axis)
                     : cellsFrom(-before[axis], shape[axis]);
    }
    return result.sameAs(input) ? clone(input) : result;
}

Tensor tril(const Tensor& input, std::int64_t offset) {
    return named("TrilBackward0", where(sideOfDiagonal("tril", input, lessEqual, offset), input, false), {input});
}

Tensor triu(const Tensor& input, std::int64_t offset) {
    return named("TriuBackward0", where(sideOfDiagonal("triu", input, greaterEqual, offset), input, false), {input});
}

Tensor diagEmbed(const Tensor& input, std::int64_t offset) {
    const std::int64_t side = addSizes(input.size(-1), multiplySizes(offset, offset < 0 ? -1 : 1));
    Shape shape = input.shape().slice(0, input.rank() - 1);
    shape.append({side, side});
    shape.count();
    Layout region{input.shape(), rowMajorStrides(shape), offset < 0 ? -offset * side : offset};
    region.strides.erase(input.rank());
    region.strides[input.rank() - 1] = side + 1;
    return named("DiagEmbedBackward0", embedded(input, shape, region));
}

Tensor diag(const Tensor& input, std::int64_t offset) {
    if (input.rank() == 1) {
        return diagEmbed(input, offset);
    }
    if (input.rank() != 2) {
        throw failure("diag", Text("diag needs a vector or a matrix, but $1 has rank {}.", input.rank()), {input});
    }
    return named("DiagonalBackward0_copy", clone(diagonal(input, offset)), {input});
}

Declarations borderDeclarations() {
    static constinit const Operation declared[] = {
        {"pad",
         Family::Rearrangement,
         "input, pad, mode='constant', value=0",
         "Adds cells around the edges.",
         {{{{2, 3}}},
          [](TensorList x) { return pad(x[0], {1, -1}, {0, 2}) + pad(x[0], {1, 1}, {0, 0}, PadMode::Reflect); }}},
        {"tril",
         Family::Rearrangement,
         "input, diagonal=0",
         "Keeps the lower triangle and zeroes the rest.",
         {{{{3, 3}}}, [](TensorList x) { return tril(x[0]); }}},
        {"triu",
         Family::Rearrangement,
         "input, diagonal=0",
         "Keeps the upper triangle and zeroes the rest.",
         {{{{3, 3}}}, [](TensorList x) { return triu(x[0], 1); }}},
        {"diag_embed",
         Family::Rearrangement,
         "input, offset=0",
         "Turns the last axis into the diagonal of a matrix.",
         {{{{2, 2}}}, [](TensorList x) { return diagEmbed(x[0], -1); }}},
        {"diag",
         Family::Rearrangement,
         "input, diagonal=0",
         "Makes a diagonal matrix of a vector, or takes the diagonal of a matrix.",
         {{{{3, 3}}}, [](TensorList x) { return diag(x[0]); }}},
    };
    return declared;
}

} // namespace td::ops
