#include "engine/dialects/tf/core/Inputs.h"
#include "engine/dialects/tf/special/Ragged.h"
#include "engine/dialects/tf/tensors/Eager.h"
#include "engine/dialects/tf/tensors/TensorShape.h"
#include "engine/ops/pointwise/Operators.h"

#include <algorithm>

namespace td::tf {
namespace {

Value placed(const Inputs& in, const Dense& dense) {
    return wrap({dense.isText ? dense.tensor : ops::toDevice(dense.tensor, in.device()), dense.isText});
}

Value constantOf(Inputs& in) {
    const Value& value = in.call[0];
    const std::optional<ElementType> wanted = readType(in.call["dtype"]);
    if (!eagerIn(value) && fixedTypeOf(value)) {
        throw in.failure("tf.constant takes plain data, but this list holds tensors.", "ValueError")
            .withHint("Use tf.stack or tf.convert_to_tensor.");
    }
    Dense dense = toDense(value, wanted);
    if (wanted && dense.type() != *wanted) {
        throw in.failure(Text("this tensor is {}, not {}.", dense.type().name(), wanted->name()), "TypeError")
            .withHint(Text("Convert it with tf.cast(x, tf.{}).", wanted->name()));
    }
    if (in.call.has("shape")) {
        const Shape shape = *readPartialShape(in.call["shape"]);
        if (!isFullyKnown(shape) || (dense.tensor.count() != 1 && dense.tensor.count() != shape.count())) {
            throw in
                .failure(Text("{} values do not fill the shape {}.", dense.tensor.count(), shapeText(shape)),
                         "TypeError")
                .withHint("Give one value for each cell, or a single value for all.");
        }
        dense.tensor = dense.tensor.count() == 1 ? ops::contiguous(ops::expand(ops::reshape(dense.tensor, {}), shape))
                                                 : ops::reshape(dense.tensor, shape);
    }
    return placed(in, dense);
}

Value convertToTensor(Inputs& in) {
    const Value& value = in.call[0];
    const std::optional<ElementType> wanted = readType(in.call["dtype"]);
    if (const Eager* eager = eagerIn(value); eager && !eager->variable && (!wanted || wanted == eager->dense.type())) {
        return value;
    }
    if (const std::optional<ElementType> hint = readType(in.call["dtype_hint"]); hint && !wanted) {
        const ElementType own = toDense(value).type();
        const bool fits = !own.isText && !hint->isText && kindOf(own.dtype) <= kindOf(hint->dtype);
        return placed(in, toDense(value, fits ? hint : own));
    }
    return placed(in, toDenseOfType(value, wanted));
}

Value castTo(Inputs& in) {
    if (!in.call.has("dtype")) {
        throw in.call.wrongType("dtype", "a dtype");
    }
    const ElementType type = in.type("dtype", {});
    if (type.isText != in.isText()) {
        throw in.failure("tf.cast does not convert between strings and numbers.", "UnimplementedError")
            .withHint("Use tf.strings.to_number or tf.strings.as_string.");
    }
    const bool dropsImaginary = isComplex(in[0].dtype()) && !isComplex(type.dtype);
    return in.result(ops::cast(dropsImaginary ? ops::real(in[0]) : in[0], type.dtype));
}

Value filledWith(const Inputs& in, const Shape& shape, ElementType type, int value) {
    return wrap({ops::full(shape, value, type.dtype, type.isText ? Device() : in.device()), type.isText});
}

ElementType operandType(const Inputs& in) {
    return in.isText() ? ElementType::text() : in[0].dtype();
}

Value fillWith(Inputs& in) {
    if (in[0].rank() != 0) {
        throw in.failure("tf.fill repeats a single value, not a list.")
            .withHint("To repeat a list, use tf.tile or tf.broadcast_to.");
    }
    return in.result(ops::contiguous(ops::expand(in[0], in.shape("dims"))));
}

Value eyeOf(Inputs& in) {
    const std::int64_t rows = in.call.integer(0);
    const std::int64_t columns = in.call.optionalInteger(1).value_or(rows);
    const DType dtype = in.type("dtype", DType::Float32, takes::numbers | takes::bools, "TypeError").dtype;
    Shape shape = in.call.has("batch_shape") ? in.shape("batch_shape") : Shape();
    shape.append({rows, columns});
    return wrap(ops::contiguous(ops::expand(ops::eye(rows, columns, dtype, in.device()), shape)));
}

Value rangeOf(Inputs& in) {
    constexpr TypeSet types = takes::indices | takes::floats;
    const bool hasLimit = in.call.has(1);
    const std::optional<ElementType> wanted = readType(in.call["dtype"]);
    std::vector<Tensor> parts;
    DType widest = DType::Int32;
    for (const Value& part : {hasLimit ? in.call[0] : Value(0), in.call[hasLimit ? 1 : 0], in.call[2]}) {
        const Dense dense = toDense(part, wanted);
        if (dense.tensor.rank() != 0 || (only(dense.type()) & takes::reals) == 0) {
            throw in.failure("the start, limit and delta of a range must be single numbers.");
        }
        parts.push_back(dense.tensor);
        widest = std::max(widest, dense.tensor.dtype());
    }
    const DType dtype = in.type("dtype", widest, types).dtype;
    for (Tensor& part : parts) {
        part = ops::cast(part, dtype);
    }
    const Scalar start = parts[0].item(), limit = parts[1].item(), delta = parts[2].item();
    if (delta.toDouble() == 0 || (limit.toDouble() - start.toDouble()) * delta.toDouble() < 0) {
        throw in
            .failure(
                Text("steps of {} never lead from {} to {}.", delta.toDouble(), start.toDouble(), limit.toDouble()))
            .withHint("To count down, give a negative delta, as in tf.range(5, 0, -1).");
    }
    if (isInteger(dtype)) {
        return wrap(ops::arange(start, limit, delta, dtype, in.device()));
    }
    const Scalar count = ops::ceil(ops::abs((parts[1] - parts[0]) / parts[2])).item();
    const Tensor steps = ops::cast(ops::arange(0, count, 1, DType::Float64), dtype);
    return wrap(ops::toDevice(parts[0] + steps * parts[2], in.device()));
}

Value linspaceOf(Inputs& in) {
    const std::int64_t count = in.call.integer("num");
    if (count < 0) {
        throw in.failure(Text("num cannot be {}.", count));
    }
    const DType dtype = isInteger(in[0].dtype()) ? DType::Float64 : in[0].dtype();
    const std::vector<Tensor> ends = ops::broadcastTensors({in[0], in.tensorOf("stop", in[0].dtype())});
    const Tensor start = ops::unsqueeze(ops::cast(ends[0], dtype), -1);
    const Tensor stop = ops::unsqueeze(ops::cast(ends[1], dtype), -1);
    const std::int64_t steps = std::max<std::int64_t>(count - 1, 1);
    const Tensor inner = start + (stop - start) / steps * ops::arange(1, steps, 1, dtype, in.device());
    const Tensor points = ops::narrow(ops::cat({start, inner, stop}, -1), -1, 0, count);
    return wrap(ops::moveDims(points, {-1}, {in.axis("axis", points.rank())}));
}

Value oneHotOf(Inputs& in) {
    std::optional<ElementType> type = readType(in.call["dtype"]);
    for (const char* key : {"on_value", "off_value"}) {
        if (in.call.has(key)) {
            const ElementType own = toDense(in.call[key], readType(in.call["dtype"])).type();
            if (type && own != *type) {
                throw in.failure("on_value, off_value and dtype must agree in dtype.", "TypeError");
            }
            type = own;
        }
    }
    const ElementType chosen = type.value_or(DType::Float32);
    const auto cell = [&](const char* key, int otherwise) {
        return in.call.has(key) ? ops::toDevice(toDense(in.call[key], chosen).tensor, in.device())
                                : ops::full({}, chosen.isText ? 0 : otherwise, chosen.dtype, in.device());
    };
    const Tensor hot = ops::equal(ops::unsqueeze(in[0], -1), ops::arange(in.call.integer("depth"), in.device()));
    const Tensor cells = ops::where(hot, cell("on_value", 1), cell("off_value", 0));
    const int axis = in.call.has("axis") ? in.axis("axis", cells.rank()) : -1;
    return wrap({ops::moveDims(cells, {-1}, {axis}), chosen.isText});
}

void addFillers(Catalog& catalog) {
    constexpr TypeSet canBeOne = takes::numbers | takes::bools;
    catalog.add(
        "zeros", "shape, dtype=tf.float32", "zeros", 0,
        [](Inputs& in) { return filledWith(in, in.shape(0), in.type(1, DType::Float32), 0); }, "A tensor of zeros.");
    catalog.add(
        "ones", "shape, dtype=tf.float32", "ones", 0,
        [](Inputs& in) { return filledWith(in, in.shape(0), in.type(1, DType::Float32, canBeOne, "TypeError"), 1); },
        "A tensor of ones.");
    catalog
        .add(
            "zeros_like", "$input, dtype=None", "zeros_like", takes::anything,
            [](Inputs& in) { return filledWith(in, in[0].shape(), in.type(1, operandType(in)), 0); },
            "Zeros in the shape of another tensor.")
        .with(Operation::NoGradient)
        .onRagged(raggedCellByCell);
    catalog
        .add(
            "ones_like", "$input, dtype=None", "ones_like", takes::anything,
            [](Inputs& in) { return filledWith(in, in[0].shape(), in.type(1, operandType(in), canBeOne), 1); },
            "Ones in the shape of another tensor.")
        .with(Operation::NoGradient)
        .onRagged(raggedCellByCell);
    catalog.add("fill", "dims, $value", "Fill", takes::anything, fillWith, "A tensor with one value in every cell.");
    catalog.add("eye linalg.eye", "num_rows, num_columns=None, batch_shape=None, dtype=tf.float32", "eye/diag", 0,
                eyeOf, "Ones on the diagonal and zeros elsewhere.");
}

} // namespace

void addCreation(Catalog& catalog) {
    catalog.add("constant", "value, dtype=None, shape=None", "Const", 0, constantOf,
                "A tensor of the given values, which cannot change.");
    catalog.add("convert_to_tensor", "value, dtype=None, dtype_hint=None", "Const", 0, convertToTensor,
                "A tensor from a number, list, array or Variable.");
    catalog.add("cast dtypes.cast", "$x, dtype", "Cast", takes::anything, castTo, "The same values in another dtype.")
        .onRagged(raggedCellByCell);
    addFillers(catalog);
    catalog
        .add("range", "start, limit=None, delta=1, dtype=None", "range", 0, rangeOf,
             "Numbers from start up to, but not including, limit.")
        .with(Operation::NoGradient);
    catalog.add("linspace", "$start, stop, num, name=None, axis=0", "linspace/Slice", takes::numbers, linspaceOf,
                "Evenly spaced numbers from start to stop, both included.");
    catalog
        .add("one_hot", "$indices, depth, on_value=None, off_value=None, axis=None, dtype=None", "one_hot",
             takes::integers & ~only(DType::Int16), oneHotOf, "A row for each label, with a one at its position.")
        .onRagged(raggedCellByCell);
}

} // namespace td::tf
