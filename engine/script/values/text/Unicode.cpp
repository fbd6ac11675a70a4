#include "engine/script/values/text/Unicode.h"

#include "engine/script/values/Errors.h"

#include <algorithm>
#include <bit>
#include <locale>

namespace td::script {
namespace {

constexpr char32_t fullWidthOffset = 0xFEE0;

bool isContinuationByte(char byte) {
    return (static_cast<unsigned char>(byte) & 0xC0) == 0x80;
}

bool isSurrogate(char32_t character) {
    return character >= 0xD800 && character <= 0xDFFF;
}

bool isFullWidthForm(char32_t character) {
    return character >= 0xFF01 && character <= 0xFF5E;
}

bool isZeroWidth(char32_t character) {
    return (character >= 0x200B && character <= 0x200F) || (character >= 0x202A && character <= 0x202E) ||
           (character >= 0x2060 && character <= 0x206F) || character == 0xFEFF || character == 0xAD;
}

// The C library's Unicode tables, whatever the user's own locale is.
const std::ctype<wchar_t>& characterTables() {
    static const std::locale locale = [] {
        try {
            return std::locale(std::locale::classic(), "C.UTF-8", std::locale::ctype);
        } catch (const std::runtime_error&) {
            return std::locale::classic();
        }
    }();
    return std::use_facet<std::ctype<wchar_t>>(locale);
}

} // namespace

std::size_t firstInvalidByte(std::string_view text) {
    constexpr char32_t leastOfSize[] = {0, 0, 0x80, 0x800, 0x10000};
    for (std::size_t at = 0; at < text.size();) {
        const std::size_t start = at;
        const auto size = static_cast<std::size_t>(std::countl_one(static_cast<unsigned char>(text[at])));
        const char32_t character = nextCharacter(text, at);
        if (size != 0 && (size == 1 || size > 4 || at - start != size || character < leastOfSize[size] ||
                          character > lastCodePoint || isSurrogate(character))) {
            return start;
        }
    }
    return std::string_view::npos;
}

char32_t nextCharacter(std::string_view text, std::size_t& at) {
    const auto lead = static_cast<unsigned char>(text[at++]);
    if (lead < 0x80) {
        return lead;
    }
    const int size = std::countl_one(lead);
    char32_t character = lead & (0xFFU >> size);
    for (int i = 1; i < size && at < text.size() && isContinuationByte(text[at]); ++i) {
        character = character << 6 | (static_cast<unsigned char>(text[at++]) & 0x3FU);
    }
    return character;
}

std::size_t previousCharacterStart(std::string_view text, std::size_t at) {
    while (at > 0 && isContinuationByte(text[--at])) {
    }
    return at;
}

std::size_t countCharacters(std::string_view text) {
    std::size_t count = 0;
    for (const char byte : text) {
        count += isContinuationByte(byte) ? 0 : 1;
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
    const int size = character < 0x80 ? 1 : character < 0x800 ? 2 : character < 0x10000 ? 3 : 4;
    std::string bytes(size, '\0');
    for (int i = size - 1; i > 0; --i, character >>= 6) {
        bytes[i] = static_cast<char>(0x80 | (character & 0x3F));
    }
    bytes[0] = static_cast<char>(size == 1 ? character : (0xFF00U >> size) | character);
    return bytes;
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
    return (character >= 0x2000 && character <= 0x200A) ||
           std::u32string_view(U"\u0085\u00A0\u1680\u2028\u2029\u202F\u205F\u3000").find(character) !=
               std::string::npos;
}

bool isDigitCharacter(char32_t character) {
    return (character >= '0' && character <= '9') || (character >= U'０' && character <= U'９');
}

bool isLetterCharacter(char32_t character) {
    if (character < 0x80) {
        return (character | 0x20U) >= 'a' && (character | 0x20U) <= 'z';
    }
    return !isDigitCharacter(character) &&
           characterTables().is(std::ctype_base::alpha, static_cast<wchar_t>(character));
}

bool isPrintableCharacter(char32_t character) {
    if (character < 0x80) {
        return character >= ' ' && character < 0x7F;
    }
    const bool privateUse = (character >= 0xE000 && character <= 0xF8FF) || character >= 0xF0000;
    return !isSpaceCharacter(character) && !isZeroWidth(character) && !privateUse &&
           characterTables().is(std::ctype_base::print, static_cast<wchar_t>(character));
}

bool isNameCharacter(char32_t character) {
    return !isFullWidthForm(character) &&
           (character == '_' || isDigitCharacter(character) || isLetterCharacter(character));
}

char32_t upperCharacter(char32_t character) {
    if (character < 0x80) {
        return isLetterCharacter(character) ? character & ~0x20U : character;
    }
    return characterTables().toupper(static_cast<wchar_t>(character));
}

char32_t lowerCharacter(char32_t character) {
    if (character < 0x80) {
        return isLetterCharacter(character) ? character | 0x20U : character;
    }
    return characterTables().tolower(static_cast<wchar_t>(character));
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

std::string_view trimmed(std::string_view text) {
    constexpr std::string_view spaces = " \t\n\r\f\v";
    text.remove_prefix(std::min(text.find_first_not_of(spaces), text.size()));
    return text.substr(0, text.find_last_not_of(spaces) + 1);
}

} // namespace td::script
