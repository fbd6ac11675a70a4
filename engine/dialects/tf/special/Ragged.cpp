#include "engine/dialects/tf/special/Ragged.h"

#include "engine/dialects/numpy/Printing.h"
#include "engine/dialects/tf/core/Inputs.h"
#include "engine/dialects/tf/tensors/ObjectArray.h"
#include "engine/dialects/tf/tensors/Operators.h"
#include "engine/dialects/tf/tensors/Printing.h"
#include "engine/dialects/tf/tracing/Tracing.h"
#include "engine/ops/pointwise/Operators.h"

#include <algorithm>

namespace td::tf {
namespace {

Tensor splitsTensor(const Ragged& ragged) {
    return ops::fromIntegers(ragged.splits, {ragged.rowCount() + 1});
}

// Ragged tensors stay on the CPU, beside their splits.
Value valuesOnHost(Value values) {
    refuseWhileTracing(Text("A ragged tensor"));
    const Eager* eager = eagerIn(values);
    return eager && !eager->dense.tensor.device().isCpu() ? wrap(ops::toDevice(eager->dense.tensor, Device::cpu()))
                                                          : values;
}

Value rowsBetween(const Value& values, std::int64_t first, std::int64_t last) {
    if (const Eager* eager = eagerIn(values)) {
        return wrap({ops::narrow(eager->dense.tensor, 0, first, last - first), eager->dense.isText});
    }
    const Ragged& ragged = *values.as<Ragged>();
    std::vector<std::int64_t> splits(ragged.splits.begin() + first, ragged.splits.begin() + last + 1);
    for (std::int64_t& split : splits) {
        split -= ragged.splits[first];
    }
    return makeRef<Ragged>(rowsBetween(ragged.values, ragged.splits[first], ragged.splits[last]), std::move(splits));
}

// The length of every row, if they agree.
std::optional<std::int64_t> commonRowLength(const Ragged& ragged) {
    const std::int64_t width = ragged.rowCount() > 0 ? ragged.splits[1] : 0;
    const auto differs = [width](std::int64_t first, std::int64_t last) { return last - first != width; };
    return std::ranges::adjacent_find(ragged.splits, differs) == ragged.splits.end() ? std::optional(width)
                                                                                     : std::nullopt;
}

// The same values as an ordinary tensor, if at each depth all rows are equally long.
std::optional<Dense> asRectangle(const Value& value) {
    const auto* ragged = value.as<Ragged>();
    if (!ragged) {
        return eagerIn(value)->dense;
    }
    const std::optional<std::int64_t> width = commonRowLength(*ragged);
    std::optional<Dense> dense = asRectangle(ragged->values);
    if (!dense || !width) {
        return std::nullopt;
    }
    dense->tensor = ops::unflatten(dense->tensor, 0, {ragged->rowCount(), *width});
    return dense;
}

// TensorFlow prints the array that .numpy() gives, with commas and without padding. Equal rows become an axis of it,
// and unequal ones its elements.
struct PrintedArray {
    std::string text(std::int64_t firstRow, std::int64_t rowCount) const {
        Shape part = shape;
        part[0] = rowCount;
        if (part.count() == 0) {
            return script::repr(toLists(ops::zeros(part, DType::Bool)));
        }
        const numpy::ArrayLayout layout(std::as_const(part), numpy::printOptions());
        numpy::ArrayLayout::Words words;
        for (const std::int64_t position : layout.shownPositions()) {
            words.push_back(wordAt(firstRow * (part.count() / rowCount) + position));
        }
        return layout.str(words, ",");
    }

