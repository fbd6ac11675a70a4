#pragma once

#include <string>
#include <string_view>
#include <vector>

// Cutting and joining UTF-8 text. Each character of `separators` is a separator by itself.
namespace td {

// Whether the byte is inside a character, and not its first.
inline bool continuesCharacter(char byte) {
    return (static_cast<unsigned char>(byte) & 0xC0) == 0x80;
}
// Where the character before `at` starts.
std::size_t previousCharacterStart(std::string_view text, std::size_t at);

// Without white space at either end.
std::string_view trimmed(std::string_view text);

// Empty pieces included.
std::vector<std::string_view> splitAt(std::string_view text, std::string_view separators);

// Empty pieces left out.
std::vector<std::string_view> wordsOf(std::string_view text, std::string_view separators);

std::string joined(const std::vector<std::string>& pieces, std::string_view joint);
std::string replacedAll(std::string_view text, std::string_view from, std::string_view to);

// Cut between characters, and ended with "…", if it is longer than `bytes`.
std::string shortened(std::string_view text, std::size_t bytes);

} // namespace td
