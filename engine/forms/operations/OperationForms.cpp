#include "engine/forms/operations/OperationForms.h"

#include "engine/base/TextPieces.h"
#include "engine/forms/operations/Fields.h"
#include "engine/forms/operations/Spellings.h"
#include "engine/nn/Layers.h"
#include "engine/ops/Registry.h"
#include "engine/script/host/Interpreter.h"
#include "engine/script/values/Protocols.h"
#include "engine/script/values/text/Spelling.h"

#include <algorithm>
#include <map>

namespace td::forms {
namespace {

// Which functions the dialects have, whatever the learner has since called `torch` or `tf`.
class DialectNames {
public:
    explicit DialectNames(script::Interpreter& interpreter) : interpreter_(interpreter) {}

    // The dotted name of the function in the first of `places` that has it; empty if none has.
    std::string find(const std::string& function, std::initializer_list<std::string> places) {
        for (const std::string& place : places) {
            if (std::ranges::binary_search(namesIn(place), function)) {
                return place + "." + function;
            }
        }
        return {};
    }

private:
    const std::vector<std::string>& namesIn(const std::string& place) {
        const auto [entry, isNew] = names_.try_emplace(place);
        if (isNew) {
            script::Value value = script::Value::absent();
            for (const std::string_view part : wordsOf(place, ".")) {
                value = value.isAbsent() ? interpreter_.importModule(part == "tf" ? "tensorflow" : part)
                                         : script::getAttribute(value, script::Name(part));
            }
            entry->second = script::attributeNames(value);
        }
        return entry->second;
    }

    script::Interpreter& interpreter_;
    std::map<std::string, std::vector<std::string>> names_;
};

std::string argumentPattern(const ops::Operation& operation, const FormField& field) {
    const std::string& name = field.name;
    if (!field.declaredDefault.empty() && name != "indexing") {
        return "{, " + name + "=" + name + "}";
    }
    if (name == "input" && std::string_view(operation.name).ends_with("2d")) {
        return ", {@images}";
    }
    const std::string_view declared = operation.parameters;
    const bool isLoose = declared.find("*" + name) != std::string_view::npos || declared == "size";
    // What follows dim is positional too, unless it has a default.
    const bool isKeyword = name == "indexing" || (name == "dim" && declared.find("dim, ") == std::string_view::npos) ||
                           (name == "dim" && declared.find("dim, keepdim") != std::string_view::npos);
    return ", " + (isKeyword ? name + "=" : "") + (isLoose ? "{*" : "{") + name + "}";
}

// Cell-by-cell functions read best as torch.exp(x), and the others as methods.
std::string torchPattern(const ops::Operation& operation, const std::vector<FormField>& fields, DialectNames& names) {
    const bool isMethod = operation.family != ops::Family::Pointwise && operation.family != ops::Family::Creation &&
                          fields.front().name == "input" && !names.find(operation.name, {"torch.Tensor"}).empty();
    const std::string function = isMethod ? std::string("{input}.") + operation.name
                                 : fields.front().name == "A"
                                     ? names.find(operation.name, {"torch.linalg", "torch"})
                                     : names.find(operation.name, {"torch", "torch.nn.functional", "torch.special"});
    std::string arguments;
    for (const FormField& field : std::span(fields).subspan(isMethod ? 1 : 0)) {
        arguments += argumentPattern(operation, field);
    }
    return function.empty() ? "" : function + "(" + arguments.substr(arguments.starts_with(", ") ? 2 : 0) + ")";
}

// Only for operations whose parameters mean the same in TensorFlow, whatever they are called there.
std::string tensorFlowPattern(const ops::Operation& operation, const std::vector<FormField>& fields,
                              DialectNames& names) {
    const std::string name = operation.name;
    if (std::string_view(operation.parameters) == "input, dim=None, keepdim=False") {
        std::string function = names.find("reduce_" + name, {"tf", "tf.math"});
        function = function.empty() ? names.find(name, {"tf.math"}) : function;
        return function.empty() ? "" : function + "({input}{, axis=dim}{, keepdims=keepdim})";
    }
    std::vector<std::string> operands;
    for (const FormField& field : fields) {
        if (field.kind != FieldKind::Tensor || !field.declaredDefault.empty()) {
            return {};
        }
        operands.push_back("{" + field.name + "}");
    }
    const std::string function = operation.family == ops::Family::Pointwise
                                     ? names.find(name, {"tf", "tf.math", "tf.nn"})
                                 : fields.front().name == "A" ? names.find(name, {"tf.linalg"})
                                                              : "";
    return function.empty() ? "" : function + "(" + joined(operands, ", ") + ")";
}

Spelling spellingOf(const ops::Operation& operation, Dialect dialect, DialectNames& names) {
    const ListedSpelling* listed = listedSpelling(operation.name, dialect);
    Spelling spelling;
    spelling.help = listed && !listed->help.empty() ? listed->help : Text::declared(operation.help);
    spelling.fields =
        fieldsOf(operation, listed && !listed->parameters.empty() ? listed->parameters : operation.parameters);
    if (listed) {
        spelling.isInPlace = listed->pattern.starts_with('!');
        spelling.pattern = listed->pattern.substr(spelling.isInPlace ? 1 : 0);
    } else {
        spelling.pattern =
            (dialect == Dialect::Torch ? torchPattern : tensorFlowPattern)(operation, spelling.fields, names);
    }
    fitFieldsToPattern(operation, dialect, spelling);
    return spelling;
}

} // namespace

const FormField* Spelling::subject() const {
    const FormField* found = nullptr;
    for (const FormField& field : fields) {
        const bool holdsTensors = field.kind == FieldKind::Tensor || field.kind == FieldKind::Tensors;
        if (holdsTensors && field.name != "condition" && (!found || field.name == "mat1")) {
            found = &field;
        }
    }
    return found;
}

std::string Spelling::sample() const {
    std::string words = pattern.substr(0, pattern.find('('));
    for (const auto& [place, shown] : {std::pair{"{input}", "a"},
                                       {"{other}", "b"},
                                       {"{values}", "b"},
                                       {"{tensor1}", "b"},
                                       {"{tensor2}", "c"},
                                       {"{mat1}", "b"},
                                       {"{mat2}", "c"}}) {
        words = replacedAll(words, place, shown);
    }
    if (const std::size_t open = words.find('{'); open != std::string::npos) {
        words.replace(open, words.find('}') + 1 - open, "…");
    }
    return words;
}

std::vector<OperationForm> operationForms(script::Interpreter& interpreter) {
    const script::Interpreter::Scope scope(interpreter);
    DialectNames names(interpreter);
    std::vector<OperationForm> forms;
    for (const ops::OperationList* list : {&ops::operations(), &nn::operations()}) {
        for (const ops::Operation* operation : *list) {
            forms.push_back(
                {operation->name,
                 operation->family,
                 {spellingOf(*operation, Dialect::Torch, names), spellingOf(*operation, Dialect::TensorFlow, names)}});
        }
    }
    return forms;
}

} // namespace td::forms
