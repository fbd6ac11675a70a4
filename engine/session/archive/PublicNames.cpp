#include "engine/session/archive/PublicNames.h"

#include "engine/script/binding/Native.h"
#include "engine/script/syntax/Lexer.h"
#include "engine/script/values/text/Spelling.h"
#include "engine/script/values/text/Unicode.h"

#include <algorithm>

namespace td::archive {
namespace {

constexpr std::string_view modulesOfClasses[] = {
    "torch",      "torch.nn", "torch.optim", "torch.optim.lr_scheduler", "torch.utils.data",
    "tensorflow", "numpy",    "collections"};
constexpr std::string_view modulesOfFunctions[] = {"torch.nn.functional", "math", "tensorflow.nn"};
constexpr std::string_view modulesOfConstants[] = {"torch", "tensorflow"};
constexpr std::string_view plainBuiltinClasses = "bool int float complex str bytes list tuple dict set object";

// It asks only what modules define, never what a script has assigned to them. Absent if there is no such thing.
script::Value lookUpPublicName(std::string_view path) {
    script::Interpreter& interpreter = script::Interpreter::current();
    std::size_t end = std::min(path.find('.'), path.size());
    const std::string_view first = path.substr(0, end);
    const std::vector<std::string> modules = interpreter.moduleNames();
    if (std::ranges::find(modules, first) == modules.end()) {
        return script::Value::absent();
    }
    script::Value found = interpreter.importModule(first);
    while (end < path.size()) {
        const std::size_t begin = end + 1;
        end = std::min(path.find('.', begin), path.size());
        auto* module = found.as<script::Module>();
        const script::Member* member = module ? module->members().find(path.substr(begin, end - begin)) : nullptr;
        if (!member || member->kind == script::Member::Kind::Property) {
            return script::Value::absent();
        }
        found = member->value;
    }
    return found;
}

std::string nameAmong(std::span<const std::string_view> modules, std::string_view name, const script::Value& value) {
    for (const std::string_view module : modules) {
        if (std::string path = std::string(module) + '.' + std::string(name); lookUpPublicName(path).is(value)) {
            return path;
        }
    }
    return {};
}

} // namespace

std::string publicNameOf(const script::Value& value) {
    if (const auto* module = value.as<script::Module>()) {
        return lookUpPublicName(module->name()).is(value) ? module->name() : "";
    }
    if (const auto* function = value.as<script::NativeFunction>()) {
        return nameAmong(modulesOfFunctions, function->name(), value);
    }
    if (!value.isObject() || !value.object()->isPermanent()) {
        return {};
    }
    if (const auto* type = value.as<script::Type>()) {
        constexpr std::string_view builtins[] = {"builtins"};
        const bool isPlain = script::isAmong(type->qualifiedName(), plainBuiltinClasses);
        return isPlain ? nameAmong(builtins, type->name(), value) : nameAmong(modulesOfClasses, type->name(), value);
    }
    const std::string printed = script::repr(value); // "torch.float32"
    return nameAmong(modulesOfConstants, printed.substr(printed.rfind('.') + 1), value);
}

script::Value valueCalled(const std::string& publicName) {
    script::Value value = lookUpPublicName(publicName);
    if (value.isAbsent() || publicNameOf(value).empty()) {
        throw Error("ValueError", Text("a workspace cannot refer to {}.", publicName));
    }
    return value;
}

bool isIdentifier(std::string_view name) {
    bool isValid = !name.empty() && script::firstInvalidByte(name) == std::string_view::npos &&
                   !script::isAmong(name, script::pythonKeywords);
    for (std::size_t at = 0; isValid && at < name.size();) {
        const bool isFirst = at == 0;
        const char32_t character = script::nextCharacter(name, at);
        isValid = script::isNameCharacter(character) && !(isFirst && script::isDigitCharacter(character));
    }
    return isValid;
}

} // namespace td::archive
