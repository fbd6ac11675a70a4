#pragma once

#include "engine/dialects/torch/core/Binder.h"

// A script's hooks on tensors and modules. They are kept in plain dicts, by number, which undo, copying, saving and the
// cycle collector know.
namespace td::torch {

class ModuleObject;

// torch.utils.hooks.RemovableHandle
extern const Type hookHandleType;

// Adds a hook to `hooks`, and its number to each dict of `marks`. Returns the handle that takes them out again.
Value addHook(Dict& hooks, const Value& hook, bool prepend = false, const Values& marks = {});

void defineTensorHooks(TypeBuilder& type);
// All that a tensor's hooks hold, for saving; None if it has none.
Value hookStateOf(const Tensor& tensor);
void restoreHookState(const Tensor& tensor, script::List& state);

void defineModuleHooks(TypeBuilder& type);
// Whether it is one of the attributes that hold a module's hooks, which are made at their first use.
bool isHookTable(Name name);
// Runs `forward`, and round it the hooks, if the module has any.
Value callWithHooks(ModuleObject& module, const script::Arguments& arguments,
                    Value (*forward)(ModuleObject&, const script::Arguments&));

// The full backward hooks of one call of a module, which see the gradients that pass through views of its inputs and
// outputs.
class BackwardHooks final : public script::Object {
public:
    static const Type scriptType;

    BackwardHooks(Value module, Values hooks, Values preHooks);

    Values watchInputs(const Values& inputs);
    Value watchOutput(const Value& output);

    void visitReferences(script::References& references) const override;

private:
    class Rule;
    Values watch(Values values, bool areInputs);
    Values passOutputs(Values gradients);
    Values passInputs(Values gradients);

    Value module_;
    Values hooks_;
    Values preHooks_;
    std::size_t inputCount_ = 0;
    bool watchesInputs_ = false;
    Journaled<Value> outputGradients_; // between the two ends of a backward pass through the module
};

} // namespace td::torch
