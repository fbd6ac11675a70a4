#include "engine/forms/operations/Fields.h"

#include "engine/base/TextPieces.h"
#include "engine/script/values/text/Spelling.h"

#include <algorithm>

namespace td::forms {
namespace {

// A word names a parameter of any operation, and "operation.word" that of one.
constexpr std::string_view tensorParameters =
    "input other src mask index values mat1 mat2 vec vec2 a b x1 x2 A B weight weights bias target running_mean "
    "running_var mean std positions updates index_add.source";
constexpr std::string_view sizesParameters =
    "size shape sizes pad normalized_shape sections permute.dims flip.dims tile.dims repeat.repeats as_strided.stride";
constexpr std::string_view torchTakesNumbersFor =
    "clamp.min clamp.max clamp_min.other clamp_max.other fmod.other copysign.other trunc_divide.other lerp.weight "
    "masked_fill.value where.input where.other index_put.values normal.std";

// The first of each is the default that picks it.
constexpr std::string_view choiceLists[] = {
    "mean sum none",
    "constant reflect replicate circular",
    "CONSTANT REFLECT SYMMETRIC",
    "reduced complete r",
    "none tanh",
    "ij xy",
    "VALID SAME",
    "ASCENDING DESCENDING",
};

std::vector<std::string> choicesWithDefault(std::string_view word) {
    for (const std::string_view list : choiceLists) {
        if (const auto words = wordsOf(list, " "); words.front() == word) {
            return {words.begin(), words.end()};
        }
    }
    return {std::string(word)};
}

bool isListed(const ops::Operation& operation, const std::string& parameter, std::string_view list) {
    return script::isAmong(parameter, list) || script::isAmong(operation.name + ("." + parameter), list);
}

FieldKind kindOfField(const ops::Operation& operation, const FormField& field) {
    const auto isOneOf = [&](std::string_view list) { return isListed(operation, field.name, list); };
    if (script::isAmong(field.declaredDefault, "True False")) {
        return FieldKind::Flag;
    }
    if (field.declaredDefault.starts_with('\'')) {
        return FieldKind::Choice;
    }
    if (isOneOf("tensors operands")) {
        return FieldKind::Tensors;
    }
    if (isOneOf("indices")) {
        return FieldKind::Subscript;
    }
    if (isOneOf("equation")) {
        return FieldKind::Equation;
    }
    if ((operation.family == ops::Family::Pointwise && field.declaredDefault.empty()) ||
        (isOneOf(tensorParameters) && !isOneOf("select.index"))) {
        return FieldKind::Tensor;
    }
    return isOneOf(sizesParameters) && !isOneOf("unfold.size") ? FieldKind::Sizes : FieldKind::Numbers;
}

// The keyword before a field in the pattern, as in "axis={dim}" and "{, axis=dim}".
std::string keywordOf(const std::string& pattern, const std::string& name) {
    const std::size_t equals = std::min(pattern.find("={" + name + "}"), pattern.find("=" + name + "}"));
    if (equals == std::string::npos) {
        return name;
    }
    const std::size_t start = pattern.find_last_of(" (", equals) + 1;
    return pattern.substr(start, equals - start);
}

} // namespace

std::vector<FormField> fieldsOf(const ops::Operation& operation, std::string_view parameters) {
    std::vector<FormField> fields;
    for (const std::string_view parameter : wordsOf(parameters, ", *")) {
        const auto parts = splitAt(parameter, "=");
        FormField field{.name = std::string(parts.front())};
        field.declaredDefault = parts.size() > 1 ? parts.back() : "";
        field.kind = kindOfField(operation, field);
        if (field.kind == FieldKind::Choice) {
            field.declaredDefault = replacedAll(field.declaredDefault, "'", "");
            field.choices = choicesWithDefault(field.declaredDefault);
        }
        fields.push_back(std::move(field));
    }
    return fields;
}

void fitFieldsToPattern(const ops::Operation& operation, Dialect dialect, Spelling& spelling) {
    const bool isOperator = spelling.pattern.find_first_of("([") == std::string::npos;
    for (FormField& field : spelling.fields) {
        field.label = keywordOf(spelling.pattern, field.name);
        if (dialect == Dialect::TensorFlow && field.label == "dim") {
            field.label = "axis";
        }
        field.takesPlainNumber =
            dialect == Dialect::TensorFlow || isOperator || isListed(operation, field.name, torchTakesNumbersFor);
    }
}

} // namespace td::forms
