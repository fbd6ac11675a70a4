#include "engine/dialects/numpy/Binder.h"

#include <algorithm>

namespace td::numpy {
namespace {

bool isColumnMajor(Call& c) {
    return c.choice("order", {"C", "F"}) == 1;
}

Value reshapedTo(Call& c, Shape shape) {
    const Tensor array = toArray(c[0]);
    if (!isColumnMajor(c)) {
        return makeArray(ops::reshape(array, shape));
    }
    std::ranges::reverse(shape);
    return makeArray(ops::reverseDims(ops::reshape(ops::reverseDims(array), shape)));
}

Tensor inWalkingOrder(Call& c) {
    return isColumnMajor(c) ? ops::reverseDims(toArray(c[0])) : toArray(c[0]);
}

Value transposedBy(const Tensor& array, const Value& axes) {
    if (!axes.isNone() && dialects::readShape(axes).rank() != array.rank()) {
        throw Error("ValueError", Text("transpose needs each of the array's {} axes once.", array.rank()))
            .withHint("To exchange two axes, use swapaxes.");
    }
    return makeArray(axes.isNone() ? ops::reverseDims(array) : ops::permute(array, axesIn(axes, array.rank())));
}

Value transposeMethod(Call& c) {
    const script::ValueSpan axes = c.rest();
    return transposedBy(toArray(c[0]), axes.size() > 1 ? dialects::shapeTuple(dialects::readShape(axes))
                                       : axes.empty()  ? Value()
                                                       : axes.front());
}

Value swappedAxes(Call& c) {
    const Tensor array = toArray(c[0]);
    return makeArray(ops::transpose(array, axisIn(c.integer(1), array.rank()), axisIn(c.integer(2), array.rank())));
}

Value movedAxes(Call& c) {
    const Tensor array = toArray(c[0]);
    return makeArray(ops::moveDims(array, axesIn(c[1], array.rank()), axesIn(c[2], array.rank())));
}

Value squeezedArray(Call& c) {
    const Tensor array = toArray(c[0]);
    if (!c.has(1)) {
        return makeArray(ops::squeeze(array));
    }
    const Dims axes = axesIn(c[1], std::max(array.rank(), 1));
    for (const std::int64_t axis : axes) {
        if (array.rank() > 0 && array.size(axis) != 1) {
            throw Error("ValueError", Text("only an axis of size 1 can be squeezed out, and axis {} has size {}.", axis,
                                           array.size(axis)));
        }
    }
    return makeArray(ops::squeeze(array, axes));
}

Value expandedArray(Call& c) {
    Tensor array = toArray(c[0]);
    Dims axes = axesIn(c[1], array.rank() + dialects::readShape(c[1]).rank());
    std::ranges::sort(axes);
    for (const std::int64_t axis : axes) {
        array = ops::unsqueeze(array, axis);
    }
    return makeArray(array);
}

Value broadcastArray(Call& c) {
    const Shape shape = dialects::readShape(c[1]);
    shape.count(); // refuses the -1 that expand would take
    return makeReadOnlyArray(ops::expand(toArray(c[0]), shape));
}

// A view, unlike PyTorch's flip.
Tensor reversedAlong(Tensor array, const Dims& axes) {
    for (const std::int64_t axis : axes) {
        array = ops::slice(array, axis, {.step = -1});
    }
    return array;
}

Value flippedAlong(const Tensor& array, const Value& axes) {
    return makeArrayOrScalar(reversedAlong(array, axesIn(axes, array.rank())));
}

Value rotatedArray(Call& c) {
    Tensor array = toArray(c[0]);
    axisIn(1, array.rank());
    for (std::int64_t turns = c.integer("k") & 3; turns > 0; --turns) {
        array = ops::transpose(reversedAlong(array, {1}), 0, 1);
    }
    return makeArray(array);
}

Value rolledArray(Call& c) {
    const Tensor array = toArray(c[0]);
    Shape shifts = dialects::readShape(c[1]);
    Dims axes = c.has(2) ? dialects::readShape(c[2]) : Dims();
    for (std::int64_t& axis : axes) {
        axis = axisIn(axis, array.rank());
    }
    if (shifts.rank() == 1 && axes.rank() > 1) {
        shifts = Shape::filled(axes.rank(), shifts[0]);
    }
    return makeArray(ops::roll(array, shifts, axes));
}

Value repeatedArray(Call& c) {
    const auto [array, axis] = alongAxis(c);
    const Tensor counts = toArray(c[1], DType::Int64);
    return makeArray(counts.count() == 1 ? ops::repeatInterleave(array, counts.item().toInteger(), axis)
                                         : ops::repeatInterleave(array, counts, axis));
}

Value paddedArray(Call& c) {
    const Tensor array = toArray(c[0]);
    const Tensor widths = toArray(c[1]);
    if (!isInteger(widths.dtype())) {
        throw c.wrongType(1, "whole numbers");
    }
    Shape sides[2];
    int side = 0;
    for (const std::int64_t width : ops::toIntegers(ops::expand(widths, {array.rank(), 2}))) {
        if (width < 0) {
            throw Error("ValueError", "pad_width cannot be negative.");
        }
        sides[side++ % 2].append(width);
    }
    const auto mode = static_cast<ops::PadMode>(c.choice("mode", {"constant", "reflect", "symmetric", "edge", "wrap"}));
    return makeArray(ops::pad(array, sides[0], sides[1], mode, toArray(c["constant_values"]).item()));
}

Tensor diagonalOfArray(Call& c) {
    const Tensor array = toArray(c[0]);
    if (array.rank() < 2) {
        throw Error("ValueError", Text("{}() needs an array with at least two axes.", c.functionName()));
    }
    return ops::diagonal(array, c.integer(1), axisIn(c.integer(2), array.rank()), axisIn(c.integer(3), array.rank()));
}

} // namespace

void offerReshaping(Binder& binder) {
    const char* const reshapeHelp = "The same values in another shape; one size may be -1.";
    binder.function(
        "reshape", "a, shape, order='C'", [](Call& c) { return reshapedTo(c, dialects::readShape(c[1])); },
        reshapeHelp);
    binder.method(
        "reshape", "a, *shape, order='C'", [](Call& c) { return reshapedTo(c, dialects::readShape(c.rest())); },
        reshapeHelp);
    binder.both(
        "ravel", "a, order='C'", [](Call& c) { return makeArray(flattened(ops::contiguous(inWalkingOrder(c)))); },
        "The values in one row, sharing memory where possible.");
    binder.method(
        "flatten", "a, order='C'", [](Call& c) { return makeArray(flattened(copyOf(inWalkingOrder(c)))); },
        "A copy of the values in one row.");
    const char* const transposeHelp = "Reverses the axes, or puts them in the given order.";
    binder.function(
        "transpose", "a, axes=None", [](Call& c) { return transposedBy(toArray(c[0]), c[1]); }, transposeHelp);
    binder.method("transpose", "a, *axes", transposeMethod, transposeHelp);
    binder.both("swapaxes", "a, axis1, axis2", swappedAxes, "Exchanges two axes.");
    binder.function("moveaxis", "a, source, destination", movedAxes, "Moves axes to new places.");
    binder.both("squeeze", "a, axis=None", squeezedArray, "Removes axes of size 1.");
    binder.function("expand_dims", "a, axis", expandedArray, "Inserts an axis of size 1.");
    binder.function("broadcast_to", "array, shape", broadcastArray,
                    "Repeats the values to fill a shape, without copying.");
    binder.function(
        "atleast_1d", "a", [](Call& c) { return makeArray(withRankAtLeast(toArray(c[0]), 1)); },
        "With at least one axis.");
    binder.function(
        "atleast_2d", "a", [](Call& c) { return makeArray(withRankAtLeast(toArray(c[0]), 2)); },
        "With at least two axes.");
    binder.function(
        "flip", "m, axis=None", [](Call& c) { return flippedAlong(toArray(c[0]), c[1]); },
        "Reverses the order along axes.");
    binder.function("flipud", "m", [](Call& c) { return flippedAlong(toArray(c[0]), 0); }, "Reverses the rows.");
    binder.function("fliplr", "m", [](Call& c) { return flippedAlong(toArray(c[0]), 1); }, "Reverses the columns.");
    binder.function("rot90", "m, k=1, !axes=(0, 1)", rotatedArray, "Turns a matrix anticlockwise, k quarter turns.");
    binder.function("roll", "a, shift, axis=None", rolledArray, "Shifts values along an axis, wrapping round.");
    binder.function(
        "tile", "A, reps", [](Call& c) { return makeArray(ops::tile(toArray(c[0]), dialects::readShape(c[1]))); },
        "Repeats the whole array.");
    binder.both("repeat", "a, repeats, axis=None", repeatedArray, "Repeats each value.");
    binder.function("pad", "array, pad_width, mode='constant', *, constant_values=0", paddedArray, "Adds a border.");
    binder.both(
        "diagonal", "a, offset=0, axis1=0, axis2=1", [](Call& c) { return makeReadOnlyArray(diagonalOfArray(c)); },
        "The values on a diagonal.");
    binder.both(
        "trace", "a, offset=0, axis1=0, axis2=1",
        [](Call& c) { return makeArrayOrScalar(ops::sum(diagonalOfArray(c), -1)); }, "The sum of a diagonal.");
}

} // namespace td::numpy
