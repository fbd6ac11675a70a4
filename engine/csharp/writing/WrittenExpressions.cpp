#include "engine/base/TextPieces.h"
#include "engine/csharp/writing/Writer.h"
#include "engine/script/values/objects/Complex.h"
#include "engine/script/values/objects/Str.h"
#include "engine/script/values/text/Spelling.h"

#include <algorithm>

namespace td::csharp::writing {
namespace {

std::string dtypeMeantBy(const std::string& name) {
    constexpr std::pair<std::string_view, const char*> aliases[] = {
        {"float", "float32"}, {"double", "float64"}, {"half", "float16"},     {"long", "int64"},
        {"int", "int32"},     {"short", "int16"},    {"cfloat", "complex64"}, {"cdouble", "complex128"}};
    const auto* alias = std::ranges::find(aliases, name, [](const auto& each) { return each.first; });
    return alias == std::end(aliases) ? name : alias->second;
}

bool equalsIgnoringCase(std::string_view one, std::string_view other) {
    return std::ranges::equal(one, other, [](char left, char right) { return (left | 0x20) == (right | 0x20); });
}

} // namespace

Phrase Writer::phrase(const Expression& node) {
    using namespace script;
    constexpr int deepestPhrase = 100; // as in C# that is read
    const Temporarily deeper(depth_, depth_ + 1);
    if (depth_ > deepestPhrase) {
        refuseCode(node);
    }
    if (const auto* literal = nodeAs<Constant>(&node)) {
        return constant(*literal);
    }
    if (const auto* variable = nodeAs<Variable>(&node)) {
        return read(*variable);
    }
    if (const auto* items = nodeAs<SequenceDisplay>(&node)) {
        return display(*items);
    }
    if (const auto* access = nodeAs<AttributeAccess>(&node)) {
        return attribute(*access);
    }
    if (const auto* called = nodeAs<CallExpression>(&node)) {
        return call(*called);
    }
    if (const auto* indexed = nodeAs<Subscript>(&node)) {
        return subscript(*indexed);
    }
    if (const auto* operation = nodeAs<BinaryOperation>(&node)) {
        const auto operand = [&](const Expression& part) {
            const int effectsBefore = effects_;
            Phrase written = phrase(part);
            written.acts = effects_ != effectsBefore;
            return written;
        };
        const Phrase left = operand(*operation->left);
        return binary(operation->operation, left, operand(*operation->right));
    }
    if (const auto* entries = nodeAs<DictDisplay>(&node)) {
        return dictionary(*entries);
    }
    if (const auto* operation = nodeAs<UnaryOperation>(&node)) {
        return unary(*operation);
    }
    if (const auto* negation = nodeAs<Negation>(&node)) {
        const Phrase test = condition(*negation->operand);
        return test.truth ? truthValue(!*test.truth) : Phrase{"!" + test.within(Grip::Sign), {"bool"}, Grip::Sign};
    }
    if (const auto* both = nodeAs<Logical>(&node)) {
        return logical(*both, false);
    }
    if (const auto* chain = nodeAs<ComparisonChain>(&node)) {
        return comparison(*chain);
    }
    if (const auto* conditional = nodeAs<Conditional>(&node)) {
        return choice(*conditional);
    }
    if (const auto* text = nodeAs<FormattedText>(&node)) {
        return formatted(*text);
    }
    const auto* gathering = nodeAs<Comprehension>(&node);
    gathering ? void() : refuseCode(node);
    return comprehension(*gathering);
}

Phrase Writer::value(const Expression& node) {
    Phrase written = phrase(node);
    if (written.code.empty() || written.type.name == "void") {
        refuseCode(node);
    }
    return written;
}

std::string Writer::as(const Phrase& given, const ValueType& type) const {
    const auto code = converted(given, type);
    if (!code) {
        given.type.isNumPy ? refuse(Text("an array of NumPy")) : refuseCode(*statement_);
    }
    return *code;
}

Phrase Writer::condition(const Expression& node) {
    const std::size_t readsBefore = reads_.size();
    const auto* both = nodeAs<script::Logical>(&node);
    const Phrase test = both ? logical(*both, true) : value(node);
    const ValueType& type = test.type;
    if (test.truth) {
        reads_.resize(readsBefore);
        return truthValue(*test.truth);
    }
    if (type.name == "bool") {
        return test;
    }
    if (type.isTensor() && !type.isNumPy) {
        return test.then(type.dtype == "bool" ? ".item<bool>()" : ".ToBoolean()", {"bool"});
    }
    if (!type.isNumber() && type.name != "string" && type.name != ValueType::array && type.name != ValueType::list) {
        refuseCode(node);
    }
    const Phrase amount = type.isNumber() ? test : test.then(type.name == ValueType::list ? ".Count" : ".Length", {});
    return {amount.within(Grip::Relation) + " != 0", {"bool"}, Grip::Equality};
}

Phrase Writer::constant(const script::Constant& node) const {
    const script::Value& held = node.value;
    if (const auto* text = held.as<script::Str>()) {
        return quotedText(text->text());
    }
    if (const auto* complex = held.as<script::Complex>()) {
        return {.type = {"complex"}, .number = complex->real, .imaginary = complex->imaginary};
    }
    if (!held.isNumber() && !held.isNone()) {
        refuseCode(node);
    }
    return held.isNone()   ? Phrase{"null", {"null"}}
           : held.isBool() ? truthValue(held.asBool())
           : held.isInt()  ? wholeNumber(held.asInt())
                           : realNumber(held.asDouble());
}

Phrase Writer::display(const script::SequenceDisplay& node) {
    using Kind = script::SequenceDisplay::Kind;
    if (node.kind == Kind::Set || node.hasStars) {
        refuseCode(node);
    }
    std::vector<Phrase> items;
    for (const Expression* item : node.items) {
        items.push_back(phrase(*item));
    }
    return displayOf(std::move(items), node.kind == Kind::Tuple, spansLines(node));
}

// Only of tensors by their names.
Phrase Writer::dictionary(const script::DictDisplay& node) {
    std::vector<std::string> entries;
    ValueType item;
    for (const script::DictDisplay::Entry& entry : node.entries) {
        const Phrase key = entry.key ? value(*entry.key) : Phrase();
        const Phrase held = value(*entry.value);
        if (key.type.name != "string" || held.type.name != "Tensor" || held.type.isNumPy) {
            refuseCode(node);
        }
        entries.push_back("[" + key.code + "] = " + held.code);
        item = ValueType::tensor();
    }
    entries.empty() ? refuseCode(node) : void();
    const ValueType type{ValueType::dictionary, {item}};
    return {"new " + type.spelled() + listed(" {", entries, "}", spansLines(node)), type};
}

Phrase Writer::attribute(const script::AttributeAccess& node) {
    const std::string& name = node.name.text();
    if (const auto* self = nodeAs<Variable>(node.owner); fields_ && self && self->name == "self") {
        const auto field = std::ranges::find(*fields_, name, [](const auto& each) { return each.first; });
        if (field == fields_->end()) {
            return name == "training" ? Phrase{name, {"bool"}} : (refuseCode(node), Phrase());
        }
        return {(frameOf(name).scope ? "this." : "") + identifier(name), field->second};
    }
    const Phrase owner = phrase(*node.owner);
    const ValueType& type = owner.type;
    if (type.name == ValueType::place) {
        const std::string& place = type.fields[0];
        const std::string meant = place == "torch" ? dtypeMeantBy(name) : name;
        if (place == "tensorflow" && script::isAmong(name, "float32 float64 int32")) {
            return {name == "int32"     ? "TFDataType.Int32"
                    : name == "float32" ? "TFDataType.Float"
                                        : "TFDataType.Double",
                    {"TFDataType", {}, {}, name}};
        }
        Phrase found = constantInTable(place + "." + meant).value_or(placeNamed(place + "." + name));
        found.type.dtype = found.type.name == "ScalarType" ? meant : "";
        return found;
    }
    for (std::size_t index = 0; type.name == ValueType::tuple && index < type.fields.size(); ++index) {
        if (equalsIgnoringCase(type.fields[index] == "indexes" ? "indices" : type.fields[index], name)) {
            return owner.then("." + type.fields[index], type.items[index]);
        }
    }
    if (name == "param_groups" && type.derivesFrom("Optimizer")) {
        return owner.then(".ParamGroups", {ValueType::sequence, {{"ParamGroup"}}});
    }
    std::optional<Phrase> property = type.isNumPy ? std::nullopt : propertyInTable(owner, name);
    property ? void() : refuseCode(node);
    if (type.isTensor() && (script::isAmong(name, "grad T mT dtype"))) {
        property->type.dtype = type.dtype;
        property->type.rank = name == "dtype" ? -1 : type.rank;
    }
    (property->type.isCollection() ? property->type.items[0] : property->type).isNatural =
        name == "ndim" || name == "shape";
    return *property;
}

Phrase Writer::choice(const script::Conditional& node) {
    const Phrase test = condition(*node.condition);
    if (test.truth) {
        return phrase(*test.truth ? *node.whenTrue : *node.whenFalse);
    }
    const Phrase first = value(*node.whenTrue);
    const Phrase second = value(*node.whenFalse);
    const std::optional<ValueType> type = commonType(first.type, second.type);
    if (!type || (type->name == ValueType::model && first.type != second.type)) {
        refuseCode(node);
    }
    return {test.within(Grip::Or) + " ? " + as(first, *type) + " : " + as(second, *type), *type, Grip::Choice};
}

Phrase Writer::logical(const script::Logical& node, bool isCondition) {
    const int effectsBefore = effects_;
    const Phrase left = isCondition ? condition(*node.left) : value(*node.left);
    if (left.truth == node.isOr) {
        return left;
    }
    const bool canBeRepeated = effects_ == effectsBefore;
    Phrase right = isCondition ? condition(*node.right) : value(*node.right);
    if (left.truth) {
        return right;
    }
    if (left.type.name == "bool" && right.type.name == "bool") {
        const Grip grip = node.isOr ? Grip::Or : Grip::And;
        return {left.within(grip) + (node.isOr ? " || " : " && ") + right.within(grip), {"bool"}, grip};
    }
    if (!node.isOr || !left.type.isNumber() || !right.type.isNumber() || !canBeRepeated) {
        refuseCode(node);
    }
    return {fmt::format("{} != 0 ? {} : {}", left.within(Grip::Relation), left.code, right.code),
            commonType(left.type, right.type).value_or(left.type), Grip::Choice};
}

Phrase Writer::comparison(const script::ComparisonChain& node) {
    using Kind = script::ComparisonChain::Kind;
    Phrase left = value(*node.first);
    std::vector<std::string> parts;
    const int effectsBefore = effects_;
    for (const script::ComparisonChain::Link& link : node.links) {
        Phrase right = value(*link.right);
        const bool denies = link.kind == Kind::IsNot || link.kind == Kind::NotIn;
        if (options_.isWholeProgram && node.links.size() == 1 && (link.kind == Kind::Is || link.kind == Kind::IsNot) &&
            left.type.name == "null" && right.type.name == "null") { // a setting that stays None
            return truthValue(!denies);
        }
        if (link.kind == Kind::Operator && !left.type.isTensor() && !right.type.isTensor() &&
            effects_ == effectsBefore) {
            parts.push_back(binary(link.operation, left, right).code);
        } else if ((link.kind == Kind::Is || link.kind == Kind::IsNot) && right.type.name == "null" &&
                   !left.type.isNumber() && left.type.name != "bool") {
            parts.push_back(left.within(Grip::Shift) + (denies ? " is not null" : " is null"));
        } else if ((link.kind == Kind::In || link.kind == Kind::NotIn) && !left.type.isTensor() &&
                   (right.type.isCollection() || right.type.name == "string")) {
            const std::string sought = as(left, right.type.isCollection() ? right.type.items[0] : right.type);
            parts.push_back((denies ? "!" : "") + right.then(".Contains(" + sought + ")", {}).code);
        } else {
            refuseCode(node);
        }
        left = std::move(right);
    }
    return {joined(parts, " && "), {"bool"}, Grip::And};
}

} // namespace td::csharp::writing
