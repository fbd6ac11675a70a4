#pragma once

#include "engine/base/TextPieces.h"

#include <bit>
#include <string>
#include <string_view>

// UTF-8 and the classes of characters. Except for firstInvalidByte, these expect valid text but survive any.
namespace td::script {

constexpr char32_t lastCodePoint = 0x10FFFF;

// npos if all of it is valid UTF-8.
std::size_t firstInvalidByte(std::string_view text);
// Of text that starts with an invalid byte: how many bytes are the beginning of a character, and at least 1.
std::size_t sizeOfBrokenCharacter(std::string_view text);

// The character that starts at `at`, which then moves past it.
inline char32_t nextCharacter(std::string_view text, std::size_t& at) {
    const auto lead = static_cast<unsigned char>(text[at++]);
    if (lead < 0x80) [[likely]] {
        return lead;
    }
    const int size = std::countl_one(lead);
    char32_t character = lead & (0xFFU >> size);
    for (int i = 1; i < size && at < text.size() && continuesCharacter(text[at]); ++i) {
        character = character << 6 | (static_cast<unsigned char>(text[at++]) & 0x3FU);
    }
    return character;
}
std::size_t countCharacters(std::string_view text);
// The size of the first `count` characters.
std::size_t bytesOfCharacters(std::string_view text, std::size_t count);
// Refuses surrogates and numbers beyond Unicode.
std::string encodeCharacter(char32_t character);
// \xe9, \u5f20 or \U0001f600
std::string escapeCharacter(char32_t character);

bool isSpaceCharacter(char32_t character);
bool isDigitCharacter(char32_t character);
bool isLetterCharacter(char32_t character);
bool isNumeralCharacter(char32_t character); // also ² and Ⅳ
bool isPrintableCharacter(char32_t character);
// A letter, a digit or an underscore, but not their full-width forms.
bool isNameCharacter(char32_t character);
char32_t upperCharacter(char32_t character);
char32_t lowerCharacter(char32_t character);

// What Python wants in place of a full-width sign, a curly quote or an unusual space; empty for other characters.
std::string plainFormOf(char32_t character);

} // namespace td::script
