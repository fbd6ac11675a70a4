#pragma once

#include "engine/script/values/Type.h"
#include "engine/script/values/objects/Instance.h"

namespace td::script {

class ModuleBuilder;
using ModuleDefinition = std::function<void(ModuleBuilder&)>;

// What a module's definition fills in. It runs once for each Interpreter, when the module's names are first needed.
class ModuleBuilder final : public Members {
public:
    explicit ModuleBuilder(std::string moduleName) : Members(false), moduleName_(std::move(moduleName)) {}

    // Under the last part of its name.
    void type(const Type& type);
    // Reached as an attribute or by a dotted import, and defined only then.
    void submodule(std::string_view name, ModuleDefinition definition);
    // Names, separated by spaces, that a module of resources/library defines. It is loaded when one is first used.
    void fromLibrary(std::string_view module, std::string_view names);
    // A name whose value is computed at each use. The getter receives no arguments.
    void property(std::string_view name, Body getter);

private:
    std::string moduleName_;
};

class Module : public Instance {
public:
    static const Type scriptType;

    Module(std::string name, ModuleDefinition definition, const Type& type = scriptType);

    // "torch.nn"
    const std::string& name() const { return name_; }
    const Members& members();
    // The member, if getAttribute would simply give its value.
    const Member* plainMember(Name name) const {
        const Member* member = members_ && attributes().empty() ? members_->find(name) : nullptr;
        return member && (member->kind == Member::Kind::Value || member->kind == Member::Kind::Submodule) ? member
                                                                                                          : nullptr;
    }
    bool isDefined() const { return members_ != nullptr; }

    Value getAttribute(Name name) override;
    void listAttributes(std::vector<std::string>& names) override;
    std::string repr() override;
    void visitReferences(References& references) const override;

private:
    std::string name_;
    ModuleDefinition definition_;
    std::unique_ptr<ModuleBuilder> members_;
};

} // namespace td::script
