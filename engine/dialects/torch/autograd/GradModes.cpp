#include "engine/autograd/Mode.h"
#include "engine/dialects/torch/autograd/Autograd.h"
#include "engine/script/run/Function.h"
#include "engine/script/run/Yielding.h"
#include "engine/script/values/Cycles.h"
#include "engine/script/values/objects/Descriptors.h"

namespace td::torch {
namespace {

using autograd::Mode;

struct GradSetting {
    bool enabled;
    bool setsInference = false; // to the opposite of `enabled`

    static GradSetting from(const script::RecipeParts& parts) { return {parts.flag(0), parts.flag(1)}; }
    Mode::Switches switches() const {
        return {enabled, setsInference ? !enabled : Mode::current().switches().inference};
    }
};

Value switchedFunction(const Value& function, GradSetting setting);

// The setting holds while the generator runs, and not while it waits.
class SwitchedGenerator final : public script::Iterator {
public:
    static const Type scriptType;

    SwitchedGenerator(Iterator& generator, GradSetting setting)
        : Iterator(scriptType), generator_(&generator), setting_(setting) {}

    Value next() override {
        const autograd::SwitchedMode mode(setting_.switches());
        return generator_->next();
    }
    Value getAttribute(Name name) override {
        const Value member = script::findAttribute(generator_, name);
        return script::isCallable(member) ? switchedFunction(member, setting_) : member;
    }
    std::string repr() override { return generator_->repr(); }
    void visitReferences(script::References& references) const override { references.add(generator_); }
    script::Recipe recipe() const override {
        return {"torch.grad_mode.generator", {setting_.enabled, setting_.setsInference, generator_}};
    }

private:
    Ref<Iterator> generator_;
    GradSetting setting_;
};

const Type SwitchedGenerator::scriptType{"generator", {}, &script::Iterator::scriptType};

// Null unless it is a `def` or a `lambda`, perhaps as a method.
const script::FunctionDefinition* definitionBehind(const Value& function) {
    const auto* method = function.as<script::BoundMethod>();
    const auto* defined = (method ? method->function : function).as<script::Function>();
    return defined ? &defined->definition() : nullptr;
}

Value switchedFunction(const Value& function, GradSetting setting) {
    const script::FunctionDefinition* definition = definitionBehind(function);
    const bool yields = definition && !definition->body.empty() &&
                        dynamic_cast<const script::GeneratorStart*>(definition->body.front());
    const auto switched = [function, setting, yields](Call& c) {
        const autograd::SwitchedMode mode(setting.switches());
        const Value result = script::call(function, c.arguments());
        return yields || result.as<SwitchedGenerator>()
                   ? Value(makeRef<SwitchedGenerator>(*result.as<script::Iterator>(), setting))
                   : result;
    };
    return script::makeFunction(definition ? definition->name : "decorated", "*args, **kwargs", switched,
                                {"torch.grad_mode.function", {setting.enabled, setting.setsInference, function}});
}

// For a `with` block, or as a function's decorator.
class GradModeSwitch final : public script::Object {
public:
    static const Type scriptType;

    // With `atOnce` the mode changes now, and only a `with` block or decorating changes it back.
    explicit GradModeSwitch(GradSetting setting, bool atOnce = false) : Object(scriptType), setting_(setting) {
        if (atOnce) {
            enter();
            state_.edit(*this).enteredEarly = true;
        }
    }

    Value enter() override {
        State& state = state_.edit(*this);
        if (!std::exchange(state.enteredEarly, false)) {
            const Mode::Switches now = Mode::current().switches();
            state.earlier = state.earlier << 2 | (now.grad ? 1 : 0) | (now.inference ? 2 : 0);
        }
        Mode::current().setSwitches(setting_.switches());
        return {};
    }

    void exit() override {
        State& state = state_.edit(*this);
        Mode::current().setSwitches({(state.earlier & 1) != 0, (state.earlier & 2) != 0});
        state.earlier >>= 2;
    }

    bool isCallable() const override { return true; }
    Value call(const script::Arguments& arguments) override {
        if (arguments.values.size() != 1 || !script::isCallable(arguments.values[0])) {
            throw Error("TypeError", "this switches gradients for a `with` block, or decorates one function.");
        }
        if (std::exchange(state_.edit(*this).enteredEarly, false)) {
            exit();
        }
        return switchedFunction(arguments.values[0], setting_);
    }
    // A generator may be waiting inside its block.
    script::Recipe recipe() const override {
        return {"torch.grad_mode",
                {setting_.enabled, setting_.setsInference, static_cast<std::int64_t>(state_->earlier),
                 state_->enteredEarly}};
    }
    static Value from(const script::RecipeParts& parts) {
        const auto made = makeRef<GradModeSwitch>(GradSetting::from(parts));
        if (parts.size() > 2) {
            made->state_.edit(*made) = {static_cast<std::uint64_t>(parts.integer(2, INT64_MIN)), parts.flag(3)};
        }
        return made;
    }

private:
    struct State {
        std::uint64_t earlier = 0; // two bits for each block that is open
        bool enteredEarly = false;
    };

    GradSetting setting_;
    Journaled<State> state_;
};

const Type GradModeSwitch::scriptType{"torch.autograd.grad_mode.no_grad"};

const script::Maker gradModeMakers[] = {
    {"torch.grad_mode", GradModeSwitch::from},
    {"torch.grad_mode.function",
     [](const script::RecipeParts& parts) { return switchedFunction(parts[2], GradSetting::from(parts)); }},
    {"torch.grad_mode.generator",
     [](const script::RecipeParts& parts) -> Value {
         return makeRef<SwitchedGenerator>(parts.object<script::Iterator>(2), GradSetting::from(parts));
     }},
};

// `@torch.no_grad` works without brackets too.
Value switchOrDecorate(const Value& function, GradSetting setting) {
    return script::isCallable(function) ? switchedFunction(function, setting) : Value(makeRef<GradModeSwitch>(setting));
}

} // namespace

void defineGradModes(ModuleBuilder& module) {
    module.function(
        "no_grad", "function=None, /", [](Call& c) { return switchOrDecorate(c[0], {false}); },
        "Stops recording operations for gradients, inside a with block.");
    module.function(
        "enable_grad", "function=None, /", [](Call& c) { return switchOrDecorate(c[0], {true}); },
        "Records operations for gradients again, inside a with block.");
    module.function(
        "inference_mode", "mode=True", [](Call& c) { return switchOrDecorate(c[0], {!script::truth(c[0]), true}); },
        "As no_grad, and the tensors made in it can never take part in a gradient.");
    module.function(
        "set_grad_enabled", "mode",
        [](Call& c) -> Value { return makeRef<GradModeSwitch>(GradSetting{c.boolean(0)}, true); },
        "Switches the recording of operations on or off.");
}

} // namespace td::torch
