#include "engine/dialects/torch/files/ObjectState.h"

#include "engine/dialects/torch/autograd/Hooks.h"
#include "engine/dialects/torch/nn/ModuleObject.h"
#include "engine/dialects/torch/optim/Optimizer.h"
#include "engine/io/pickle/Graph.h"
#include "engine/script/binding/Signature.h"
#include "engine/script/values/objects/Set.h"

#include <algorithm>

namespace td::torch {
namespace {

// Setting an attribute searches the earlier ones.
constexpr std::size_t mostPickledAttributes = 20'000;

constexpr std::string_view moduleHookTables[] = {"_backward_pre_hooks",
                                                 "_backward_hooks",
                                                 "_forward_hooks",
                                                 "_forward_hooks_with_kwargs",
                                                 "_forward_hooks_always_called",
                                                 "_forward_pre_hooks",
                                                 "_forward_pre_hooks_with_kwargs",
                                                 "_state_dict_hooks",
                                                 "_state_dict_pre_hooks",
                                                 "_load_state_dict_pre_hooks",
                                                 "_load_state_dict_post_hooks"};

const Type& nativeClassOf(const Value& object) {
    return object.type().isScriptClass() ? *object.type().base() : object.type();
}

// The arguments of the native class that TensorDesk takes only at their defaults.
std::vector<script::Signature::Parameter> fixedSettingsOf(const Value& object) {
    std::vector<script::Signature::Parameter> settings;
    const Value initializer = nativeClassOf(object).initializer();
    if (const auto* native = initializer.as<script::NativeFunction>(); native && object.as<ModuleObject>()) {
        const script::Signature& signature = native->signature();
        for (std::size_t position = 0; position < signature.parameters.size(); ++position) {
            if (signature.isUnsupported(position)) {
                settings.push_back(signature.parameters[position]);
            }
        }
    }
    return settings;
}

void requireFewAttributes(std::size_t count, const char* errorClass) {
    if (count > mostPickledAttributes) {
        throw Error(errorClass, Text("an object in a pickle may have at most {} attributes.", mostPickledAttributes));
    }
}

// What PyTorch's layers read and ours have no use for.
void addImpliedSettings(const Value& module, Dict& state) {
    const auto imply = [&](const Value& name, const Value& value) {
        if (!state.find(name)) {
            state.set(name, value);
        }
    };
    for (const script::Signature::Parameter& setting : fixedSettingsOf(module)) {
        imply(setting.name, setting.defaultValue);
    }
    const std::string& name = nativeClassOf(module).qualifiedName();
    if (name.starts_with("torch.nn.modules.conv.") && state.find("kernel_size")) {
        imply("transposed", false);
        imply("output_padding", makeTuple(Values(script::length(*state.find("kernel_size")), Value(0))));
    } else if (name.ends_with(".ReLU6")) {
        imply("min_val", 0.0);
        imply("max_val", 6.0);
    }
}

Ref<Dict> pickledStateOfModule(const ModuleObject& module) {
    const auto parameters = makeRef<Dict>();
    const auto buffers = makeRef<Dict>();
    const auto children = makeRef<Dict>();
    const auto temporary = makeRef<script::Set>();
    auto state = makeRef<Dict>();
    for (const auto& [name, value] : module.attributes()) {
        if (isHookTable(name) && script::truth(value)) {
            throw notSupported(Text("saving a whole model that has hooks"))
                .withHint("Save its state_dict(), or remove() the hooks first.");
        }
        const bool isParameter = script::isInstance(value, TensorObject::parameterType);
        const bool isBuffer = !isParameter && module.isBuffer(name);
        (isParameter                ? parameters
         : isBuffer                 ? buffers
         : value.as<ModuleObject>() ? children
                                    : state)
            ->set(name.text(), value);
        if (isBuffer && !module.isPersistent(name)) {
            temporary->edit().add(name.text());
        }
    }
    state->set("_parameters", parameters);
    state->set("_buffers", buffers);
    state->set("_non_persistent_buffers_set", temporary);
    state->set("_is_full_backward_hook", {});
    for (const std::string_view table : moduleHookTables) {
        state->set(table, makeRef<Dict>(Dict::orderedType));
    }
    state->set("_modules", children);
    addImpliedSettings(module, *state);
    return state;
}

Name attributeNameIn(const Value& key) {
    return key.as<script::Str>() ? key.as<script::Str>()->text() : throw io::pickle::damaged();
}

const Dict& tableIn(const Value& value) {
    return value.as<Dict>() ? *value.as<Dict>() : throw io::pickle::damaged();
}

// False if the entry is an ordinary attribute.
bool restoreModuleEntry(ModuleObject& module, const std::string& key, const Value& value, const Dict& state) {
    if (key == "_parameters" || key == "_modules" || key == "_buffers") {
        requireFewAttributes(module.attributes().size() + tableIn(value).size(), "UnpicklingError");
        const Value* listed = state.find("_non_persistent_buffers_set");
        const script::Set* temporary = listed ? listed->as<script::Set>() : nullptr;
        for (const auto& [partKey, part] : tableIn(value).items()) {
            const Name name = attributeNameIn(partKey);
            if (key == "_buffers") {
                module.registerBuffer(name, part, !temporary || !temporary->table().contains(partKey));
            } else {
                module.Instance::setAttribute(name, part);
            }
        }
        return true;
    }
    if (std::ranges::find(moduleHookTables, key) != std::end(moduleHookTables)) {
        return tableIn(value).size() == 0 ? true : throw io::pickle::refused(module.type().name() + '.' + key);
    }
    return key == "_non_persistent_buffers_set" || key == "_is_full_backward_hook";
}

} // namespace

Ref<Dict> pickledStateOf(const Value& object) {
    requireFewAttributes(Instance::attributesOf(object)->attributes().size(), "PicklingError");
    if (const auto* module = object.as<ModuleObject>()) {
        return pickledStateOfModule(*module);
    }
    auto state = makeRef<Dict>();
    for (const auto& [name, value] : Instance::attributesOf(object)->attributes()) {
        state->set(name.text(), value);
    }
    if (script::isInstance(object, optimizerType) && state->find("state")) { // PyTorch's fills itself
        const Value collections = script::Interpreter::current().importModule("collections");
        state->set("state", script::callMethod(collections, "defaultdict", {Dict::scriptType, *state->find("state")}));
    }
    return state;
}

void restorePickledState(const Value& object, const Dict& state) {
    requireFewAttributes(state.size(), "UnpicklingError");
    for (const script::Signature::Parameter& setting : fixedSettingsOf(object)) {
        const Value* stored = state.find(setting.name);
        const bool isPlain = stored && (!stored->isObject() || stored->as<script::Str>());
        if (stored && !(isPlain && script::equal(*stored, setting.defaultValue))) {
            throw notSupported(fmt::format("{}({}={})", nativeClassOf(object).name(), setting.name,
                                           isPlain ? script::repr(*stored) : "..."));
        }
    }
    auto* module = object.as<ModuleObject>();
    for (const auto& [key, value] : state.items()) {
        const Name name = attributeNameIn(key);
        if (!module || !restoreModuleEntry(*module, name.text(), value, state)) {
            Instance::attributesOf(object)->Instance::setAttribute(name, value);
        }
    }
}

} // namespace td::torch
