#include "engine/base/TextPieces.h"
#include "engine/csharp/translating/Translator.h"

#include <algorithm>

namespace td::csharp {

// What can be assigned. Its parts are stored first if they have the effect `pinned`, or a stronger one.
Code Translator::target(const Node& written, Effect pinned) {
    const Node& node = withoutThis(written);
    if (node.kind == Kind::Group) {
        return target(node[0], pinned);
    }
    const Meanwhile here(place_, node.span.end > 0 ? node.span : place_);
    Code code = node.kind == Kind::Member  ? member(node, pinned)
                : node.kind == Kind::Index ? index(node, pinned)
                                           : expression(node);
    if (code.setter.empty() || code.isLiteral ||
        (node.kind != Kind::Name && node.kind != Kind::Member && node.kind != Kind::Index)) {
        throw refusal(Text("Assigning to {}", shortened(source_.map.textOf(place_), 40)));
    }
    const bool isVariable = node.kind == Kind::Name && findVariable(node.text);
    if (!isVariable && (node.kind != Kind::Index || code.effect == Effect::Acts || code.mayResize)) {
        noteChange();
    }
    if (const std::string python = unmarked(code.text);
        !isVariable && !isGlobalLevel() && globalNames_.contains(python)) {
        function_->globals.insert(python);
    }
    code.effect = std::max(code.effect, isVariable ? Effect::Local : Effect::Reads);
    return code;
}

void Translator::store(const Code& target, const Code& value) {
    emit(replacedAll(target.setter, valuePlace, value.text));
}

Code Translator::assignment(const Node& node, bool isUsed) {
    const Code nothing{"", {"void"}};
    if (hasTextBox(node[0])) {
        showInTextBox(node[1]);
        return nothing;
    }
    if (node[0].isName("_") && !findVariable("_")) {
        const Code value = expression(node[1]);
        return isUsed ? value : (emit("_ = " + value.text), nothing);
    }
    if (node[0].kind == Kind::Tuple && node.text.empty()) {
        const Code value = expression(node[1]);
        deconstruct(node[0], value);
        return nothing;
    }
    if (node.text == "??") {
        Code place = target(node[0], Effect::Acts);
        noteWrite(withoutThis(node[0]), nullptr);
        emitUnder("if " + place.atom() + " is None", [&] { store(place, valueAs(node[1], place.type)); });
        place.type.isNullable = false;
        return isUsed ? place : nothing;
    }
    if (!node.text.empty()) {
        return update(node, node.text, [&] { return expression(node[1]); }, isUsed);
    }
    // Python works out the value before the target's parts, and C# after them.
    const Code place = target(node[0], pinningFor(node));
    noteWrite(withoutThis(node[0]), &node);
    Code value = expression(node[1], &place.type);
    if (!place.takesNumbers || !(isNumeric(value.type) || value.type == "bool")) {
        const Meanwhile here(place_, node[1].span.end > 0 ? node[1].span : place_);
        value = converted(value, place.type);
    }
    value = isUsed ? storedIf(value, Effect::Local) : value;
    store(place, value);
    return isUsed ? value : nothing;
}

Effect Translator::pinningFor(const Node& assignment) const {
    if (assignment.kind != Kind::Assign) {
        return Effect::Acts;
    }
    const Node& value = assignment[1];
    const auto writes = [](const Node& part) {
        return part.kind == Kind::Assign || part.text == "++" || part.text == "--" ||
               (part.has(Out | Ref) && part.kind != Kind::Declared);
    };
    const auto change = std::ranges::lower_bound(known_.changes, value.span.begin);
    if (holds(value, writes)) {
        return Effect::Local;
    }
    if (change != known_.changes.end() && *change < value.span.end) {
        return Effect::Reads;
    }
    return !assignment.text.empty() || holds(value, [](const Node& part) { return part.kind == Kind::Call; })
               ? Effect::Acts
               : Effect::Constant;
}

// `a += b`, `++a` and `a++`.
Code Translator::update(const Node& node, const std::string& symbol, const Producer& operand, bool isUsed) {
    const Code place = target(node[0], pinningFor(node));
    noteWrite(withoutThis(node[0]), &node);
    Code old = isUsed && node.kind == Kind::Postfix ? stored(place) : place;
    const Code amount = after({&old, 1}, operand);
    if (isDelegate(place.type)) {
        throw refusal(Text("Combining delegates"));
    }
    Code value = operate(symbol, old, amount);
    const bool isNarrowed = isNumeric(place.type) && (node.kind != Kind::Assign || cost(amount, place.type) >= 0 ||
                                                      isOneOf(symbol, "<< >> >>>"));
    value = isNarrowed ? cast(value, place.type) : converted(value, place.type);
    if (mayCountTooFar(withoutThis(node[0]), node)) {
        value = called("cs.counted", {value}, place.type);
    }
    value = isUsed && node.kind != Kind::Postfix && !isPlainName(place.text) ? stored(value) : value;
    // For a tensor Python's += would change it in place, and C#'s makes a new one.
    const std::string python = symbol == "/" && isInteger(place.type) ? "//" : symbol;
    const std::string plain = unmarked(place.text);
    const bool isShort =
        (isNumeric(place.type) || place.type == "string") && unmarked(place.setter) == plain + " = " + valuePlace;
    const std::string whole = unmarked(value.text);
    const Code& shown = amount.exact && isInteger(amount.type) && whole.ends_with(unmarked(amount.exact->text))
                            ? *amount.exact
                            : amount;
    const std::string start = plain + " " + python + " ";
    if (isShort && (whole == start + unmarked(shown.text) || whole == start + "(" + unmarked(shown.text) + ")")) {
        emit(place.text + " " + python + "= " + shown.text);
    } else {
        value.text = marked(value.text, node.span);
        store(place, value);
    }
    return !isUsed ? Code{"", {"void"}} : node.kind == Kind::Postfix ? old : isPlainName(place.text) ? place : value;
}

// The Python for a target of names that need no conversion, such as `a, (b, c)`. It declares the new ones.
std::optional<std::string> Translator::plainPattern(const Node& pattern, const Type& type) {
    const auto partsOf = [&](const Node& node, const Type& whole) {
        return whole == "dynamic"                       ? std::vector(node.parts.size(), whole)
               : isOneOf(whole.name, "() KeyValuePair") ? whole.arguments
                                                        : std::vector<Type>();
    };
    const std::function<bool(const Node&, const Type&)> isPlain = [&](const Node& node, const Type& part) {
        if (node.kind == Kind::Tuple) {
            const std::vector<Type> parts = partsOf(node, part);
            return std::ranges::equal(node.parts, parts, isPlain);
        }
        const Variable* variable = node.kind == Kind::Name ? findVariable(node.text) : nullptr;
        if (node.kind != Kind::Declared && !variable) {
            return node.isName("_");
        }
        const Type wanted = variable ? variable->type : resolved(node.type);
        const Facts::OfVariable& facts = factsOf(&node);
        return (wanted == "var" || staysAsItIs(part, wanted)) && !(facts.isCaptured && !facts.writes.empty());
    };
    const std::function<std::string(const Node&, const Type&)> write = [&](const Node& node, const Type& part) {
        if (node.kind == Kind::Declared) {
            return declare(node, node.type == "var" ? part : resolved(node.type)).python;
        }
        if (node.kind == Kind::Name) {
            noteWrite(node, nullptr);
            return findVariable(node.text) ? use(*findVariable(node.text)).text : "_";
        }
        std::vector<std::string> names;
        for (const Type& each : partsOf(node, part)) {
            names.push_back(write(node[names.size()], each));
        }
        return &node == &pattern ? joined(names, ", ") : "(" + joined(names, ", ") + ")";
    };
    return isPlain(pattern, type) ? std::optional(write(pattern, type)) : std::nullopt;
}

void Translator::deconstruct(const Node& pattern, const Code& value) {
    if (const std::optional<std::string> names = plainPattern(pattern, value.type)) {
        return emit(*names + " = " + value.text);
    }
    if (pattern.kind == Kind::Declared) {
        const Type type = pattern.type == "var" ? value.type : resolved(pattern.type);
        return define(pattern, type, converted(value, type));
    }
    if (pattern.kind != Kind::Tuple) {
        const Code place = target(pattern, Effect::Constant);
        noteWrite(withoutThis(pattern), nullptr);
        return store(place, converted(value, place.type));
    }
    const Code whole = stored(value);
    std::vector<Code> parts;
    if (const ClassSymbol* record = findClass(value.type.name); record && record->declaration->has(Record)) {
        for (const Node& parameter : (*record->declaration)[1].parts) {
            parts.push_back(read(membersOf(value.type, parameter.text, false).at(0), &whole));
        }
    }
    for (const Type& type : isOneOf(value.type.name, "() KeyValuePair") ? value.type.arguments : std::vector<Type>()) {
        parts.push_back({fmt::format("{}[{}]", whole.text, parts.size()), type});
    }
    if (parts.size() != pattern.parts.size()) {
        throw mistake("TypeError",
                      Text("C# cannot take a {} apart into {} values.", spelled(value.type), pattern.parts.size()));
    }
    // All targets are found before any is assigned, as in `(i, a[i]) = ...`.
    const bool assignsNames = std::ranges::count(pattern.parts, Kind::Name, &Node::kind) > 0;
    std::vector<Code> places;
    for (const Node& part : pattern.parts) {
        places.push_back(part.kind == Kind::Index ? target(part, assignsNames ? Effect::Local : Effect::Reads)
                                                  : Code());
    }
    for (std::size_t index = 0; index < parts.size(); ++index) {
        places[index].setter.empty() ? deconstruct(pattern[index], parts[index])
                                     : store(places[index], converted(parts[index], places[index].type));
    }
}

} // namespace td::csharp
