#include "engine/session/archive/StandInClass.h"

#include "engine/script/binding/Native.h"
#include "engine/script/values/objects/ScriptClass.h"
#include "engine/script/values/text/Spelling.h"

namespace td::archive {
namespace {

// Printing, comparing and the base's own methods must go on working while the class is missing.
bool isTakenOver(const std::string& method, const script::Type& nativeBase) {
    return script::isAmong(method, "forward __call__ __len__ __getitem__") ||
           (!method.starts_with("__") && !nativeBase.find(method));
}

script::Value callOnDefinedClass(const std::string& className, const std::string& method, script::Call& c) {
    const script::Value defined = c.interpreter().global(className);
    const auto* type = defined.as<script::Type>();
    const script::Member* member = type && type->isScriptClass() && type != &c[0].type()
                                       ? static_cast<const script::ScriptClass*>(type)->findScripted(method)
                                       : nullptr;
    if (!member) {
        throw Error("NameError", Text("{}.{} is code, which a saved workspace does not hold.", className, method))
            .withHint(Text("Define the class {} again, or use File > Run history again.", className));
    }
    const script::Value function = member->value;
    return script::call(function, c.arguments());
}

} // namespace

std::vector<std::string> ownMethodsOf(const script::Type& scriptClass) {
    std::vector<std::string> methods;
    for (const std::string& name : script::attributeNames(scriptClass)) {
        const script::Member* member = static_cast<const script::ScriptClass&>(scriptClass).findScripted(name);
        if (member && member->kind == script::Member::Kind::Method && isTakenOver(name, *scriptClass.base())) {
            methods.push_back(name);
        }
    }
    return methods;
}

script::Value makeStandInClass(const std::string& name, const script::Type& nativeBase,
                               const std::vector<std::string>& methods) {
    const script::Value base = nativeBase;
    const Ref<script::ScriptClass> standIn = script::ScriptClass::make(name, {&base, 1});
    for (const std::string& method : methods) {
        if (isTakenOver(method, nativeBase)) {
            standIn->setAttribute(method, script::makeFunction(method, "self, /, *arguments, **keywords",
                                                               [name, method](script::Call& c) {
                                                                   return callOnDefinedClass(name, method, c);
                                                               }));
        }
    }
    return standIn;
}

} // namespace td::archive
