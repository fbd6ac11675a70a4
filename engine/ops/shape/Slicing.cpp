#include "engine/ops/core/Defining.h"
#include "engine/ops/shape/Regions.h"

#include <algorithm>

namespace td::ops {
namespace {

struct AxisRange {
    std::int64_t start;
    std::int64_t length;
    std::int64_t step;
};

AxisRange resolvedSlice(const Slice& range, std::int64_t size) {
    if (range.step == 0) {
        throw failureOfClass("ValueError", "slice", "the step of a slice cannot be 0.");
    }
    // Any longer step also leaves the axis at once, and this one cannot overflow a stride.
    const std::int64_t step = std::clamp(range.step, -size - 1, size + 1);
    const std::int64_t lowest = step > 0 ? 0 : -1;
    const std::int64_t highest = size + lowest;
    const auto bound = [&](const std::optional<std::int64_t>& given, std::int64_t otherwise) {
        return given ? std::clamp(*given < 0 ? *given + size : *given, lowest, highest) : otherwise;
    };
    const std::int64_t start = bound(range.start, step > 0 ? lowest : highest);
    const std::int64_t stop = bound(range.stop, step > 0 ? highest : lowest);
    const std::int64_t distance = std::max<std::int64_t>(step > 0 ? stop - start : start - stop, 0);
    return {std::max<std::int64_t>(start, 0), (distance + std::abs(step) - 1) / std::abs(step), step};
}

Tensor rangeAlong(const Tensor& input, int axis, AxisRange range) {
    return makePartView("SliceBackward0", input, [axis, range](Layout layout) {
        layout.offset += range.start * layout.strides[axis];
        layout.shape[axis] = range.length;
        layout.strides[axis] *= range.step;
        return layout;
    });
}

// The axis that `dim` names in a tensor that must have one.
int realAxisOf(const Tensor& input, std::int64_t dim) {
    input.size(dim);
    return axisOf(dim, input.rank());
}

} // namespace

Tensor slice(const Tensor& input, std::int64_t dim, const Slice& range) {
    const int axis = realAxisOf(input, dim);
    return rangeAlong(input, axis, resolvedSlice(range, input.shape()[axis]));
}

Tensor narrow(const Tensor& input, std::int64_t dim, std::int64_t start, std::int64_t length) {
    const std::int64_t size = input.size(dim);
    const bool startExists = start >= -size && start <= size;
    const std::int64_t first = start < 0 ? start + size : start;
    if (!startExists || length < 0 || length > size - first) {
        throw failureOfClass(
            startExists ? "RuntimeError" : "IndexError", "narrow",
            Text("{} cells from position {} do not lie within the {} along dim {} of $1.", length, start, size, dim),
            {input});
    }
    return rangeAlong(input, axisOf(dim, input.rank()), {first, length, 1});
}

Tensor select(const Tensor& input, std::int64_t dim, std::int64_t index) {
    const int axis = realAxisOf(input, dim);
    const std::int64_t size = input.shape()[axis];
    if (index < -size || index >= size) {
        throw failureOfClass("IndexError", "select",
                             Text("index {} is out of range for dim {}, whose size is {}.", index, axis, size), {input})
            .withHint("Counting starts at 0, so the last index is one less than the size.");
    }
    return makePartView("SelectBackward0", input, [axis, position = index < 0 ? index + size : index](Layout layout) {
        layout.offset += position * layout.strides[axis];
        layout.shape.erase(axis);
        layout.strides.erase(axis);
        return layout;
    });
}

Tensor diagonal(const Tensor& input, std::int64_t offset, std::int64_t firstDim, std::int64_t secondDim) {
    const int rows = axisOf(firstDim, input.rank());
    const int columns = axisOf(secondDim, input.rank());
    if (rows == columns) {
        throw failure("diagonal", "a diagonal runs through two different axes of $1.", {input});
    }
    offset = std::clamp(offset, -input.shape()[rows], input.shape()[columns]);
    return makePartView("DiagonalBackward0", input, [offset, rows, columns](Layout layout) {
        const std::int64_t firstRow = std::max<std::int64_t>(-offset, 0);
        const std::int64_t firstColumn = std::max<std::int64_t>(offset, 0);
        const std::int64_t length = std::min(layout.shape[rows] - firstRow, layout.shape[columns] - firstColumn);
        const std::int64_t stride = layout.strides[rows] + layout.strides[columns];
        layout.offset += length == 0 ? 0 : firstRow * layout.strides[rows] + firstColumn * layout.strides[columns];
        for (const int axis : {std::max(rows, columns), std::min(rows, columns)}) {
            layout.shape.erase(axis);
            layout.strides.erase(axis);
        }
        layout.shape.append(length);
        layout.strides.append(stride);
        return layout;
    });
}

Tensor unfold(const Tensor& input, std::int64_t dim, std::int64_t size, std::int64_t step) {
    const int axis = realAxisOf(input, dim);
    const std::int64_t length = input.shape()[axis];
    if (size < 0 || size > length || step <= 0) {
        throw failure(
            "unfold",
            Text("windows of {} at steps of {} do not fit the {} cells along dim {} of $1.", size, step, length, dim),
            {input});
    }
    Layout layout = input.layout();
    layout.shape[axis] = (length - size) / step + 1;
    layout.shape.append(size);
    layout.strides.append(layout.strides[axis]);
    layout.strides[axis] *= std::min(step, length + 1);
    return makeStridedView("UnfoldBackward0", input, layout);
}

Tensor asStrided(const Tensor& input, const Layout& layout) {
    if (layout.shape.rank() != layout.strides.rank()) {
        throw failure("as_strided",
                      Text("{} sizes need as many strides, not {}.", layout.shape.rank(), layout.strides.rank()));
    }
    const auto capacity = static_cast<std::int64_t>(input.storage().bytes() / sizeOf(input.dtype()));
    const auto within = [capacity](std::int64_t distance) { return distance >= -capacity && distance <= capacity; };
    bool fits = layout.offset >= 0 && within(layout.offset);
    layout.shape.count();
    for (int axis = 0; axis < layout.shape.rank(); ++axis) {
        fits = fits && within(multiplySizes(std::max<std::int64_t>(layout.shape[axis] - 1, 1), layout.strides[axis]));
    }
    if (!fits || reachOf(layout).begin < 0 || reachOf(layout).end > capacity) {
        throw failure("as_strided", Text("these sizes and strides leave the {} elements that $1 stores.", capacity),
                      {input});
    }
    return makeStridedView("AsStridedBackward0", input, layout);
}

Declarations slicingDeclarations() {
    static constinit const Operation declared[] = {
        {"slice",
         Family::Rearrangement,
         "input, dim, start, end, step",
         "Keeps a range of positions along one axis.",
         {{{{2, 5}}}, [](TensorList x) { return slice(x[0], 1, {1, {}, 2}); }}},
        {"narrow",
         Family::Rearrangement,
         "input, dim, start, length",
         "Keeps some neighbouring positions of one axis.",
         {{{{2, 5}}}, [](TensorList x) { return narrow(x[0], 1, 1, 3); }}},
        {"select",
         Family::Rearrangement,
         "input, dim, index",
         "Keeps one position of an axis, and drops the axis.",
         {{{{2, 3}}}, [](TensorList x) { return select(x[0], 1, -1); }}},
        {"diagonal",
         Family::Rearrangement,
         "input, offset=0, dim1=0, dim2=1",
         "Shows a diagonal of a matrix.",
         {{{{3, 4}}}, [](TensorList x) { return diagonal(x[0], 1); }}},
        {"unfold",
         Family::Rearrangement,
         "input, dimension, size, step",
         "Shows sliding windows as a new last axis.",
         {{{{5}}}, [](TensorList x) { return unfold(x[0], 0, 3, 1); }}},
        {"as_strided",
         Family::Rearrangement,
         "input, size, stride",
         "Shows the memory with any sizes and strides.",
         {{{{6}}}, [](TensorList x) { return asStrided(x[0], {{2, 2}, {1, 2}, x[0].offset()}); }}},
    };
    return declared;
}

} // namespace td::ops
