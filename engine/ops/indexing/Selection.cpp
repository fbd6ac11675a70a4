#include "engine/ops/indexing/Selection.h"

#include "engine/ops/core/Defining.h"
#include "engine/ops/creation/Unwritten.h"

namespace td::ops {
namespace {

// A selection as the backend takes it. The view borrows from this object.
class SelectedCells {
public:
    SelectedCells(const Tensor& tensor, const Selection& selection) : strides_(selection.walks) {
        for (std::int64_t& stride : strides_) {
            stride = stride < 0 ? 0 : tensor.strides()[static_cast<int>(stride)];
        }
        view = {tensor.writableData(), tensor.dtype(), strides_.rank(), selection.shape.data(), strides_.data()};
        for (const std::int64_t dim : selection.indexedAxes) {
            const Tensor& given = selection.positions[static_cast<std::size_t>(count)];
            // Positions may lie on the host for any tensor, or in the very memory that is about to be written.
            positions_[count] = given.sharesStorageWith(tensor) ? copyOf(given) : toDevice(given, tensor.device());
            const auto axis = static_cast<int>(dim);
            indices[count] = {viewOf(positions_[count]), tensor.shape()[axis], tensor.strides()[axis]};
            ++count;
        }
    }

    backend::View view;
    backend::AxisIndex indices[Shape::maxRank];
    int count = 0;

private:
    Strides strides_;
    Tensor positions_[Shape::maxRank];
};

// With positions of its own, which no later change in place can reach.
Selection frozen(Selection selection) {
    for (Tensor& positions : selection.positions) {
        positions = copyOf(positions);
    }
    return selection;
}

void scatterValues(const Tensor& target, const Selection& selection, const Tensor& values, bool add) {
    const bool usable =
        values.dtype() == target.dtype() && values.device() == target.device() && !values.sharesStorageWith(target);
    const Tensor source = usable ? values : copyOf(values, target.dtype(), target.device());
    const SelectedCells cells(target, selection);
    backendOf(target).run(
        backend::Scatter{cells.view, viewOf(source), cells.indices, cells.count, add, selection.negativeWraps});
}

// `start` is new, and has the values of `target`, which is absent if they are zeros.
Tensor placeInNew(const char* name, const Tensor& start, const Tensor& target, const Selection& selection,
                  const Tensor& values, bool add) {
    scatterValues(start, selection, values, add);
    if (!isRecorded({target, values})) {
        return start;
    }
    return record(name, start, {target, values}, {}, [selection = frozen(selection), add](const Step& step) {
        if (step.which == 1) {
            return pick("IndexBackward0", step.grad, selection);
        }
        return add ? step.grad : place("IndexPutBackward0", step.grad, selection, number(0), false);
    });
}

} // namespace

Selection Selection::byPositions(const Tensor& tensor, const Dims& axes, TensorList positions, int at) {
    Shape common;
    for (const Tensor& each : positions) {
        if (!broadcastWith(common, each.shape())) {
            throw failureOfClass("IndexError", "index",
                                 Text("indices of shapes ({}) and ({}) cannot be paired up.",
                                      describe(positions[0].shape()), describe(each.shape())))
                .withHint("Index lists go together cell by cell, so their shapes must broadcast.");
        }
    }
    Selection selection{.indexedAxes = axes};
    const std::uint32_t indexed = Axes(axes).mask(tensor.rank());
    for (int axis = 0; axis < tensor.rank(); ++axis) {
        if (!(indexed >> axis & 1)) {
            selection.shape.append(tensor.shape()[axis]);
            selection.walks.append(axis);
        }
    }
    const Shape following = Shape::filled(selection.shape.rank() - at, 1);
    for (int axis = 0; axis < common.rank(); ++axis) {
        selection.shape.insert(at + axis, common[axis]);
        selection.walks.insert(at + axis, -1);
    }
    for (const Tensor& each : positions) {
        Layout layout = each.layout();
        layout.shape.append(following);
        layout.strides.append(following);
        selection.positions.push_back(each.alias(layout));
    }
    return selection;
}

Selection Selection::along(int axis, const Tensor& positions) {
    Selection selection{positions.shape(), {}, {axis}, {positions}};
    for (int each = 0; each < positions.rank(); ++each) {
        selection.walks.append(each == axis ? -1 : each);
    }
    return selection;
}

Tensor pick(const char* name, const Tensor& source, const Selection& selection) {
    const Tensor result = allocate(selection.shape, source.dtype(), source.device());
    const SelectedCells cells(source, selection);
    backendOf(source).run(
        backend::Gather{viewOf(result), cells.view, cells.indices, cells.count, selection.negativeWraps});
    if (!isRecorded({source})) {
        return result;
    }
    return record(name, result, {source}, {}, [selection = frozen(selection)](const Step& step) {
        const Tensor start = zeros(step.inputShape(), step.grad.dtype(), step.grad.device());
        return placeInNew("IndexPutBackward0", start, {}, selection, step.grad, true);
    });
}

Tensor place(const char* name, const Tensor& target, const Selection& selection, const Tensor& values, bool add) {
    return placeInNew(name, copyOf(target), target, selection, values, add);
}

void placeInto(const Tensor& target, const Selection& selection, const Tensor& values, bool add) {
    if (const Tensor unwritten = beginWriteWithin(target)) {
        scatterValues(unwritten, selection, number(false), false);
    }
    scatterValues(target, selection, values, add);
}

} // namespace td::ops
