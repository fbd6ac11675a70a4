#include "engine/dialects/torch/functions/Placement.h"

#include "engine/dialects/torch/core/Constants.h"
#include "engine/dialects/torch/core/Devices.h"
#include "engine/dialects/torch/core/Session.h"
#include "engine/dialects/torch/core/TensorObject.h"
#include "engine/ops/Ops.h"

#include <algorithm>
#include <numeric>

namespace td::torch {

Placement::Placement(const Call& call, DType usualDType, Device usualDevice)
    : dtype(dtypeArgument(call).value_or(usualDType)), device(deviceArgument(call).value_or(usualDevice)),
      requiresGrad_(call.declares("requires_grad") && call.boolean("requires_grad")) {
    checkLayout(call);
}

Placement::Placement(const Call& call, DType usualDType) : Placement(call, usualDType, settings().defaultDevice) {}

Placement::Placement(const Call& call, const Tensor& model) : Placement(call, model.dtype(), model.device()) {}

Value Placement::finish(const Tensor& tensor) const {
    if (requiresGrad_) {
        autograd::setRequiresGrad(tensor, true);
    }
    return wrap(tensor);
}

Tensor emptyLike(const Call& call, const Tensor& model, const Placement& placement) {
    Tensor result = ops::empty(model.shape(), placement.dtype, placement.device);
    const Strides& strides = model.strides();
    if (wantsRowMajor(call) || model.isContiguous() || std::count(strides.begin(), strides.end(), 0) > 0) {
        return result;
    }
    Dims innermostFirst = Dims::filled(model.rank(), 0);
    std::iota(innermostFirst.begin(), innermostFirst.end(), 0);
    std::sort(innermostFirst.begin(), innermostFirst.end(), [&](int left, int right) {
        return strides[left] != strides[right] ? strides[left] < strides[right] : left > right;
    });
    Layout layout = result.layout();
    std::int64_t step = 1;
    for (const int axis : innermostFirst) {
        layout.strides[axis] = step;
        step *= model.shape()[axis];
    }
    return result.alias(layout);
}

Destination destinationArguments(const Call& call) {
    Destination destination{dtypeArgument(call), deviceArgument(call)};
    for (const Value& argument : call.rest()) {
        if (const Tensor* model = tensorIn(argument)) {
            destination = {model->dtype(), model->device()};
        } else if (const std::optional<DType> dtype = dtypeIn(argument)) {
            destination.dtype = dtype;
        } else if (argument.isBool()) {
            throw notSupported(Text("giving non_blocking or copy to to() by position"));
        } else if (!argument.isNone()) {
            destination.device = readDevice(argument);
        }
    }
    return destination;
}

Tensor convertTo(const Tensor& tensor, const Destination& destination) {
    const Tensor moved = ops::toDevice(tensor, destination.device.value_or(tensor.device()));
    return ops::cast(moved, destination.dtype.value_or(tensor.dtype()));
}

std::optional<DType> dtypeOfTensorClass(const Value& value) {
    const auto* text = value.as<script::Str>();
    const auto* type = value.as<Type>();
    if (type == &TensorObject::scriptType) {
        return defaultFloat();
    }
    const std::string name = text ? text->text() : type ? type->qualifiedName() : "";
    for (const DTypeFacts& facts : allDTypes) {
        if (name == tensorClassName(facts.dtype)) {
            return facts.dtype;
        }
    }
    return std::nullopt;
}

} // namespace td::torch
