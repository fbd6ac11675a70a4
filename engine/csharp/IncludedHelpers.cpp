#include "engine/base/Platform.h"
#include "engine/base/TextPieces.h"
#include "engine/csharp/Translation.h"

#include <algorithm>
#include <cctype>
#include <fstream>
#include <map>
#include <memory>
#include <set>

// The files of resources/library/csharp share one space of names, and have only imports, constants, functions and
// classes at their top level. So each such definition can be taken alone, with those that it names.
namespace td::csharp {
namespace {

constexpr std::string_view importOfHelpers = "import csharp as cs\n";

struct HelperDefinition {
    std::string name;
    std::string text;
    bool isImport = false;
    std::shared_ptr<const std::set<std::string, std::less<>>> known; // what its file defines or imports
};

bool isNamePart(char character) {
    return std::isalnum(static_cast<unsigned char>(character)) || character == '_';
}

using NameUse = std::function<void(std::string_view name, std::string_view before)>;

void forEachNameInBraces(std::string_view words, const NameUse& use) {
    int depth = 0;
    for (std::size_t at = 0; at < words.size();) {
        std::size_t end = at + 1;
        if (depth == 0 && words.substr(at).starts_with("{{")) {
            ++end;
        } else if (words[at] == '{' || words[at] == '}') {
            depth = std::max(depth + (words[at] == '{' ? 1 : -1), 0);
        } else if (depth > 0 && isNamePart(words[at])) {
            while (end < words.size() && isNamePart(words[end])) {
                ++end;
            }
            use(words.substr(at, end - at), words.substr(0, at));
        }
        at = end;
    }
}

// Calls `use` with each name in the code, outside comments and plain strings, and with the text before it.
void forEachName(std::string_view code, const NameUse& use) {
    for (std::size_t at = 0; at < code.size();) {
        std::size_t end = at + 1;
        if (isNamePart(code[at])) {
            while (end < code.size() && isNamePart(code[end])) {
                ++end;
            }
            use(code.substr(at, end - at), code.substr(0, at));
        } else if (code.substr(at).starts_with("\"\"\"")) {
            end = std::min(code.find("\"\"\"", at + 3), code.size()) + 3;
        } else if (code[at] == '"' || code[at] == '\'') { // an f-string's braces hold code
            while (end < code.size() && code[end] != code[at]) {
                end += code[end] == '\\' ? 2 : 1;
            }
            if (code.substr(0, at).ends_with('f')) {
                forEachNameInBraces(code.substr(at + 1, end - at - 1), use);
            }
            ++end;
        } else if (code.substr(at).starts_with("# ") && (at == 0 || code[at - 1] == ' ' || code[at - 1] == '\n')) {
            end = code.find('\n', at);
        }
        at = end;
    }
}

void addDefinitions(const FilePath& path, std::vector<HelperDefinition>& definitions) {
    std::ifstream file(path);
    std::string waiting; // decorators and comments
    bool isKept = false;
    bool isImporting = false;
    const auto known = std::make_shared<std::set<std::string, std::less<>>>();
    for (std::string line; std::getline(file, line);) {
        line = line.substr(0, line.find('\r'));
        if (isImporting = line.starts_with("from ") || (isImporting && line.starts_with(' ')); isImporting) {
            forEachName(line, [&](std::string_view name, std::string_view) { known->emplace(name); });
        }
        if (line.starts_with('@') || line.starts_with('#')) {
            waiting += line + "\n";
        } else if (line.empty() || !(isNamePart(line[0]) || line[0] == '"')) {
            if (isKept) {
                definitions.back().text += line + "\n";
            }
        } else {
            const std::vector<std::string_view> words = wordsOf(line, " (:");
            const bool isImport = words[0] == "import" || words[0] == "from";
            isKept = line[0] != '"' && !line.starts_with("from .") && !line.starts_with("from _");
            if (isKept && words[0] == "from") { // each name by itself
                for (const std::string_view name :
                     wordsOf(std::string_view(line).substr(line.find(" import ") + 8), ", ")) {
                    definitions.push_back(
                        {std::string(name), fmt::format("from {} import {}\n", words[1], name), true, known});
                }
            } else if (isKept) {
                const bool isNamedSecond = words[0] == "def" || words[0] == "class";
                definitions.push_back({std::string(isImport ? words.back() : words[isNamedSecond ? 1 : 0]),
                                       waiting + line + "\n", isImport, known});
                known->insert(definitions.back().name);
            }
            waiting.clear();
        }
    }
}

std::vector<HelperDefinition> readHelpers() {
    std::vector<HelperDefinition> definitions;
    for (const char* name : {"_alone", "_errors", "_numbers", "_formats", "_strings", "_sequences", "_queries",
                             "_objects", "_printing", "_tensors", "_optimizers", "_data", "_graphs", "_plots"}) {
        addDefinitions(platform::resourceFolder() / "library" / "csharp" / (std::string(name) + ".py"), definitions);
    }
    std::ranges::stable_partition(definitions, &HelperDefinition::isImport);
    return definitions;
}

} // namespace

std::string withHelpersIncluded(std::string_view python) {
    std::string code = "\n" + std::string(python);
    const std::size_t size = code.size();
    code = replacedAll(code, "\n" + std::string(importOfHelpers), "\n");
    code = replacedAll(code, "\n    " + std::string(importOfHelpers), "\n");
    if (code.size() == size) {
        return std::string(python);
    }
    static const std::vector<HelperDefinition> definitions = readHelpers();
    std::map<std::string_view, const HelperDefinition*> byName;
    for (const HelperDefinition& definition : definitions) {
        byName.emplace(definition.name, &definition);
    }
    std::set<const HelperDefinition*> used;
    const std::function<void(std::string_view)> take = [&](std::string_view name) {
        if (const auto found = byName.find(name); found != byName.end() && used.insert(found->second).second) {
            forEachName(found->second->text, [&](std::string_view inner, std::string_view before) {
                if (!before.ends_with('.') && found->second->known->contains(inner)) {
                    take(inner);
                }
            });
        }
    };
    forEachName(code, [&](std::string_view name, std::string_view before) {
        if (before.ends_with("cs.") && (before.size() == 3 || !isNamePart(before[before.size() - 4]))) {
            take(name);
        }
    });

    std::string helpers = "from types import SimpleNamespace\n";
    bool followsImport = true;
    for (const HelperDefinition& definition : definitions) {
        if (used.contains(&definition)) {
            helpers +=
                (definition.isImport && followsImport ? "" : "\n") + std::string(trimmed(definition.text)) + "\n";
            followsImport = definition.isImport;
        }
    }
    std::string result = "def csharp_helpers():\n"
                         "    \"\"\"What C# does in its own way. The program follows below.\"\"\"\n";
    for (const std::string_view line : splitAt(helpers, "\n")) {
        result += line.empty() ? "\n" : "    " + std::string(line) + "\n";
    }
    return result + "    return SimpleNamespace(**locals())\n\n\ncs = csharp_helpers()\n" + code;
}

} // namespace td::csharp
