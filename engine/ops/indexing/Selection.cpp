#include "engine/ops/indexing/Selection.h"

#include "engine/ops/cells/Recording.h"
#include "engine/ops/core/Defining.h"
#include "engine/ops/creation/Unwritten.h"
#include "engine/ops/indexing/KnownRanges.h"

namespace td::ops {
namespace {

bool isKnownWithin(const Tensor& positions, std::int64_t size, bool negativeWraps) {
    const std::optional<WholeRange> range = knownRangeOf(positions);
    return range && range->lowest >= (negativeWraps ? -size : 0) && range->highest < size;
}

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
            indices[count].knownInRange =
                !tensor.device().isCpu() &&
                (selection.wasChecked ||
                 isKnownWithin(positions_[count], tensor.shape()[axis], selection.negativeWraps));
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

// Makes a walk over the chosen cells, along `tensor`'s other axes, follow the positions too.
void followPositions(const cells::Rule& rule, cells::Walk& walk, const Tensor& tensor, const Selection& selection) {
    for (int index = 0; index < selection.indexedAxes.rank(); ++index) {
        const Tensor& positions = selection.positions[static_cast<std::size_t>(index)];
        const auto axis = static_cast<int>(selection.indexedAxes[index]);
        walk.lookups.push_back(rule.lookup(positions, cells::stepsAlong(selection.shape, positions.layout()),
                                           tensor.shape()[axis], tensor.strides()[axis]));
    }
}

cells::Steps walkedSteps(const Tensor& tensor, const Selection& selection) {
    cells::Steps steps;
    for (const std::int64_t axis : selection.walks) {
        steps.push_back(axis < 0 ? 0 : tensor.strides()[static_cast<int>(axis)]);
    }
    return steps;
}

void declareGather(const Tensor& result, const Tensor& source, const Selection& selection) {
    cells::Rule& rule =
        cells::Rule::declare(cells::stepsOf(selection.shape), result, cells::stepsOf(result.strides()), "$0");
    followPositions(rule, rule.reads(source, walkedSteps(source, selection)), source, selection);
}

void declareScatter(const Tensor& target, const Selection& selection, const Tensor& values, bool add) {
    using cells::Rule;
    cells::Steps loop = cells::stepsOf(selection.shape);
    cells::Steps steps = walkedSteps(target, selection);
    Rule& rule = Rule::declare(loop, target, steps, add ? "$1 + {$0| + }" : "$0",
                               add ? Rule::Kind::Plain : Rule::Kind::LastWins);
    followPositions(rule, rule.result, target, selection);
    rule.reads(values, cells::stepsAlong(selection.shape, values.layout()));
    if (add) {
        cells::Walk& earlier = rule.reads(target, steps);
        earlier.lookups = rule.result.lookups;
    }
    if (!cells::areRecorded()) {
        return;
    }
    // Any position could have named any cell along its axis, so each helps to decide all of them.
    for (const cells::Lookup& lookup : rule.result.lookups) {
        loop.push_back(lookup.size);
        steps.push_back(lookup.stride);
    }
    Rule& deciding = Rule::declare(loop, target, steps, "$0");
    deciding.reads(target, steps);
    for (const Tensor& positions : selection.positions) {
        deciding.reads(positions, cells::stepsAlong(selection.shape, positions.layout()), cells::Part::Deciding);
    }
}

// After its use. With positions of its own, which no later change in place can reach.
Selection frozen(Selection selection) {
    selection.wasChecked = true;
    for (Tensor& positions : selection.positions) {
        positions = copyOf(positions);
    }
    return selection;
}

void scatterValues(const Tensor& target, const Selection& selection, const Tensor& values, bool add) {
    const bool usable =
        values.dtype() == target.dtype() && values.device() == target.device() && !values.sharesStorageWith(target);
    const Tensor source = usable ? values : copyOf(values, target.dtype(), target.device());
    if (cells::areRecorded()) {
        declareScatter(target, selection, source, add);
    }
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
    inheritRange(result, source);
    if (cells::areRecorded()) {
        declareGather(result, source, selection);
    }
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
