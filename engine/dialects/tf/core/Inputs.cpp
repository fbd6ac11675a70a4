#include "engine/dialects/tf/core/Inputs.h"

#include "engine/dialects/tf/Devices.h"
#include "engine/dialects/tf/graph/Node.h"
#include "engine/dialects/tf/tensors/Eager.h"

#include <algorithm>

namespace td::tf {
namespace {

// The most useful dtype of the set, for a hint.
const char* suggestedType(TypeSet types) {
    for (const DType dtype : {DType::Float32, DType::Int32, DType::Bool, DType::Complex64}) {
        if ((types & only(dtype)) != 0) {
            return nameOf(dtype);
        }
    }
    return nullptr;
}

} // namespace

Inputs::Inputs(const Operation& operation, Call& call) : operation(operation), call(call) {
    std::optional<ElementType> type;
    for (std::size_t operand = 0; operand < operation.operands.size() && !type; ++operand) {
        type = fixedTypeOf(call[operation.operands[operand]]);
        if (operation.has(Operation::FirstDecides)) {
            break;
        }
    }
    operands_.reserve(operation.operands.size());
    for (const int position : operation.operands) {
        const Values* list = operation.has(Operation::OperandList) ? sequenceItems(call[position]) : nullptr;
        if (list) {
            if (!type && !list->empty() && std::ranges::all_of(*list, &Value::isNumber)) {
                type = toDense(call[position]).type();
            }
            for (const Value& item : *list) {
                addOperand(item, type);
            }
        } else if (call.has(position) || call.given(position)) {
            addOperand(call[position], type);
        } else {
            operands_.emplace_back();
        }
    }
    if (type) {
        type_ = *type;
        requireAmong(type_, operation.types,
                     (only(type_) & operation.missingKernels) != 0 ? "NotFoundError" : operation.refusal);
    }
    place();
}

void Inputs::addOperand(const Value& value, std::optional<ElementType>& type) {
    Dense dense;
    if (const Eager* eager = eagerIn(value)) {
        dense = {eager->read(), eager->dense.isText};
    } else {
        try {
            dense = toDense(value, type);
        } catch (Error& error) {
            if (error.className == "TypeError" && operation.has(Operation::FirstDecides) && !value.as<Node>()) {
                error.className = operation.refusal;
            }
            throw;
        }
    }
    operands_.push_back(dense.tensor);
    if (type && dense.type() != *type) {
        // Of float64 data and float32 weights, the data gives way.
        const bool mixesFloats =
            std::minmax({type->dtype, dense.type().dtype}) == std::pair(DType::Float32, DType::Float64);
        const bool firstIsKept = !type->isText && (type->dtype > dense.type().dtype) != mixesFloats;
        throw failure(Text("{} needs operands of one dtype, but got {} and {}.", call.functionName(), type->name(),
                           dense.type().name()),
                      operation.refusal)
            .withHint(Text("TensorFlow never converts tensors by itself. Cast the one that is {}: tf.cast(x, tf.{})",
                           firstIsKept ? dense.type().name() : type->name(),
                           firstIsKept ? type->name() : dense.type().name()));
    }
    type = dense.type();
}

// TensorFlow copies operands to wherever an operation runs: the device of the scope, or else a GPU that holds one.
void Inputs::place() {
    const std::optional<Device> chosen = chosenDevice();
    device_ = chosen.value_or(Device());
    for (const Tensor& operand : operands_) {
        if (!chosen && operand && !operand.device().isCpu()) {
            device_ = operand.device();
        }
    }
    if (type_.isText) {
        device_ = Device::cpu();
    }
    for (Tensor& operand : operands_) {
        if (operand && operand.device() != device_) {
            operand = ops::toDevice(operand, device_);
        }
    }
}

void Inputs::requireAmong(ElementType type, TypeSet types, const char* refusal) const {
    if ((only(type) & types) == 0) {
        Error error = failure(Text("{} does not take {} values.", call.functionName(), type.name()), refusal);
        if (const char* suggestion = suggestedType(types); suggestion && !type.isText) {
            error.hint = Text("Use tf.{0}, as in tf.cast(x, tf.{0}).", suggestion);
        }
        throw error;
    }
}

Value Inputs::result(Tensor tensor) const {
    // An operation with nothing to do returns its operand, and that of a Variable changes at the next assign.
    if (std::ranges::any_of(operands_, [&](const Tensor& operand) { return operand.sameAs(tensor); })) {
        tensor = ops::view(tensor, tensor.shape());
    }
    return wrap({std::move(tensor), type_.isText});
}

Value Inputs::results(const std::vector<Tensor>& tensors) const {
    Values items;
    for (const Tensor& tensor : tensors) {
        items.push_back(result(tensor));
    }
    return makeList(std::move(items));
}

Tensor Inputs::tensor(Call::Key key, TypeSet types) const {
    Dense dense = toDense(call[key]);
    if (dense.tensor.count() == 0 && (types & takes::floats) == 0 && sequenceItems(call[key])) {
        dense = toDense(call[key], types == takes::bools ? DType::Bool : DType::Int32); // [] has no dtype of its own
    }
    requireAmong(dense.type(), types, "InvalidArgumentError");
    return ops::toDevice(dense.tensor, device_);
}

Tensor Inputs::tensorOf(Call::Key key, DType dtype) const {
    return ops::toDevice(toDenseOfType(call[key], dtype).tensor, device_);
}

Shape Inputs::shape(Call::Key key) const {
    const Shape sizes = integers(key);
    if (std::ranges::any_of(sizes, [](std::int64_t size) { return size < 0; })) {
        throw failure(Text("a size cannot be negative, but the shape is ({}).", describe(sizes)));
    }
    return sizes;
}

int Inputs::axis(Call::Key key, int rank) const {
    const Shape given = integers(key);
    if (given.rank() != 1) {
        throw failure(Text("{} takes one axis, not {}.", call.functionName(), given.rank()));
    }
    return checkedAxis(given[0], rank);
}

Dims Inputs::axes(Call::Key key, int rank) const {
    Dims dims;
    if (!call.has(key)) {
        for (int axis = 0; axis < rank; ++axis) {
            dims.append(axis);
        }
        return dims;
    }
    for (const std::int64_t given : integers(key)) {
        const int axis = checkedAxis(given, rank);
        if (std::ranges::count(dims, axis) > 0) {
            throw failure(Text("axis {} is named twice.", axis));
        }
        dims.append(axis);
    }
    return dims;
}

ElementType Inputs::type(Call::Key key, ElementType otherwise, TypeSet types, const char* refusal) const {
    const ElementType type = readType(call[key]).value_or(otherwise);
    requireAmong(type, types, refusal);
    return type;
}

Error Inputs::failure(Text message, const char* className) const {
    return Error(className, std::move(message))
        .withOperation(call.functionName())
        .withOperands(type_.isText ? std::vector<Operand>() : operandsOf(all()));
}

int checkedAxis(std::int64_t axis, int rank, const char* className) {
    if (rank == 0) {
        throw Error(className, Text("there is no axis {}: a scalar has no axes.", axis));
    }
    if (axis < -rank || axis >= rank) {
        throw Error(className, Text("there is no axis {}: the axes here are 0 to {}, or {} to -1 from the end.", axis,
                                    rank - 1, -rank));
    }
    return static_cast<int>(axis < 0 ? axis + rank : axis);
}

Value applyPointwise(Inputs& in) {
    // The only holders of a temporary's tensor are its object, twice, and `in`.
    constexpr std::uint32_t holdersOfTemporary = 3;
    const Eager* first = eagerIn(in.call[0]);
    const bool isTemporary = first && !first->variable && in.call[0].object()->referenceCount() == 1 &&
                             in[0].body()->referenceCount() == holdersOfTemporary;
    return in.result(
        in.operation.pointwise->apply(in.all(), {.spareOperands = isTemporary ? 1U : 0U, .mayBeFused = true}));
}

} // namespace td::tf
