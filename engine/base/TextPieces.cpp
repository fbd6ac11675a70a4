#include "engine/base/TextPieces.h"

#include <algorithm>

namespace td {

std::size_t previousCharacterStart(std::string_view text, std::size_t at) {
    while (at > 0 && continuesCharacter(text[--at])) {
    }
    return at;
}

std::string_view trimmed(std::string_view text) {
    constexpr std::string_view spaces = " \t\n\r\f\v";
    text.remove_prefix(std::min(text.find_first_not_of(spaces), text.size()));
    return text.substr(0, text.find_last_not_of(spaces) + 1);
}

std::vector<std::string_view> splitAt(std::string_view text, std::string_view separators) {
    std::vector<std::string_view> pieces;
    for (std::size_t begin = 0; begin <= text.size();) {
        const std::size_t end = std::min(text.find_first_of(separators, begin), text.size());
        pieces.push_back(text.substr(begin, end - begin));
        begin = end + 1;
    }
    return pieces;
}

std::vector<std::string_view> wordsOf(std::string_view text, std::string_view separators) {
    std::vector<std::string_view> words = splitAt(text, separators);
    std::erase(words, std::string_view());
    return words;
}

std::string joined(const std::vector<std::string>& pieces, std::string_view joint) {
    std::string text;
    for (const std::string& piece : pieces) {
        text.append(&piece == pieces.data() ? "" : joint).append(piece);
    }
    return text;
}

std::string replacedAll(std::string_view text, std::string_view from, std::string_view to) {
    std::string result;
    for (std::size_t at = text.find(from); at != std::string_view::npos; at = text.find(from)) {
        result.append(text.substr(0, at)).append(to);
        text.remove_prefix(at + from.size());
    }
    return result.append(text);
}

std::string shortened(std::string_view text, std::size_t bytes) {
    if (text.size() <= bytes) {
        return std::string(text);
    }
    return std::string(text.substr(0, previousCharacterStart(text, bytes + 1))) + "…";
}

} // namespace td
