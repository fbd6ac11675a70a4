#include "engine/session/cells/Magics.h"

#include "engine/script/values/objects/Str.h"
#include "engine/script/values/text/Spelling.h"
#include "engine/script/values/text/Unicode.h"

#include <algorithm>
#include <charconv>
#include <optional>
#include <utility>

namespace td {
namespace {

// Takes the first word off `text`.
std::string_view takeWord(std::string_view& text) {
    const std::string_view word = text.substr(0, text.find_first_of(" \t"));
    text = trimmed(text.substr(word.size()));
    return word;
}

// Takes -n and -r off the front of `rest`.
CellCode::Timing repeatedTiming(int line, std::string_view& rest) {
    CellCode::Timing timing{line, true};
    while (rest.starts_with("-n") || rest.starts_with("-r")) {
        std::string_view after = trimmed(rest.substr(2));
        const std::string_view digits = takeWord(after);
        std::int64_t count = 0;
        if (std::from_chars(digits.data(), digits.data() + digits.size(), count).ec != std::errc() || count < 1) {
            break;
        }
        (rest[1] == 'n' ? timing.loops : timing.runs) = count;
        rest = after;
    }
    return timing;
}

// The dotted name in `name?` or `??name`; otherwise empty.
std::string_view nameAskedAbout(std::string_view line) {
    const auto words = wordsOf(line, "?");
    bool isName = words.size() == 1 && words[0].size() < line.size();
    for (std::size_t at = 0; isName && at < words[0].size();) {
        const char32_t character = script::nextCharacter(words[0], at);
        isName = character == '.' || script::isNameCharacter(character);
    }
    return isName ? words[0] : "";
}

std::string pathLiteral(std::string_view path) {
    const bool isQuoted = path.size() > 1 && (path[0] == '"' || path[0] == '\'') && path.ends_with(path[0]);
    return script::quoteText(isQuoted ? path.substr(1, path.size() - 2) : path);
}

Text passedOver(std::string_view line) {
    const auto words = wordsOf(line, "%! \t");
    const auto has = [&](std::string_view word) { return std::ranges::count(words, word) > 0; };
    return has("pip") || has("pip3") || has("conda")
               ? Text("Passed over, since TensorDesk installs no packages: {}", line)
           : has("matplotlib")     ? Text("Passed over, since figures always appear under their cell: {}", line)
           : line.starts_with('!') ? Text("Passed over, since TensorDesk runs no shell commands: {}", line)
                                   : Text("Passed over, since it is a command for Jupyter itself: {}", line);
}

// What stands in the place of a line without its indent; absent if it is Python already.
std::optional<std::string> pythonOfLine(std::string_view line, int number, bool isIndented, CellCode& code) {
    std::string_view rest = line;
    const std::string_view word = takeWord(rest);
    const std::string comment = (isIndented ? "pass  # " : "# ") + std::string(line);
    if (const std::string_view name = nameAskedAbout(line); !name.empty()) {
        return fmt::format("help({})", name);
    }
    if ((word == "%time" || word == "%timeit") && !rest.empty()) {
        CellCode::Timing timing = word == "%time" ? CellCode::Timing{number} : repeatedTiming(number, rest);
        timing.code = rest;
        if (isIndented) {
            code.notices.emplace_back("{} times nothing inside a block, so line {} runs once as it is.", word, number);
        } else {
            code.timings.push_back(timing);
        }
        return timing.repeats && !isIndented ? "pass  # " + std::string(line) : timing.code;
    }
    if (word == "%cd" && !rest.empty()) {
        return fmt::format("import os; os.chdir(os.path.expanduser({}))", pathLiteral(rest));
    }
    const bool installs = script::isAmong(word, "pip pip3 conda") &&
                          script::isAmong(takeWord(rest), "install uninstall list show freeze update upgrade");
    if (installs || line.starts_with('%') || line.starts_with('!')) {
        code.notices.push_back(passedOver(line));
        return comment;
    }
    return std::nullopt;
}

// Returns whether the rest of the cell is Python that is to run as usual.
bool readCellMagic(std::string_view line, std::string_view body, CellCode& code) {
    std::string_view rest = line;
    const std::string_view word = takeWord(rest);
    if (word == "%%time") {
        code.timings.emplace_back();
    } else if (word == "%%timeit") {
        code.timings.push_back(repeatedTiming(0, rest));
        code.timings.back().code = body;
        code.python += rest.empty() ? "" : std::string(rest) + "  "; // what it sets up first
    } else if (word == "%%writefile" && !rest.empty()) {
        const bool appends = rest.starts_with("-a ") && !takeWord(rest).empty();
        code.python +=
            fmt::format("with open({}, '{}', encoding='utf-8') as _file: _file.write({})  ", pathLiteral(rest),
                        appends ? 'a' : 'w', script::quoteText(std::string(body) + (body.ends_with('\n') ? "" : "\n")));
    } else {
        code.notices.push_back(passedOver(line));
    }
    return word == "%%time" || word == "%%capture";
}

} // namespace

std::string_view LineScanner::pass(std::string_view line) {
    std::size_t at = 0;
    for (; at < line.size() && (line[at] != '#' || !quote_.empty()); ++at) {
        const char sign = line[at];
        if (!quote_.empty()) {
            const bool closes = line.substr(at).starts_with(quote_);
            at += sign == '\\' ? 1 : closes ? std::exchange(quote_, {}).size() - 1 : 0;
        } else if (sign == '"' || sign == '\'') {
            quote_.assign(line.substr(at).starts_with(std::string(3, sign)) ? 3 : 1, sign);
            at += quote_.size() - 1;
        } else {
            depth_ += sign == '(' || sign == '[' || sign == '{'   ? 1
                      : sign == ')' || sign == ']' || sign == '}' ? -1
                                                                  : 0;
        }
    }
    line = line.substr(0, at);
    continues_ = line.ends_with('\\');
    depth_ = std::max(depth_, 0);
    quote_.resize(quote_.size() == 1 && !continues_ ? 0 : quote_.size());
    return line;
}

CellCode readMagics(std::string_view source) {
    CellCode code;
    LineScanner scanner;
    int number = 0;
    bool isPython = true, isAtStart = true, isInShellLine = false;
    // As in IPython, a cell that was pasted with an indent loses it.
    const auto lines = splitAt(source, "\n");
    const auto first = std::ranges::find_if(
        lines, [](std::string_view line) { return !trimmed(line).empty() && !trimmed(line).starts_with('#'); });
    const std::string_view margin = first == lines.end() ? "" : first->substr(0, first->find_first_not_of(" \t"));
    for (std::string_view line : lines) {
        line.remove_prefix(line.starts_with(margin) ? margin.size() : 0);
        code.python += number++ == 0 ? "" : "\n";
        const std::string_view words = trimmed(line);
        const std::string_view indent = line.substr(0, line.find_first_not_of(" \t"));
        if (!isPython || isInShellLine || (isAtStart && words.starts_with("%%"))) {
            if (isPython && !isInShellLine) {
                const auto end = static_cast<std::size_t>(line.data() + line.size() - source.data());
                isPython = readCellMagic(words, source.substr(std::min(end + 1, source.size())), code);
            }
            code.python += "# " + std::string(words);
            isInShellLine = isInShellLine && words.ends_with('\\');
        } else if (const auto python = scanner.isBetweenStatements()
                                           ? pythonOfLine(words, number, !indent.empty(), code)
                                           : std::nullopt) {
            code.python += std::string(indent) + *python;
            isInShellLine = words.starts_with('!') && words.ends_with('\\');
            scanner.pass(*python);
        } else {
            code.python += line;
            scanner.pass(line);
        }
        isAtStart = isAtStart && (words.empty() || words.starts_with('#'));
    }
    return code;
}

} // namespace td
