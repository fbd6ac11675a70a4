#include "engine/ops/cells/Families.h"
#include "engine/ops/core/Defining.h"
#include "engine/ops/shape/Regions.h"

#include <algorithm>
#include <numeric>

namespace td::ops {
namespace {

Dims axesInOrder(int rank) {
    Dims dims = Dims::filled(rank, 0);
    std::iota(dims.begin(), dims.end(), 0);
    return dims;
}

Tensor partOfComplex(const Tensor& input, int part) {
    Layout layout = input.layout();
    for (std::int64_t& stride : layout.strides) {
        stride *= 2;
    }
    layout.offset = 2 * layout.offset + part;
    const Tensor result(&input.storage(), realTypeOf(input.dtype()), layout);
    cells::pointwise(result, {input}, part == 0 ? "real($0)" : "imag($0)");
    // The backward pass refuses complex tensors before it would ask for this gradient.
    return record("SelectBackward0", result, {input}, {}, [](const Step&) { return Tensor(); });
}

} // namespace

Tensor permute(const Tensor& input, const Dims& dims) {
    if (dims.rank() != input.rank()) {
        throw failure("permute", Text("$1 has {} axes, but the new order names {}.", input.rank(), dims.rank()),
                      {input});
    }
    Axes(dims).mask(input.rank());
    Layout layout = input.layout();
    Dims back = dims;
    for (int axis = 0; axis < input.rank(); ++axis) {
        const int from = axisOf(dims[axis], input.rank());
        layout.shape[axis] = input.shape()[from];
        layout.strides[axis] = input.strides()[from];
        back[from] = axis;
    }
    return makeView("PermuteBackward0", input, layout, [back](const Step& step) { return permute(step.grad, back); });
}

Tensor transpose(const Tensor& input, std::int64_t firstDim, std::int64_t secondDim) {
    const int first = axisOf(firstDim, input.rank());
    const int second = axisOf(secondDim, input.rank());
    Layout layout = input.layout();
    if (first != second) {
        std::swap(layout.shape[first], layout.shape[second]);
        std::swap(layout.strides[first], layout.strides[second]);
    }
    return makeView("TransposeBackward0", input, layout,
                    [first, second](const Step& step) { return transpose(step.grad, first, second); });
}

Tensor reverseDims(const Tensor& input) {
    Dims dims = axesInOrder(input.rank());
    std::ranges::reverse(dims);
    return permute(input, dims);
}

Tensor moveDims(const Tensor& input, const Dims& from, const Dims& to) {
    if (from.rank() != to.rank()) {
        throw failure("movedim", Text("{} axes cannot move to {} places.", from.rank(), to.rank()), {input});
    }
    const std::uint32_t moved = Axes(from).mask(input.rank());
    const std::uint32_t taken = Axes(to).mask(input.rank());
    Dims order = axesInOrder(input.rank());
    int staying = 0;
    for (int axis = 0; axis < input.rank(); ++axis) {
        if (!(taken >> axis & 1)) {
            while (moved >> staying & 1) {
                ++staying;
            }
            order[axis] = staying++;
        }
    }
    for (int index = 0; index < from.rank(); ++index) {
        order[axisOf(to[index], input.rank())] = axisOf(from[index], input.rank());
    }
    return permute(input, order);
}

Tensor expand(const Tensor& input, const Shape& shape) {
    const int lead = shape.rank() - input.rank();
    Layout layout{shape, Strides::filled(shape.rank(), 0), input.offset()};
    bool fits = lead >= 0;
    for (int axis = 0; fits && axis < input.rank(); ++axis) {
        std::int64_t& size = layout.shape[lead + axis];
        if (size == -1 || size == input.shape()[axis]) {
            size = input.shape()[axis];
            layout.strides[lead + axis] = input.strides()[axis];
        } else {
            fits = input.shape()[axis] == 1;
        }
    }
    if (!fits) {
        throw failure("expand", Text("$1 ({}) cannot be expanded to ({}).", describe(input.shape()), describe(shape)),
                      {input})
            .withHint("Only an axis of size 1 can grow, and new axes go in front. To copy longer ones, use tile.");
    }
    for (int axis = lead - 1; input.rank() > 0 && axis >= 0; --axis) {
        if (layout.shape[axis] == 1) {
            layout.strides[axis] = multiplySizes(layout.shape[axis + 1], layout.strides[axis + 1]);
        }
    }
    return makeView("ExpandBackward0", input, layout, [](const Step& step) { return step.grad; });
}

std::vector<Tensor> broadcastTensors(TensorList inputs) {
    Shape shape;
    for (const Tensor& input : inputs) {
        shape = broadcastShapes(shape, input.shape());
    }
    std::vector<Tensor> expanded;
    for (const Tensor& input : inputs) {
        expanded.push_back(expand(input, shape));
    }
    return expanded;
}

std::vector<Tensor> meshgrid(TensorList vectors, bool swapFirstTwo) {
    std::vector<Tensor> lines;
    for (const Tensor& vector : vectors) {
        if (vector.rank() != 0) {
            requireRank("meshgrid", vector, 1);
        }
        const int position = static_cast<int>(lines.size());
        Shape shape = Shape::filled(static_cast<int>(vectors.size()), 1);
        shape[swapFirstTwo && position < 2 && vectors.size() > 1 ? 1 - position : position] = vector.count();
        lines.push_back(view(vector, shape));
    }
    return broadcastTensors(lines);
}

Tensor real(const Tensor& input) {
    return isComplex(input.dtype()) ? partOfComplex(input, 0) : input;
}

Tensor imaginary(const Tensor& input) {
    if (!isComplex(input.dtype())) {
        throw failure("imag", Text("$1 is {}, so it has no imaginary part.", nameOf(input.dtype())), {input});
    }
    return partOfComplex(input, 1);
}

Declarations reorderingDeclarations() {
    static constinit const Operation declared[] = {
        {"permute",
         Family::Rearrangement,
         "input, dims",
         "Puts the axes in a new order.",
         {{{{2, 3, 4}}}, [](TensorList x) { return permute(x[0], {2, 0, 1}); }}},
        {"transpose",
         Family::Rearrangement,
         "input, dim0, dim1",
         "Swaps two axes.",
         {{{{2, 3}}}, [](TensorList x) { return transpose(x[0], 0, 1); }}},
        {"movedim",
         Family::Rearrangement,
         "input, source, destination",
         "Moves axes, keeping the others in order.",
         {{{{2, 3, 4}}}, [](TensorList x) { return moveDims(x[0], {0}, {-1}); }}},
        {"expand",
         Family::Rearrangement,
         "input, size",
         "Repeats axes of size 1 without copying.",
         {{{{3, 1}}}, [](TensorList x) { return expand(x[0], {2, 3, 2}); }}},
        {"meshgrid",
         Family::Rearrangement,
         "*tensors, indexing='ij'",
         "Spreads each vector over a grid of them all.",
         {{{{2}}, {{3}}}, [](TensorList x) { return stack(meshgrid(x)); }}},
        {"real",
         Family::Rearrangement,
         "input",
         "Shows the real parts of complex numbers.",
         {{{{3}}, {{3}}}, [](TensorList x) { return real(makeComplex(x[0], x[1])); }},
         false},
        {"imag",
         Family::Rearrangement,
         "input",
         "Shows the imaginary parts of complex numbers.",
         {{{{3}}, {{3}}}, [](TensorList x) { return imaginary(makeComplex(x[0], x[1])); }},
         false},
    };
    return declared;
}

} // namespace td::ops
