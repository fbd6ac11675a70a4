#include "engine/dialects/common/NestedData.h"
#include "engine/dialects/common/TensorValue.h"
#include "engine/dialects/tf/core/Inputs.h"
#include "engine/dialects/tf/special/Ragged.h"
#include "engine/dialects/tf/special/Sparse.h"
#include "engine/dialects/tf/tensors/Eager.h"
#include "engine/dialects/tf/tensors/TensorShape.h"

#include <algorithm>

namespace td::tf {
namespace {

Value tensorOrRagged(const Value& value) {
    return value.as<Ragged>() ? value : wrap(toDense(value));
}

Value splitInto(const Value& data, std::vector<std::int64_t> splits) {
    const Value values = tensorOrRagged(data);
    if (splits.empty() || splits.front() != 0 || !std::ranges::is_sorted(splits) ||
        splits.back() != outerSizeOf(values)) {
        throw invalidArgument(Text("the rows must follow one another and hold all {} values.", outerSizeOf(values)));
    }
    return makeRef<Ragged>(values, std::move(splits));
}

Tensor integerVector(const Value& value) {
    const Dense dense = toDense(value, DType::Int64);
    if (dense.tensor.rank() != 1 || (only(dense.type()) & takes::indices) == 0) {
        throw Error("ValueError", "the rows of a ragged tensor are described by a vector of integers.");
    }
    return dense.tensor;
}

Value splitByLengths(const Value& values, const Tensor& lengths) {
    return splitInto(values, ops::toIntegers(ops::pad(ops::cumsum(lengths, 0), {1}, {0})));
}

Value splitByRowNumbers(Call& c) {
    const Tensor numbers = integerVector(c[1]);
    if (!std::ranges::is_sorted(ops::toIntegers(numbers))) {
        throw invalidArgument("value_rowids must not fall.");
    }
    return splitByLengths(c[0], ops::bincount(numbers, {}, c.optionalInteger("nrows").value_or(0)));
}

// Drops what lies beyond each row's length, or the padding at its end.
Value fromPaddedTensor(Call& c) {
    const Dense whole = toDense(c[0]);
    checkedAxis(1, whole.tensor.rank(), "ValueError");
    const Tensor places = ops::arange(whole.tensor.size(1));
    Tensor kept = ops::ones(whole.tensor.shape().slice(0, 2), DType::Bool);
    if (c.has("lengths")) {
        kept = ops::less(places, ops::unsqueeze(integerVector(c["lengths"]), 1));
    } else if (c.has("padding")) {
        const Tensor differs = ops::notEqual(whole.tensor, toDenseOfType(c["padding"], whole.type()).tensor);
        const Tensor filled = ops::any(ops::flatten(ops::unsqueeze(differs, -1), 2), 2);
        kept = ops::greater(ops::flip(ops::cumsum(ops::flip(filled, {1}), 1), {1}), 0);
    }
    const ops::Index mask[] = {kept};
    return splitByLengths(wrap({ops::index(whole.tensor, mask), whole.isText}), ops::sum(kept, 1));
}

// The ragged axes give their longest rows, or unknownSize.
Shape outlineOf(const Value& value, bool measuresRows) {
    const auto* ragged = value.as<Ragged>();
    if (!ragged) {
        return eagerIn(value)->dense.tensor.shape();
    }
    Shape shape = outlineOf(ragged->values, measuresRows);
    shape[0] = measuresRows ? 0 : unknownSize;
    for (std::int64_t row = 0; measuresRows && row < ragged->rowCount(); ++row) {
        shape[0] = std::max(shape[0], ragged->splits[row + 1] - ragged->splits[row]);
    }
    shape.insert(0, ragged->rowCount());
    return shape;
}

Tensor paddedWith(const Value& value, const Tensor& filler) {
    const auto* ragged = value.as<Ragged>();
    if (!ragged) {
        return eagerIn(value)->dense.tensor;
    }
    const Tensor padded = ops::clone(ops::contiguous(ops::expand(filler, outlineOf(value, true))));
    const Tensor rows = ops::flatten(padded, 0, 1);
    const Tensor values = paddedWith(ragged->values, filler);
    Shape column = Shape::filled(values.rank(), 1);
    column[0] = values.size(0);
    const Tensor places = ops::multiplyAdd(ragged->placeOfEach(), ragged->rowOfEach(), padded.size(1));
    return ops::reshape(ops::scatter(rows, 0, ops::expand(ops::reshape(places, column), values.shape()), values),
                        padded.shape());
}

Value toPaddedTensor(Call& c) {
    const ElementType type = c.self<Ragged>().flat().type();
    const Tensor filler = c.has(1) ? toDenseOfType(c[1], type).tensor : ops::zeros({}, type.dtype);
    const Tensor padded = paddedWith(c[0], filler);
    Shape more = readPartialShape(c["shape"]).value_or(padded.shape());
    if (more.rank() != padded.rank()) {
        throw Error("ValueError", Text("shape must have {} sizes.", padded.rank()));
    }
    for (int axis = 0; axis < more.rank(); ++axis) {
        more[axis] = more[axis] == unknownSize ? 0 : more[axis] - padded.size(axis);
    }
    return wrap({c.has("shape")
                     ? ops::pad(padded, Shape::filled(more.rank(), 0), more, ops::PadMode::Constant, filler.item())
                     : padded,
                 type.isText});
}

Value toSparseTensor(Call& c) {
    const Ragged& ragged = c.self<Ragged>();
    const Value present = Catalog::find("ones_like")({c[0], typeObject(DType::Bool)});
    return makeSparse(ops::nonzero(paddedWith(present, ops::zeros({}, DType::Bool))),
                      {ops::flatten(ragged.flat().tensor), ragged.flat().isText}, outlineOf(c[0], true));
}

Value toNestedRows(const Value& value) {
    if (!value.as<Ragged>()) {
        return toLists(eagerIn(value)->dense);
    }
    Values rows = value.as<Ragged>()->rows();
    for (Value& row : rows) {
        row = toNestedRows(row);
    }
    return makeList(std::move(rows));
}

bool isRow(const Value& value) {
    const auto* array = value.as<dialects::TensorValue>();
    return dialects::isNesting(value) || (array && array->tensor().rank() > 0);
}

// Peels one level of lists at a time, noting where each row ends.
Value raggedConstant(Call& c) {
    if (!isRow(c[0])) {
        return Catalog::find("constant")({c[0], c["dtype"]});
    }
    Values level = script::collect(c[0]);
    std::vector<std::vector<std::int64_t>> partitions;
    const std::int64_t wanted = c.optionalInteger("ragged_rank").value_or(Shape::maxRank);
    while (std::ssize(partitions) < wanted && std::ranges::any_of(level, isRow)) {
        if (!std::ranges::all_of(level, isRow)) {
            throw Error("ValueError", "all the values of a ragged tensor must lie equally deep in its lists.");
        }
        Values deeper;
        partitions.push_back({0});
        for (const Value& row : level) {
            const Values items = script::collect(row);
            deeper.insert(deeper.end(), items.begin(), items.end());
            partitions.back().push_back(std::ssize(deeper));
        }
        level = std::move(deeper);
    }
    Value result = wrap(toDenseOfType(makeList(std::move(level)), readType(c["dtype"])));
    for (; !partitions.empty(); partitions.pop_back()) {
        result = makeRef<Ragged>(result, std::move(partitions.back()));
    }
    return result;
}

Value raggedRanges(Call& c) {
    const Value zero = 0;
    const std::vector<Tensor> parts =
        ops::broadcastTensors({ops::flatten(toDense(c.has(1) ? c[0] : zero).tensor),
                               ops::flatten(toDense(c[c.has(1) ? 1 : 0]).tensor), ops::flatten(toDense(c[2]).tensor)});
    Values rows;
    for (std::int64_t row = 0; row < parts[0].count(); ++row) {
        const auto part = [&](int which) { return wrap(ops::select(parts[which], 0, row)); };
        const bool isEmpty =
            (parts[1].atFlat(row).toDouble() - parts[0].atFlat(row).toDouble()) * parts[2].atFlat(row).toDouble() < 0;
        rows.push_back(Catalog::find("range")({part(0), part(isEmpty ? 0 : 1), part(2), c["dtype"]}));
    }
    return rows.empty() ? makeRef<Ragged>(wrap(parts[1]), std::vector<std::int64_t>{0}) : raggedOfRows(rows);
}

Value withFlatValues(const Value& value, const Value& flat) {
    const auto* ragged = value.as<Ragged>();
    return ragged ? splitInto(withFlatValues(ragged->values, flat), ragged->splits) : flat;
}

Value mapFlatValues(Call& c) {
    Value model;
    Values arguments(c.arguments().values.begin() + 1, c.arguments().values.end());
    for (Value& argument : arguments) {
        if (const auto* ragged = argument.as<Ragged>()) {
            model = std::exchange(argument, wrap(ragged->flat()));
        }
    }
    return withFlatValues(model, script::call(c[0], script::Arguments{arguments, c.arguments().keywords}));
}

Tensor rowSplitsOf(const Call& c) {
    const Ragged& ragged = c.self<Ragged>();
    return ops::fromIntegers(ragged.splits, {ragged.rowCount() + 1});
}

void addRaggedFactories(TypeBuilder& type) {
    type.function(
        "from_row_lengths", "values, row_lengths", [](Call& c) { return splitByLengths(c[0], integerVector(c[1])); },
        "Cuts the values into rows of these lengths.");
    type.function(
        "from_row_splits", "values, row_splits",
        [](Call& c) { return splitInto(c[0], ops::toIntegers(integerVector(c[1]))); },
        "Cuts the values into rows at these positions.");
    type.function("from_value_rowids", "values, value_rowids, nrows=None", splitByRowNumbers,
                  "Puts each value into the row with its number.");
    type.function("from_tensor", "tensor, lengths=None, padding=None, !ragged_rank=1", fromPaddedTensor,
                  "The rows of an ordinary tensor, cut to length or freed of padding.");
}

void addRaggedParts(TypeBuilder& type) {
    const auto shapeOf = [](Call& c) { return makeTensorShape(outlineOf(c.self<Ragged>(), false)); };
    type.property("shape", shapeOf, {}, "The size of each axis, with None for a ragged one.");
    type.method("get_shape", "self", shapeOf);
    type.property("dtype", [](Call& c) { return typeObject(c.self<Ragged>().flat().type()); });
    type.property("values", [](Call& c) { return c.self<Ragged>().values; }, {}, "All the rows, end to end.");
    type.property("flat_values", [](Call& c) { return wrap(c.self<Ragged>().flat()); });
    type.property("ragged_rank",
                  [](Call& c) -> Value { return c.self<Ragged>().rank() - c.self<Ragged>().flat().tensor.rank(); });
    type.property(
        "row_splits", [](Call& c) { return wrap(rowSplitsOf(c)); }, {},
        "Where each row starts, and the last one ends.");
    type.method(
        "row_lengths", "self, !axis=1", [](Call& c) { return wrap(ops::difference(rowSplitsOf(c))); },
        "The length of each row.");
    type.method(
        "value_rowids", "self", [](Call& c) { return wrap(c.self<Ragged>().rowOfEach()); }, "The row of each value.");
    type.method(
        "nrows", "self", [](Call& c) { return wrap(ops::full({}, c.self<Ragged>().rowCount(), DType::Int64)); },
        "The number of rows.");
    type.method(
        "bounding_shape", "self, axis=None",
        [](Call& c) {
            const Shape shape = outlineOf(c.self<Ragged>(), true);
            const Value sizes = wrap(ops::fromIntegers(shape, {shape.rank()}));
            return c.has(1) ? Catalog::find("gather")({sizes, c[1]}) : sizes;
        },
        "The shape of the smallest ordinary tensor that holds it.");
}

} // namespace

void defineRaggedType(TypeBuilder& type) {
    addRaggedFactories(type);
    addRaggedParts(type);
    type.method("to_tensor", "self, default_value=None, name=None, shape=None", toPaddedTensor,
                "An ordinary tensor, with the short rows padded.");
    type.method("to_sparse", "self", toSparseTensor, "The same values as a sparse tensor.");
    type.method("to_list", "self", [](Call& c) { return toNestedRows(c.self<Ragged>()); }, "The rows as Python lists.");
    type.method("numpy", "self", [](Call& c) { return c.self<Ragged>().toArray(); }, "The rows as NumPy arrays.");
    type.method(
        "with_flat_values", "self, new_values", [](Call& c) { return withFlatValues(c.self<Ragged>(), c[1]); },
        "The same rows with other values.");
    type.lacks("from_row_starts from_row_limits from_uniform_row_length from_nested_row_splits from_nested_row_lengths "
               "from_sparse row_starts row_limits nested_row_splits merge_dims with_values uniform_row_length");
}

void defineRaggedModule(ModuleBuilder& module) {
    module.function("constant", "pylist, dtype=None, ragged_rank=None, !inner_shape=None, name=None", raggedConstant,
                    "A tensor whose rows may differ in length.");
    module.function("range", "starts, limits=None, deltas=1, dtype=None", raggedRanges, "One range for each row.");
    module.function(
        "stack", "values, axis=0", [](Call& c) { return stackAsRagged(script::collect(c[0]), c.integer(1)); },
        "Joins tensors of different lengths along a new axis.");
    module.function("map_flat_values", "op, /, *args, **kwargs", mapFlatValues,
                    "Applies a function to the values, and keeps the rows.");
    module.lacks("boolean_mask cross cross_hashed row_splits_to_segment_ids segment_ids_to_row_splits");
}

} // namespace td::tf
