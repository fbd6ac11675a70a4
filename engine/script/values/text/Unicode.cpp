#include "engine/script/values/text/Unicode.h"

#include "engine/script/values/Errors.h"

#include <utf8proc.h>

#include <algorithm>
#include <bit>
#include <cstring>

namespace td::script {
namespace {

constexpr char32_t fullWidthOffset = 0xFEE0;

bool isSurrogate(char32_t character) {
    return character >= 0xD800 && character <= 0xDFFF;
}

bool isFullWidthForm(char32_t character) {
    return character >= 0xFF01 && character <= 0xFF5E;
}

utf8proc_category_t categoryOf(char32_t character) {
    return utf8proc_category(static_cast<utf8proc_int32_t>(character));
}

bool isInCategories(char32_t character, utf8proc_category_t first, utf8proc_category_t last) {
    return categoryOf(character) >= first && categoryOf(character) <= last;
}

} // namespace

std::size_t firstInvalidByte(std::string_view text) {
    for (std::size_t at = 0; at < text.size();) {
        const auto* bytes = reinterpret_cast<const utf8proc_uint8_t*>(text.data() + at);
        utf8proc_int32_t character = 0;
        const utf8proc_ssize_t size =
            *bytes < 0x80 ? 1 : utf8proc_iterate(bytes, std::ssize(text.substr(at)), &character);
        if (size < 0) {
            return at;
        }
        at += size;
    }
    return std::string_view::npos;
}

std::size_t sizeOfBrokenCharacter(std::string_view text) {
    const auto lead = static_cast<unsigned char>(text[0]);
    const std::size_t wanted = lead >= 0xC2 && lead <= 0xF4 ? std::countl_one(lead) : 1;
    std::size_t size = 1;
    while (size + 1 < wanted && size < text.size() && continuesCharacter(text[size])) {
        ++size;
    }
    return size;
}

std::size_t countCharacters(std::string_view text) {
    constexpr std::uint64_t lowBits = 0x0101010101010101;
    std::size_t count = text.size(), at = 0;
    for (std::uint64_t bytes = 0; at + sizeof bytes <= text.size(); at += sizeof bytes) {
        std::memcpy(&bytes, text.data() + at, sizeof bytes);
        count -= (bytes >> 7 & ~bytes >> 6 & lowBits) * lowBits >> 56; // those that start with the bits 10
    }
    if (text.size() >= sizeof(std::uint32_t)) {
        std::uint32_t ends[2]; // which between them hold the rest
        std::memcpy(&ends[0], text.data() + std::min(at, text.size() - sizeof ends[0]), sizeof ends[0]);
        std::memcpy(&ends[1], text.data() + text.size() - sizeof ends[1], sizeof ends[1]);
        if (((ends[0] | ends[1]) & 0x80808080) == 0) {
            return count;
        }
    }
    for (; at < text.size(); ++at) {
        count -= continuesCharacter(text[at]) ? 1 : 0;
    }
    return count;
}

std::size_t bytesOfCharacters(std::string_view text, std::size_t count) {
    std::size_t at = 0;
    for (; count > 0 && at < text.size(); --count) {
        nextCharacter(text, at);
    }
    return at;
}

std::string encodeCharacter(char32_t character) {
    if (character > lastCodePoint) {
        throw valueError("there is no character with this number.");
    }
    if (isSurrogate(character)) {
        throw notSupported(Text("A surrogate character"));
    }
    utf8proc_uint8_t bytes[4];
    return {bytes, bytes + utf8proc_encode_char(static_cast<utf8proc_int32_t>(character), bytes)};
}

std::string escapeCharacter(char32_t character) {
    const auto code = static_cast<std::uint32_t>(character);
    return code < 0x100     ? fmt::format("\\x{:02x}", code)
           : code < 0x10000 ? fmt::format("\\u{:04x}", code)
                            : fmt::format("\\U{:08x}", code);
}

bool isSpaceCharacter(char32_t character) {
    if (character < 0x80) {
        return (character >= '\t' && character <= '\r') || (character >= 0x1C && character <= ' ');
    }
    return character == 0x85 || isInCategories(character, UTF8PROC_CATEGORY_ZS, UTF8PROC_CATEGORY_ZP);
}

bool isDigitCharacter(char32_t character) {
    return character < 0x80 ? character >= '0' && character <= '9' : categoryOf(character) == UTF8PROC_CATEGORY_ND;
}

bool isLetterCharacter(char32_t character) {
    if (character < 0x80) {
        return (character | 0x20U) >= 'a' && (character | 0x20U) <= 'z';
    }
    return isInCategories(character, UTF8PROC_CATEGORY_LU, UTF8PROC_CATEGORY_LO);
}

bool isNumeralCharacter(char32_t character) {
    return isInCategories(character, UTF8PROC_CATEGORY_ND, UTF8PROC_CATEGORY_NO);
}

bool isPrintableCharacter(char32_t character) {
    return character == ' ' || isInCategories(character, UTF8PROC_CATEGORY_LU, UTF8PROC_CATEGORY_SO);
}

bool isNameCharacter(char32_t character) {
    if (character < 0x80) {
        return character == '_' || isDigitCharacter(character) || isLetterCharacter(character);
    }
    return !isFullWidthForm(character) && isInCategories(character, UTF8PROC_CATEGORY_LU, UTF8PROC_CATEGORY_NL);
}

char32_t upperCharacter(char32_t character) {
    if (character < 0x80) {
        return isLetterCharacter(character) ? character & ~0x20U : character;
    }
    return utf8proc_toupper(static_cast<utf8proc_int32_t>(character));
}

char32_t lowerCharacter(char32_t character) {
    if (character < 0x80) {
        return isLetterCharacter(character) ? character | 0x20U : character;
    }
    return utf8proc_tolower(static_cast<utf8proc_int32_t>(character));
}

std::string plainFormOf(char32_t character) {
    constexpr std::u32string_view unusual = U"“”„「」‘’。、【】〔〕《》〈〉−–—×÷";
    constexpr std::string_view plain = "\"\"\"\"\"''.,[][]<><>---*/";
    static_assert(unusual.size() == plain.size());
    if (isFullWidthForm(character)) {
        return {static_cast<char>(character - fullWidthOffset)};
    }
    if (const std::size_t position = unusual.find(character); position != std::string::npos) {
        return {plain[position]};
    }
    if (character == U'…') {
        return "...";
    }
    return character >= 0x80 && isSpaceCharacter(character) ? " " : "";
}

} // namespace td::script
