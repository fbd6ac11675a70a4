#include "engine/script/binding/Native.h"
#include "engine/script/host/Limits.h"
#include "engine/script/values/Errors.h"
#include "engine/script/values/text/NumberText.h"
#include "engine/script/values/text/Templates.h"
#include "engine/script/values/text/Unicode.h"

#include <algorithm>

namespace td::script {
namespace {

std::string escapedToAscii(std::string_view text) {
    std::string escaped;
    for (std::size_t at = 0; at < text.size();) {
        const char32_t character = nextCharacter(text, at);
        escaped += character < 0x80 ? encodeCharacter(character) : escapeCharacter(character);
    }
    return escaped;
}

bool isAllDigits(std::string_view text) {
    return !text.empty() && text.find_first_not_of("0123456789") == std::string_view::npos;
}

class BraceTemplate {
public:
    explicit BraceTemplate(const Arguments& arguments) : arguments_(arguments) {}

    std::string fill(std::string_view pattern, int depth) {
        if (depth > 2) {
            throw valueError("the braces in this format string are nested too deeply.");
        }
        std::string text;
        for (std::size_t at = 0; at < pattern.size(); ++at) {
            const char letter = pattern[at];
            if (letter != '{' && letter != '}') {
                text += letter;
            } else if (at + 1 < pattern.size() && pattern[at + 1] == letter) {
                text += pattern[at++];
            } else {
                const std::size_t close = closingBrace(pattern, at);
                appendText(text, field(pattern.substr(at + 1, close - at - 1), depth));
                at = close;
            }
        }
        return text;
    }

private:
    static std::size_t closingBrace(std::string_view pattern, std::size_t open) {
        int depth = 0;
        for (std::size_t at = open; at < pattern.size() && pattern[open] == '{'; ++at) {
            depth += pattern[at] == '{' ? 1 : pattern[at] == '}' ? -1 : 0;
            if (depth == 0) {
                return at;
            }
        }
        throw valueError(Text("this format string has a '{}' without its partner.", pattern[open]))
            .withHint("Double a brace to show the brace itself.");
    }

    std::string field(std::string_view text, int depth) {
        const std::size_t colon = std::min(text.find(':'), text.size());
        const std::size_t mark = std::min(text.find('!'), colon);
        if (mark < colon && mark + 2 != colon) {
            throw valueError("in a format, ! must be followed by r, s or a.");
        }
        const Value value = follow(text.substr(0, mark));
        return formatField(value, mark < colon ? text[mark + 1] : '\0',
                           colon < text.size() ? fill(text.substr(colon + 1), depth + 1) : "");
    }

    // "0.shape[1]"
    Value follow(std::string_view path) {
        std::size_t end = std::min(path.find_first_of(".["), path.size());
        Value value = argument(path.substr(0, end));
        for (std::size_t at = end; at < path.size(); at = end) {
            const bool isItem = path[at] == '[';
            end = isItem ? path.find(']', at) : std::min(path.find_first_of(".[", at + 1), path.size());
            if (end == std::string_view::npos || end == at + 1 || (!isItem && path[at] != '.')) {
                throw valueError(Text("invalid field '{}' in a format string.", path));
            }
            const std::string_view key = path.substr(at + 1, end - at - 1);
            value = isItem ? getItem(value, isAllDigits(key) ? Value(*parseInteger(key, 10)) : Value(key))
                           : getAttribute(value, key);
            end += isItem ? 1 : 0;
        }
        return value;
    }

    Value argument(std::string_view name) {
        if (!name.empty() && !isAllDigits(name)) {
            const auto found = std::ranges::find(arguments_.keywords, Name(name));
            if (found == arguments_.keywords.end()) {
                throwKeyError(name);
            }
            return arguments_.keywordValues()[found - arguments_.keywords.begin()];
        }
        const std::size_t position = name.empty() ? nextPosition_++ : *parseInteger(name, 10);
        numbered_ = numbered_ || !name.empty();
        if (numbered_ && nextPosition_ > 0) {
            throw valueError("a format string cannot mix numbered fields with empty ones.");
        }
        if (position >= arguments_.positionalCount()) {
            throw indexError(
                Text("this format string needs more than the {} value(s) given.", arguments_.positionalCount()));
        }
        return arguments_.values[position];
    }

    const Arguments& arguments_;
    std::size_t nextPosition_ = 0;
    bool numbered_ = false;
};

} // namespace

std::string fillBraces(std::string_view pattern, const Arguments& arguments) {
    return BraceTemplate(arguments).fill(pattern, 1);
}

std::string formatField(const Value& value, char conversion, std::string_view spec) {
    switch (conversion) {
    case '\0': return format(value, spec);
    case 'r': return format(repr(value), spec);
    case 's': return format(str(value), spec);
    case 'a': return format(escapedToAscii(repr(value)), spec);
    default: throw valueError("in a format, ! must be followed by r, s or a.");
    }
}

} // namespace td::script
