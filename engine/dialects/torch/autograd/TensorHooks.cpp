#include "engine/autograd/Autograd.h"
#include "engine/dialects/torch/autograd/Autograd.h"
#include "engine/dialects/torch/autograd/Hooks.h"
#include "engine/dialects/torch/core/Arguments.h"
#include "engine/dialects/torch/core/TensorObject.h"
#include "engine/ops/mistakes/CutHints.h"
#include "engine/script/host/Interpreter.h"
#include "engine/script/modules/CopyModule.h"

namespace td::torch {
namespace {

struct HookNumbers final : Counted {
    Journaled<std::int64_t> next;
};

Value removeHook(Call& c) {
    const Value number = script::getAttribute(c[0], "id");
    for (const Value& table : script::collect(script::getAttribute(c[0], "_tables"))) {
        if (script::contains(table, number)) {
            script::deleteItem(table, number);
        }
    }
    script::setAttribute(c[0], "_tables", makeTuple());
    return {};
}

class HookHandle final : public Instance {
public:
    Value enter() override { return this; }
    void exit() override { script::callMethod(this, "remove"); }
};

// The places in the list that is a tensor's hooks' state. The tensor is there only if a hook is to be given it.
enum HookPart : std::uint8_t { OnGradient, OnAccumulated, HookedTensor };

class TensorHooks final : public Scripted<autograd::Hook, script::List> {
public:
    using Scripted::Scripted;

    bool isInUse() const override { return !hooksAt(OnGradient).empty(); }

    Tensor onGradient(const Tensor& gradient) override {
        const ScriptInPass scope;
        Tensor current = gradient;
        for (const Value& hook : hooksAt(OnGradient)) {
            if (const Value result = script::call(hook, {wrap(current)}); !result.isNone()) {
                current = replacementFor(current, result);
            }
        }
        return current;
    }

    void onAccumulated() override {
        const ScriptInPass scope;
        for (const Value& hook : hooksAt(OnAccumulated)) {
            script::call(hook, {state->getItem(int{HookedTensor})});
        }
    }

private:
    Values hooksAt(int part) const { return script::collect(script::callMethod(state->getItem(part), "values")); }

    static Tensor replacementFor(const Tensor& gradient, const Value& result) {
        const Tensor* other = tensorIn(result);
        if (!other) {
            throw Error("TypeError",
                        Text("a hook must return a new gradient or None, not a {}.", script::typeName(result)));
        }
        if (other->shape() != gradient.shape() || other->dtype() != gradient.dtype() ||
            other->device() != gradient.device()) {
            throw Error("RuntimeError", Text("a hook was given a gradient of {} ({}), but returned one of {} ({}).",
                                             nameOf(gradient.dtype()), describe(gradient.shape()),
                                             nameOf(other->dtype()), describe(other->shape())))
                .withHint("Keep its shape, dtype and device. A hook that only looks returns None.");
        }
        return *other;
    }
};

Value registerTensorHook(Call& c, int part) {
    const Tensor& tensor = tensorArgument(c, 0);
    if (!autograd::requiresGrad(tensor)) {
        throw Error("RuntimeError", "$1 does not require grad, so no gradient will ever reach a hook on it.")
            .withOperands(operandsOf({tensor}))
            .withHint(ops::missingHistoryHint(tensor));
    }
    if (part == OnAccumulated && !autograd::isLeaf(tensor)) {
        throw Error("RuntimeError", "$1 is no leaf, so no gradient is added up in it.")
            .withOperands(operandsOf({tensor}))
            .withHint("Use $1.register_hook(...)");
    }
    if (!autograd::hookOf(tensor)) {
        const Values parts{makeRef<Dict>(Dict::orderedType), makeRef<Dict>(Dict::orderedType), Value()};
        restoreHookState(tensor, *makeRef<script::List>(parts));
    }
    const Value state = hookStateOf(tensor);
    if (part == OnAccumulated) {
        script::setItem(state, int{HookedTensor}, c[0]);
    }
    const Value hooks = script::getItem(state, part);
    script::RecipeParts::require(hooks.as<Dict>() != nullptr);
    return addHook(*hooks.as<Dict>(), c[1]);
}

} // namespace

const Type hookHandleType{"torch.utils.hooks.RemovableHandle", [](TypeBuilder& type) {
                              type.subclassable<HookHandle>();
                              type.method("remove", "self", removeHook, "Takes the hook off again.");
                              type.method("__deepcopy__", "self, memo", [](Call& c) -> Value {
                                  if (!script::isInstance(c[0], hookHandleType)) {
                                      throw c.wrongType(0, Text::verbatim(hookHandleType.name()));
                                  }
                                  return script::deepCopyOfInstance(*Instance::of(c[0]), c.object<Dict>(1));
                              });
                          }};

Value addHook(Dict& hooks, const Value& hook, bool prepend, const Values& marks) {
    if (!script::isCallable(hook)) {
        throw Error("TypeError", Text("a hook must be a function, not a {}.", script::typeName(hook)))
            .withHint("Pass the function itself, without calling it.");
    }
    HookNumbers& numbers = script::Interpreter::current().state<HookNumbers>();
    std::int64_t& next = numbers.next.edit(numbers);
    // Those from a saved workspace may have any number.
    while (hooks.find(next)) {
        ++next;
    }
    const Value number = next++;
    hooks.set(number, hook);
    if (prepend) {
        for (const auto& [key, other] : hooks.items()) {
            if (!key.is(number)) {
                hooks.deleteItem(key);
                hooks.set(key, other);
            }
        }
    }
    Values tables{hooks};
    for (const Value& mark : marks) {
        script::setItem(mark, number, true);
        tables.push_back(mark);
    }
    // A saved workspace can name the class only once its module has been defined.
    script::findAttribute(script::Interpreter::current().importModule("torch.utils.hooks"), hookHandleType.name());
    const Ref<Instance> handle = hookHandleType.allocate();
    handle->setAttribute("id", number);
    handle->setAttribute("_tables", makeTuple(std::move(tables)));
    return handle;
}

Value hookStateOf(const Tensor& tensor) {
    const auto* hooks = dynamic_cast<const TensorHooks*>(autograd::hookOf(tensor));
    return hooks ? Value(hooks->state) : Value();
}

void restoreHookState(const Tensor& tensor, script::List& state) {
    autograd::setHook(tensor, *makeRef<TensorHooks>(state));
}

void defineTensorHooks(TypeBuilder& type) {
    type.method(
        "register_hook", "self, hook", [](Call& c) { return registerTensorHook(c, OnGradient); },
        "Calls a function with each gradient of the tensor; what it returns takes the gradient's place.");
    type.method(
        "register_post_accumulate_grad_hook", "self, hook",
        [](Call& c) { return registerTensorHook(c, OnAccumulated); },
        "Calls a function with the leaf each time that its .grad has been added to.");
}

} // namespace td::torch
