#include "engine/script/binding/Module.h"

#include "engine/base/TextPieces.h"
#include "engine/script/host/Importing.h"
#include "engine/script/host/Interpreter.h"
#include "engine/script/values/Cycles.h"
#include "engine/script/values/Protocols.h"

namespace td::script {

void ModuleBuilder::type(const Type& type) {
    value(type.name(), type);
}

void ModuleBuilder::submodule(std::string_view name, ModuleDefinition definition) {
    add(name, {Member::Kind::Submodule, makeRef<Module>(moduleName_ + "." + std::string(name), std::move(definition))});
}

void ModuleBuilder::property(std::string_view name, Body getter) {
    add(name, {Member::Kind::Property, makeRef<NativeFunction>(std::string(name), "", std::move(getter))});
}

void ModuleBuilder::fromLibrary(std::string_view module, std::string_view names) {
    for (const std::string_view name : wordsOf(names, " ")) {
        add(name, {Member::Kind::Library, module});
    }
}

const Type Module::scriptType{"module", [](TypeBuilder& type) {
                                  type.property("__name__", [](Call& c) -> Value { return c.self<Module>().name(); });
                              }};

Module::Module(std::string name, ModuleDefinition definition, const Type& type)
    : Instance(type), name_(std::move(name)), definition_(std::move(definition)) {}

const Members& Module::members() {
    if (!members_) [[unlikely]] {
        // The members outlast the statement that first asks for them, so they must not count as its own.
        const Transaction::Suspension apart;
        mayJoinCycle(); // tf.compat.v2 is tf
        members_ = std::make_unique<ModuleBuilder>(name_);
        try {
            definition_(*members_);
        } catch (...) {
            members_.reset();
            throw;
        }
    }
    return *members_;
}

Value Module::getAttribute(Name name) {
    if (const Value* assigned = findAttribute(name)) {
        return *assigned;
    }
    const Member* member = members().find(name);
    if (!member) {
        return librarySubmodule(*this, name);
    }
    if (member->kind == Member::Kind::Library) {
        return script::getAttribute(Interpreter::current().importModule(script::str(member->value)), name);
    }
    return member->kind == Member::Kind::Property ? script::call(member->value) : member->value;
}

void Module::listAttributes(std::vector<std::string>& names) {
    Instance::listAttributes(names);
    for (const Name name : members().names()) {
        names.push_back(name.text());
    }
    listLibraryModules(name_, names);
}

std::string Module::repr() {
    return fmt::format("<module '{}'>", name_);
}

void Module::visitReferences(References& references) const {
    Instance::visitReferences(references);
    if (references.isClearing()) {
        const_cast<Module*>(this)->members_.reset();
    } else if (members_) {
        for (const Name name : members_->names()) {
            references.add(members_->find(name)->value);
        }
    }
}

} // namespace td::script