    Shape shape;
    std::function<std::string(std::int64_t position)> wordAt;
};

PrintedArray printedArrayOf(const Value& value) {
    const auto* ragged = value.as<Ragged>();
    if (!ragged) {
        const Dense& dense = eagerIn(value)->dense;
        return {dense.tensor.shape(), [dense](std::int64_t position) { return elementWord(dense, position); }};
    }
    PrintedArray inner = printedArrayOf(ragged->values);
    if (const std::optional<std::int64_t> width = commonRowLength(*ragged)) {
        inner.shape[0] = *width;
        inner.shape.insert(0, ragged->rowCount());
        return inner;
    }
    return {{ragged->rowCount()}, [inner, ragged](std::int64_t row) {
                return inner.text(ragged->splits[row], ragged->splits[row + 1] - ragged->splits[row]);
            }};
}

} // namespace

const Type Ragged::scriptType{"tensorflow.python.ops.ragged.ragged_tensor.RaggedTensor", defineRaggedType};

Ragged::Ragged(Value values, std::vector<std::int64_t> splits)
    : Object(scriptType), values(valuesOnHost(std::move(values))), splits(std::move(splits)) {
    if (rank() > Shape::maxRank) {
        throw Error("ValueError", Text("a tensor can have at most {} axes.", Shape::maxRank));
    }
}

Value Ragged::row(std::int64_t index) const {
    return rowsBetween(values, splits[index], splits[index + 1]);
}

Values Ragged::rows() const {
    Values all;
    for (std::int64_t index = 0; index < rowCount(); ++index) {
        throwIfStopped();
        all.push_back(row(index));
    }
    return all;
}

Value Ragged::withRows(const Values& rows) const {
    return rows.empty() ? rowsBetween(this, 0, 0) : raggedOfRows(rows);
}

Tensor Ragged::rowOfEach() const {
    return ops::repeatInterleave(ops::arange(rowCount()), ops::difference(splitsTensor(*this)), 0);
}

Tensor Ragged::placeOfEach() const {
    return ops::arange(splits.back()) - ops::indexSelect(splitsTensor(*this), 0, rowOfEach());
}

const Dense& Ragged::flat() const {
    const auto* inner = values.as<Ragged>();
    return inner ? inner->flat() : eagerIn(values)->dense;
}

int Ragged::rank() const {
    const auto* inner = values.as<Ragged>();
    return 1 + (inner ? inner->rank() : flat().tensor.rank());
}

Value Ragged::toArray() const {
    if (const std::optional<Dense> dense = asRectangle(this)) {
        return toNumPy(*dense);
    }
    Values arrays = rows();
    for (Value& array : arrays) {
        array = script::callMethod(array, "numpy");
    }
    return makeRef<ObjectArray>(Shape{rowCount()}, std::move(arrays));
}

Value Ragged::getItem(const Value& key) {
    const Values keys = sequenceItems(key) ? *sequenceItems(key) : Values{key};
    if (keys.empty()) {
        return this;
    }
    if (keys.front().isNone() || script::isEllipsis(keys.front())) {
        throw notSupported(Text("Indexing a ragged tensor with ... or tf.newaxis"));
    }
    const Value rest = makeTuple(Values(keys.begin() + 1, keys.end()));
    const auto* slice = keys.front().as<script::Slice>();
    if (!slice) {
        return script::getItem(row(script::positionIn(rowCount(), keys.front(), "row")), rest);
    }
    if (keys.size() > 1 && keys[1].isInt()) {
        throw Error("ValueError", "a ragged axis cannot be indexed in all rows at once: some may be too short.")
            .withHint("Slice it instead, as in x[:, :1].");
    }
    const script::Progression chosen = slice->positions(rowCount());
    Values parts;
    for (std::int64_t position = 0; position < chosen.count; ++position) {
        parts.push_back(script::getItem(row(chosen[position]), rest));
    }
    return withRows(parts);
}

Ref<script::Iterator> Ragged::iterate() {
    return script::makeIterator(rows());
}

bool Ragged::truth() {
    throw Error("TypeError", "a ragged tensor is neither true nor false.")
        .withHint("Use tf.reduce_any or tf.reduce_all.");
}

std::string Ragged::repr() {
    return "<tf.RaggedTensor " + printedArrayOf(this).text(0, rowCount()) + ">";
}

Value Ragged::binary(script::BinaryOperator operation, const Value& other, bool reflected) {
    return applyOperator(operation, this, flat().type(), other, reflected);
}

Value Ragged::unary(script::UnaryOperator operation) {
    return applyOperator(operation, this);
}

std::int64_t outerSizeOf(const Value& value) {
    if (const auto* ragged = value.as<Ragged>()) {
        return ragged->rowCount();
    }
    const Tensor tensor = toDense(value).tensor;
    return tensor.size(checkedAxis(0, tensor.rank(), "ValueError"));
}

Value raggedOfRows(const Values& rows) {
    std::vector<std::int64_t> splits{0};
    for (const Value& row : rows) {
        splits.push_back(splits.back() + outerSizeOf(row));
    }
    return makeRef<Ragged>(Catalog::find("concat")({makeList(rows), 0}), std::move(splits));
}

} // namespace td::tf
