#include "engine/autograd/Recording.h"
#include "engine/dialects/torch/autograd/Autograd.h"
#include "engine/dialects/torch/autograd/FunctionContext.h"
#include "engine/dialects/torch/core/TensorObject.h"
#include "engine/ops/Ops.h"

#include "engine/script/values/objects/ScriptClass.h"

#include <algorithm>

// torch.autograd.Function: an operation whose gradient a script writes.
namespace td::torch {
namespace {

// Sets a member while it lives.
template <class T>
class Lent {
public:
    Lent(T*& member, T& value) : member_(member), earlier_(std::exchange(member, &value)) {}
    ~Lent() { member_ = earlier_; }
    Lent(const Lent&) = delete;
    Lent& operator=(const Lent&) = delete;

private:
    T*& member_;
    T* earlier_;
};

Values oneOrSeveral(const Value& value) {
    return value.as<script::Tuple>() ? value.as<script::Tuple>()->items() : Values{value};
}

class FunctionRule final : public Scripted<autograd::JointRule, FunctionContext> {
public:
    FunctionRule(FunctionContext& context, script::ValueSpan arguments, const Values& results) : Scripted(context) {
        for (const Value& argument : arguments) {
            isTensor_.push_back(tensorIn(argument) != nullptr);
        }
        for (const Value& result : results) {
            const Tensor* tensor = tensorIn(result);
            results_.push_back(tensor ? std::optional(ResultKind{tensor->shape(), tensor->dtype(), tensor->device()})
                                      : std::nullopt);
        }
    }

    std::vector<Tensor> gradients(std::span<const autograd::ResultGradient> results) override {
        const ScriptInPass scope;
        const Lent running(state->running, results[0].node);
        const Values arguments = backwardArguments(results);
        return gradientsIn(oneOrSeveral(script::callMethod(state->function, "backward", script::Arguments{arguments})),
                           results[0].node);
    }

    void releaseSavedValues() override { state->releaseSavedValues(); }

private:
    struct ResultKind {
        Shape shape;
        DType dtype;
        Device device;
    };

    Values backwardArguments(std::span<const autograd::ResultGradient> results) const {
        std::vector<Tensor> totals(results_.size());
        for (const auto& [node, gradient] : results) {
            Tensor& total = totals[node.resultIndex];
            total = total ? ops::add(total, gradient) : gradient;
        }
        Values arguments{state};
        for (std::size_t each = 0; each < totals.size(); ++each) {
            const std::optional<ResultKind>& kind = results_[each];
            const bool isFilled = !totals[each] && kind && state->materialisesGradients;
            arguments.push_back(wrap(isFilled ? ops::zeros(kind->shape, kind->dtype, kind->device) : totals[each]));
        }
        return arguments;
    }

    std::vector<Tensor> gradientsIn(Values given, const autograd::Node& node) const {
        while (given.size() > isTensor_.size() && given.back().isNone()) {
            given.pop_back();
        }
        if (given.size() != isTensor_.size()) {
            throw Error("RuntimeError", Text("{} returned {} gradient(s), but forward took {} argument(s).", node.name,
                                             given.size(), isTensor_.size()))
                .withHint(
                    "Return one for each argument of forward, in order, and None for one that takes no gradient.");
        }
        std::vector<Tensor> gradients;
        for (std::size_t place = 0; place < given.size(); ++place) {
            if (isTensor_[place]) {
                gradients.push_back(gradientFor(node, gradients.size(), given[place], place));
            } else if (!given[place].isNone()) {
                throw Error("RuntimeError",
                            Text("{} returned a gradient for argument {}, which is no tensor.", node.name, place + 1))
                    .withHint(
                        "Return one for each argument of forward, in order, and None for one that takes no gradient.");
            }
        }
        return gradients;
    }

