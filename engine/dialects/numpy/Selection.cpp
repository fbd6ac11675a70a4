#include "engine/dialects/numpy/Binder.h"

namespace td::numpy {
namespace {

Value nonzeroPositions(Call& c) {
    const Tensor array = toArray(c[0]);
    if (array.rank() == 0) {
        throw Error("ValueError", "an array without axes has no positions.").withHint("Use np.atleast_1d first.");
    }
    return script::makeTuple(makeArrays(ops::unbind(ops::nonzero(array), 1)));
}

Value chosenCells(Call& c) {
    if (c.given(1) != c.given(2)) {
        throw Error("ValueError", "where() takes both x and y, or neither.");
    }
    if (!c.given(1)) {
        return nonzeroPositions(c);
    }
    const std::vector<Tensor> choices = inCommonDType({toOperand(c[1]), toOperand(c[2])});
    for (const int position : {1, 2}) {
        if (c[position].isInt()) {
            requireFit(c[position].asInt(), choices[0].dtype());
        }
    }
    return makeArray(ops::where(ops::cast(toArray(c[0]), DType::Bool), choices[0], choices[1]));
}

// int64, with negative ones counted from the end of an axis of `length`.
Tensor positionsWithin(Call& c, std::int64_t length) {
    const Tensor written = toArray(c["indices"]);
    if (isInexact(written.dtype()) && written.count() > 0) {
        throw c.wrongType("indices", "whole numbers");
    }
    const Tensor positions = ops::cast(written, DType::Int64);
    if (ops::any(ops::logicalOr(ops::less(positions, -length), ops::greaterEqual(positions, length))).item().toBool()) {
        throw Error("IndexError", Text("an index is out of range for an axis of size {}.", length));
    }
    return ops::where(ops::less(positions, 0), ops::add(positions, length), positions);
}

Value takenCells(Call& c) {
    const auto [array, axis] = alongAxis(c);
    return makeArrayOrScalar(ops::indexSelect(array, axis, positionsWithin(c, array.size(axis))));
}

Value takenAlongAxis(Call& c) {
    const auto [array, axis] = alongAxis(c);
    Shape others = array.shape();
    others[axis] = 1;
    const Tensor positions = positionsWithin(c, array.size(axis));
    if (positions.rank() != array.rank()) {
        throw Error("ValueError", "the indices need as many axes as the array.");
    }
    return makeArray(ops::gather(array, axis, ops::expand(positions, broadcastShapes(positions.shape(), others))));
}

Value unravelledPositions(Call& c) {
    const Shape shape = dialects::readShape(c[1]);
    Tensor rest = toArray(c[0], DType::Int64);
    if (ops::any(ops::logicalOr(ops::less(rest, 0), ops::greaterEqual(rest, shape.count()))).item().toBool()) {
        throw Error("ValueError", Text("an index is out of range for the shape ({}).", describe(shape)));
    }
    script::Values coordinates(shape.rank());
    for (int axis = shape.rank() - 1; axis >= 0; --axis) {
        coordinates[axis] = makeArrayOrScalar(ops::remainder(rest, shape[axis]));
        rest = ops::floorDivide(rest, shape[axis]);
    }
    return script::makeTuple(std::move(coordinates));
}

// Where each value would go in the sorted vector. Both have one real dtype.
Tensor insertionPoints(const Tensor& sorted, const Tensor& values, bool afterEquals) {
    if (sorted.rank() != 1) {
        throw Error("ValueError", "the sorted array must have exactly one axis.");
    }
    return ops::searchSorted(notComplex(sorted, "Searching"), values, afterEquals);
}

Value searchedPositions(Call& c) {
    const std::vector<Tensor> both = inCommonDType({toArray(c[0]), toArray(c[1])});
    return makeArrayOrScalar(insertionPoints(both[0], both[1], c.choice("side", {"left", "right"}) == 1));
}

Value membership(Call& c) {
    const std::vector<Tensor> both = inCommonDType({toArray(c[0]), toArray(c[1])});
    const Tensor found = ops::isAmong(both[0], notComplex(both[1], "isin"));
    return makeArray(c.boolean("invert") ? ops::logicalNot(found) : found);
}

} // namespace

void offerSelection(Binder& binder) {
    binder.function("where", "condition, x=None, y=None, /", chosenCells,
                    "x where the condition holds and y elsewhere; alone, the positions where it holds.");
    binder.both("nonzero", "a", nonzeroPositions,
                "The positions of the values that are not 0, an array for each axis.");
    binder.function(
        "argwhere", "a", [](Call& c) { return makeArray(ops::nonzero(toArray(c[0]))); },
        "The positions of the values that are not 0, a row for each.");
    binder.function(
        "flatnonzero", "a", [](Call& c) { return makeArray(flattened(ops::nonzero(flattened(toArray(c[0]))))); },
        "The positions of the values that are not 0, in the flattened array.");
    binder.both("take", "a, indices, axis=None, !out=None, !mode='raise'", takenCells,
                "The values at the given positions.");
    binder.function("take_along_axis", "arr, indices, axis=-1", takenAlongAxis,
                    "Picks by the positions that argsort or argmax gave.");
    binder.function("unravel_index", "indices, shape, !order='C'", unravelledPositions,
                    "Turns a position in the flattened array into one for each axis.");
    binder.both("searchsorted", "a, v, side='left', !sorter=None", searchedPositions,
                "Where values would go in a sorted vector.");
    binder.function("isin", "element, test_elements, !assume_unique=False, invert=False", membership,
                    "Whether each value is among the others.");
}

} // namespace td::numpy
