#include "engine/dialects/torch/autograd/Hooks.h"
#include "engine/dialects/torch/nn/ModuleObject.h"

#include <algorithm>

namespace td::torch {
namespace {

// PyTorch's own names, since scripts reach for them to clear hooks.
struct HookTables {
    Name before = "_forward_pre_hooks";
    Name beforeWithKeywords = "_forward_pre_hooks_with_kwargs";
    Name after = "_forward_hooks";
    Name afterWithKeywords = "_forward_hooks_with_kwargs";
    Name afterAlways = "_forward_hooks_always_called";
    Name beforeBackward = "_backward_pre_hooks";
    Name afterBackward = "_backward_hooks";
};

const HookTables& hookTables() {
    static const HookTables tables;
    return tables;
}

// One call of a module that has hooks.
class HookedCall {
public:
    HookedCall(ModuleObject& module, const script::Arguments& arguments)
        : module_(module), inputs_(arguments.positional().begin(), arguments.positional().end()) {
        for (std::size_t each = 0; each < arguments.keywords.size(); ++each) {
            keywords_->set(arguments.keywords[each].text(), arguments.keywordValues()[each]);
        }
    }

    Value run(Value (*forward)(ModuleObject&, const script::Arguments&)) {
        Ref<BackwardHooks> backward;
        try {
            runPreHooks();
            if (!hooksIn(tables_.afterBackward).empty() || !hooksIn(tables_.beforeBackward).empty()) {
                backward = makeRef<BackwardHooks>(module_, functionsIn(tables_.afterBackward),
                                                  functionsIn(tables_.beforeBackward));
                inputs_ = backward->watchInputs(inputs_);
            }
            output_ = callForward(forward);
            for (const auto& [number, hook] : hooksIn(tables_.after)) {
                runHook(number, hook);
            }
        } catch (const Error&) {
            runThoseAlwaysCalled();
            throw;
        }
        return backward ? backward->watchOutput(output_) : output_;
    }

private:
    const Dict* table(Name name) const {
        const Value* found = module_.findAttribute(name);
        return found ? found->as<Dict>() : nullptr;
    }
    bool isMarked(Name marks, const Value& number) const { return table(marks) && table(marks)->find(number); }
    std::vector<std::pair<Value, Value>> hooksIn(Name name) const {
        return table(name) ? table(name)->items() : std::vector<std::pair<Value, Value>>();
    }
    Values functionsIn(Name name) const {
        Values functions;
        for (const auto& entry : hooksIn(name)) {
            functions.push_back(entry.second);
        }
        return functions;
    }

    void runPreHooks() {
        for (const auto& [number, hook] : hooksIn(tables_.before)) {
            const bool withKeywords = isMarked(tables_.beforeWithKeywords, number);
            const Value result = withKeywords ? script::call(hook, {module_, makeTuple(inputs_), keywords_})
                                              : script::call(hook, {module_, makeTuple(inputs_)});
            if (result.isNone()) {
                continue;
            }
            const auto* tuple = result.as<script::Tuple>();
            if (!withKeywords) {
                inputs_ = tuple ? tuple->items() : Values{result};
            } else if (tuple && tuple->items().size() == 2 && tuple->items()[1].as<Dict>()) {
                inputs_ = script::collect(tuple->items()[0]);
                keywords_ = tuple->items()[1].as<Dict>();
            } else {
                throw Error("RuntimeError",
                            "a pre-hook with with_kwargs=True must return None, or the pair (args, kwargs).");
            }
        }
    }

    Value callForward(Value (*forward)(ModuleObject&, const script::Arguments&)) const {
        Values values = inputs_;
        std::vector<Name> names;
        for (const auto& [name, value] : keywords_->items()) {
            names.emplace_back(script::str(name));
            values.push_back(value);
        }
        return forward(module_, {values, names});
    }

