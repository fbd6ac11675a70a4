#include "engine/lessons/StoredText.h"

#include <algorithm>

namespace td {
namespace {

// A stored sentence is its pattern, its arguments and its operands' names, between control characters.
constexpr char sentenceMark = '\x01';
constexpr char argumentMark = '\x02';
constexpr char endMark = '\x03';
constexpr char nameMark = '\x04';
constexpr char keptBrace = '\x05';
constexpr char keptDollar = '\x06';

// Takes `rest` up to the next mark of its own level.
std::string wordUpToMark(std::string_view& rest, const Translator& translator, int depth) {
    constexpr int deepest = 20;
    std::string words;
    while (!rest.empty() && (depth == 0 || rest[0] < argumentMark || rest[0] > nameMark)) {
        const char letter = rest[0];
        rest.remove_prefix(1);
        if (letter != sentenceMark || depth == deepest) {
            words += letter;
            continue;
        }
        std::string pattern = wordUpToMark(rest, translator, depth + 1);
        std::ranges::replace(pattern, keptBrace, '{');
        std::ranges::replace(pattern, keptDollar, '$');
        std::vector<Text> arguments;
        std::vector<std::string> names;
        while (!rest.empty() && rest[0] != endMark) {
            const bool isName = rest[0] == nameMark;
            rest.remove_prefix(1);
            std::string piece = wordUpToMark(rest, translator, depth + 1);
            isName ? names.push_back(std::move(piece)) : arguments.push_back(Text::verbatim(std::move(piece)));
        }
        rest.remove_prefix(rest.empty() ? 0 : 1);
        // A student's error message could hold marks of its own, and nested places would multiply its length.
        constexpr std::size_t mostBytes = 4000;
        pattern.resize(std::min(pattern.size(), mostBytes));
        words += Text::declared(pattern.c_str(), std::move(arguments)).worded(translator, names).substr(0, mostBytes);
    }
    return words;
}

} // namespace

std::string keepPattern(std::string_view pattern) {
    std::string kept(1, sentenceMark);
    int unnumbered = 0;
    int arguments = 0;
    int names = 0;
    for (std::size_t at = 0; at < pattern.size(); ++at) {
        const char next = at + 1 < pattern.size() ? pattern[at + 1] : ' ';
        const int digit = next >= '0' && next <= '9' ? next - '0' : -1;
        if (pattern[at] == '{') {
            arguments = std::max(arguments, next == '}' ? ++unnumbered : digit + 1);
        } else if (pattern[at] == '$') {
            names = std::max(names, digit);
        }
        kept += pattern[at] == '{' ? keptBrace : pattern[at] == '$' ? keptDollar : pattern[at];
    }
    for (int argument = 0; argument < arguments; ++argument) {
        kept += argumentMark + std::string("{}");
    }
    for (int name = 1; name <= names; ++name) {
        kept += nameMark + ('$' + std::to_string(name));
    }
    return kept + endMark;
}

std::string wordStored(std::string_view stored, const Translator& translator) {
    return wordUpToMark(stored, translator, 0);
}

} // namespace td
