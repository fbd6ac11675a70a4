#include "engine/base/TextPieces.h"
#include "engine/dialects/torch/advice/GradientAdvice.h"
#include "engine/dialects/torch/core/Binder.h"
#include "engine/dialects/torch/optim/Optimizer.h"
#include "engine/nn/Optimizers.h"
#include "engine/ops/Ops.h"
#include "engine/ops/mistakes/UsageChecks.h"
#include "engine/ops/pointwise/Operators.h"

#include <algorithm>
#include <deque>

namespace td::torch {
namespace {

// One parameter's turn in a step: its group's settings, and what is remembered about it.
class ParameterStep {
public:
    ParameterStep(const Value& group, const Value& state, const Value& key)
        : parameter(*tensorIn(key)), gradient(autograd::gradOf(parameter)), group_(group), state_(state), key_(key) {}

    Value setting(const char* name) const { return script::getItem(group_, name); }
    double number(const char* name) const { return script::toDouble(setting(name)); }
    bool flag(const char* name) const { return script::truth(setting(name)); }

    // Absent until it is first remembered.
    Tensor recall(const char* name) const {
        const Value memory = script::contains(state_, key_) ? script::getItem(state_, key_) : Value();
        const Value* found = memory.as<Dict>() ? memory.as<Dict>()->find(name) : nullptr;
        const Tensor* tensor = found ? tensorIn(*found) : nullptr;
        if (tensor && std::string_view(name) != "step" &&
            (tensor->shape() != parameter.shape() || tensor->dtype() != parameter.dtype() ||
             tensor->device() != parameter.device())) {
            throw Error("RuntimeError", Text("the optimiser's {} no longer fits its parameter.", name))
                .withHint("After changing a model's dtype, device or sizes, make a new optimiser.");
        }
        return tensor ? *tensor : Tensor();
    }

    Tensor recallOrZeros(const char* name) const {
        const Tensor tensor = recall(name);
        return tensor ? tensor : ops::zerosLike(parameter);
    }

    const Tensor& remember(const char* name, const Tensor& tensor) const {
        if (!script::contains(state_, key_)) {
            script::setItem(state_, key_, makeRef<Dict>());
        }
        script::setItem(script::getItem(state_, key_), name, wrap(tensor));
        return tensor;
    }

    // Counts this step, and returns how many came before it.
    std::int64_t countStep() const {
        const Tensor earlier = recall("step");
        const std::int64_t steps = earlier ? earlier.item().toInteger() : 0;
        remember("step", ops::full({}, static_cast<double>(steps) + 1, DType::Float32));
        return steps;
    }

    // With `maximize` and `weight_decay` applied.
    Tensor effectiveGradient() const {
        const Tensor signedGradient = flag("maximize") ? -gradient : gradient;
        return number("weight_decay") == 0 ? signedGradient : signedGradient + parameter * number("weight_decay");
    }

    void descend(const Tensor& direction, double rate) const {
        ops::subtract.applyInto(parameter, {parameter, direction * rate});
    }

