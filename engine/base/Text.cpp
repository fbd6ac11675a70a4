#include "engine/base/Text.h"

#include <algorithm>
#include <cctype>

namespace td {
namespace {

// Whether `.method()` or `[0]` after this expression would apply to all of it.
bool bindsTightly(std::string_view expression) {
    int depth = 0;
    for (const char letter : expression) {
        depth += static_cast<int>(letter == '(' || letter == '[') - static_cast<int>(letter == ')' || letter == ']');
        if (depth == 0 && std::string_view(" +-*/@%<>=&|^~").find(letter) != std::string_view::npos) {
            return false;
        }
    }
    return true;
}

bool beginsWithTrailer(std::string_view rest) {
    return rest.starts_with('[') || (rest.size() > 1 && rest[0] == '.' && rest[1] != ' ');
}

} // namespace

Text::Text(const char* pattern, fmt::format_args arguments, std::initializer_list<const Text*> texts)
    : pattern_(pattern) {
    for (const Text* text : texts) {
        const std::string place = "{" + std::to_string(arguments_.size()) + "}";
        arguments_.push_back(text ? *text : verbatim(fmt::vformat(place, arguments)));
    }
}

Text Text::verbatim(std::string words) {
    Text text;
    text.pattern_ = words.empty() ? "" : "{}";
    text.words_ = std::move(words);
    return text;
}

Text Text::declared(const char* pattern, std::vector<Text> arguments) {
    Text text;
    text.pattern_ = pattern;
    text.arguments_ = std::move(arguments);
    return text;
}

std::string Text::worded(const Translator& translator, const std::vector<std::string>& names) const {
    if (empty() || !words_.empty()) {
        return words_;
    }
    const std::string pattern = translator ? translator(pattern_) : pattern_;
    const auto digitAt = [&](std::size_t at) { return std::isdigit(static_cast<unsigned char>(pattern[at])) != 0; };
    std::string words;
    std::size_t nextArgument = 0;
    for (std::size_t at = 0; at < pattern.size(); ++at) {
        const std::size_t digit = digitAt(at + 1) ? pattern[at + 1] - '0' : std::string::npos;
        if (pattern.compare(at, 2, "{}") == 0 && nextArgument < arguments_.size()) {
            words += arguments_[nextArgument++].worded(translator, names);
            at += 1;
        } else if (pattern[at] == '{' && digit < arguments_.size() && pattern[at + 2] == '}') {
            words += arguments_[digit].worded(translator, names);
            at += 2;
        } else if (pattern[at] == '$' && digit - 1 < names.size()) {
            const std::string& name = names[digit - 1];
            const bool needsBrackets =
                beginsWithTrailer(std::string_view(pattern).substr(at + 2)) && !bindsTightly(name);
            if (words.ends_with("the " + name + ' ')) { // not "the scores scores"
                words.pop_back();
            } else {
                words += needsBrackets ? '(' + name + ')' : name;
            }
            at += 1;
        } else {
            words += pattern[at];
        }
    }
    return words;
}

} // namespace td

fmt::appender fmt::formatter<td::Text>::format(const td::Text& text, fmt::format_context& context) {
    const std::string words = text.worded();
    return std::copy(words.begin(), words.end(), context.out());
}
