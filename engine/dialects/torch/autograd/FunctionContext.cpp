#include "engine/dialects/torch/autograd/FunctionContext.h"

#include "engine/autograd/Recording.h"
#include "engine/dialects/torch/core/Arguments.h"
#include "engine/dialects/torch/core/TensorObject.h"
#include "engine/script/values/Cycles.h"

#include <algorithm>

namespace td::torch {
namespace {

Value request(Call& c, std::vector<Tensor> FunctionContext::Requests::* list) {
    FunctionContext::Requests* requests = c.self<FunctionContext>().requests;
    if (!requests) {
        throw Error("RuntimeError", Text("{}() belongs in forward or setup_context.", c.functionName()));
    }
    std::vector<Tensor> tensors;
    for (const Value& item : c.rest()) {
        if (!tensorIn(item) && !item.isNone()) {
            throw Error("TypeError",
                        Text("{}() takes only tensors, not a {}.", c.functionName(), script::typeName(item)))
                .withHint("Keep other values as attributes, as in ctx.size = size");
        }
        tensors.push_back(item.isNone() ? Tensor() : *tensorIn(item));
    }
    requests->*list = std::move(tensors);
    return {};
}

void defineFunctionContext(TypeBuilder& type) {
    using Requests = FunctionContext::Requests;
    type.method(
        "save_for_backward", "self, *tensors", [](Call& c) { return request(c, &Requests::saved); },
        "Keeps tensors for backward, which finds them in saved_tensors.");
    type.method(
        "mark_dirty", "self, *args", [](Call& c) { return request(c, &Requests::dirty); },
        "Names the inputs that forward has changed in place.");
    type.method(
        "mark_non_differentiable", "self, *args", [](Call& c) { return request(c, &Requests::nonDifferentiable); },
        "Names the results that take no gradient.");
    type.method(
        "set_materialize_grads", "self, value",
        [](Call& c) -> Value {
            c.self<FunctionContext>().materialisesGradients = c.boolean(1);
            return {};
        },
        "With False, backward is given None, not zeros, for a result that no gradient reached.");
    type.property(
        "saved_tensors", [](Call& c) { return c.self<FunctionContext>().savedTensors(); }, {},
        "The tuple of what save_for_backward was given.");
    type.alias("saved_variables", "saved_tensors");
    type.lacks("save_for_forward");
}

} // namespace

const Type FunctionContext::scriptType{"torch.autograd.function.FunctionCtx", defineFunctionContext};

std::optional<std::size_t> placeAmong(TensorList tensors, const Tensor& tensor) {
    const auto found = std::ranges::find_if(tensors, [&](const Tensor& each) { return each.sameAs(tensor); });
    return tensor && found != tensors.end() ? std::optional<std::size_t>(found - tensors.begin()) : std::nullopt;
}

void FunctionContext::save(const std::vector<Tensor>& saved, TensorList inputs, TensorList results) {
    for (const Tensor& tensor : saved) {
        saved_.edit(*this).push_back({tensor ? autograd::savedValueOf(tensor, true) : autograd::SavedValue(), !tensor,
                                      placeAmong(inputs, tensor), placeAmong(results, tensor)});
    }
}

Value FunctionContext::savedTensors() const {
    Values tensors;
    for (const Saved& saved : *saved_) {
        const Tensor tensor =
            saved.isNone ? Tensor() : autograd::checkedValue(saved.value, nodeName.text().c_str()).alias();
        if (running && (saved.result || saved.input)) {
            tensor.editLinks().node =
                saved.result ? autograd::nodeOfResult(*running, *saved.result) : running->inputs[*saved.input].node;
        }
        tensors.push_back(wrap(tensor));
    }
    return makeTuple(std::move(tensors));
}

void FunctionContext::releaseSavedValues() {
    for (Saved& saved : saved_.edit(*this)) {
        saved.value.tensor = {};
    }
}

void FunctionContext::visitReferences(script::References& references) const {
    Instance::visitReferences(references);
    references.add(function);
}

} // namespace td::torch
