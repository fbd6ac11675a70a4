#include "engine/script/run/ScriptModule.h"

#include "engine/script/host/Importing.h"
#include "engine/script/host/LibraryChanges.h"
#include "engine/script/run/Runtime.h"
#include "engine/script/values/Protocols.h"

#include <algorithm>

namespace td::script {

const Type ScriptModule::scriptType{"module", {}, &Module::scriptType};

ScriptModule::ScriptModule(Runtime& runtime, std::string name, Kind kind)
    : Module(std::move(name), [](ModuleBuilder&) {}, scriptType), runtime_(runtime), kind_(kind) {
    mayJoinCycle();
}

Global& ScriptModule::global(Name name) {
    if (Global* found = index_.find(name)) {
        return *found;
    }
    const Transaction::Suspension apart;
    const auto made = makeRef<Global>(name);
    made->watched = kind_ == Kind::Own && std::ranges::count(runtime_.watchedNames, name) > 0;
    globals_.push_back(made);
    index_.add(name, *made);
    return *made;
}

std::vector<std::pair<std::string, Value>> ScriptModule::bindings() const {
    std::vector<const Global*> bound;
    for (const Ref<Global>& global : globals_) {
        if (!global->binding->value.isAbsent()) {
            bound.push_back(global.get());
        }
    }
    std::ranges::sort(bound, {}, [](const Global* global) { return global->binding->order; });
    std::vector<std::pair<std::string, Value>> inOrder;
    inOrder.reserve(bound.size());
    for (const Global* global : bound) {
        inOrder.emplace_back(global->name.text(), global->binding->value);
    }
    return inOrder;
}

void ScriptModule::forgetValues() {
    const Transaction::Suspension apart;
    for (const Ref<Global>& global : globals_) {
        global->binding.edit(*global) = {};
        global->builtin = Value::absent();
    }
}

Value ScriptModule::getAttribute(Name name) {
    Value value = valueOf(name);
    return value.isAbsent() && kind_ == Kind::Library ? librarySubmodule(*this, name) : value;
}

bool ScriptModule::setAttribute(Name name, const Value& value) {
    if (kind_ == Kind::Library) {
        LibraryChanges::current().note(*this, name);
    }
    runtime_.bind(global(name), value);
    return true;
}

bool ScriptModule::deleteAttribute(Name name) {
    return !valueOf(name).isAbsent() && setAttribute(name, Value::absent());
}

void ScriptModule::listAttributes(std::vector<std::string>& names) {
    if (const Value offered = valueOf("__all__"_name); kind_ == Kind::Library && !offered.isAbsent()) {
        for (const Value& name : collect(offered)) {
            names.push_back(script::str(name));
        }
    } else {
        for (auto& binding : bindings()) {
            names.push_back(std::move(binding.first));
        }
    }
    if (kind_ == Kind::Library) {
        listLibraryModules(name(), names);
    }
}

void ScriptModule::visitReferences(References& references) const {
    for (const Ref<Global>& global : globals_) {
        references.addChangeable(global->binding->value);
    }
}

} // namespace td::script
