#include "engine/dialects/torch/core/Arguments.h"

#include "engine/dialects/common/Arguments.h"
#include "engine/dialects/common/NestedData.h"
#include "engine/dialects/numpy/Array.h"
#include "engine/dialects/torch/core/Session.h"
#include "engine/ops/mistakes/Hints.h"
#include "engine/tensor/Promotion.h"

#include <cmath>

namespace td::torch {
namespace {

Error notATensor(const Call& call, Call::Key key, const Text& expected) {
    const Value& value = call[key];
    dialects::refuseMixing(value, dialects::Framework::Torch);
    Error error = call.wrongType(key, expected);
    if (value.as<numpy::Array>()) {
        error.hint = "Make a tensor of the array first, with torch.from_numpy(...).";
    } else if (const Values* items = script::sequenceItems(value);
               items && !items->empty() && tensorIn(items->front())) {
        error.hint = "It holds several tensors. Unpack a batch, as in `for x, y in loader`, or join like tensors with "
                     "torch.stack.";
    } else if (dialects::isNesting(value) || value.isNumber()) {
        error.hint = "Make it a tensor first, with torch.tensor(...).";
    }
    return error;
}

std::vector<Tensor> tensorsAmong(const Call& call, script::ValueSpan items) {
    std::vector<Tensor> tensors;
    for (const Value& item : items) {
        if (!tensorIn(item)) {
            dialects::refuseMixing(item, dialects::Framework::Torch);
            throw Error("TypeError", Text("{}() needs tensors, but item {} is a {}.", call.functionName(),
                                          tensors.size(), script::typeName(item)));
        }
        tensors.push_back(*tensorIn(item));
    }
    return tensors;
}

} // namespace

const Tensor& tensorArgument(const Call& call, Call::Key key) {
    if (const Tensor* tensor = tensorIn(call[key])) {
        return *tensor;
    }
    throw notATensor(call, key, "a Tensor");
}

Tensor optionalTensor(const Call& call, Call::Key key) {
    return call.has(key) ? tensorArgument(call, key) : Tensor();
}

std::vector<Tensor> tensorListArgument(const Call& call, Call::Key key) {
    const Values* items = script::sequenceItems(call[key]);
    if (!items) {
        throw call.wrongType(key, "a list or tuple of tensors")
            .withHint(Text("Put the tensors in square brackets: {}([a, b])", call.functionName()));
    }
    return tensorsAmong(call, *items);
}

std::vector<Tensor> restTensors(const Call& call) {
    const Values* items = call.rest().size() == 1 ? script::sequenceItems(call.rest()[0]) : nullptr;
    return tensorsAmong(call, items ? script::ValueSpan(*items) : call.rest());
}

Tensor termIn(const Value& value) {
    if (const Tensor* tensor = tensorIn(value)) {
        return *tensor;
    }
    if (const std::optional<Scalar> number = dialects::plainNumber(value)) {
        return ops::number(*number);
    }
    const numpy::Array* array = numpy::arrayOrScalarIn(value);
    return array && array->isScalar() ? ops::number(array->tensor().item()) : Tensor();
}

Tensor termArgument(const Call& call, Call::Key key) {
    if (Tensor term = termIn(call[key])) {
        return term;
    }
    throw notATensor(call, key, "a Tensor or a number");
}

Scalar numberArgument(const Call& call, Call::Key key) {
    const Tensor term = termIn(call[key]);
    if (!term || term.rank() > 0) {
        throw call.wrongType(key, "a number");
    }
    return term.item();
}

Shape shapeArgument(const Call& call, Call::Key key) {
    if (!script::sequenceItems(call[key])) {
        throw call.wrongType(key, "a tuple of integers")
            .withHint("Write it in brackets; a tuple of one needs a comma: (5,)");
    }
    return dialects::readShape(call[key]);
}

Shape spreadShapeArgument(const Call& call, Call::Key key) {
    if (call.rest().empty()) {
        return shapeArgument(call, key);
    }
    if (call.given(key)) {
        throw Error("TypeError", Text("{}() was given its sizes twice, by position and by name.", call.functionName()));
    }
    return dialects::readShape(call.rest());
}

ops::Axes axesArgument(const Call& call, Call::Key key) {
    if (!call.has(key)) {
        return {};
    }
    if (call[key].isBool()) {
        throw call.wrongType(key, "an integer or a tuple of integers");
    }
    const Dims dims = dialects::readShape(call[key]);
    return dims.empty() ? ops::Axes() : ops::Axes(dims);
}

ops::Generator& generatorIn(const Value& value) {
    if (value.isNone()) {
        return defaultGenerator();
    }
    if (const auto* object = value.as<GeneratorObject>()) {
        return *object->generator;
    }
    throw Error("TypeError", Text("generator must be a torch.Generator, not {}.", script::typeName(value)));
}

void requireFit(const Scalar& number, DType dtype) {
    // PyTorch lets a small negative integer wrap round into uint8.
    const bool wraps = dtype == DType::UInt8 && number.kind() == DTypeKind::Integer && number.toInteger() < 0 &&
                       number.toInteger() >= -255;
    if (!number.fits(dtype) && !wraps) {
        throw Error("RuntimeError",
                    Text("{} does not fit in {}.", script::repr(dialects::toPython(number)), nameOf(dtype)))
            .withHint("Choose a wider dtype.");
    }
}

Error dtypeRefusal(const char* className, std::string_view function, const Tensor& tensor) {
    Error error(className, Text("{} cannot work on $1, whose dtype is {}.", function, nameOf(tensor.dtype())));
    error.operation = function;
    error.operands = operandsOf({tensor});
    if (isComplex(tensor.dtype())) {
        error.hint = "Complex numbers have no order; try $1.abs() or $1.real";
    } else if (tensor.dtype() < DType::Float32) {
        error.hint = "Convert it first: $1.float()";
    } else {
        error.hint = ops::wholeNumbersHint(tensor);
    }
    return error;
}

void giveTorchClass(Error& error) {
    if (error.className == "ZeroDivisionError") {
        error.className = "RuntimeError";
    } else if (error.className == "LinAlgError") {
        error.className = "_LinAlgError";
    }
}

} // namespace td::torch
