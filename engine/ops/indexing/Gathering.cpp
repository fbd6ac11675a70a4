#include "engine/ops/cells/Families.h"
#include "engine/ops/core/Defining.h"
#include "engine/ops/indexing/Selection.h"
#include "engine/ops/mistakes/Hints.h"

namespace td::ops {
namespace {

void requirePositions(const char* operation, const Tensor& positions) {
    if (!isInteger(positions.dtype())) {
        throw failure(operation, Text("positions must be integers, but $1 is {}.", nameOf(positions.dtype())),
                      {positions})
            .withHint(wholeNumbersHint(positions));
    }
}

void requireMask(const char* operation, const Tensor& mask) {
    if (mask.dtype() != DType::Bool) {
        throw failure(operation, Text("a mask must be bool, but $1 is {}.", nameOf(mask.dtype())), {mask})
            .withHint("Make it with a comparison, such as x > 0.");
    }
}

Tensor withAnAxis(const Tensor& tensor) {
    return tensor.rank() == 0 ? unsqueeze(tensor, 0) : tensor;
}

// Throws unless `positions` has the rank of `tensor`, and is no longer along any axis but `freeAxis`.
void requireWithin(const char* operation, const Tensor& tensor, const Tensor& positions, int freeAxis) {
    bool fits = tensor.rank() == positions.rank();
    for (int axis = 0; fits && axis < tensor.rank(); ++axis) {
        fits = axis == freeAxis || positions.shape()[axis] <= tensor.shape()[axis];
    }
    if (!fits) {
        throw failure(
            operation,
            Text("the index $2 ({}) does not fit $1 ({}).", describe(positions.shape()), describe(tensor.shape())),
            {tensor, positions})
            .withHint("It needs as many axes, and apart from dim none of them may be longer.");
    }
}

Selection selectionAlong(const char* operation, const Tensor& input, std::int64_t dim, const Tensor& positions) {
    const int axis = axisOf(dim, input.rank());
    requirePositions(operation, positions);
    commonDevice(operation, {input, positions});
    requireWithin(operation, input, positions, axis);
    return Selection::along(axis, positions);
}

// PyTorch reports a bad position in gather and scatter as a RuntimeError.
template <class Compute>
Tensor withRuntimeErrors(const char* operation, const Compute& compute) {
    try {
        return compute();
    } catch (Error& error) {
        if (error.className == "IndexError") {
            error.className = "RuntimeError";
            error.operation = operation;
        }
        throw;
    }
}

Tensor scattered(const char* name, const Tensor& input, std::int64_t dim, const Tensor& positions, const Tensor& values,
                 bool add) {
    const Tensor target = withAnAxis(input);
    const Selection selection = selectionAlong("scatter", target, dim, withAnAxis(positions));
    Tensor used = values;
    if (!values.isNumber()) {
        requireAlike("scatter", {input, values});
        used = withAnAxis(values);
        requireWithin("scatter", used, selection.positions[0], -1);
        for (int axis = 0; axis < used.rank(); ++axis) {
            used = narrow(used, axis, 0, selection.shape[axis]);
        }
    }
    const Tensor result = withRuntimeErrors("scatter", [&] { return place(name, target, selection, used, add); });
    return input.rank() == 0 ? squeeze(result) : result;
}

Selection slicesAlong(const char* operation, const Tensor& input, std::int64_t dim, const Tensor& positions) {
    requirePositions(operation, positions);
    input.size(dim);
    const int axis = axisOf(dim, input.rank());
    return Selection::byPositions(input, {axis}, {positions}, axis);
}

} // namespace

Tensor gather(const Tensor& input, std::int64_t dim, const Tensor& positions) {
    const Tensor source = withAnAxis(input);
    const Selection selection = selectionAlong("gather", source, dim, withAnAxis(positions));
    const Tensor result = withRuntimeErrors("gather", [&] { return pick("GatherBackward0", source, selection); });
    return positions.rank() == 0 ? squeeze(result) : result;
}

Tensor scatter(const Tensor& input, std::int64_t dim, const Tensor& positions, const Term& values) {
    return scattered(values.isNumber() ? "ScatterBackward1" : "ScatterBackward0", input, dim, positions, values, false);
}

Tensor scatterAdd(const Tensor& input, std::int64_t dim, const Tensor& positions, const Term& values) {
    return scattered("ScatterAddBackward0", input, dim, positions, values, true);
}

Tensor indexSelect(const Tensor& input, std::int64_t dim, const Tensor& positions) {
    return pick("IndexSelectBackward0", input, slicesAlong("index_select", input, dim, positions));
}

Tensor indexAdd(const Tensor& input, std::int64_t dim, const Tensor& positions, const Tensor& values) {
    const Selection selection = slicesAlong("index_add", input, dim, positions);
    if (!broadcastsTo(values.shape(), selection.shape)) {
        throw failure("index_add",
                      Text("the values $1 ({}) do not fit the chosen cells ({}).", describe(values.shape()),
                           describe(selection.shape)),
                      {values});
    }
    return place("IndexAddBackward0", input, selection, values, true);
}

Tensor take(const Tensor& input, const Tensor& positions) {
    const Tensor flat = flatten(input);
    Selection selection = slicesAlong("take", flat, 0, positions);
    selection.negativeWraps = true;
    return pick("TakeBackward0", flat, selection);
}

Tensor maskedSelect(const Tensor& input, const Tensor& mask) {
    requireMask("masked_select", mask);
    const std::vector<Tensor> both = broadcastTensors({input, mask});
    const Index indices[] = {both[1]};
    return named("MaskedSelectBackward0", index(both[0], indices), {input});
}

Tensor maskedFill(const Tensor& input, const Tensor& mask, const Term& value) {
    requireMask("masked_fill", mask);
    return named("MaskedFillBackward0", where.apply({mask, value, input}, {input.dtype()}));
}

Tensor nonzero(const Tensor& input) {
    const Tensor mask = cast(input, DType::Bool);
    const std::int64_t count = sum(mask).item().toInteger();
    Tensor result = allocate({count, input.rank()}, DType::Int64, input.device());
    if (result.count() > 0) {
        backendOf(mask).run(backend::NonZero{int64DataOf(result), count, viewOf(mask)});
        cells::wholeTensor(result, input, "nonzero({$0|, })");
    }
    return result;
}

Tensor oneHot(const Tensor& labels, std::int64_t classes) {
    requirePositions("one_hot", labels);
    if (labels.count() == 0 && classes < 0) {
        throw failure("one_hot", "$1 is empty, so the number of classes must be given.", {labels});
    }
    if (labels.count() > 0) {
        const std::int64_t lowest = amin(labels).item().toInteger();
        const std::int64_t highest = amax(labels).item().toInteger();
        classes = classes == -1 ? addSizes(highest, 1) : classes;
        if (lowest < 0 || highest >= classes) {
            throw failure("one_hot",
                          Text("$1 holds the label {}, but {} classes are numbered from 0 to {}.",
                               lowest < 0 ? lowest : highest, classes, addSizes(classes, -1)),
                          {labels});
        }
    }
    Shape shape = labels.shape();
    shape.append(classes);
    Tensor result = zeros(shape, DType::Int64, labels.device());
    placeInto(result, Selection::along(labels.rank(), unsqueeze(labels, -1)), number(1), false);
    if (cells::areRecorded()) {
        cells::pointwise(result, {unsqueeze(labels, -1)}, "$0 == @", cells::Rule::Kind::Plain);
    }
    return result;
}

Declarations gatheringDeclarations() {
    static constinit const Operation declared[] = {
        {"gather",
         Family::Rearrangement,
         "input, dim, index",
         "Picks one cell along dim for each cell of the index.",
         {{{{2, 3}}}, [](TensorList x) { return gather(x[0], 1, eye(2, 4, DType::Int64)); }}},
        {"scatter",
         Family::Rearrangement,
         "input, dim, index, src",
         "Writes values to the places that the index names.",
         {{{{2, 3}}, {{2, 3}}}, [](TensorList x) { return scatter(x[0], 1, eye(2, 2, DType::Int64), x[1]); }}},
        {"scatter_add",
         Family::Rearrangement,
         "input, dim, index, src",
         "Adds values at the places that the index names.",
         {{{{2, 3}}, {{2, 3}}}, [](TensorList x) { return scatterAdd(x[0], 1, eye(2, 3, DType::Int64), x[1]); }}},
        {"index_select",
         Family::Rearrangement,
         "input, dim, index",
         "Picks whole slices by their positions.",
         {{{{3, 2}}}, [](TensorList x) { return indexSelect(x[0], 0, floorDivide(arange(4), 2)); }}},
        {"index_add",
         Family::Rearrangement,
         "input, dim, index, source",
         "Adds slices at the given positions.",
         {{{{3, 2}}, {{4, 2}}}, [](TensorList x) { return indexAdd(x[0], 0, floorDivide(arange(4), 2), x[1]); }}},
        {"take",
         Family::Rearrangement,
         "input, index",
         "Picks cells by their positions in the flattened tensor.",
         {{{{2, 3}}}, [](TensorList x) { return take(x[0], arange(3) * 2); }}},
        {"masked_select",
         Family::Rearrangement,
         "input, mask",
         "Lists the cells where the mask is true.",
         {{{{2, 3}}}, [](TensorList x) { return maskedSelect(x[0], greater(x[0], 0)); }}},
        {"masked_fill",
         Family::Pointwise,
         "input, mask, value",
         "Replaces the cells where the mask is true.",
         {{{{2, 3}}}, [](TensorList x) { return maskedFill(x[0], greater(x[0], 0), 9); }}},
        {"nonzero",
         Family::Rearrangement,
         "input",
         "Lists the indices of the cells that are not zero.",
         {{{{2, 3}}}, [](TensorList x) { return nonzero(relu(x[0])); }},
         false},
        {"one_hot",
         Family::Rearrangement,
         "input, num_classes=-1",
         "Turns each label into zeros with a single 1.",
         {{}, [](TensorList) { return oneHot(arange(3)); }},
         false},
    };
    return declared;
}

} // namespace td::ops