    const Tensor parameter;
    const Tensor gradient;

private:
    const Value& group_;
    const Value& state_;
    const Value& key_;
};

void stepBySgd(const ParameterStep& step) {
    Tensor velocity = step.recall("momentum_buffer");
    nn::sgdStep(step.parameter, step.gradient, velocity,
                {step.number("lr"), step.number("momentum"), step.number("dampening"), step.number("weight_decay"),
                 step.flag("nesterov"), step.flag("maximize")});
    if (velocity) {
        step.remember("momentum_buffer", velocity);
    }
}

void stepByAdam(const ParameterStep& step) {
    const Value betas = step.setting("betas");
    nn::AdamState state{step.countStep(), step.recallOrZeros("exp_avg"), step.recallOrZeros("exp_avg_sq")};
    nn::adamStep(step.parameter, step.gradient, state,
                 {step.number("lr"), script::toDouble(script::getItem(betas, 0)),
                  script::toDouble(script::getItem(betas, 1)), step.number("eps"), step.number("weight_decay"),
                  step.flag("decoupled_weight_decay"), step.flag("maximize")});
    step.remember("exp_avg", state.mean);
    step.remember("exp_avg_sq", state.meanSquare);
}

void stepByRmsProp(const ParameterStep& step) {
    step.countStep();
    const Tensor gradient = step.effectiveGradient();
    const double alpha = step.number("alpha");
    const auto smoothed = [&](const char* name, const Tensor& latest) {
        return step.remember(name, step.recallOrZeros(name) * alpha + latest * (1 - alpha));
    };
    Tensor spread = smoothed("square_avg", ops::square(gradient));
    if (step.flag("centered")) {
        spread = spread - ops::square(smoothed("grad_avg", gradient));
    }
    Tensor direction = gradient / (ops::sqrt(spread) + step.number("eps"));
    if (step.number("momentum") > 0) {
        direction = step.remember("momentum_buffer",
                                  step.recallOrZeros("momentum_buffer") * step.number("momentum") + direction);
    }
    step.descend(direction, step.number("lr"));
}

void stepByAdagrad(const ParameterStep& step) {
    const auto earlierSteps = static_cast<double>(step.countStep());
    const Tensor gradient = step.effectiveGradient();
    const double start = step.recall("sum") ? 0 : step.number("initial_accumulator_value");
    const Tensor total = step.remember("sum", step.recallOrZeros("sum") + start + ops::square(gradient));
    step.descend(gradient / (ops::sqrt(total) + step.number("eps")),
                 step.number("lr") / (1 + earlierSteps * step.number("lr_decay")));
}

void stepByAdadelta(const ParameterStep& step) {
    step.countStep();
    const Tensor gradient = step.effectiveGradient();
    const double rho = step.number("rho");
    const double eps = step.number("eps");
    const Tensor earlierSteps = step.recallOrZeros("acc_delta");
    const Tensor spread =
        step.remember("square_avg", step.recallOrZeros("square_avg") * rho + ops::square(gradient) * (1 - rho));
    const Tensor direction = ops::sqrt(earlierSteps + eps) / ops::sqrt(spread + eps) * gradient;
    step.remember("acc_delta", earlierSteps * rho + ops::square(direction) * (1 - rho));
    step.descend(direction, step.number("lr"));
}

struct Algorithm {
    const char* name;      // below torch.optim
    const char* settings;  // the signature of __init__, after params
    const char* groupKeys; // the settings, in the order that a group has them
    void (*step)(const ParameterStep& step);
    const char* help;
};

constexpr const char* adamKeys =
    "lr betas eps weight_decay amsgrad maximize foreach capturable differentiable fused decoupled_weight_decay";

// `foreach` and `fused` choose among PyTorch's implementations of the same step, so any value suits ours.
constexpr Algorithm algorithms[] = {
    {"sgd.SGD",
     "lr=0.001, momentum=0, dampening=0, weight_decay=0, nesterov=False, *, maximize=False, foreach=None, "
     "!differentiable=False, fused=None",
     "lr momentum dampening weight_decay nesterov maximize foreach differentiable fused", stepBySgd,
     "Gradient descent, optionally with momentum."},
    {"adam.Adam",
     "lr=0.001, betas=(0.9, 0.999), eps=1e-08, weight_decay=0, !amsgrad=False, *, foreach=None, maximize=False, "
     "!capturable=False, !differentiable=False, fused=None, decoupled_weight_decay=False",
     adamKeys, stepByAdam, "Scales each element's step by running averages of its gradient and of its square."},
    {"adamw.AdamW",
     "lr=0.001, betas=(0.9, 0.999), eps=1e-08, weight_decay=0.01, !amsgrad=False, *, maximize=False, foreach=None, "
     "!capturable=False, !differentiable=False, fused=None, !decoupled_weight_decay=True",
     adamKeys, stepByAdam, "Adam, with weight decay applied to the parameters instead of the gradient."},
    {"rmsprop.RMSprop",
     "lr=0.01, alpha=0.99, eps=1e-08, weight_decay=0, momentum=0, centered=False, !capturable=False, foreach=None, "
     "maximize=False, !differentiable=False",
     "lr momentum alpha eps centered weight_decay capturable foreach maximize differentiable", stepByRmsProp,
     "Divides each element's step by a running average of its gradient's size."},
    {"adagrad.Adagrad",
     "lr=0.01, lr_decay=0, weight_decay=0, initial_accumulator_value=0, eps=1e-10, foreach=None, *, maximize=False, "
     "!differentiable=False, fused=None",
     "lr lr_decay eps weight_decay initial_accumulator_value foreach maximize differentiable fused", stepByAdagrad,
     "Divides each element's step by the size of all its gradients so far."},
    {"adadelta.Adadelta",
     "lr=1.0, rho=0.9, eps=1e-06, weight_decay=0, foreach=None, *, !capturable=False, maximize=False, "
     "!differentiable=False",
     "lr rho eps weight_decay maximize capturable foreach differentiable", stepByAdadelta,
     "Scales each element's step by the size of its recent steps over that of its recent gradients."},
};

void checkSettings(const Call& c) {
    for (const char* name : {"lr", "momentum", "weight_decay", "eps", "alpha", "lr_decay", "rho"}) {
        if (c.declares(name) && !(c.real(name) >= 0)) {
            throw Error("ValueError", Text("{} cannot be below 0, as {} is.", name, c.real(name)));
        }
    }
    if (c.declares("nesterov") && c.boolean("nesterov") && (c.real("momentum") == 0 || c.real("dampening") != 0)) {
        throw Error("ValueError", "nesterov needs a momentum above 0, and no dampening.");
    }
    for (const Value& beta : c.declares("betas") ? script::collect(c["betas"]) : Values()) {
        if (!(script::toDouble(beta) >= 0 && script::toDouble(beta) < 1)) {
            throw Error("ValueError",
                        Text("each of betas must be at least 0 and below 1, not {}.", script::repr(beta)));
        }
    }
}

Value initialiseAlgorithm(const Algorithm& algorithm, Call& c) {
    checkSettings(c);
    const auto defaults = makeRef<Dict>();
    std::ranges::for_each(wordsOf(algorithm.groupKeys, " "),
                          [&](std::string_view key) { defaults->set(key, c[std::string(key).c_str()]); });
    initialiseOptimizer(c[0], c["params"], defaults);
    return {};
}

Value takeStep(const Algorithm& algorithm, Call& c) {
    static const Name stateName("state");
    Value loss = c.has(1) ? script::call(c[1]) : Value();
    const Value state = script::getAttribute(c[0], stateName);
    bool wasIdle = true;
    const autograd::Unrecorded unrecorded;
    for (const Value& group : groupsOf(c[0])) {
        for (const Value& parameter : parametersOf(group)) {
            if (const ParameterStep step(group, state, parameter); step.gradient) {
                ops::markZerosInUse(step.gradient);
                algorithm.step(step);
                ops::checkTrainingStep(step.parameter);
                wasIdle = false;
            }
        }
    }
    reviewStep(c[0], wasIdle);
    return loss;
}

void defineAlgorithm(TypeBuilder& type, const Algorithm& algorithm) {
    type.method(
        "__init__", std::string("self, params, ") + algorithm.settings,
        [&algorithm](Call& c) { return initialiseAlgorithm(algorithm, c); }, algorithm.help);
    type.method(
        "step", "self, closure=None", [&algorithm](Call& c) { return takeStep(algorithm, c); },
        "Changes each parameter by its gradient.");
}

} // namespace

void defineAlgorithms(ModuleBuilder& module) {
    static const std::deque<Type> types = [] {
        std::deque<Type> all;
        for (const Algorithm& algorithm : algorithms) {
            all.emplace_back(
                std::string("torch.optim.") + algorithm.name,
                [&algorithm](TypeBuilder& type) { defineAlgorithm(type, algorithm); }, &optimizerType);
        }
        return all;
    }();
    for (const Type& type : types) {
        module.type(type);
    }
}

} // namespace td::torch
