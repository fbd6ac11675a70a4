#include "engine/base/TextPieces.h"
#include "engine/csharp/translating/Translator.h"

#include <algorithm>

namespace td::csharp {
namespace {

bool isOpen(const Type& type) {
    return isOneOf(type.name, "any dynamic var");
}

// A number, or an array or a list of them.
bool holdsNumbers(const Type& type) {
    const bool isContainer = type.isArray() || isOneOf(type.name, "List IList");
    return isContainer ? holdsNumbers(type.arguments[0]) : (isNumeric(type) && type != "char") || type == "bool";
}

bool holdsSizes(const Type& type) {
    const auto isWhole = [](const Type& part) { return isInteger(part) || part == "dynamic"; };
    return isWhole(type) ||
           ((type.rank == 1 || isOneOf(type.name, "() List IList")) && std::ranges::all_of(type.arguments, isWhole));
}

} // namespace

std::optional<Member> Translator::conversionOf(const Code& value, const Type& to, const char* name) {
    std::optional<Member> best;
    int lowest = 0;
    for (const Type* owner : {&to, &value.type}) {
        for (Member& member : membersOf(*owner, name, true)) {
            const int price = member.parameters.size() == 1 && member.result == to.name
                                  ? cost(value, member.parameters[0].type, false)
                                  : -1;
            if (price >= 0 && (!best || price < lowest)) {
                best = std::move(member);
                lowest = price;
            }
        }
    }
    return best;
}

int Translator::cost(const Code& value, const Type& to, bool mayCall) {
    const Type& from = value.type;
    if (from == "void" || from == "static") {
        return -1;
    }
    if (isSame(from, to) || from == "never") {
        return 0;
    }
    if (isOpen(to) || to == "object") {
        return 40;
    }
    if (from == "dynamic" || from == "null") {
        const bool isNumberWanted = isValueType(to) || isOneOf(to.name, "Scalar Sizes Numbers zero");
        return to == "zero" || (from == "null" && isNumberWanted && !to.isNullable) ? -1 : 1;
    }
    if (isNumeric(from) && isNumeric(to)) {
        const bool fits = value.isLiteral && from == "int" && to != "char" && value.bounds.isWithin(boundsOf(to));
        return widens(from, to) ? (to == "double" ? 5 : to == "float" ? 4 : to == "long" ? 3 : 2) : fits ? 6 : -1;
    }
    if (isOneOf(to.name, "zero Scalar Operand Sizes Numbers")) {
        const bool isNumber = (holdsNumbers(from) && from.arguments.empty()) || from == "Scalar";
        const bool fits = to == "zero"      ? value.isLiteral && from == "int" && value.bounds.isWithin({0, 0})
                          : to == "Sizes"   ? holdsSizes(from)
                          : to == "Numbers" ? holdsNumbers(from)
                                            : isNumber || (to == "Operand" && cost(value, {"Tensor"}) >= 0);
        return !fits ? -1 : to == "zero" ? 0 : 7;
    }
    const auto fitsAsItIs = [&](const Type& one, const Type& other) {
        return isSame(one, other) || isOpen(one) || isOpen(other) ||
               (!isValueType(one) && cost({"", one}, other, false) >= 0) ||
               (one == "()" && cost({"", one}, other, false) >= 0);
    };
    if (from == "()" && to == "()") {
        const auto fits = [&](const Type& one, const Type& other) { return cost({"", one}, other, false) >= 0; };
        return std::ranges::equal(from.arguments, to.arguments, fits) ? 3 : -1;
    }
    if (from.isArray() && to.isArray()) {
        return from.rank == to.rank && fitsAsItIs(from.arguments[0], to.arguments[0]) ? 8 : -1;
    }
    if (isDelegate(from) && isDelegate(to)) {
        return std::ranges::equal(from.arguments, to.arguments, fitsAsItIs) ? 8 : -1;
    }
    int distance = 8;
    for (const Type& ancestor : ancestry(from)) {
        if (ancestor == to.name && (to == "Module" || to.arguments.empty() || ancestor.arguments.empty() ||
                                    std::ranges::equal(ancestor.arguments, to.arguments, fitsAsItIs))) {
            return distance;
        }
        ++distance;
    }
    return mayCall && conversionOf(value, to, "implicit operator") ? 30 : -1;
}

Code Translator::numberAs(Code value, const Type& to) {
    const Type from = value.type;
    if (from == to.name) {
        return value;
    }
    const Bounds bounds = boundsOf(value);
    value.setter.clear();
    value.inlined.clear();
    if (from == "char") {
        value = called("ord", {value}, {"ushort"});
        value.bounds = bounds;
        return numberAs(value, to);
    }
    if (to == "char") {
        return called("chr", {numberAs(value, {"ushort"})}, to);
    }
    if (isReal(to) && value.isLiteral && bounds.low == bounds.high && bounds.isWithin({-0x1p53, 0x1p53}) &&
        from != "float") {
        return realLiteral(bounds.low, to);
    }
    if (isReal(to)) {
        value.exact = nullptr;
        Code real = from == "float" ? value : called(to == "float" ? "cs.float32" : "float", {value}, to);
        real.type = to;
        real.bounds = isInteger(from) || from == "float" ? bounds : Bounds();
        return real;
    }
    if (isReal(from)) { // to a small type by way of int
        const Type whole{isOneOf(to.name, "long uint") ? to.name : "int"};
        return numberAs(whole == "int" ? called("cs.truncate", {value}, whole)
                                       : called("cs.truncate", {value, {stringLiteral(to.name)}}, whole),
                        to);
    }
    if (widens(from, to)) {
        value.bounds = bounds;
        value.type = to;
        return value;
    }
    value = value.exact && from == "int" && to != "uint" ? *value.exact : value;
    value.bounds = boundsOf(value);
    return wrapped(value, to);
}

// What foreach and LINQ go through, as an IEnumerable.
Code Translator::sequence(Code value) {
    if (value.type == "dynamic") {
        value.type = {"IEnumerable", {value.type}};
        return value;
    }
    const std::optional<Type> type = asAncestor(value.type, value.type.rank > 1 ? "GridOf" : "IEnumerable");
    if (!type) {
        throw mistake("TypeError", Text("C# cannot go through a value of type {}.", spelled(value.type)));
    }
    if (value.type.rank > 1) {
        value = called("cs.cells", {value, {std::to_string(value.type.rank)}}, {});
    } else if (value.type == "string") {
        value = called("cs.chars", {value}, {});
    } else if (asAncestor(value.type, "Dictionary")) {
        value = {value.atom() + ".items()", {}, Precedence::Atom, value.effect};
    }
    value.isListed = value.isListed || value.type.isArray() || isOneOf(value.type.name, "List IList");
    value.type = {"IEnumerable", type->arguments};
    return value;
}

// Whether it converts, and with no change to the Python value.
bool Translator::staysAsItIs(const Type& from, const Type& to) {
    if (from == "()" && to == "()") {
        return std::ranges::equal(from.arguments, to.arguments, std::bind_front(&Translator::staysAsItIs, this));
    }
    const Code probe{"_", from};
    return cost(probe, to, false) >= 0 && converted(probe, to).text == probe.text;
}

Code Translator::converted(Code value, const Type& to) {
    const Type from = value.type;
    if (cost(value, to) < 0) {
        Error error = mistake("TypeError", Text("C# cannot convert {} to {}.", spelled(from), spelled(to)));
        if (isNumeric(from) && isNumeric(to)) {
            error.hint = Text("Write a cast, as in ({}) value.", to.name);
        }
        throw error;
    }
    if (from == "null" || (from.isNullable && from == "string")) {
        learned.hasNullText = learned.hasNullText || to == "string";
    }
    if (isOpen(to) || from == "never" || isOneOf(to.name, "zero Scalar Sizes Numbers")) {
        value.type = to == "dynamic" || (to == "Scalar" && from != "never") ? to : from;
        return value;
    }
    if (to == "Operand") {
        return from.arguments.empty() ? value : converted(value, {"Tensor"});
    }
    if (isNumeric(from) && isNumeric(to) && !from.isNullable) {
        value = numberAs(value, to);
    } else if (isNumeric(from) && isNumeric(to) && from != to.name) {
        Code kept = simple(value);
        kept.type.isNullable = false;
        value = {"None if " + kept.text + " is None else " + numberAs(kept, to).at(Precedence::Choice), to,
                 Precedence::Choice, kept.effect};
    } else if (to == "object" && isNumeric(from) && from != "int" && from != "double") {
        value = called("cs.Boxed", {value, {stringLiteral(from.name)}}, to); // Python's number would forget its type
    } else if (to == "object" && formOf(from).starts_with('[')) {
        value = called("cs.boxed_tuple", {value, {formOf(from)}}, to);
    } else if (from == "()" && to == "()") {
        if (!staysAsItIs(from, to)) {
            const Code kept = simple(value);
            std::vector<std::string> parts;
            for (const Type& type : to.arguments) {
                const Code part{fmt::format("{}[{}]", kept.text, parts.size()), from.arguments[parts.size()]};
                parts.push_back(converted(part, type).text);
            }
            value = {"(" + joined(parts, ", ") + ")", to, Precedence::Atom, kept.effect};
        }
    } else if (to == "IEnumerable" && from != "null") {
        value = sequence(value);
    } else if (cost(value, to, false) < 0) {
        value = invoke({*conversionOf(value, to, "implicit operator")}, nullptr, {{nullptr, value}});
    }
    value.type = to;
    return value;
}

Code Translator::cast(Code value, const Type& to) {
    const Type from = value.type;
    if (isNumeric(from) && isNumeric(to) && !(from.isNullable && to.isNullable)) {
        value = numberAs(from.isNullable ? called("cs.value_of", {value}, {from.name}) : value, to);
        value.type = to;
        return value;
    }
    if (isEnum(from) && findClass(from.name) && isNumeric(to)) {
        return numberAs(called("int", {value}, {"int"}), to);
    }
    if (isEnum(to) && findClass(to.name) && isInteger(from)) {
        return called(findClass(to.name)->python, {value}, to);
    }
    if (from == "dynamic" && isNumeric(to) && to != "char") {
        return numberAs(called(isReal(to) ? "float" : "int", {value}, {isReal(to) ? "double" : "long"}), to);
    }
    if (from == "object" && (isNumeric(to) || to.isArray() || isOneOf(to.name, "bool string"))) {
        return called("cs.unbox", {value, {stringLiteral(spelled(to))}}, to);
    }
    if (const std::optional<Member> own = conversionOf(value, to, "explicit operator"); own && from != "dynamic") {
        return invoke({*own}, nullptr, {{nullptr, value}});
    }
    if (cost(value, to) < 0 &&
        (cost({"", to}, from, false) >= 0 || asAncestor(from, "Module") ||
         (findClass(to.name) && findClass(to.name)->declaration->has(Interface)))) { // down to a derived class
        const ClassSymbol* own = findClass(to.name);
        return own && own->declaration->kind == Kind::Class ? called("cs.cast", {value, {own->python}}, to)
                                                            : Code{value.text, to, value.precedence, value.effect};
    }
    return converted(std::move(value), to);
}

// The one of their types that all can be converted to.
Type Translator::common(std::span<const Code> values) {
    const bool hasNull =
        std::ranges::any_of(values, [](const Code& value) { return value.type == "null" || value.type.isNullable; });
    std::vector<Type> candidates;
    for (const Code& value : values) {
        const auto isKnown = [&](const Type& type) { return isSame(type, value.type); };
        if (value.type != "null" && value.type != "never" && std::ranges::none_of(candidates, isKnown) &&
            candidates.size() < 20) {
            candidates.push_back(value.type);
        }
    }
    if (candidates.size() > 1) {
        std::ranges::move(ancestry(candidates[0]), std::back_inserter(candidates));
    }
    for (Type& type : candidates) {
        type.isNullable = hasNull;
        if (std::ranges::all_of(values, [&](const Code& value) { return cost({"", value.type}, type) >= 0; })) {
            return type;
        }
    }
    throw mistake("TypeError", Text("C# finds no type that suits all these values."));
}

Code Translator::defaultOf(const Type& type) {
    if (type.isNullable || !isValueType(type)) {
        if (std::ranges::count(typeParameters_, type.name) > 0) {
            const auto given = defaults_.find(type.name);
            return given != defaults_.end() ? Code{given->second, type}
                                            : throw refusal(Text("The default value of a type parameter"));
        }
        learned.hasNullText = learned.hasNullText || type == "string";
        return {"None", type};
    }
    Code code{isReal(type)     ? "0.0"
              : type == "char" ? "\"\\0\""
              : type == "bool" ? "False"
                               : "0",
              type,
              Precedence::Atom,
              Effect::Constant,
              {0, 0}};
    if (!type.arguments.empty()) {
        std::vector<std::string> parts;
        for (const Type& part : type.arguments) {
            parts.push_back(defaultOf(part).text);
        }
        code.text = "(" + joined(parts, ", ") + ")";
    } else if (isEnum(type)) {
        code.text = findClass(type.name) ? "cs.first_of(" + findClass(type.name)->python + ")" : "None";
    }
    return code;
}

} // namespace td::csharp