    void runHook(const Value& number, const Value& hook) {
        called_.push_back(number);
        const Value result = isMarked(tables_.afterWithKeywords, number)
                                 ? script::call(hook, {module_, makeTuple(inputs_), keywords_, output_})
                                 : script::call(hook, {module_, makeTuple(inputs_), output_});
        output_ = result.isNone() ? output_ : result;
    }

    void runThoseAlwaysCalled() {
        for (const auto& [number, hook] : hooksIn(tables_.after)) {
            const auto isThisOne = [&number = number](const Value& other) { return other.is(number); };
            try {
                if (isMarked(tables_.afterAlways, number) && std::ranges::none_of(called_, isThisOne)) {
                    runHook(number, hook);
                }
            } catch (const Error&) { // NOLINT(bugprone-empty-catch): the first error is the one to report
            }
        }
    }

    const HookTables& tables_ = hookTables();
    ModuleObject& module_;
    Values inputs_;
    Ref<Dict> keywords_ = makeRef<Dict>();
    Value output_;
    Values called_;
};

// `marks` name each flag, with the table that remembers it.
Value registerModuleHook(Call& c, Name table, std::initializer_list<std::pair<const char*, Name>> marks = {}) {
    const Value hooks = script::getAttribute(c.self<ModuleObject>(), table);
    if (!hooks.as<Dict>()) {
        throw Error("TypeError", Text("{} must be a dict, not a {}.", table.text(), script::typeName(hooks)));
    }
    Values marked;
    for (const auto& [flag, name] : marks) {
        if (c.boolean(flag)) {
            marked.push_back(script::getAttribute(c[0], name));
        }
    }
    return addHook(*hooks.as<Dict>(), c["hook"], c.boolean("prepend"), marked);
}

} // namespace

bool isHookTable(Name name) {
    const HookTables& tables = hookTables();
    return name == tables.before || name == tables.after || name == tables.beforeBackward ||
           name == tables.afterBackward || name == tables.beforeWithKeywords || name == tables.afterWithKeywords ||
           name == tables.afterAlways;
}

Value callWithHooks(ModuleObject& module, const script::Arguments& arguments,
                    Value (*forward)(ModuleObject&, const script::Arguments&)) {
    const bool hasHooks = std::ranges::any_of(module.attributes(), [](const Instance::Attribute& attribute) {
        return attribute.name.text().starts_with('_') && isHookTable(attribute.name);
    });
    return hasHooks ? HookedCall(module, arguments).run(forward) : forward(module, arguments);
}

void defineModuleHooks(TypeBuilder& type) {
    type.method(
        "register_forward_pre_hook", "self, hook, *, prepend=False, with_kwargs=False",
        [](Call& c) {
            return registerModuleHook(c, hookTables().before, {{"with_kwargs", hookTables().beforeWithKeywords}});
        },
        "Calls hook(module, args) before forward; what it returns takes the arguments' place.");
    type.method(
        "register_forward_hook", "self, hook, *, prepend=False, with_kwargs=False, always_call=False",
        [](Call& c) {
            const HookTables& tables = hookTables();
            return registerModuleHook(c, tables.after,
                                      {{"with_kwargs", tables.afterWithKeywords}, {"always_call", tables.afterAlways}});
        },
        "Calls hook(module, args, output) after forward; what it returns takes the output's place.");
    type.method(
        "register_full_backward_pre_hook", "self, hook, prepend=False",
        [](Call& c) { return registerModuleHook(c, hookTables().beforeBackward); },
        "Calls hook(module, grad_output) when the gradients of the outputs are known.");
    type.method(
        "register_full_backward_hook", "self, hook, prepend=False",
        [](Call& c) { return registerModuleHook(c, hookTables().afterBackward); },
        "Calls hook(module, grad_input, grad_output) when the gradients of the inputs are known.");
    type.method("register_backward_hook", "self, hook", [](Call&) -> Value {
        throw notSupported("register_backward_hook")
            .withHint("PyTorch has replaced it with register_full_backward_hook.");
    });
}

} // namespace td::torch
