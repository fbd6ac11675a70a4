#include "engine/csharp/NameTable.h"

#include "engine/base/Error.h"
#include "engine/base/Platform.h"
#include "engine/base/TextPieces.h"

#include <fstream>

namespace td::csharp {
namespace {

using Owners = std::map<std::string, NameOwner, std::less<>>;

// Cuts `text` at the first `separator`, and returns what followed it.
std::string_view cutAt(std::string_view& text, std::string_view separator) {
    const std::size_t at = text.find(separator);
    const std::string_view rest = at == std::string_view::npos ? "" : trimmed(text.substr(at + separator.size()));
    text = trimmed(text.substr(0, at));
    return rest;
}

bool dropPrefix(std::string_view& text, std::string_view prefix) {
    const bool isThere = text.starts_with(prefix);
    text.remove_prefix(isThere ? prefix.size() : 0);
    return isThere;
}

// Cut at each `separator` that lies outside all brackets.
std::vector<std::string> outerPieces(std::string_view text, char separator) {
    std::vector<std::string> pieces;
    int depth = 0;
    std::size_t start = 0;
    for (std::size_t at = 0; at <= text.size() && !text.empty(); ++at) {
        if (at == text.size() || (text[at] == separator && depth == 0)) {
            pieces.emplace_back(trimmed(text.substr(start, at - start)));
            start = at + 1;
        } else {
            depth += text[at] == '(' || text[at] == '<' || text[at] == '[' ? 1 : 0;
            depth -= text[at] == ')' || text[at] == '>' || text[at] == ']' ? 1 : 0;
        }
    }
    return pieces;
}

std::vector<std::string> cutTypeParameters(std::string_view& name) {
    const std::string_view inside = cutAt(name, "<");
    return outerPieces(inside.substr(0, inside.rfind('>')), ',');
}

NameParameter parameterOf(std::string_view text) {
    NameParameter parameter;
    std::string_view value = cutAt(text, " = ");
    std::string_view python = cutAt(text, " as ");
    parameter.passesDefault = dropPrefix(value, "!");
    parameter.defaultText = value;
    parameter.isKeyword = dropPrefix(python, "=") || !value.empty();
    parameter.isParams = dropPrefix(text, "params ");
    parameter.isOut = dropPrefix(text, "out ");
    parameter.type = text.substr(0, text.rfind(' '));
    parameter.name = text.substr(text.rfind(' ') + 1);
    parameter.pythonName = python.empty() ? parameter.name : python;
    return parameter;
}

class NamesReader {
public:
    explicit NamesReader(Owners& owners) : owners_(owners) {}

    void read(std::string_view line) {
        if (line.starts_with('[')) {
            readSection(line.substr(1, line.size() - 2));
        } else if (!line.empty() && !line.starts_with('#')) {
            readRow(line);
        }
    }

private:
    void readSection(std::string_view text) {
        const bool isEnum = dropPrefix(text, "enum ");
        const bool isType = !dropPrefix(text, "static ");
        const std::string_view python = cutAt(text, " -> ");
        twin_ = cutAt(text, " & ");
        const std::string_view bases = cutAt(text, " : ");
        const std::vector<std::string> typeParameters = cutTypeParameters(text);
        section_ = outerPieces(text, '|');
        for (const std::string& name : section_) {
            const auto [place, isNew] = owners_.try_emplace(name);
            if (isNew) {
                place->second = {typeParameters, outerPieces(bases, ','), isType, isEnum,
                                 replacedAll(python, "$", name)};
            }
        }
    }

    void readRow(std::string_view text) {
        const std::string_view python = cutAt(text, " -> ");
        NameRow row;
        row.isStatic = dropPrefix(text, "static ");
        isOfValue_ = dropPrefix(text, "instance ");
        const std::vector<std::string> words = outerPieces(text, ' ');
        row.result = words.size() > 1 ? words.front() : "";
        std::string_view names = words.back();
        row.isCall = names.ends_with(')');
        const std::string_view parameters = cutAt(names, "(");
        for (const std::string& parameter : outerPieces(parameters.substr(0, parameters.rfind(')')), ',')) {
            row.parameters.push_back(parameterOf(parameter));
        }
        row.typeParameters = cutTypeParameters(names);
        for (const std::string& owner : section_) {
            for (const std::string_view name : wordsOf(names, "|")) {
                const std::string plain(name.substr(0, name.find('~')));
                add(row, owner, plain, python);
                if (name.ends_with('~')) {
                    add(row, owner, plain + "_", python);
                }
                if (!twin_.empty()) {
                    NameRow function = row;
                    function.parameters.insert(function.parameters.begin(), {owner, "input", "input"});
                    add(std::move(function), twin_, plain, replacedAll(python, "{this}", "{input}"));
                }
            }
        }
    }

    void add(NameRow row, const std::string& ownerName, const std::string& name, std::string_view python) {
        NameOwner& owner = owners_[ownerName];
        row.owner = ownerName;
        row.name = name.find("operator") == std::string::npos ? name : replacedAll(name, "_", " ");
        row.isStatic = row.isStatic || !owner.isType || (owner.isEnum && !isOfValue_) || name == "new";
        row.result = row.result.empty() ? ownerName : replacedAll(row.result, "$", name);
        row.python = replacedAll(python, "$", name);
        if (python.empty()) {
            row.python = name == "new" ? owner.python : (row.isStatic ? owner.python : "{this}") + "." + name;
            row.python += row.isCall ? "({...})" : "";
        }
        owner.rows.emplace(std::string(row.name), std::move(row));
    }

    Owners& owners_;
    std::vector<std::string> section_;
    std::string twin_;
    bool isOfValue_ = false; // the row is a method of an enum
};

Owners readNames() {
    Owners owners;
    NamesReader reader(owners);
    for (const char* name : {"system", "collections", "torch", "tensor", "nn", "training", "tensorflow", "plots"}) {
        const FilePath path = platform::resourceFolder() / "csharp" / (std::string(name) + ".names");
        std::ifstream file(path);
        if (!file) {
            throw Error("FileNotFoundError", Text("{} is missing from this copy of TensorDesk.", path.string()));
        }
        for (std::string line; std::getline(file, line);) {
            reader.read(trimmed(line));
        }
    }
    return owners;
}

} // namespace

const Owners& nameTable() {
    static const Owners owners = readNames();
    return owners;
}

} // namespace td::csharp