    std::vector<bool> isTensor_; // of each argument
    std::vector<std::optional<ResultKind>> results_;
};

Value runFunctionForward(FunctionContext& context, script::ValueSpan arguments) {
    const autograd::SwitchedMode mode(false);
    const auto* scripted = dynamic_cast<const script::ScriptClass*>(context.function.object());
    if (scripted && scripted->findScripted("setup_context")) {
        Value result = script::callMethod(context.function, "forward", script::Arguments{arguments});
        script::callMethod(context.function, "setup_context",
                           {context, makeTuple({arguments.begin(), arguments.end()}), result});
        return result;
    }
    Values all{context};
    all.insert(all.end(), arguments.begin(), arguments.end());
    return script::callMethod(context.function, "forward", script::Arguments{all});
}

// An input that forward has changed in place stays itself, with a new history.
Tensor asChangedInput(autograd::JointRule& rule, const char* name, std::size_t index, const Tensor& input,
                      TensorList inputs) {
    autograd::requireChangeable(input);
    if (autograd::baseOf(input)) {
        throw notSupported(Text("mark_dirty of a view"));
    }
    return asResultOf(rule, name, index, input.alias(), inputs);
}

void giveHistory(FunctionContext& context, const FunctionContext::Requests& requests, script::ValueSpan arguments,
                 TensorList inputs, Values& outputs) {
    const auto rule = makeRef<FunctionRule>(context, arguments, outputs);
    const char* name = context.nodeName.text().c_str();
    std::vector<Tensor> results(outputs.size());
    std::vector<std::pair<Tensor, Tensor>> successors;
    for (std::size_t each = 0; each < outputs.size(); ++each) {
        const Tensor output = tensorIn(outputs[each]) ? *tensorIn(outputs[each]) : Tensor();
        if (!output || !isInexact(output.dtype())) {
            continue;
        }
        if (placeAmong(requests.nonDifferentiable, output)) {
            outputs[each] = wrap(autograd::requiresGrad(output) ? autograd::detach(output) : output);
        } else if (placeAmong(requests.dirty, output)) {
            successors.emplace_back(results[each] = output, asChangedInput(*rule, name, each, output, inputs));
        } else {
            outputs[each] = wrap(results[each] = asResultOf(*rule, name, each, output, inputs));
        }
    }
    if (successors.size() < requests.dirty.size()) {
        throw Error("RuntimeError", "forward must return each tensor that it has marked as dirty.");
    }
    for (const auto& [input, successor] : successors) {
        autograd::inheritHistory(input, successor);
    }
    context.save(requests.saved, inputs, results);
}

// A call that is not recorded gives nothing that takes a gradient, even an input. Returns whether any result did.
bool detachUnchanged(Values& outputs, TensorList changed) {
    bool found = false;
    for (Value& output : outputs) {
        if (const Tensor* tensor = tensorIn(output);
            tensor && autograd::requiresGrad(*tensor) && !placeAmong(changed, *tensor)) {
            output = wrap(autograd::detach(*tensor));
            found = true;
        }
    }
    return found;
}

Value applyFunction(Call& c) {
    const script::ValueSpan arguments = c.rest();
    std::vector<Tensor> inputs;
    Values needsGradient;
    for (const Value& argument : arguments) {
        const Tensor* tensor = tensorIn(argument);
        needsGradient.emplace_back(tensor && autograd::requiresGrad(*tensor));
        if (tensor) {
            inputs.push_back(*tensor);
            autograd::nodeOf(*tensor); // a view's node follows its base now, before forward can change either
        }
    }
    const bool isRecorded = autograd::isRecorded(inputs);
    const auto context = makeRef<FunctionContext>(c[0], c.self<Type>().name() + "Backward");
    context->setAttribute("needs_input_grad", makeTuple(std::move(needsGradient)));
    FunctionContext::Requests requests;
    const Lent requesting(context->requests, requests);
    Value result = runFunctionForward(*context, arguments);
    Values outputs = oneOrSeveral(result);
    if (isRecorded) {
        giveHistory(*context, requests, arguments, inputs, outputs);
    } else if (!detachUnchanged(outputs, requests.dirty)) {
        return result;
    }
    return result.as<script::Tuple>() ? makeTuple(std::move(outputs)) : outputs[0];
}

Value missingStep(Call& c) {
    throw Error("NotImplementedError", Text("this Function has no {} method.", c.functionName()))
        .withHint("Define forward(ctx, x) and backward(ctx, grad_output), each under @staticmethod.");
}

class FunctionObject final : public Instance {
public:
    bool isCallable() const override { return true; }
    Value call(const script::Arguments&) override {
        throw Error("RuntimeError", "a Function is not called through an object of its class.")
            .withHint(Text("Write {}.apply(x)", type().name()));
    }
};

void defineFunctionType(TypeBuilder& type) {
    type.subclassable<FunctionObject>();
    type.classMethod("apply", "cls, *args", applyFunction, "Runs forward, and records backward as its gradient.");
    type.function("forward", "*args", missingStep, "Computes the results; a subclass defines it.");
    type.function("backward", "ctx, *grad_outputs", missingStep,
                  "Returns a gradient for each argument of forward; a subclass defines it.");
    type.lacks("jvp vjp vmap");
}

const Type functionType{"torch.autograd.function.Function", defineFunctionType};

Value onceDifferentiable(const Value& backward) {
    const auto guarded = [backward](Call& c) {
        std::vector<Tensor> given;
        for (const Value& argument : c.rest()) {
            given.push_back(tensorIn(argument) ? *tensorIn(argument) : Tensor());
        }
        Values results = [&] {
            const autograd::SwitchedMode mode(false);
            return oneOrSeveral(script::call(backward, c.arguments()));
        }();
        for (Value& result : results) {
            if (const Tensor* gradient = tensorIn(result)) {
                result =
                    wrap(autograd::record("Error", gradient->alias(), given, {}, [](const autograd::Step&) -> Tensor {
                        throw Error("RuntimeError",
                                    "a backward under @once_differentiable cannot be differentiated again.");
                    }));
            }
        }
        return makeTuple(std::move(results));
    };
    return script::makeFunction("backward", "*args", guarded, {"torch.once_differentiable", {backward}});
}

const script::Maker onceDifferentiableMaker{
    "torch.once_differentiable", [](const script::RecipeParts& parts) { return onceDifferentiable(parts[0]); }};

} // namespace

Tensor asResultOf(autograd::JointRule& rule, const char* name, std::size_t index, const Tensor& output,
                  TensorList inputs) {
    Tensor result = output;
    if (autograd::nodeOf(output) || placeAmong(inputs, output)) {
        const autograd::SwitchedMode mode(false);
        result = output.alias();
        autograd::markAsView(result, output, nullptr);
    }
    autograd::attachResult(makeRef<autograd::Node>(), name, result, inputs, rule, index);
    result.cut() = Cut::None;
    return result;
}

Tensor gradientFor(const autograd::Node& node, std::size_t input, const Value& given, std::size_t place) {
    const autograd::Edge& edge = node.inputs[input];
    const Tensor* gradient = tensorIn(given);
    if (!gradient && !given.isNone()) {
        throw Error("TypeError", Text("{} must return tensors or None, not a {}.", node.name, script::typeName(given)));
    }
    if (gradient && edge.node && !broadcastsTo(edge.shape, gradient->shape())) {
        throw Error("RuntimeError", Text("{} returned a gradient ({}) that does not fit argument {} ({}).", node.name,
                                         describe(gradient->shape()), place + 1, describe(edge.shape)))
            .withHint("Each gradient has the shape of its own argument, and they come in the arguments' order.");
    }
    return gradient ? *gradient : Tensor();
}

void defineFunctionClass(ModuleBuilder& module) {
    module.type(functionType);
    module.submodule("function", [](ModuleBuilder& function) {
        function.type(functionType);
        function.type(FunctionContext::scriptType);
        function.function(
            "once_differentiable", "fn", [](Call& c) { return onceDifferentiable(c[0]); },
            "Marks a backward that has no gradient of its own.");
    });
}

} // namespace td::torch
