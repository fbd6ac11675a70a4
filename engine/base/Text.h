#pragma once

#include <fmt/core.h>

#include <functional>
#include <string>
#include <string_view>
#include <vector>

namespace td {

// Maps an English pattern to the user's language. Empty means English.
using Translator = std::function<std::string(std::string_view pattern)>;

// A sentence for the user, kept as pattern and arguments so that it can be translated where it is shown.
// The pattern is a literal with {} or {0} places; arguments are other Texts, or anything fmt can print.
class Text {
public:
    Text() = default;
    template <std::size_t N, class... Arguments>
    Text(const char (&pattern)[N], const Arguments&... arguments)
        : Text(static_cast<const char*>(pattern), fmt::make_format_args(arguments...), {asText(arguments)...}) {}

    // The user's own words, which are neither translated nor read as a pattern.
    static Text verbatim(std::string words);

    // A sentence from a table, such as an operation's help. `pattern` must outlive the text.
    static Text declared(const char* pattern, std::vector<Text> arguments = {});

    bool empty() const { return *pattern_ == '\0'; }
    const char* pattern() const { return pattern_; }

    // `names` fill the pattern's $1, $2, ... places.
    std::string worded(const Translator& translator = {}, const std::vector<std::string>& names = {}) const;

private:
    Text(const char* pattern, fmt::format_args arguments, std::initializer_list<const Text*> texts);

    template <class Argument>
    static const Text* asText(const Argument& argument) {
        if constexpr (std::is_same_v<Argument, Text>) {
            return &argument;
        } else {
            return nullptr;
        }
    }

    const char* pattern_ = "";
    std::vector<Text> arguments_;
    std::string words_; // of a verbatim text
};

} // namespace td

// In English.
template <>
struct fmt::formatter<td::Text> {
    static constexpr auto parse(fmt::format_parse_context& context) { return context.begin(); }
    static fmt::appender format(const td::Text& text, fmt::format_context& context);
};
