#include "engine/dialects/torch/advice/GradientAdvice.h"

#include "engine/autograd/Autograd.h"
#include "engine/autograd/Node.h"
#include "engine/dialects/torch/advice/ModuleAdvice.h"
#include "engine/dialects/torch/optim/Optimizer.h"
#include "engine/ops/mistakes/MistakeDetector.h"
#include "engine/ops/mistakes/UsageChecks.h"

namespace td::torch {
namespace {

// PyTorch's own name for it.
const Name& steppedFlag() {
    static const Name name("_opt_called");
    return name;
}

const autograd::GradientHolder* gradientHolderOf(const Tensor& tensor) {
    return static_cast<const autograd::GradientHolder*>(tensor.links().gradient.get());
}

Text leafRemedy() {
    return "w = w - ... makes such a tensor: update a weight in place, with w -= ... inside `with torch.no_grad():`. "
           "Scale, reshape or convert it before requires_grad_(), not after. For a value on the way, call "
           "retain_grad() before backward().";
}

Value::NoneReason reasonWithoutRequiresGrad(Cut cut) {
    switch (cut) {
    case Cut::Frozen:
        return [](const std::string& name) {
            return Text("{} is None because the tensor is frozen: its requires_grad was set to False. Pass over frozen "
                        "parameters, or set it back to True before the loss is computed.",
                        name);
        };
    case Cut::NoGrad:
        return [](const std::string& name) {
            return Text("{} is None because the tensor was computed under no_grad, so it does not require grad. There, "
                        "w = w - ... makes such a new tensor; to update the leaf itself, write w -= ...",
                        name);
        };
    case Cut::Detached:
    case Cut::Copied:
        return [](const std::string& name) {
            return Text("{} is None because the tensor comes from .data, detach() or a copy, so it does not require "
                        "grad. Keep the original leaf, and update it with w -= ... inside `with torch.no_grad():`.",
                        name);
        };
    default:
        return [](const std::string& name) {
            return Text("{} is None because the tensor does not require grad. Create it with requires_grad=True, then "
                        "compute the loss and call backward().",
                        name);
        };
    }
}

Value::NoneReason reasonForNoGradient(const Tensor& tensor) {
    if (!autograd::requiresGrad(tensor)) {
        return reasonWithoutRequiresGrad(tensor.cut());
    }
    if (!autograd::isLeaf(tensor) && !autograd::retainsGrad(tensor)) {
        return [](const std::string& name) {
            return Text("{} is None because the tensor was computed from others, and backward() fills only the .grad "
                        "of a leaf. {}",
                        name, leafRemedy());
        };
    }
    const autograd::GradientHolder* holder = gradientHolderOf(tensor);
    if (holder && holder->hasSeenPass()) {
        return [](const std::string& name) {
            return Text(
                "{} is None because no backward() has reached the tensor. The loss was not computed from it, or "
                "detach(), item(), numpy(), argmax or a new tensor cut the way.",
                name);
        };
    }
    if (holder && holder->wasEverSet()) {
        return [](const std::string& name) {
            return Text("{} is None because zero_grad(), or an assignment, has cleared it. Use it after backward() and "
                        "before it is cleared.",
                        name);
        };
    }
    return [](const std::string& name) {
        return Text("{} is None because backward() has not run yet. Use or zero a gradient only after loss.backward().",
                    name);
    };
}

// Stepping without any gradient is also how a schedule is plotted, so that alone is no mistake.
void noteIdleStep(const Value& optimizer) {
    bool wasDiscarded = false;
    bool wasEverReached = false;
    bool wasPassedOver = false;
    bool isInLiveGraph = false;
    for (const Value& group : groupsOf(optimizer)) {
        for (const Value& parameter : parametersOf(group)) {
            const autograd::GradientHolder* holder = gradientHolderOf(*tensorIn(parameter));
            const autograd::Node* node = autograd::nodeOf(*tensorIn(parameter));
            if (holder && node) {
                wasDiscarded |= holder->awaitsStep() && !holder->hasSeenPass();
                wasEverReached |= holder->wasEverSet();
                wasPassedOver |= holder->hasSeenPass();
                isInLiveGraph |= node->referenceCount() > 1;
            }
        }
    }
    if (wasDiscarded) {
        ops::noteDiscardedGradients();
    } else if (!wasEverReached && wasPassedOver) {
        ops::noteMistake(
            Mistake::Kind::IdleStep,
            Text("This step learns nothing: backward() has reached none of this optimiser's parameters."),
            Text("After making a new model, make a new optimiser from its parameters. Compute the loss from "
                 "the model's output without detach(), item(), argmax or torch.tensor(...)."));
    } else if (!wasEverReached && isInLiveGraph) {
        ops::noteMistake(Mistake::Kind::IdleStep,
                         Text("This step learns nothing: backward() has not run, so there are no gradients."),
                         Text("Call loss.backward(), with its brackets, before the step."));
    }
}

} // namespace

Value gradientOrReason(const Tensor& tensor) {
    if (Tensor gradient = autograd::gradOf(tensor)) {
        return wrap(std::move(gradient));
    }
    if (!autograd::isLeaf(tensor) && !autograd::retainsGrad(tensor)) {
        ops::noteWarning(Text("This tensor was computed from others, so it is no leaf, and its .grad stays None."),
                         leafRemedy());
    }
    return Value::noneBecause(reasonForNoGradient(tensor));
}

void reviewStep(const Value& optimizer, bool wasIdle) {
    if (Instance* instance = Instance::of(optimizer); instance && !instance->findAttribute(steppedFlag())) {
        instance->setAttribute(steppedFlag(), true);
    }
    if (wasIdle && ops::MistakeDetector::current()) {
        noteIdleStep(optimizer);
    }
}

void checkScheduleOrder(const Value& optimizer) {
    const Instance* instance = Instance::of(optimizer);
    if (instance && !isLearnersClass(optimizer.type()) && !instance->findAttribute(steppedFlag())) {
        ops::noteWarning(Text("scheduler.step() comes before the first optimizer.step(), so the schedule's first "
                              "learning rate is skipped."),
                         Text("Call scheduler.step() after optimizer.step(), usually at the end of each epoch."));
    }
}

} // namespace td::torch
