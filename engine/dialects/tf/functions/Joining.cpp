#include "engine/dialects/tf/core/Inputs.h"
#include "engine/dialects/tf/special/Ragged.h"

#include <algorithm>

namespace td::tf {
namespace {

Value concatenate(Inputs& in) {
    if (in.all().size() == 1) {
        return in.result(in[0]);
    }
    if (in.all().empty() || in[0].rank() == 0) {
        throw in.failure("tf.concat needs a list of tensors that have at least one axis.")
            .withHint("To put scalars into a vector, use tf.stack.");
    }
    if (std::ranges::any_of(in.all(), [&](const Tensor& part) { return part.rank() != in[0].rank(); })) {
        throw in.failure("tf.concat needs tensors of one rank.").withHint("Add an axis with tf.expand_dims.");
    }
    return in.result(ops::cat(in.all(), in.axis("axis", in[0].rank())));
}

Value stackUp(Inputs& in) {
    if (in.all().empty()) {
        return wrap(ops::zeros({0}, DType::Float32, in.device()));
    }
    const bool isList = sequenceItems(in.call[0]) != nullptr;
    const int axis = checkedAxis(in.call.integer("axis"), in[0].rank() + (isList ? 1 : 0), "ValueError");
    return in.result(isList ? ops::stack(in.all(), axis) : ops::moveDims(in[0], {0}, {axis}));
}

Value unstackAlong(Inputs& in) {
    const int axis = checkedAxis(in.call.integer("axis"), in[0].rank(), "ValueError");
    const std::int64_t size = in[0].size(axis);
    if (in.call.optionalInteger("num").value_or(size) != size) {
        throw in.failure(Text("num must be {}, the size of axis {}.", size, axis))
            .withHint("To choose the axis, name it: tf.unstack(x, axis=1).");
    }
    return in.results(ops::unbind(in[0], axis));
}

std::vector<std::int64_t> pieceSizes(const Inputs& in, std::int64_t total) {
    const Tensor asked = in.tensor(1, takes::integers);
    if (asked.rank() == 0) {
        const std::int64_t count = asked.item().toInteger();
        if (count <= 0 || total % count != 0) {
            throw in.failure(Text("an axis of size {} does not split into {} equal parts.", total, count))
                .withHint("For unequal parts, list their sizes, as in tf.split(x, [4, 3]).");
        }
        return ops::toIntegers(ops::full({count}, total / count, DType::Int64));
    }
    std::vector<std::int64_t> sizes = ops::toIntegers(asked);
    if (const auto open = std::ranges::find(sizes, -1); open != sizes.end()) {
        *open = total - 1 - ops::sum(asked).item().toInteger();
    }
    return sizes;
}

Value splitAlong(Inputs& in) {
    const int axis = in.axis("axis", in[0].rank());
    const std::vector<std::int64_t> sizes = pieceSizes(in, in[0].size(axis));
    if (in.call.has("num") && in.call.integer("num") != std::ssize(sizes)) {
        throw in.failure(Text("num must be {}, the number of parts.", sizes.size()));
    }
    return in.results(ops::splitWithSizes(in[0], sizes, axis));
}

Value tileAxes(Inputs& in) {
    const Shape counts = in.shape("multiples");
    if (counts.rank() != in[0].rank() || in.call["multiples"].isInt()) {
        throw in.failure(Text("multiples must be a list with one count for each of the {} axes.", in[0].rank()));
    }
    return in.result(ops::repeat(in[0], counts));
}

Value repeatCells(Inputs& in) {
    const Tensor input = in.call.has("axis") && in[0].rank() > 0 ? in[0] : ops::reshape(in[0], {in[0].count()});
    const int axis = in.call.has("axis") ? checkedAxis(in.call.integer("axis"), input.rank(), "ValueError") : 0;
    const Tensor counts = in.tensor("repeats", takes::integers);
    return in.result(counts.count() == 1 ? ops::repeatInterleave(input, counts.item().toInteger(), axis)
                                         : ops::repeatInterleave(input, counts, axis));
}

Value padEdges(Inputs& in) {
    const Tensor amounts = in.tensor("paddings", takes::integers);
    if (!(amounts.shape() == Shape{in[0].rank(), 2}) || ops::any(ops::less(amounts, 0)).item().toBool()) {
        throw in.failure(
            Text("paddings must hold a pair [before, after] for each of the {} axes, none negative.", in[0].rank()));
    }
    constexpr ops::PadMode modes[] = {ops::PadMode::Constant, ops::PadMode::Reflect, ops::PadMode::Symmetric};
    const std::size_t mode =
        in.call.choice("mode", {"CONSTANT", "REFLECT", "SYMMETRIC", "constant", "reflect", "symmetric"});
    const auto side = [&](int column) { return Shape(ops::toIntegers(ops::select(amounts, 1, column))); };
    return in.result(
        ops::pad(in[0], side(0), side(1), modes[mode % std::size(modes)], in[1] ? in[1].item() : Scalar(0)));
}

Value meshOfVectors(Inputs& in) {
    std::vector<Tensor> vectors;
    for (const Value& argument : in.call.rest()) {
        vectors.push_back(ops::flatten(
            toDenseOfType(argument, vectors.empty() ? std::nullopt : std::optional(vectors[0].dtype())).tensor));
    }
    return in.results(ops::meshgrid(vectors, in.call.choice("indexing", {"xy", "ij"}) == 0));
}

} // namespace

void addJoining(Catalog& catalog) {
    catalog
        .add("concat", "$values, axis", "concat", takes::anything, concatenate,
             "Joins tensors along an axis that they have.")
        .with(Operation::OperandList)
        .onRagged(raggedConcat);
    catalog
        .add("stack", "$values, axis=0", "stack", takes::anything, stackUp,
             "Joins tensors of one shape along a new axis.")
        .with(Operation::OperandList)
        .onRagged(raggedStack);
    catalog.add("unstack", "$value, num=None, axis=0", "unstack", takes::anything, unstackAlong,
                "A list of the slices along an axis.");
    catalog.add("split", "$value, num_or_size_splits, axis=0, num=None", "split", takes::anything, splitAlong,
                "Cuts an axis into equal parts, or into parts of the listed sizes.");
    catalog
        .add("tile", "$input, multiples", "Tile", takes::anything, tileAxes, "Repeats a whole tensor along each axis.")
        .onRagged(raggedTile);
    catalog.add("repeat", "$input, repeats, axis=None", "Repeat/Reshape", takes::anything, repeatCells,
                "Repeats each element, or each slice along an axis.");
    catalog.add("pad", "$tensor, paddings, mode='CONSTANT', $constant_values=None", "Pad", takes::anything, padEdges,
                "Adds cells before and after each axis.");
    catalog.add("meshgrid", "*args, indexing='xy'", "meshgrid/mul", 0, meshOfVectors,
                "The coordinates of every point of a grid, from its axes.");
}

} // namespace td::tf
