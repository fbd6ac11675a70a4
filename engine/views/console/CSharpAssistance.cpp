#include "engine/views/console/CSharpAssistance.h"

#include "engine/base/TextPieces.h"
#include "engine/csharp/NameTable.h"
#include "engine/script/host/Interpreter.h"
#include "engine/session/CSharpNames.h"
#include "engine/session/Variables.h"

#include <algorithm>

namespace td::console {
namespace {

struct NamedThing {
    std::string owner; // in the table
    bool isValue = false;
};

NamedThing valueOfType(std::string_view type) {
    return {type.ends_with(']') ? "ArrayOf" : std::string(type.substr(0, type.find_first_of("<?"))), true};
}

void gatherRows(const NamedThing& thing, std::vector<const csharp::NameRow*>& rows) {
    const auto owner = csharp::nameTable().find(thing.owner);
    if (owner == csharp::nameTable().end()) {
        return;
    }
    for (const auto& [name, row] : owner->second.rows) {
        if (row.isStatic != thing.isValue && name != "new" && name != "this" && !name.starts_with("set_")) {
            rows.push_back(&row);
        }
    }
    for (const std::string& base : owner->second.bases) {
        if (const NamedThing above = valueOfType(base); thing.isValue && above.owner != thing.owner) {
            gatherRows(above, rows);
        }
    }
}

std::vector<const csharp::NameRow*> rowsNamed(const NamedThing& thing, std::string_view name) {
    std::vector<const csharp::NameRow*> rows;
    gatherRows(thing, rows);
    std::erase_if(rows, [&](const csharp::NameRow* row) { return row->name != name; });
    return rows;
}

// What the dotted name at the end stands for.
NamedThing thingAtEnd(script::Interpreter& interpreter, std::span<const Span> spans, int linksLeft = 16) {
    if (spans.empty() || linksLeft == 0) {
        return {};
    }
    const std::string name(spans.back().text);
    if (spans.size() < 3 || spans[spans.size() - 2].text != ".") {
        if (const auto declared = namesForCSharp(interpreter).find(name)) {
            return valueOfType(declared->text.substr(0, declared->text.rfind(' ')));
        }
        return {csharp::nameTable().contains(name) ? name : "torch." + name};
    }
    const NamedThing outer = thingAtEnd(interpreter, spans.first(spans.size() - 2), linksLeft - 1);
    if (const auto rows = rowsNamed(outer, name); !rows.empty() && !rows[0]->isCall) {
        return valueOfType(rows[0]->result);
    }
    const std::string inner = outer.owner + "." + name;
    return {outer.isValue ? "" : csharp::nameTable().contains(inner) ? inner : name};
}

} // namespace

std::vector<std::string> csharpNamesAfter(script::Interpreter& interpreter, std::span<const Span> spans) {
    std::vector<std::string> names;
    const bool isMember = !spans.empty() && spans.back().text == ".";
    const NamedThing thing = isMember ? thingAtEnd(interpreter, spans.first(spans.size() - 1)) : NamedThing();
    std::vector<const csharp::NameRow*> rows;
    gatherRows(thing, rows);
    for (const csharp::NameRow* row : rows) {
        names.push_back(row->name);
    }
    const std::string prefix = isMember ? thing.owner + "." : "";
    for (const auto& [name, owner] : csharp::nameTable()) {
        if (name.starts_with(prefix) && name.find('.', prefix.size()) == std::string::npos) {
            names.push_back(name.substr(prefix.size()));
        }
    }
    if (!isMember) {
        for (const auto& [name, value] : variablesOf(interpreter)) {
            names.push_back(name);
        }
        for (const std::string_view keyword : wordsOf(csharpKeywords, " ")) {
            names.emplace_back(keyword);
        }
    }
    return names;
}

CallHelp csharpHelpWith(script::Interpreter& interpreter, std::span<const Span> spans) {
    const bool isMember = spans.size() > 2 && spans[spans.size() - 2].text == ".";
    const auto rows = rowsNamed(isMember ? thingAtEnd(interpreter, spans.first(spans.size() - 2)) : NamedThing{"torch"},
                                spans.back().text);
    if (rows.empty()) {
        return {};
    }
    const csharp::NameRow& fullest =
        **std::ranges::max_element(rows, {}, [](const auto* row) { return row->parameters.size(); });
    std::vector<std::string> parameters;
    for (const csharp::NameParameter& parameter : fullest.parameters) {
        parameters.push_back(parameter.type + " " + parameter.name +
                             (parameter.defaultText.empty() ? "" : " = " + parameter.defaultText));
    }
    return {fullest.name + "(" + joined(parameters, ", ") + ")", {}};
}

} // namespace td::console
