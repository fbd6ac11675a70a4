#include "engine/base/TextPieces.h"
#include "engine/csharp/translating/Translator.h"

#include <algorithm>

// `new`, arrays and collections.
namespace td::csharp {

Code Translator::creation(const Node& node, const Type* wanted) {
    if (node.type == "var" && !wanted) {
        throw mistake("TypeError", Text("C# cannot tell the type of this new()."));
    }
    Type type = node.type == "var" ? *wanted : resolved(node.type);
    type.isNullable = false;
    if (type == "()") {
        return tuple(node[0], &type);
    }
    const std::vector<Member> overloads = membersOf(type, "new", true);
    if (overloads.empty()) {
        throw refusal(Text("C#'s {}", "new " + spelled(type)));
    }
    Code code = invoke(overloads, nullptr, argumentsOf(node[0].parts, nullptr));
    code.type = code.type == type.name ? type : code.type;
    if (!node[1] || node[1].parts.empty()) {
        return code;
    }
    const bool isEmpty = isOneOf(unmarked(code.text), "[] cs.Dictionary()");
    if (isEmpty && type == "List" && node[1][0].kind != Kind::Assign) {
        code.text = items(node[1], type.arguments.data(), 1).text;
        return code;
    }
    const auto isEntry = [](const Node& item) {
        return (item.kind == Kind::Braces && item.parts.size() == 2) ||
               (item.kind == Kind::Assign && item[0].kind == Kind::Collection && item[0].parts.size() == 1);
    };
    if (isEmpty && type == "Dictionary" && std::ranges::all_of(node[1].parts, isEntry)) {
        const bool adds = node[1][0].kind == Kind::Braces; // which refuses a key that comes twice
        std::vector<Code> parts;
        for (const Node& item : node[1].parts) {
            parts.push_back(after(
                parts, [&] { return valueAs(item.kind == Kind::Braces ? item[0] : item[0][0], type.arguments[0]); }));
            parts.push_back(after(parts, [&] { return valueAs(item[1], type.arguments[1]); }));
        }
        code.text = adds ? "cs.dictionary_of(" : "cs.Dictionary({";
        for (std::size_t index = 0; index < parts.size(); ++index) {
            const std::string part = parts[index].at(Precedence::Choice);
            code.text += index % 2 == 1 ? (adds ? ", " + part + ")" : ": " + part)
                                        : std::string(index == 0 ? "" : ", ") + (adds ? "(" : "") + part;
        }
        code.text += adds ? ")" : "})";
        return code;
    }
    code = stored(code);
    initialise(code, node[1]);
    return code;
}

void Translator::initialise(const Code& object, const Node& braces) {
    for (const Node& item : braces.parts) {
        const Meanwhile here(place_, item.span.end > 0 ? item.span : place_);
        const bool isMember = item.kind == Kind::Assign && item[0].kind == Kind::Name;
        const bool isIndexed = item.kind == Kind::Assign && item[0].kind == Kind::Collection;
        const std::string name = isMember ? item[0].text : isIndexed ? "this" : "Add";
        const std::vector<Member> members = membersOf(object.type, name, false);
        if (members.empty() || members[0].isCall == isMember) {
            throw missingMember(object.type, name);
        }
        if (isMember || isIndexed) {
            const Code place =
                isMember ? read(members[0], &object) : invoke(members, &object, argumentsOf(item[0].parts, nullptr));
            // Braces without `new` fill what is already there.
            item[1].kind == Kind::Braces ? initialise(place, item[1]) : store(place, valueAs(item[1], place.type));
        } else {
            emit(invoke(members, &object,
                        argumentsOf(item.kind == Kind::Braces ? std::span(item.parts) : std::span(&item, 1), nullptr))
                     .text);
        }
    }
}

// A list of `rank` levels. Without an `item`, its type is the one that suits all.
Code Translator::items(const Node& node, const Type* item, int rank) {
    std::vector<Code> values;
    std::vector<std::size_t> sizes(static_cast<std::size_t>(rank), std::string::npos);
    const std::function<void(const Node&, std::size_t)> gather = [&](const Node& braces, std::size_t axis) {
        const bool isList = braces.kind == Kind::Braces || braces.kind == Kind::Collection;
        if (!isList || (sizes[axis] != std::string::npos && sizes[axis] != braces.parts.size())) {
            throw source_.at(braces.span,
                             Error("SyntaxError", Text("every row of a rectangular array needs the same length.")));
        }
        sizes[axis] = braces.parts.size();
        for (const Node& part : braces.parts) {
            if (axis + 1 < sizes.size()) {
                gather(part, axis + 1);
                continue;
            }
            values.push_back(after(values, [&] {
                if (part.kind != Kind::Spread) {
                    return item ? valueAs(part, *item) : expression(part);
                }
                const Code all = sequence(expression(part[0]));
                const Code each =
                    item ? converted({"each", all.type.arguments[0]}, *item) : Code{"each", all.type.arguments[0]};
                return Code{each.text == "each" ? "*" + all.atom()
                                                : "*[" + each.text + " for each in " + all.atom() + "]",
                            each.type};
            }));
        }
    };
    gather(node, 0);
    Code code{"", arrayOf(item ? *item : common(values), rank)};
    Code exact = code;
    std::size_t next = 0;
    const std::function<void(const Node&, int)> write = [&](const Node& part, int levels) {
        if (levels == 0) {
            const Code value = item ? values[next++] : converted(values[next++], code.type.arguments[0]);
            code.text += value.text;
            exact.text += value.exact && !isInteger(value.type) ? value.exact->text : value.text;
            return;
        }
        for (const Node& each : part.parts) {
            const char* gap = &each == part.parts.data() ? "[" : ", ";
            code.text += gap;
            exact.text += gap;
            write(each, levels - 1);
        }
        code.text += part.parts.empty() ? "[]" : "]";
        exact.text += part.parts.empty() ? "[]" : "]";
    };
    write(node, rank);
    code.exact = std::make_shared<const Code>(std::move(exact));
    code.effect = Effect::Local; // each is a new one
    return code;
}

Code Translator::array(const Node& node) {
    const Type type = resolved(node.type);
    const Type& item = type.arguments[0];
    if (node[1]) {
        return items(node[1], item == "var" ? nullptr : &item, type.rank);
    }
    std::vector<Code> sizes;
    for (const Node& size : node[0].parts) {
        sizes.push_back(after(sizes, [&] { return valueAs(size, {"long"}); }));
    }
    if (sizes.empty() || item == "var") {
        throw mistake("SyntaxError", Text("a new array needs its size or its items."));
    }
    Code code{"[" + defaultOf(item).text + "]", type, Precedence::Product, Effect::Local};
    for (Code& size : sizes) {
        size = sizes.size() > 1 ? storedIf(size, Effect::Acts) : size;
        size = boundsOf(size).low < 0 ? called("cs.size", {size}, size.type) : size;
    }
    code.text += " * " + sizes.back().at(Precedence::Sign);
    for (auto size = sizes.rbegin() + 1; size != sizes.rend(); ++size) {
        code.text = "[" + code.text + " for _ in range(" + size->text + ")]";
        code.precedence = Precedence::Atom;
    }
    return code;
}

// `[1, 2]`, or `{ 1, 2 }` after a declared type.
Code Translator::collection(const Node& node, const Type& type) {
    if (isOneOf(type.name, "var Numbers")) {
        return items(node, nullptr, 1);
    }
    const Type array = type == "Sizes" ? arrayOf({"long"}) : type;
    const std::optional<Type> sequence = array.isArray() ? array : asAncestor(array, "IEnumerable");
    if (!sequence || (array == "Dictionary" && !node.parts.empty())) {
        throw mistake("TypeError", Text("C# cannot convert {} to {}.", "[...]", spelled(type)));
    }
    const Type& item = sequence->arguments[0];
    Code code = items(node, item == "var" ? nullptr : &item, std::max(array.rank, 1));
    if (!array.isArray() && !isOneOf(array.name, "IEnumerable IList")) {
        code = array == "List"         ? code
               : array == "Dictionary" ? Code{"cs.Dictionary()"}
                                       : invoke(membersOf(array, "new", true), nullptr, {{nullptr, code}});
        code.type = item == "var" ? Type{array.name, code.type.arguments} : array;
    }
    return code;
}

} // namespace td::csharp
