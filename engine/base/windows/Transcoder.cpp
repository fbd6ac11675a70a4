#include "engine/base/Transcoder.h"

#include "engine/base/windows/Wide.h"

#include <algorithm>
#include <charconv>

// A character at a time, by way of UTF-16: Windows' own functions do not say where a fault lies.
namespace td {
namespace {

// Windows' numbers for what its functions cannot convert, or convert too leniently.
constexpr UINT utf16 = 1200, utf32 = 12000, ascii = 20127;
constexpr UINT gbk = 936, gb18030 = 54936;

struct Encoding {
    UINT page = 0;
    bool isBigEndian = false;
    bool awaitsMark = false;

    std::size_t unitBytes() const { return page == utf16 ? 2 : page == utf32 ? 4 : 1; }
};

struct Conversion {
    Encoding from, to;
};

Encoding encodingCalled(const std::string& name) {
    std::string plain;
    for (const unsigned char letter : name) {
        plain.append(std::isalnum(letter) ? 1 : 0, static_cast<char>(std::tolower(letter)));
    }
    for (const auto& [start, page] : {std::pair{"utf16", utf16}, {"utf32", utf32}}) {
        if (const std::string base = start; plain == base || plain == base + "le" || plain == base + "be") {
            return {page, plain.ends_with("be"), plain == base};
        }
    }
    constexpr std::pair<std::string_view, UINT> names[] = {
        {"utf8", CP_UTF8}, {"ascii", ascii}, {"usascii", ascii},  {"latin1", 28591}, {"latin2", 28592},
        {"latin9", 28605}, {"gbk", 936},     {"gb2312", 936},     {"euccn", 936},    {"gb18030", gb18030},
        {"big5", 950},     {"sjis", 932},    {"shiftjis", 932},   {"eucjp", 20932},  {"euckr", 949},
        {"koi8r", 20866},  {"koi8u", 21866}, {"macintosh", 10000}};
    for (const auto& [known, page] : names) {
        if (plain == known) {
            return {page == gb18030 && !IsValidCodePage(page) ? gbk : page}; // Wine has only the older part
        }
    }
    constexpr std::pair<std::string_view, UINT> series[] = {{"cp", 0}, {"windows", 0}, {"iso8859", 28590}};
    for (const auto& [start, first] : series) {
        const char* end = plain.data() + plain.size();
        if (UINT number = 0;
            plain.starts_with(start) && std::from_chars(plain.data() + start.size(), end, number).ptr == end) {
            // Below 437 lie EBCDIC and the stand-ins for this computer's own; from 50000, pages with a state.
            return {first + number >= 437 && first + number < 50000 && IsValidCodePage(first + number) ? first + number
                                                                                                       : 0};
        }
    }
    return {};
}

char32_t unitAt(std::string_view bytes, const Encoding& encoding) {
    char32_t unit = 0;
    for (std::size_t size = encoding.unitBytes(), index = 0; index < size; ++index) {
        unit = unit << 8 | static_cast<unsigned char>(bytes[encoding.isBigEndian ? index : size - 1 - index]);
    }
    return unit;
}

void appendUnit(std::string& bytes, char32_t unit, const Encoding& encoding) {
    for (std::size_t size = encoding.unitBytes(), index = 0; index < size; ++index) {
        bytes += static_cast<char>(unit >> 8 * (encoding.isBigEndian ? size - 1 - index : index));
    }
}

// Of the first character, as far as its start tells.
std::size_t bytesOfCharacter(std::string_view bytes, const Encoding& encoding) {
    const auto lead = static_cast<unsigned char>(bytes[0]);
    switch (encoding.page) {
    case utf16: return bytes.size() >= 2 && IS_HIGH_SURROGATE(unitAt(bytes, encoding)) ? 4 : 2;
    case utf32: return 4;
    case CP_UTF8: return lead < 0xC2 || lead > 0xF4 ? 1 : lead < 0xE0 ? 2 : lead < 0xF0 ? 3 : 4;
    case gb18030:
        return lead < 0x81 || lead > 0xFE ? 1 : bytes.size() > 1 && bytes[1] >= '0' && bytes[1] <= '9' ? 4 : 2;
    default: return IsDBCSLeadByteEx(encoding.page, lead) ? 2 : 1;
    }
}

// The number of units, or 0 if it is no character.
int decode(std::string_view character, const Encoding& encoding, wchar_t (&units)[2]) {
    if (encoding.unitBytes() == 1) {
        return encoding.page == ascii ? 0
                                      : MultiByteToWideChar(encoding.page, MB_ERR_INVALID_CHARS, character.data(),
                                                            static_cast<int>(character.size()), units, 2);
    }
    const char32_t first = unitAt(character, encoding);
    if (first > 0xFFFF) {
        units[0] = static_cast<wchar_t>(0xD7C0 + (first >> 10));
        units[1] = static_cast<wchar_t>(0xDC00 + (first & 0x3FF));
        return first <= 0x10FFFF ? 2 : 0;
    }
    units[0] = static_cast<wchar_t>(first);
    if (character.size() > encoding.unitBytes()) {
        units[1] = static_cast<wchar_t>(unitAt(character.substr(2), encoding));
        return IS_LOW_SURROGATE(units[1]) ? 2 : 0;
    }
    return IS_HIGH_SURROGATE(first) || IS_LOW_SURROGATE(first) ? 0 : 1;
}

bool encode(std::wstring_view units, const Encoding& encoding, std::string& bytes) {
    if (encoding.page == utf32 && units.size() == 2) {
        appendUnit(bytes, (units[0] - 0xD7C0) << 10 | (units[1] & 0x3FF), encoding);
    } else if (encoding.unitBytes() > 1) {
        for (const wchar_t unit : units) {
            appendUnit(bytes, unit, encoding);
        }
    } else {
        const bool hasEverything = encoding.page == CP_UTF8 || encoding.page == gb18030;
        char character[8];
        BOOL isLacking = false;
        const int size = WideCharToMultiByte(encoding.page, hasEverything ? 0 : WC_NO_BEST_FIT_CHARS, units.data(),
                                             static_cast<int>(units.size()), character, sizeof character, nullptr,
                                             hasEverything ? nullptr : &isLacking);
        if (size == 0 || isLacking) {
            return false;
        }
        bytes.append(character, size);
    }
    return true;
}

void takeMark(std::string_view& bytes, Encoding& encoding) {
    encoding.awaitsMark = false;
    for (const bool isBigEndian : {true, false}) {
        encoding.isBigEndian = isBigEndian;
        if (unitAt(bytes, encoding) == 0xFEFF) {
            return bytes.remove_prefix(encoding.unitBytes());
        }
    }
}

} // namespace

Transcoder::Transcoder(const std::string& from, const std::string& to) : converter_(nullptr) {
    if (const Conversion conversion{encodingCalled(from), encodingCalled(to)};
        conversion.from.page != 0 && conversion.to.page != 0) {
        converter_ = new Conversion(conversion);
    }
}

Transcoder::~Transcoder() {
    delete static_cast<Conversion*>(converter_);
}

Transcoder::Stop Transcoder::convert(std::string_view& input, std::string& output) {
    auto& [from, to] = *static_cast<Conversion*>(converter_);
    if (from.awaitsMark && input.size() >= from.unitBytes()) {
        takeMark(input, from);
    }
    while (!input.empty()) {
        if (from.unitBytes() == 1 && !(input[0] & 0x80)) {
            const std::string_view plain(input.begin(), std::ranges::find_if(input, [](char c) { return c & 0x80; }));
            if (to.unitBytes() == 1) {
                output += plain;
            } else {
                std::ranges::for_each(plain, [&](char letter) { appendUnit(output, letter, to); });
            }
            input.remove_prefix(plain.size());
            continue;
        }
        const std::size_t size = bytesOfCharacter(input, from);
        if (size > input.size()) {
            return Stop::Unfinished;
        }
        wchar_t units[2];
        const int count = decode(input.substr(0, size), from, units);
        if (count == 0 || !encode({units, units + count}, to, output)) {
            return Stop::Invalid;
        }
        input.remove_prefix(size);
    }
    return Stop::End;
}

void Transcoder::finish(std::string& /*output*/) {}

} // namespace td
