#include "engine/session/CSharpNames.h"

#include "engine/base/TextPieces.h"
#include "engine/csharp/NameTable.h"
#include "engine/script/binding/Native.h"
#include "engine/script/host/Interpreter.h"
#include "engine/script/values/Protocols.h"
#include "engine/script/values/objects/Dict.h"
#include "engine/script/values/objects/Str.h"
#include "engine/session/Variables.h"

#include <algorithm>

namespace td {
namespace {

// A dict. A name leads to "KIND\nSCOPE\nDECLARATION", where KIND is the Python class that its value had.
constexpr const char* hiddenDeclarations = "_csharp_declarations";
constexpr const char* keyOfUsings = "";

std::string keptText(const script::Interpreter& interpreter, const std::string& key) {
    const script::Value kept = interpreter.global(hiddenDeclarations);
    const script::Value* row = kept.as<script::Dict>() ? kept.as<script::Dict>()->find(key) : nullptr;
    return row && row->as<script::Str>() ? row->as<script::Str>()->text() : "";
}

void keepText(script::Interpreter& interpreter, const std::string& key, const std::string& text) {
    if (keptText(interpreter, key) == text) {
        return;
    }
    if (!interpreter.global(hiddenDeclarations).as<script::Dict>()) {
        interpreter.setGlobal(hiddenDeclarations, makeRef<script::Dict>());
    }
    interpreter.global(hiddenDeclarations).as<script::Dict>()->set(key, text);
}

std::string csharpTypeOf(const script::Value& value, int depth = 0) {
    if (!value.isObject()) {
        const bool isSmall = value.isInt() && value.asInt() == static_cast<std::int32_t>(value.asInt());
        return value.isBool()    ? "bool"
               : value.isFloat() ? "double"
               : isSmall         ? "int"
               : value.isInt()   ? "long"
                                 : "dynamic";
    }
    if (value.as<script::Str>()) {
        return "string";
    }
    if (const script::Values* items = script::sequenceItems(value); items && depth < 3) {
        std::vector<std::string> types;
        for (std::size_t index = 0; index < std::min<std::size_t>(items->size(), 100); ++index) {
            types.push_back(csharpTypeOf((*items)[index], depth + 1));
        }
        if (!value.as<script::List>() && types.size() >= 2 && types.size() <= 4) {
            return "(" + joined(types, ", ") + ")";
        }
        const bool areAlike = !types.empty() && std::ranges::count(types, types[0]) == std::ssize(types);
        return (areAlike ? types[0] : "dynamic") + "[]";
    }
    const std::string& qualified = value.type().qualifiedName();
    if (qualified.starts_with("torch.")) {
        const std::string& name = value.type().name();
        const auto owner = csharp::nameTable().find(name);
        if (owner != csharp::nameTable().end() && owner->second.isType && owner->second.typeParameters.empty() &&
            !qualified.starts_with("torch.utils.")) {
            return name == "Size" ? "long[]" : name;
        }
        if (name == "dtype" || name == "device") {
            return name == "dtype" ? "ScalarType" : "Device";
        }
        if (qualified.starts_with("torch.optim.")) {
            return qualified.starts_with("torch.optim.lr_scheduler") ? "LRScheduler" : "Optimizer";
        }
    }
    return isModel(value) && !qualified.starts_with("keras") ? "PythonModule" : "dynamic";
}

// A variable of a class may hold null, or an object of any class that derives from it.
bool stillSuits(const script::Value& value, std::string_view kind) {
    const std::string& now = value.type().name();
    const auto isPlain = [](std::string_view name) {
        return std::ranges::count(wordsOf("bool int float str list tuple dict Tensor function type", " "), name) > 0;
    };
    return now == kind || value.isNone() || kind == "NoneType" || (!isPlain(now) && !isPlain(kind));
}

std::optional<csharp::Declaration> declarationOf(script::Interpreter& interpreter, const std::string& name) {
    const script::Value value = interpreter.global(script::Name(name));
    if (value.isAbsent() || value.as<script::Module>()) {
        return std::nullopt;
    }
    const std::string kept = keptText(interpreter, name);
    const std::size_t first = kept.find('\n');
    const std::size_t second = first == std::string::npos ? first : kept.find('\n', first + 1);
    if (second != std::string::npos && stillSuits(value, std::string_view(kept).substr(0, first))) {
        return csharp::Declaration{name, kept.substr(second + 1), second > first + 1};
    }
    return csharp::Declaration{name, csharpTypeOf(value) + " @" + name + ";"};
}

} // namespace

csharp::Earlier namesForCSharp(script::Interpreter& interpreter) {
    csharp::Earlier earlier;
    earlier.find = [&interpreter](const std::string& name) { return declarationOf(interpreter, name); };
    const std::string usings = keptText(interpreter, keyOfUsings);
    for (const std::string_view line : wordsOf(usings, "\n")) {
        earlier.usings.emplace_back(line);
    }
    return earlier;
}

void keepForCSharp(script::Interpreter& interpreter, const std::vector<csharp::Declaration>& declarations,
                   const std::vector<std::string>& usings) {
    for (const auto& [name, text, isLocal] : declarations) {
        if (const script::Value value = interpreter.global(script::Name(name)); !value.isAbsent()) {
            keepText(interpreter, name, value.type().name() + (isLocal ? "\nlocal\n" : "\n\n") + text);
        }
    }
    keepText(interpreter, keyOfUsings, joined(usings, "\n"));
}

} // namespace td
