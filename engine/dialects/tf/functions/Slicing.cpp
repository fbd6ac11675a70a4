#include "engine/dialects/tf/functions/Slicing.h"

#include "engine/dialects/common/TensorValue.h"
#include "engine/dialects/tf/core/Inputs.h"

namespace td::tf {
namespace {

std::int64_t positionFrom(const Value& item) {
    if (item.isInt()) {
        return item.asInt();
    }
    const auto* array = item.as<dialects::TensorValue>();
    if (array && array->tensor().rank() == 0 && isInteger(array->tensor().dtype())) {
        return array->tensor().item().toInteger();
    }
    throw Error("TypeError", "an index must be an integer, a slice, ..., tf.newaxis or a scalar integer tensor.")
        .withHint("To pick several positions, use tf.gather(x, positions).");
}

std::optional<std::int64_t> boundFrom(const Value& bound) {
    return bound.isNone() ? std::nullopt : std::optional(positionFrom(bound));
}

ops::Index sliceItem(const Value& item) {
    if (const auto* slice = item.as<script::Slice>()) {
        const std::int64_t step = boundFrom(slice->step).value_or(1);
        if (step == 0) {
            throw invalidArgument("the step of a slice cannot be 0.");
        }
        return ops::Slice{boundFrom(slice->start), boundFrom(slice->stop), step};
    }
    if (item.isNone()) {
        return ops::NewAxis();
    }
    if (item.isBool()) {
        throw invalidArgument("a list of bools cannot index a tensor.").withHint("Use tf.boolean_mask(x, mask).");
    }
    return script::isEllipsis(item) ? ops::Index(ops::Ellipsis()) : positionFrom(item);
}

Tensor maskedAlong(const Inputs& in, const Tensor& mask, int axis) {
    const int end = axis + mask.rank();
    if (mask.rank() == 0 || end > in[0].rank() || !(in[0].shape().slice(axis, end) == mask.shape())) {
        throw in.failure(Text("a mask of shape ({}) does not fit the axes of ({}).", describe(mask.shape()),
                              describe(in[0].shape())),
                         "ValueError");
    }
    return ops::indexSelect(ops::flatten(in[0], axis, end - 1), axis, ops::flatten(ops::nonzero(ops::flatten(mask))));
}

Value booleanMask(Inputs& in) {
    const int axis = in.call.has("axis") ? checkedAxis(in.call.integer("axis"), in[0].rank(), "ValueError") : 0;
    return in.result(maskedAlong(in, in.tensor("mask", takes::bools | takes::reals), axis));
}

Value indexWithKey(Inputs& in) {
    const Value& key = in.call[1];
    const auto* array = key.as<dialects::TensorValue>();
    if (key.isBool() || (array && array->tensor().dtype() == DType::Bool)) {
        return in.result(maskedAlong(in, in.tensor(1, takes::bools), 0));
    }
    try {
        return in.result(ops::index(in[0], readSliceKey(key), ops::IndexRules::NumPy));
    } catch (Error& error) {
        if (key.as<script::List>() && error.className == "IndexError") {
            error.className = "InvalidArgumentError";
            error.hint =
                Text("TensorFlow reads x[[0, 2]] as x[0, 2]. To pick several positions, use tf.gather(x, [0, 2]).");
        }
        throw;
    }
}

Value sliceBySize(Inputs& in) {
    const Shape begin = in.integers("begin");
    const Shape sizes = in.integers("size");
    if (begin.rank() != in[0].rank() || sizes.rank() != in[0].rank()) {
        throw in.failure(Text("begin and size need one number for each of the {} axes.", in[0].rank()));
    }
    Tensor part = in[0];
    for (int axis = 0; axis < begin.rank(); ++axis) {
        if (begin[axis] < 0) {
            throw in.failure("tf.slice cannot begin at a negative position.");
        }
        part = ops::narrow(part, axis, begin[axis], sizes[axis] == -1 ? part.size(axis) - begin[axis] : sizes[axis]);
    }
    return in.result(part);
}

Value sliceByStrides(Inputs& in) {
    const Shape begin = in.integers("begin");
    const Shape end = in.integers("end");
    const Shape steps = in.call.has("strides") ? in.integers("strides") : Shape::filled(begin.rank(), 1);
    if (end.rank() != begin.rank() || steps.rank() != begin.rank()) {
        throw in.failure("begin, end and strides must be equally long.");
    }
    Values key;
    for (int axis = 0; axis < begin.rank(); ++axis) {
        key.push_back(makeRef<script::Slice>(begin[axis], end[axis], steps[axis]));
    }
    return in.result(ops::index(in[0], readSliceKey(makeTuple(std::move(key)))));
}

} // namespace

std::vector<ops::Index> readSliceKey(const Value& key) {
    const Values* items = sequenceItems(key);
    if (!items) {
        return {sliceItem(key)};
    }
    std::vector<ops::Index> indices;
    for (const Value& item : *items) {
        indices.push_back(sliceItem(item));
    }
    return indices;
}

void addSlicing(Catalog& catalog) {
    catalog.add("internal.strided_slice", "$tensor, key", "strided_slice", takes::anything, indexWithKey);
    catalog.add("slice", "$input_, begin, size", "Slice", takes::anything, sliceBySize,
                "The block that starts at begin and has the given size.");
    catalog.add("strided_slice",
                "$input_, begin, end, strides=None, !begin_mask=0, !end_mask=0, !ellipsis_mask=0, "
                "!new_axis_mask=0, !shrink_axis_mask=0",
                "StridedSlice", takes::anything, sliceByStrides, "The cells from begin up to end, in steps.");
    catalog
        .add("boolean_mask", "$tensor, mask, axis=None", "boolean_mask/GatherV2", takes::anything, booleanMask,
             "The slices where a mask is true.")
        .with(Operation::SizeFromValues);
}

} // namespace td::tf
