#include "engine/autograd/Recording.h"
#include "engine/dialects/torch/autograd/Autograd.h"
#include "engine/dialects/torch/autograd/Hooks.h"
#include "engine/dialects/torch/core/TensorObject.h"
#include "engine/ops/Ops.h"
#include "engine/script/values/Cycles.h"

#include <algorithm>

namespace td::torch {
namespace {

// What a hook returned in place of `gradients`.
Values replacedGradients(Values gradients, const Value& result) {
    if (result.isNone()) {
        return gradients;
    }
    const Values* others = script::sequenceItems(result);
    if (!others || others->size() != gradients.size()) {
        throw Error("RuntimeError",
                    Text("this backward hook must return None, or a tuple of {} gradient(s).", gradients.size()))
            .withHint("A tuple of one is written (gradient,).");
    }
    return *others;
}

} // namespace

// Hands the gradients of its results on to its inputs, through the hooks.
class BackwardHooks::Rule final : public Scripted<autograd::JointRule, BackwardHooks> {
public:
    Rule(BackwardHooks& hooks, std::vector<std::size_t> places, std::size_t count, bool ofInputs)
        : Scripted(hooks), places_(std::move(places)), count_(count), ofInputs_(ofInputs) {}

    std::vector<Tensor> gradients(std::span<const autograd::ResultGradient> results) override {
        const ScriptInPass scope;
        const autograd::Node& node = results[0].node;
        Values given(count_);
        for (const autograd::ResultGradient& result : results) {
            given[places_[result.node.resultIndex]] = wrap(result.gradient);
        }
        for (std::size_t each = 0; ofInputs_ && each < places_.size(); ++each) {
            if (const autograd::Edge& edge = node.inputs[each]; given[places_[each]].isNone()) {
                given[places_[each]] = wrap(ops::zeros(edge.shape, edge.dtype, edge.device));
            }
        }
        const Values passed = ofInputs_ ? state->passInputs(std::move(given)) : state->passOutputs(std::move(given));
        std::vector<Tensor> gradients;
        for (std::size_t each = 0; each < places_.size(); ++each) {
            gradients.push_back(gradientFor(node, each, passed[places_[each]], places_[each]));
        }
        return gradients;
    }

private:
    std::vector<std::size_t> places_; // of the tensors among all the values
    std::size_t count_;
    bool ofInputs_;
};

const Type BackwardHooks::scriptType{"torch.utils.hooks.BackwardHook"};

BackwardHooks::BackwardHooks(Value module, Values hooks, Values preHooks)
    : Object(scriptType), module_(std::move(module)), hooks_(std::move(hooks)), preHooks_(std::move(preHooks)) {}

Values BackwardHooks::watch(Values values, bool areInputs) {
    std::vector<std::size_t> places;
    std::vector<Tensor> tensors;
    for (std::size_t place = 0; place < values.size(); ++place) {
        if (const Tensor* tensor = tensorIn(values[place])) {
            places.push_back(place);
            tensors.push_back(*tensor);
        }
    }
    if (!autograd::isRecorded(tensors)) {
        return values;
    }
    watchesInputs_ = watchesInputs_ || areInputs;
    const auto rule = makeRef<Rule>(*this, places, values.size(), areInputs);
    for (std::size_t each = 0; each < places.size(); ++each) {
        if (autograd::requiresGrad(tensors[each])) {
            values[places[each]] =
                wrap(asResultOf(*rule, "BackwardHookFunctionBackward", each, tensors[each], tensors));
        }
    }
    return values;
}

Values BackwardHooks::watchInputs(const Values& inputs) {
    inputCount_ = inputs.size();
    return watch(inputs, true);
}

Value BackwardHooks::watchOutput(const Value& output) {
    const auto* tuple = output.as<script::Tuple>();
    if (!tuple) {
        return watch({output}, false)[0];
    }
    const Values outputs = watch(tuple->items(), false);
    return output.type().find("_fields") ? script::call(output.type(), script::Arguments{outputs}) : makeTuple(outputs);
}

Values BackwardHooks::passOutputs(Values gradients) {
    for (const Value& hook : preHooks_) {
        gradients = replacedGradients(gradients, script::call(hook, {module_, makeTuple(gradients)}));
    }
    outputGradients_.edit(*this) = makeTuple(gradients);
    if (!watchesInputs_ && !std::ranges::all_of(passInputs(Values(inputCount_)), &Value::isNone)) {
        throw Error("RuntimeError", "no input of this module requires grad, so its backward hook cannot return one.");
    }
    return gradients;
}

Values BackwardHooks::passInputs(Values gradients) {
    const Value ofOutputs = std::exchange(outputGradients_.edit(*this), {});
    // Without them, the gradient has not come through the module's outputs.
    for (std::size_t each = 0; !ofOutputs.isNone() && each < hooks_.size(); ++each) {
        gradients =
            replacedGradients(gradients, script::call(hooks_[each], {module_, makeTuple(gradients), ofOutputs}));
    }
    return gradients;
}

void BackwardHooks::visitReferences(script::References& references) const {
    references.add(module_);
    for (const Values* functions : {&hooks_, &preHooks_}) {
        for (const Value& function : *functions) {
            references.add(function);
        }
    }
    references.addChangeable(*outputGradients_);
}

} // namespace td::torch
