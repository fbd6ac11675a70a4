#include "engine/forms/RecipeReader.h"

#include "engine/base/NumberLists.h"
#include "engine/base/TextPieces.h"

#include <algorithm>
#include <cmath>

namespace td::forms {

RecipeReader::RecipeReader(const Recipe& recipe, const TensorOrder& order,
                           const std::vector<VariableSummary>& variables)
    : recipe_(recipe), order_(order), variables_(variables), dialect_(order.dialect), device_(order.device) {}

const std::string& RecipeReader::typed(const std::string& key) {
    currentKey_ = key;
    if (const auto given = order_.fields.find(key); given != order_.fields.end()) {
        return given->second;
    }
    return field(key).example;
}

const RecipeField& RecipeReader::field(const std::string& key) const {
    return *std::ranges::find(recipe_.fields, key, &RecipeField::key);
}

std::string RecipeReader::choice(const std::string& key) {
    const std::string& chosen = typed(key);
    require(std::ranges::count(field(key).choices, chosen) > 0, key, Text("“{}” is none of the choices.", chosen));
    return chosen;
}

const VariableSummary& RecipeReader::variable(const std::string& key, Text otherwise) {
    const auto found = std::ranges::find(variables_, typed(key), &VariableSummary::name);
    require(found != variables_.end() && field(key).offers(*found), key, std::move(otherwise));
    return *found;
}

std::string RecipeReader::prepare(const std::string& stem, const std::string& value) {
    std::string name = stem;
    for (int number = 2;
         name == trimmed(order_.name) || std::ranges::count(variables_, name, &VariableSummary::name) > 0; ++number) {
        name = stem + std::to_string(number);
    }
    preparation_ += name + " = " + value + '\n';
    return name;
}

std::string RecipeReader::countedSizes(const std::vector<std::int64_t>& shape) {
    for (const std::int64_t size : shape) {
        countElements(static_cast<double>(size));
    }
    return commaSeparated(shape);
}

std::string RecipeReader::values() {
    const TypedValues values = readValues(typed("values"));
    countedSizes(values.shape);
    return listCode(values);
}

std::string RecipeReader::like() {
    const VariableSummary& source =
        variable("like", Text("This copies the shape of another tensor, so make one first."));
    dialect_ = source.kind == VariableKind::TorchTensor ? Dialect::Torch : Dialect::TensorFlow;
    device_ = Device::cpu();
    countedSizes(source.shape);
    return source.name;
}

std::string RecipeReader::shape() {
    const auto shape = readShape(typed("shape"));
    const std::string sizes = countedSizes(shape);
    return isTorch() ? pythonTuple(shape) : "[" + sizes + "]";
}

std::string RecipeReader::looseShape() {
    const auto sizes = readShape(typed("shape"));
    return isTorch() && !sizes.empty() ? countedSizes(sizes) : shape();
}

std::int64_t RecipeReader::size(const std::string& key) {
    const std::int64_t size = whole(key);
    require(size >= 0, key, Text("An axis cannot have the negative size {}.", size));
    countElements(static_cast<double>(size));
    return size;
}

std::int64_t RecipeReader::whole(const std::string& key) {
    return readWholeNumber(typed(key));
}

TypedNumber RecipeReader::number(const std::string& key) {
    return readNumber(typed(key));
}

TypedNumber RecipeReader::finite(const std::string& key) {
    TypedNumber read = number(key);
    const bool isReal = read.kind == TypedNumber::Kind::Integer || read.kind == TypedNumber::Kind::Real;
    require(isReal && std::isfinite(read.value), key, "An ordinary, finite number is needed here.");
    return read;
}

void RecipeReader::require(bool holds, const std::string& key, Text message) {
    if (!holds) {
        currentKey_ = key;
        throw Error("ValueError", std::move(message));
    }
}

std::string RecipeReader::dtypeCode(DType dtype) const {
    return (isTorch() ? "torch." : "tf.") + std::string(nameOf(dtype));
}

std::string RecipeReader::dtypeArgument(const std::string& otherwise) const {
    const std::string dtype = order_.dtype ? dtypeCode(*order_.dtype) : otherwise;
    return dtype.empty() ? "" : ", dtype=" + dtype;
}

std::string RecipeReader::deviceArgument() const {
    return isTorch() && !device_.isCpu() ? ", device=\"" + nameOf(device_) + '"' : "";
}

std::string RecipeReader::call(std::string_view function, const std::string& arguments) const {
    return fmt::format("{}.{}({}{}{})", isTorch() ? "torch" : "tf", function, arguments,
                       dtypeArgument() + deviceArgument(), isTorch() && order_.trainable ? ", requires_grad=True" : "");
}

} // namespace td::forms
