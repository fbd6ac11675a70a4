#include "engine/ops/core/Defining.h"
#include "engine/ops/mistakes/Hints.h"
#include "engine/ops/shape/Regions.h"

#include <algorithm>

namespace td::ops {
namespace {

Tensor gradientInInputShape(const Step& step) {
    return reshape(step.grad, step.inputShape());
}

Shape resolvedShape(const char* operation, const Tensor& input, const Shape& wanted, std::int64_t count) {
    const auto unknowns = std::ranges::count(wanted, -1);
    if (unknowns > 1) {
        throw failure(operation, Text("only one size can be -1, but the shape is ({}).", describe(wanted)), {input});
    }
    Shape shape = wanted;
    std::ranges::replace(shape, -1, 1);
    const std::int64_t known = shape.count();
    if (unknowns == 0 && known != count) {
        throw failure(operation,
                      Text("$1 has {} elements here, but the shape ({}) holds {}.", count, describe(wanted), known),
                      {input})
            .withHint(reshapeHint(input, wanted));
    }
    if (unknowns == 1 && (known == 0 || count % known != 0)) {
        throw failure(operation,
                      Text("no size in place of -1 makes the shape ({}) hold just the {} elements of $1.",
                           describe(wanted), count),
                      {input})
            .withHint(reshapeHint(input, wanted));
    }
    if (unknowns == 1) {
        shape[static_cast<int>(std::ranges::find(wanted, -1) - wanted.begin())] = count / known;
    }
    return shape;
}

// Axes that follow each other in memory form a run, which can be divided anew. No new axis may span two runs.
std::optional<Strides> stridesForShape(const Tensor& input, const Shape& shape) {
    Strides strides = rowMajorStrides(shape);
    if (input.count() == 0 || input.rank() == 0) {
        return shape == input.shape() ? input.strides() : strides;
    }
    int next = shape.rank() - 1;
    std::int64_t runStride = input.strides().back();
    std::int64_t runLength = 1;
    for (int axis = input.rank() - 1; axis >= 0; --axis) {
        runLength *= input.shape()[axis];
        if (axis > 0 && (input.shape()[axis - 1] == 1 || input.strides()[axis - 1] == runLength * runStride)) {
            continue;
        }
        std::int64_t covered = 1;
        for (; next >= 0 && (covered < runLength || shape[next] == 1); --next) {
            strides[next] = covered * runStride;
            covered *= shape[next];
        }
        if (covered != runLength) {
            return std::nullopt;
        }
        runStride = axis > 0 ? input.strides()[axis - 1] : 0;
        runLength = 1;
    }
    return strides;
}

Tensor withoutUnitAxes(const char* name, const Tensor& input, std::uint32_t axes) {
    Layout layout = input.layout();
    for (int axis = input.rank() - 1; axis >= 0; --axis) {
        if ((axes >> axis & 1) && layout.shape[axis] == 1) {
            layout.shape.erase(axis);
            layout.strides.erase(axis);
        }
    }
    return makeView(name, input, layout, gradientInInputShape);
}

} // namespace

Tensor view(const Tensor& input, const Shape& shape) {
    const Shape resolved = resolvedShape("view", input, shape, input.count());
    const std::optional<Strides> strides = stridesForShape(input, resolved);
    if (!strides) {
        throw failure("view",
                      Text("the elements of $1 do not lie in memory in an order that the shape ({}) can show.",
                           describe(resolved)),
                      {input})
            .withHint("Use reshape, which copies when it must, or call contiguous() first.");
    }
    return makeView("ViewBackward0", input, {resolved, *strides, input.offset()}, gradientInInputShape);
}

Tensor reshape(const Tensor& input, const Shape& shape) {
    const Shape resolved = resolvedShape("reshape", input, shape, input.count());
    if (const std::optional<Strides> strides = stridesForShape(input, resolved)) {
        return makeView("ViewBackward0", input, {resolved, *strides, input.offset()}, gradientInInputShape);
    }
    const Tensor copy = copyOf(input).alias({resolved, rowMajorStrides(resolved)});
    return record("UnsafeViewBackward0", copy, {input}, {}, gradientInInputShape);
}

Tensor flatten(const Tensor& input, std::int64_t firstDim, std::int64_t lastDim) {
    const int first = axisOf(firstDim, input.rank());
    const int last = axisOf(lastDim, input.rank());
    if (first > last) {
        throw failure("flatten", Text("the first dim to flatten, {}, comes after the last, {}.", first, last), {input});
    }
    if (input.rank() == 0) {
        return reshape(input, {1});
    }
    Shape shape = input.shape().slice(0, first);
    shape.append(input.shape().slice(first, last + 1).count());
    shape.append(input.shape().slice(last + 1, input.rank()));
    return first == last ? input : reshape(input, shape);
}

Tensor unflatten(const Tensor& input, std::int64_t dim, const Shape& sizes) {
    const std::int64_t length = input.size(dim);
    const int axis = axisOf(dim, input.rank());
    Shape shape = input.shape().slice(0, axis);
    shape.append(resolvedShape("unflatten", input, sizes, length));
    shape.append(input.shape().slice(axis + 1, input.rank()));
    return view(input, shape);
}

Tensor viewAsDType(const Tensor& input, DType dtype) {
    const auto from = static_cast<std::int64_t>(sizeOf(input.dtype()));
    const auto to = static_cast<std::int64_t>(sizeOf(dtype));
    Layout layout = input.layout();
    bool possible = from == to || (input.rank() > 0 && layout.strides.back() == 1);
    const auto rescale = [&](std::int64_t& elements) {
        possible = possible && elements * from % to == 0;
        elements = elements * from / to;
    };
    rescale(layout.offset);
    for (int axis = 0; axis < input.rank(); ++axis) {
        rescale(axis + 1 < input.rank() ? layout.strides[axis] : layout.shape[axis]);
    }
    if (!possible) {
        throw failure("view", Text("the bytes along the last axis of $1 do not divide into {}.", nameOf(dtype)),
                      {input});
    }
    if (dtype == DType::Bool && input.dtype() != DType::Bool) {
        throw notSupported(Text("viewing other bytes as bool"));
    }
    return {&input.storage(), dtype, layout};
}

Tensor squeeze(const Tensor& input) {
    return withoutUnitAxes("SqueezeBackward0", input, ~0u);
}

Tensor squeeze(const Tensor& input, const Dims& dims) {
    return withoutUnitAxes(dims.rank() == 1 ? "SqueezeBackward1" : "SqueezeBackward2", input,
                           Axes(dims).mask(input.rank()));
}

Tensor unsqueeze(const Tensor& input, std::int64_t dim) {
    const int axis = axisOf(dim, input.rank() + 1);
    Layout layout = input.layout();
    layout.strides.insert(axis, axis < input.rank() ? layout.shape[axis] * layout.strides[axis] : 1);
    layout.shape.insert(axis, 1);
    return makeView("UnsqueezeBackward0", input, layout, gradientInInputShape);
}

void becomeView(const Tensor& target, const Tensor& view) {
    const bool recorded = isRecorded({target});
    if (recorded) {
        autograd::requireChangeable(target);
    }
    target.rebind(view);
    if (recorded) {
        autograd::inheritHistory(target, view);
    }
}

Declarations reshapingDeclarations() {
    static constinit const Operation declared[] = {
        {"view",
         Family::Rearrangement,
         "input, size",
         "Shows the same memory in another shape.",
         {{{{2, 3}}}, [](TensorList x) { return view(x[0], {3, -1}); }}},
        {"reshape",
         Family::Rearrangement,
         "input, shape",
         "Gives the elements another shape, in the same order.",
         {{{{2, 3}}}, [](TensorList x) { return reshape(reverseDims(x[0]), {6}); }}},
        {"flatten",
         Family::Rearrangement,
         "input, start_dim=0, end_dim=-1",
         "Merges neighbouring axes into one.",
         {{{{2, 3, 2}}}, [](TensorList x) { return flatten(x[0], 1); }}},
        {"unflatten",
         Family::Rearrangement,
         "input, dim, sizes",
         "Divides one axis into several.",
         {{{{2, 6}}}, [](TensorList x) { return unflatten(x[0], 1, {2, 3}); }}},
        {"squeeze",
         Family::Rearrangement,
         "input, dim=None",
         "Drops axes of size 1.",
         {{{{2, 1, 3}}}, [](TensorList x) { return squeeze(x[0]); }}},
        {"unsqueeze",
         Family::Rearrangement,
         "input, dim",
         "Adds an axis of size 1.",
         {{{{2, 3}}}, [](TensorList x) { return unsqueeze(x[0], 1); }}},
    };
    return declared;
}

} // namespace td::ops
