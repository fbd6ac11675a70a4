#include "engine/dialects/torch/files/PickledNames.h"

#include "engine/dialects/torch/core/Constants.h"
#include "engine/dialects/torch/core/TensorObject.h"
#include "engine/io/pickle/AllowList.h"
#include "engine/script/host/Importing.h"
#include "engine/script/host/Limits.h"
#include "engine/script/run/Function.h"
#include "engine/script/run/ScriptModule.h"
#include "engine/script/values/objects/ScriptClass.h"

#include <algorithm>

namespace td::torch {
namespace {

// What the module defines, whatever a script has assigned to a native one since.
Value definedIn(std::string_view name, const Value& module) {
    if (const auto* scripted = module.as<script::ScriptModule>()) {
        return scripted->valueOf(name);
    }
    const script::Member* member = module.as<script::Module>()->members().find(name);
    if (member && member->kind == script::Member::Kind::Library) {
        return definedIn(name, script::Interpreter::current().importModule(script::str(member->value)));
    }
    return member && member->kind == script::Member::Kind::Value ? member->value : Value::absent();
}

Value ownModuleCalled(const std::string& name) {
    return script::loadedOwnModule(script::Interpreter::current().runtime(), name);
}

// What the learner's module has only imported does not count, unless that is the learner's too.
Value ownDefinition(std::string_view path, const Value& module) {
    std::size_t dot = path.find('.');
    Value found = definedIn(path.substr(0, dot), module);
    while (dot != std::string_view::npos) {
        path.remove_prefix(dot + 1);
        dot = path.find('.');
        const Type* owner = found.as<Type>();
        const script::Member* member = owner && owner->isScriptClass() ? owner->findOwn(path.substr(0, dot)) : nullptr;
        found = member ? member->value : Value::absent();
        if (member && dot == std::string_view::npos && &found.type() == owner && isEnum(*owner)) {
            return pickledNameOf(*owner).isOwn() ? found : Value::absent();
        }
    }
    return (found.as<Type>() || found.as<script::Function>()) && pickledNameOf(found).isOwn() ? found : Value::absent();
}

bool isSameData(const Value& first, const Value& second) {
    if (first.is(second) || &first.type() != &second.type()) {
        return first.is(second);
    }
    if (&first.type() == &script::Tuple::scriptType || &first.type() == &script::List::scriptType) {
        const script::NestingLevel level;
        return std::ranges::equal(*script::sequenceItems(first), *script::sequenceItems(second), isSameData);
    }
    return (!first.isObject() || &first.type() == &script::Str::scriptType) && script::equal(first, second);
}

Value attributeOfEnumMember(const Value& member, Name name) {
    const Instance* holder = Instance::attributesOf(member);
    const Value* found = holder ? holder->findAttribute(name) : nullptr;
    return found ? *found : Value();
}

} // namespace

bool isEnum(const Type& type) {
    return std::ranges::any_of(type.lookupOrder(),
                               [](const Type* each) { return each->qualifiedName() == "enum.Enum"; });
}

Value enumMemberWith(const Value& value, const Type& type) {
    const script::Member* listed = type.findOwn("_members");
    if (const Values* members = listed ? script::sequenceItems(listed->value) : nullptr) {
        for (const Value& member : *members) {
            if (isSameData(attributeOfEnumMember(member, "_value_"), value)) {
                return member;
            }
        }
    }
    return Value::absent();
}

Value callPickledValues(const char* function, std::initializer_list<Value> arguments) {
    return script::callMethod(script::Interpreter::current().importModule("_pickled_values"), function, arguments);
}

bool PickledName::isOwn() const {
    return !ownModuleCalled(module).isAbsent();
}

Value valueOfPickledName(const PickledName& name) {
    if (name.isOwn()) {
        return ownDefinition(name.name, ownModuleCalled(name.module));
    }
    const std::string dotted = name.module + '.' + name.name;
    if (!io::pickle::mayBeNamed(dotted) || name.name.find('.') != std::string::npos) {
        return Value::absent();
    }
    script::Interpreter& interpreter = script::Interpreter::current();
    if (const std::string_view home = io::pickle::homeOfClass(dotted); !home.empty()) {
        const Value found = definedIn(name.name, interpreter.importModule(home));
        return found.as<Type>() && found.as<Type>()->qualifiedName() == dotted ? found : Value::absent();
    }
    if (dotted.starts_with("__main__.")) {
        return Value::absent();
    }
    const Value found = definedIn(name.name, interpreter.importModule(name.module));
    // The formulas are the functions that tensors also have as methods, which leaves out any that touches a file.
    const bool isFormula = found.as<script::NativeFunction>() && TensorObject::scriptType.find(name.name);
    return name.module != "torch" || isFormula || dtypeIn(found) ? found : Value::absent();
}

PickledName pickledNameOf(const Value& value) {
    if (const Type* type = value.as<Type>()) {
        const std::string& dotted = type->qualifiedName();
        const std::size_t dot = type->isScriptClass()
                                    ? static_cast<const script::ScriptClass*>(type)->moduleName().size()
                                    : dotted.rfind('.');
        return {dot == std::string::npos ? "builtins" : dotted.substr(0, dot), dotted.substr(dot + 1)};
    }
    if (isEnum(value.type())) {
        const PickledName owner = pickledNameOf(value.type());
        return {owner.module, owner.name + '.' + script::str(attributeOfEnumMember(value, "_name_"))};
    }
    if (const auto* native = value.as<script::NativeFunction>()) {
        const PickledName functional{"torch.nn.functional", native->name()};
        return valueOfPickledName(functional).is(value) ? functional : PickledName{"torch", native->name()};
    }
    if (auto* function = value.as<script::Function>()) {
        const auto said = [&](Name attribute) {
            const Value text = function->getAttribute(attribute);
            return text.as<script::Str>() ? text.as<script::Str>()->text() : "";
        };
        return {said("__module__"), said("__qualname__")};
    }
    const std::optional<DType> dtype = dtypeIn(value);
    return dtype ? PickledName{"torch", nameOf(*dtype)} : PickledName{};
}

const char* obstacleToPickling(const Type& type) {
    if (isEnum(type)) {
        return "enum.Enum"; // its members must stay the only objects of their class
    }
    for (const Type* ancestor : type.lookupOrder()) {
        if (ancestor->findOwn("__dataclass_fields__") && ancestor->findOwn("__slots__") &&
            ancestor->findOwn("__setattr__")) {
            return "frozen=True, slots=True"; // for which Python writes a __setstate__
        }
        for (const char* special : {"__setstate__", "__reduce__", "__reduce_ex__", "__new__"}) {
            if (ancestor->isScriptClass() && ancestor->findOwn(special)) {
                return special;
            }
        }
    }
    const Type& native = type.isScriptClass() ? *type.base() : type;
    if (type.isScriptClass() && (&native == &Dict::scriptType || &native == &script::List::scriptType)) {
        return nullptr;
    }
    const bool isPlain = &native == &Type::root || !io::pickle::homeOfClass(native.qualifiedName()).empty();
    return isPlain && type.allocate() ? nullptr : native.qualifiedName().c_str();
}

void requirePlainKey(const Value& key, const char* errorClass) {
    static const Name hashing("__hash__"), comparing("__eq__");
    if (script::findOverride(key, hashing) || script::findOverride(key, comparing)) {
        throw Error(errorClass, Text("a {} is the key of a dict or in a set, so loading it would run its __hash__ or "
                                     "__eq__. A pickle never runs code in TensorDesk.",
                                     script::typeName(key)));
    }
    if (const auto* tuple = key.as<script::Tuple>()) {
        const script::NestingLevel level;
        for (const Value& item : tuple->items()) {
            requirePlainKey(item, errorClass);
        }
    }
}

} // namespace td::torch
