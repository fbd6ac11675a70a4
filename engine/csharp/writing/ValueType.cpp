#include "engine/csharp/writing/ValueType.h"

#include "engine/base/TextPieces.h"
#include "engine/csharp/NameTable.h"
#include "engine/script/values/text/Spelling.h"

#include <algorithm>

namespace td::csharp {
namespace {

std::string_view withoutTypeArguments(std::string_view name) {
    return name.substr(0, name.find('<'));
}

std::vector<std::string_view> typesBetweenCommas(std::string_view text) {
    std::vector<std::string_view> parts;
    int depth = 0;
    std::size_t start = 0;
    for (std::size_t at = 0; at <= text.size(); ++at) {
        const char sign = at < text.size() ? text[at] : ',';
        depth += sign == '(' || sign == '<' || sign == '[' ? 1 : sign == ')' || sign == '>' || sign == ']' ? -1 : 0;
        if (sign == ',' && depth == 0) {
            parts.push_back(trimmed(text.substr(start, at - start)));
            start = at + 1;
        }
    }
    return parts;
}

std::optional<ValueType> commonItems(const ValueType& one, const ValueType& other) {
    if (one.items.size() != other.items.size()) {
        return std::nullopt;
    }
    ValueType common = one;
    for (std::size_t index = 0; index < one.items.size(); ++index) {
        const auto item = commonType(one.items[index], other.items[index]);
        if (!item) {
            return std::nullopt;
        }
        common.items[index] = *item;
    }
    return common;
}

} // namespace

ValueType ValueType::parsed(std::string_view text) {
    text = trimmed(text);
    text.remove_suffix(text.ends_with('?') ? 1 : 0);
    if (text.ends_with("[]")) {
        return arrayOf(parsed(text.substr(0, text.size() - 2)));
    }
    if (text.starts_with('(') && text.ends_with(')')) {
        ValueType type{tuple};
        for (const std::string_view part : typesBetweenCommas(text.substr(1, text.size() - 2))) {
            const std::size_t space = part.rfind(' ');
            const bool isNamed =
                space != std::string_view::npos && part.find_first_of(")>", space) == std::string::npos;
            type.items.push_back(parsed(isNamed ? part.substr(0, space) : part));
            type.fields.emplace_back(isNamed ? part.substr(space + 1) : "");
        }
        return type;
    }
    const std::string_view head = withoutTypeArguments(text);
    if (head != text && script::isAmong(head, "List IList IEnumerable")) {
        return {head == list ? list : sequence, {parsed(text.substr(head.size() + 1, text.size() - head.size() - 2))}};
    }
    return {std::string(text)};
}

bool ValueType::isWhole() const {
    return script::isAmong(name, "int long byte sbyte short");
}

bool ValueType::derivesFrom(std::string_view base) const {
    const std::string_view own = withoutTypeArguments(name);
    if (own == withoutTypeArguments(base)) {
        return true;
    }
    const auto owner = nameTable().find(own);
    return owner != nameTable().end() && std::ranges::any_of(owner->second.bases, [&](const std::string& above) {
               return withoutTypeArguments(above) != own && ValueType{above}.derivesFrom(base);
           });
}

std::string ValueType::spelled() const {
    if (isCollection()) {
        const std::string item = items[0].name.empty() ? "double" : items[0].spelled();
        return name == array ? item + "[]" : name + "<" + item + ">";
    }
    if (name == dictionary) {
        return "Dictionary<string, " + items[0].spelled() + ">";
    }
    if (name == tuple) {
        std::vector<std::string> parts;
        for (std::size_t index = 0; index < items.size(); ++index) {
            const bool isNamed = index < fields.size() && !fields[index].empty();
            parts.push_back(items[index].spelled() + (isNamed ? " " + fields[index] : ""));
        }
        return "(" + joined(parts, ", ") + ")";
    }
    return name.starts_with("Module") ? "nn." + name : name;
}

std::optional<ValueType> commonType(const ValueType& one, const ValueType& other) {
    if (one.name.empty() || other.name.empty()) {
        return one.name.empty() ? other : one;
    }
    if (one.isNumber() && other.isNumber()) {
        const bool areWhole = one.isWhole() && other.isWhole();
        ValueType common{one.name == other.name                                   ? one.name
                         : areWhole && one.name != "long" && other.name != "long" ? "int"
                         : areWhole                                               ? "long"
                                                                                  : "double"};
        common.isNatural = one.isNatural && other.isNatural;
        return common;
    }
    if (one.isTensor() && other.isTensor() && one.isNumPy == other.isNumPy) {
        return ValueType{
            one.name == other.name ? one.name : "Tensor", {},         {}, one.dtype == other.dtype ? one.dtype : "",
            one.rank == other.rank ? one.rank : -1,       one.isNumPy};
    }
    if (one.name == "null" || other.name == "null") {
        const ValueType& held = one.name == "null" ? other : one;
        return held.isNumber() || held.name == "bool" || held.name == ValueType::tuple ? std::nullopt
                                                                                       : std::optional(held);
    }
    if (one.name == other.name || (one.name == ValueType::list && other.name == ValueType::array)) {
        return one.isTensor() || (one.name == ValueType::place && one != other) ? std::nullopt
                                                                                : commonItems(one, other);
    }
    const auto isLayer = [](const ValueType& type) {
        return type.derivesFrom(ValueType::model) && !type.name.ends_with("Loss");
    };
    return isLayer(one) && isLayer(other) ? std::optional(ValueType{ValueType::model}) : std::nullopt;
}

std::string cellTypeOf(std::string_view dtype) {
    constexpr std::pair<std::string_view, const char*> words[] = {
        {"float32", "float"}, {"float64", "double"}, {"int64", "long"}, {"int32", "int"},
        {"int16", "short"},   {"int8", "sbyte"},     {"uint8", "byte"}, {"bool", "bool"}};
    const auto* found = std::ranges::find(words, dtype, [](const auto& word) { return word.first; });
    return found == std::end(words) ? "" : found->second;
}

} // namespace td::csharp
