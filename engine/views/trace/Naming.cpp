#include "engine/views/trace/Naming.h"

#include "engine/base/TextPieces.h"
#include "engine/dialects/common/TensorValue.h"
#include "engine/script/values/objects/Instance.h"
#include "engine/script/values/objects/Sequence.h"

#include <algorithm>

namespace td::trace {
namespace {

constexpr std::size_t mostItemsNamed = 64;

void searchForTensors(const std::string& name, const script::Value& value, int depth, int& allowance,
                      std::vector<NamedTensor>& found) {
    if (!value.isObject() || depth < 0 || --allowance < 0) {
        return;
    }
    if (const auto* holder = value.as<dialects::TensorValue>()) {
        found.push_back({name, value, holder->tensor()});
    } else if (const script::Values* items = script::sequenceItems(value)) {
        const bool hasIndices = items->size() == 2 && value.type().find(script::Name("indices"));
        for (std::size_t index = 0; index < std::min(items->size(), mostItemsNamed); ++index) {
            const std::string part = !hasIndices ? fmt::format("[{}]", index) : index == 0 ? ".values" : ".indices";
            searchForTensors(name + part, (*items)[index], depth - 1, allowance, found);
        }
    } else if (const script::Instance* instance = depth > 1 ? script::Instance::of(value) : nullptr) {
        for (const auto& [attribute, held] : instance->attributes()) {
            const std::string_view word = attribute.text();
            const bool isPosition = !word.empty() && word[0] >= '0' && word[0] <= '9';
            searchForTensors(isPosition ? fmt::format("{}[{}]", name, word) : fmt::format("{}.{}", name, word), held,
                             depth - 1, allowance, found);
        }
    }
}

} // namespace

std::vector<NamedTensor> tensorsIn(const std::string& name, const script::Value& value) {
    std::vector<NamedTensor> found;
    int allowance = mostItemsNamed + 1;
    searchForTensors(name, value, 1, allowance, found);
    return found;
}

void addTensorsWithin(const std::string& name, const script::Value& value, std::vector<NamedTensor>& found) {
    int allowance = 500;
    searchForTensors(name, value, 6, allowance, found);
}

std::string indexableName(const std::string& text) {
    int depth = 0;
    bool isCompound = false;
    std::string name;
    for (const char letter : text) {
        depth += (letter == '(' || letter == '[') - (letter == ')' || letter == ']');
        isCompound = isCompound || (depth == 0 && std::string_view(" +-*/@%<>=&|^~").find(letter) != std::string::npos);
        name += letter == '\n' ? ' ' : letter;
    }
    constexpr std::size_t keptAtEachEnd = 10;
    if (name.size() > 2 * keptAtEachEnd + 4) {
        const auto startOfLetter = [&](std::size_t at) { return previousCharacterStart(name, at + 1); };
        name = name.substr(0, startOfLetter(keptAtEachEnd)) + "…" +
               name.substr(startOfLetter(name.size() - keptAtEachEnd));
    }
    return isCompound ? "(" + name + ")" : name;
}

} // namespace td::trace
