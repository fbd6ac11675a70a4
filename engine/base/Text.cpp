#include "engine/base/Text.h"

#include <cctype>

namespace td {

Text::Text(const char* pattern, fmt::format_args arguments, std::size_t count) : pattern_(pattern) {
    for (std::size_t i = 0; i < count; ++i) {
        arguments_.push_back(fmt::vformat("{" + std::to_string(i) + "}", arguments));
    }
}

Text Text::verbatim(std::string words) {
    Text text;
    text.pattern_ = words.empty() ? "" : "{}";
    text.arguments_.push_back(std::move(words));
    return text;
}

std::string Text::worded(const Translator& translator, const std::vector<std::string>& names) const {
    const std::string pattern = translator ? translator(pattern_) : pattern_;
    const auto digitAt = [&](std::size_t at) { return std::isdigit(static_cast<unsigned char>(pattern[at])) != 0; };
    std::string words;
    std::size_t nextArgument = 0;
    for (std::size_t at = 0; at < pattern.size(); ++at) {
        const std::size_t digit = digitAt(at + 1) ? pattern[at + 1] - '0' : std::string::npos;
        if (pattern.compare(at, 2, "{}") == 0 && nextArgument < arguments_.size()) {
            words += arguments_[nextArgument++];
            at += 1;
        } else if (pattern[at] == '{' && digit < arguments_.size() && pattern[at + 2] == '}') {
            words += arguments_[digit];
            at += 2;
        } else if (pattern[at] == '$' && digit - 1 < names.size()) {
            words += names[digit - 1];
            at += 1;
        } else {
            words += pattern[at];
        }
    }
    return words;
}

} // namespace td
