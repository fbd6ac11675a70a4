#include "engine/script/values/Attributes.h"

#include "engine/script/binding/Native.h"
#include "engine/script/host/AbsentImports.h"
#include "engine/script/run/Function.h"
#include "engine/script/run/ScriptModule.h"
#include "engine/script/values/ValueBuffer.h"
#include "engine/script/values/objects/Descriptors.h"
#include "engine/script/values/objects/Exception.h"
#include "engine/script/values/objects/ScriptClass.h"
#include "engine/script/values/text/Spelling.h"

#include <algorithm>

namespace td::script {
namespace {

const Value* ownAttribute(const Value& target, Name name) {
    const Instance* instance = Instance::attributesOf(target);
    return instance ? instance->findAttribute(name) : nullptr;
}

// A class's own members come before those of its metaclass.
bool isOwnMember(const Value& target, Name name) {
    const Type* type = Type::of(target);
    return type && (type->find(name) || hookMethod(name));
}

// Library code lists the real names that it lacks in `_lacks`, in a module or a class.
bool libraryLacks(const Value& target, Name name) {
    const auto lists = [&](const Value& names) {
        return names.as<Str>() && isAmong(name.text(), names.as<Str>()->text());
    };
    if (const auto* module = target.as<ScriptModule>()) {
        return lists(module->valueOf("_lacks"_name));
    }
    return std::ranges::any_of((Type::of(target) ? *Type::of(target) : target.type()).lookupOrder(),
                               [&](const Type* type) {
                                   const Member* member = type->findOwn("_lacks"_name);
                                   return member && lists(member->value);
                               });
}

// The tables that know which names `target` lacks.
std::vector<const Members*> tablesAbout(const Value& target) {
    if (auto* module = target.as<Module>()) {
        return {&module->members()};
    }
    std::vector<const Members*> tables;
    for (const Type* type : target.type().lookupOrder()) {
        tables.push_back(&type->members());
    }
    if (const Type* described = target.as<Type>()) {
        for (const Type* type : described->lookupOrder()) {
            tables.push_back(&type->members());
        }
    }
    return tables;
}

Text noSuchAttribute(const Value& target, Name name) {
    if (const auto* module = target.as<Module>()) {
        return {"module '{}' has no attribute '{}'.", module->name(), name.text()};
    }
    if (const auto* type = target.as<Type>()) {
        return {"class '{}' has no attribute '{}'.", type->name(), name.text()};
    }
    return {"'{}' object has no attribute '{}'.", typeName(target), name.text()};
}

std::string ownerName(const Value& target) {
    const auto* module = target.as<Module>();
    const auto* type = target.as<Type>();
    return module ? module->name() : type ? type->name() : typeName(target);
}

} // namespace

Value bindMember(const Member& member, const Value& receiver) {
    switch (member.kind) {
    case Member::Kind::Method: return makeRef<BoundMethod>(member.value, receiver);
    case Member::Kind::ClassMethod: return makeRef<BoundMethod>(member.value, receiver.type());
    case Member::Kind::Property: return call(Value(member.value), Arguments{{&receiver, 1}});
    default: return member.value;
    }
}

Value callWithFirst(const Value& function, const Value& first, const Arguments& arguments) {
    if (auto* written = function.exactly<Function>()) {
        return written->callWithFirst(first, arguments);
    }
    ValueBuffer values(ValueBuffer::Room{arguments.values.size() + 1});
    values.append(first);
    for (const Value& value : arguments.values) {
        values.append(value);
    }
    return call(function, Arguments{values.from(0), arguments.keywords});
}

Value callMember(const Member& member, const Value& receiver, const Arguments& arguments) {
    return member.kind == Member::Kind::Method ? callWithFirst(Value(member.value), receiver, arguments)
                                               : call(bindMember(member, receiver), arguments);
}

bool isPlainMethod(const Member* member, const Value& target, Name name) {
    return member && member->kind == Member::Kind::Method && !ownAttribute(target, name) && !isOwnMember(target, name);
}

Value attributeThrough(const Member* member, const Value& target, Name name) {
    if (member && member->kind == Member::Kind::Property) {
        return bindMember(*member, target);
    }
    if (member && !isOwnMember(target, name)) {
        const Value* own = ownAttribute(target, name);
        return own ? *own : bindMember(*member, target);
    }
    if (Object* object = target.object()) {
        if (Value found = object->getAttribute(name); !found.isAbsent()) {
            return found;
        }
    }
    if (const Member* hook = hookMethod(name); hook && hasHook(target, name)) {
        return bindMember(*hook, target);
    }
    const Name fallback = "__getattr__"_name;
    return findOverride(target, fallback) ? callSpecial(target, fallback, {name.text()}) : Value::absent();
}

Value getAttribute(const Value& target, Name name) {
    Value found = attributeThrough(target.type().find(name), target, name);
    if (found.isAbsent()) {
        throw missingAttribute(target, name);
    }
    return found;
}

Value findAttribute(const Value& target, Name name) {
    try {
        return attributeThrough(target.type().find(name), target, name);
    } catch (const Error& error) {
        if (!isRaisedAs(error, "AttributeError")) {
            throw;
        }
        return Value::absent();
    }
}

void storeAttribute(const Value& target, Name name, const Value& value) {
    const Member* member = target.type().find(name);
    if (member && member->kind == Member::Kind::Property) {
        if (member->setter.isNone()) {
            throw Error("AttributeError",
                        Text("the attribute '{}' of '{}' objects is read-only.", name.text(), typeName(target)));
        }
        call(Value(member->setter), {target, value});
    } else if (isScripted(target) && !static_cast<const ScriptClass&>(target.type()).allowsAttribute(name)) {
        throw Error("AttributeError", noSuchAttribute(target, name))
            .withHint("Its class allows only the names in __slots__.");
    } else if (!target.isObject() || !target.object()->setAttribute(name, value)) {
        throw Error("AttributeError", Text("cannot set the attribute '{}' of '{}'.", name.text(), ownerName(target)))
            .withHint(member ? Text() : spellingHint(name.text(), attributeNames(target)));
    }
}

void setAttribute(const Value& target, Name name, const Value& value) {
    static const Name special("__setattr__");
    if (const Member* override = findOverride(target, special)) {
        const Value arguments[] = {name.text(), value};
        callMember(*override, target, {arguments});
    } else {
        storeAttribute(target, name, value);
    }
}

void deleteAttribute(const Value& target, Name name) {
    if (callSpecial(target, "__delattr__"_name, {name.text()}).isAbsent()) {
        removeAttribute(target, name);
    }
}

void removeAttribute(const Value& target, Name name) {
    if (!target.isObject() || !target.object()->deleteAttribute(name)) {
        throw Error("AttributeError", noSuchAttribute(target, name));
    }
}

std::vector<std::string> attributeNames(const Value& target) {
    std::vector<std::string> names;
    if (Object* object = target.object()) {
        object->listAttributes(names);
    }
    Value(target.type()).object()->listAttributes(names);
    std::ranges::sort(names);
    names.erase(std::unique(names.begin(), names.end()), names.end());
    return names;
}

Error missingAttribute(const Value& target, Name name) {
    Error error("AttributeError", noSuchAttribute(target, name));
    const std::string dotted = ownerName(target) + "." + name.text();
    if (libraryLacks(target, name)) {
        return notSupported(dotted).withHint(alternativeTo(dotted));
    }
    for (const Members* table : tablesAbout(target)) {
        const Text* hint = table->hintFor(name);
        if (table->isLacking(name.text())) {
            return notSupported(dotted).withHint(hint ? *hint : alternativeTo(dotted));
        }
        if (hint) {
            return std::move(error).withHint(*hint);
        }
    }
    error.hint = target.isNone() ? Text("The value is None. A function without a return statement gives None, and so "
                                        "do methods such as list.append and list.sort.")
                                 : spellingHint(name.text(), attributeNames(target));
    return error;
}

Value callMethod(const Value& target, Name name, const Arguments& arguments) {
    const Member* member = target.type().find(name);
    return isPlainMethod(member, target, name) ? callMember(*member, target, arguments)
                                               : call(getAttribute(target, name), arguments);
}

Value callMethod(const Value& target, Name name, std::initializer_list<Value> positional) {
    return callMethod(target, name, Arguments{{positional.begin(), positional.size()}});
}

} // namespace td::script
