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
        throw Error("NameError",
                    Text("{}.{} is code, which a workspace saved by TensorDesk 0.1 does not hold.", className, method))
            .withHint(Text("Define the class {} again. File > Run history again shows its code.", className));
    }
    const script::Value function = member->value;
    return script::call(function, c.arguments());
}

script::Value standInMethod(const std::string& className, const std::string& method) {
    const auto body = [className, method](script::Call& c) { return callOnDefinedClass(className, method, c); };
    return script::makeFunction(method, "self, /, *arguments, **keywords", body, {"stand_in", {className, method}});
}

const script::Maker standInMaker{
    "stand_in", [](const script::RecipeParts& parts) { return standInMethod(parts.text(0), parts.text(1)); }};

} // namespace

script::Value makeStandInClass(const std::string& name, const script::Type& nativeBase,
                               const std::vector<std::string>& methods) {
    const script::Value base = nativeBase;
    const Ref<script::ScriptClass> standIn = script::ScriptClass::make(name, {&base, 1});
    for (const std::string& method : methods) {
        if (isTakenOver(method, nativeBase)) {
            standIn->setAttribute(method, standInMethod(name, method));
        }
    }
    return standIn;
}

} // namespace td::archive
