#include "engine/io/table/Decoding.h"

#include <algorithm>

namespace td::io {

std::optional<TextEncoding> wideEncodingOf(std::string_view start) {
    using namespace std::string_view_literals;
    const std::pair<std::string_view, TextEncoding> marks[] = {{"\xFF\xFE\0\0"sv, TextEncoding::Utf32Little},
                                                               {"\0\0\xFE\xFF"sv, TextEncoding::Utf32Big},
                                                               {"\xFF\xFE"sv, TextEncoding::Utf16Little},
                                                               {"\xFE\xFF"sv, TextEncoding::Utf16Big}};
    for (const auto& [mark, encoding] : marks) {
        if (start.starts_with(mark)) {
            return encoding;
        }
    }
    // Digits and separators have a zero high byte in UTF-16.
    std::size_t narrow[2] = {}; // by which of a pair's bytes is the printable one
    for (std::size_t at = 0; at + 1 < start.size(); at += 2) {
        for (const std::size_t side : {0, 1}) {
            narrow[side] += start[at + 1 - side] == '\0' && start[at + side] >= '\t';
        }
    }
    if (std::max(narrow[0], narrow[1]) * 8 <= start.size() || std::min(narrow[0], narrow[1]) * 32 > start.size()) {
        return std::nullopt;
    }
    return narrow[0] > narrow[1] ? TextEncoding::Utf16Little : TextEncoding::Utf16Big;
}

bool looksLikeText(std::string_view start) {
    const auto isControl = [](unsigned char byte) { return byte < '\t' || (byte > '\r' && byte < '\x1A'); };
    // Some programs pad a file's end with zero bytes.
    return wideEncodingOf(start) ||
           (!start.starts_with('\0') && std::none_of(start.begin(), start.begin() + (start.find_last_not_of('\0') + 1), isControl));
}

} // namespace td::io
