#include "engine/views/inspect/NamedValues.h"

#include "engine/script/values/objects/Dict.h"
#include "engine/script/values/objects/Instance.h"
#include "engine/script/values/objects/Sequence.h"
#include "engine/script/values/objects/Str.h"

#include <unordered_set>

namespace td::inspect {
namespace {

constexpr std::size_t mostNamedValues = 4000;
constexpr std::size_t mostPartsOfOneValue = 100;

void addPartsOf(const std::string& name, const script::Value& value, Bindings& found) {
    if (const script::Values* items = script::sequenceItems(value)) {
        for (std::size_t index = 0; index < std::min(items->size(), mostPartsOfOneValue); ++index) {
            found.emplace_back(fmt::format("{}[{}]", name, index), (*items)[index]);
        }
    } else if (const auto* dict = value.as<script::Dict>(); dict && dict->size() <= mostPartsOfOneValue) {
        for (const auto& [key, item] : dict->items()) {
            if (key.isInt() || key.as<script::Str>()) {
                found.emplace_back(
                    name + '[' + (key.isInt() ? std::to_string(key.asInt()) : key.object()->repr()) + ']', item);
            }
        }
    } else if (const script::Instance* instance = script::Instance::of(value)) {
        for (const auto& attribute : instance->attributes()) {
            // A Sequential's layers are attributes named by their numbers.
            const std::string part(attribute.name.text());
            const bool isNumber = part.find_first_not_of("0123456789") == std::string::npos;
            found.emplace_back(isNumber ? name + '[' + part + ']' : name + '.' + part, attribute.value);
        }
    }
}

} // namespace

Bindings namedValuesOf(const script::Interpreter& interpreter) {
    Bindings found = variablesOf(interpreter);
    std::unordered_set<const script::Object*> opened;
    for (std::size_t next = 0; next < found.size() && found.size() < mostNamedValues; ++next) {
        const auto [name, value] = found[next];
        // An optimiser's param_groups would only give the parameters second names.
        if (value.isObject() && !name.ends_with(".param_groups") && opened.insert(value.object()).second) {
            addPartsOf(name, value, found);
        }
    }
    return found;
}

} // namespace td::inspect
