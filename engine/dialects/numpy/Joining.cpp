#include "engine/dialects/numpy/Binder.h"

#include <algorithm>

namespace td::numpy {
namespace {

std::vector<Tensor> partsToJoin(Call& c) {
    if (c.declares("axis") && c["axis"].as<Array>()) {
        throw Error("TypeError", Text("{}() takes its arrays as one list.", c.functionName()))
            .withHint(Text("Write np.{}([a, b]).", c.functionName()));
    }
    std::vector<Tensor> parts = toArrays(c[0]);
    if (parts.empty()) {
        throw Error("ValueError", Text("{}() needs at least one array.", c.functionName()));
    }
    return inCommonDType(parts);
}

Tensor joinedAlong(std::vector<Tensor> parts, const Value& axis) {
    if (axis.isNone()) {
        std::ranges::transform(parts, parts.begin(), flattened);
        return ops::cat(parts);
    }
    const int rank = parts[0].rank();
    if (rank == 0) {
        throw Error("ValueError", "arrays without axes cannot be joined along one.").withHint("Use np.stack.");
    }
    const int joined = axisIn(script::toIndex(axis), rank);
    for (const Tensor& part : parts) {
        if (part.rank() != rank) {
            throw Error("ValueError", Text("cannot join $1 ({}) and $2 ({}): they differ in their number of axes.",
                                           describe(parts[0].shape()), describe(part.shape())))
                .withOperands(operandsOf({parts[0], part}));
        }
    }
    return ops::cat(parts, joined);
}

Value stackedArrays(Call& c) {
    const std::vector<Tensor> parts = partsToJoin(c);
    return makeArray(ops::stack(parts, axisIn(c.integer("axis"), parts[0].rank() + 1)));
}

std::vector<Tensor> partsOfRank(Call& c, int leastRank) {
    std::vector<Tensor> parts = partsToJoin(c);
    for (Tensor& part : parts) {
        part = withRankAtLeast(part, leastRank);
    }
    return parts;
}

Value sideBySide(Call& c) {
    const std::vector<Tensor> parts = partsOfRank(c, 1);
    return makeArray(joinedAlong(parts, parts[0].rank() == 1 ? 0 : 1));
}

Value splitAlong(const Tensor& array, const Value& sections, std::int64_t axis, bool evenOnly) {
    const std::int64_t length = array.size(axis);
    if (dialects::isNesting(sections) || toArray(sections).rank() > 0) {
        return script::makeList(makeArrays(ops::splitAt(array, ops::toIntegers(toArray(sections)), axis)));
    }
    const std::int64_t count = script::toIndex(sections);
    if (evenOnly && (count == 0 || length % count != 0)) {
        throw Error(count == 0 ? "ZeroDivisionError" : "ValueError",
                    Text("an axis of size {} does not split into {} equal parts.", length, count))
            .withHint("np.array_split allows unequal parts.");
    }
    return script::makeList(makeArrays(ops::splitEvenly(array, count, axis)));
}

Value splitIntoColumns(Call& c) {
    const Tensor array = toArray(c[0]);
    return splitAlong(array, c[1], array.rank() > 1 ? 1 : 0, true);
}

Value withoutPositions(Call& c) {
    const auto [array, axis] = alongAxis(c, ZeroRank::HasNoAxis);
    const Tensor kept = ops::ones({array.size(axis)}, DType::Bool);
    const Value positions = c[1].as<script::Tuple>() ? makeArray(toArray(c[1], DType::Int64)) : c[1];
    ops::assignIndex(kept, dialects::readIndices(positions, dialects::Framework::NumPy), false, ops::IndexRules::NumPy);
    return makeArray(ops::indexSelect(array, axis, flattened(ops::nonzero(kept))));
}

Value withInserted(Call& c) {
    const auto [array, axis] = alongAxis(c, ZeroRank::HasNoAxis);
    if (toArray(c[1]).rank() > 0) {
        throw notSupported(Text("insert() at several positions"));
    }
    const std::int64_t position = c.integer(1);
    if (position < -array.size(axis) || position > array.size(axis)) {
        throw Error("IndexError", Text("cannot insert at {} in an axis of size {}.", position, array.size(axis)));
    }
    const Tensor values = ops::moveDims(withRankAtLeast(toArray(c[2], array.dtype()), array.rank()), {0}, {axis});
    Shape shape = array.shape();
    shape[axis] = values.size(axis);
    return makeArray(ops::cat({ops::slice(array, axis, {.stop = position}), ops::expand(values, shape),
                               ops::slice(array, axis, {.start = position})},
                              axis));
}

} // namespace

void offerJoining(Binder& binder) {
    binder.function(
        "concatenate", "arrays, /, axis=0, !out=None, *, !dtype=None",
        [](Call& c) { return makeArray(joinedAlong(partsToJoin(c), c[1])); },
        "Joins arrays along an axis that they have.");
    binder.function("stack", "arrays, axis=0, !out=None, *, !dtype=None", stackedArrays,
                    "Joins arrays along a new axis.");
    binder.function(
        "vstack", "tup", [](Call& c) { return makeArray(joinedAlong(partsOfRank(c, 2), 0)); }, "Joins arrays as rows.");
    binder.function("hstack", "tup", sideBySide, "Joins arrays side by side.");
    binder.function(
        "dstack", "tup", [](Call& c) { return makeArray(ops::dstack(partsToJoin(c))); },
        "Joins arrays along the third axis.");
    binder.function(
        "column_stack", "tup", [](Call& c) { return makeArray(ops::columnStack(partsToJoin(c))); },
        "Joins vectors as columns.");
    binder.function(
        "append", "arr, values, axis=None",
        [](Call& c) { return makeArray(joinedAlong(inCommonDType({toArray(c[0]), toArray(c[1])}), c[2])); },
        "A copy with values added at the end.");
    binder.function("insert", "arr, obj, values, axis=None", withInserted,
                    "A copy with values put in before a position.");
    binder.function("delete", "arr, obj, axis=None", withoutPositions, "A copy without the given positions.");
    binder.function(
        "split", "ary, indices_or_sections, axis=0",
        [](Call& c) { return splitAlong(toArray(c[0]), c[1], c.integer(2), true); },
        "Cuts an array into equal parts, or at the given positions.");
    binder.function(
        "array_split", "ary, indices_or_sections, axis=0",
        [](Call& c) { return splitAlong(toArray(c[0]), c[1], c.integer(2), false); },
        "As split, but the parts may differ in size.");
    binder.function(
        "vsplit", "ary, indices_or_sections", [](Call& c) { return splitAlong(toArray(c[0]), c[1], 0, true); },
        "Cuts between rows.");
    binder.function("hsplit", "ary, indices_or_sections", splitIntoColumns, "Cuts between columns.");
}

} // namespace td::numpy
