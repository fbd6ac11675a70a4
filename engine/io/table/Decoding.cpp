#include "engine/io/table/Decoding.h"

#include "engine/base/Stop.h"

#include <algorithm>
#include <cctype>
#include <cerrno>
#include <cstring>

namespace td::io {
namespace {

constexpr std::size_t bytesPerEncodingCheck = 1 << 18;

// In the order of TextEncoding.
constexpr const char* encodingNames[] = {"UTF-8",    "UTF-16LE", "UTF-16BE",    "UTF-32LE",
                                         "UTF-32BE", "GB18030",  "Windows-1252"};

bool isAscii(std::string_view bytes) {
    std::uint64_t seen = 0;
    for (std::uint64_t word = 0; bytes.size() >= sizeof word; bytes.remove_prefix(sizeof word)) {
        std::memcpy(&word, bytes.data(), sizeof word);
        seen |= word;
    }
    for (const char byte : bytes) {
        seen |= static_cast<unsigned char>(byte);
    }
    return (seen & 0x8080808080808080) == 0;
}

// UTF-16 or UTF-32, if a file's first bytes show one of them by a mark or by their zero bytes.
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

// Accented Western letters often pair up as valid GB18030. But they make rare characters, or cling to ASCII letters.
bool readsAsChinese(std::string_view bytes) {
    const auto byteAt = [&](std::size_t at) { return at < bytes.size() ? static_cast<unsigned char>(bytes[at]) : 0; };
    int votes = 0;
    for (std::size_t at = 0; at < bytes.size(); ++at) {
        if (byteAt(at) >= 0x80) {
            const bool clings = std::isalpha(byteAt(at - 1)) && byteAt(at + 2) < 0x80;
            const bool isRareAndAlone = byteAt(at + 1) < 0x80 && byteAt(at - 1) < 0x80 && byteAt(at + 2) < 0x80;
            votes += clings || isRareAndAlone ? -1 : byteAt(at + 1) >= 0x80;
            ++at;
        }
    }
    return votes > 0;
}

bool isValidIn(TextEncoding encoding, const ByteSource& source, std::uint64_t offset) {
    Decoder decoder(encoding);
    for (; offset < source.size() && !decoder.metInvalidBytes(); offset += bytesPerEncodingCheck) {
        throwIfStopped();
        decoder.decode(source.read(offset, bytesPerEncodingCheck));
    }
    return !decoder.metInvalidBytes();
}

} // namespace

bool looksLikeText(std::string_view start) {
    const auto isControl = [](unsigned char byte) { return byte < '\t' || (byte > '\r' && byte < '\x1A'); };
    // Some programs pad a file's end with zero bytes.
    return wideEncodingOf(start) ||
           (!start.starts_with('\0') &&
            std::none_of(start.begin(), start.begin() + (start.find_last_not_of('\0') + 1), isControl));
}

TextEncoding detectEncoding(const ByteSource& source) {
    std::string piece = source.read(0, bytesPerEncodingCheck);
    if (const std::optional<TextEncoding> wide = wideEncodingOf(piece)) {
        return *wide;
    }
    std::uint64_t offset = 0;
    while (!piece.empty() && isAscii(piece)) {
        throwIfStopped();
        offset += piece.size();
        piece = source.read(offset, bytesPerEncodingCheck);
    }
    if (piece.starts_with("\xEF\xBB\xBF") || isValidIn(TextEncoding::Utf8, source, offset)) {
        return TextEncoding::Utf8;
    }
    const bool hasChineseMark = piece.starts_with("\x84\x31\x95\x33");
    const bool isChinese =
        hasChineseMark || (readsAsChinese(piece) && isValidIn(TextEncoding::Gb18030, source, offset));
    return isChinese ? TextEncoding::Gb18030 : TextEncoding::Windows1252;
}

const char* nameOf(TextEncoding encoding) {
    return encodingNames[static_cast<int>(encoding)];
}

std::optional<TextEncoding> findEncoding(std::string_view name) {
    using enum TextEncoding;
    const std::pair<std::string_view, TextEncoding> spellings[] = {
        {"utf8", Utf8},           {"utf8sig", Utf8},
        {"ascii", Utf8},          {"utf16", Utf16Little},
        {"utf16le", Utf16Little}, {"utf16be", Utf16Big},
        {"utf32", Utf32Little},   {"utf32le", Utf32Little},
        {"utf32be", Utf32Big},    {"gb18030", Gb18030},
        {"gbk", Gb18030},         {"gb2312", Gb18030},
        {"cp936", Gb18030},       {"windows1252", Windows1252},
        {"cp1252", Windows1252},  {"latin1", Windows1252},
        {"iso88591", Windows1252}};
    std::string letters;
    for (const unsigned char letter : name) {
        letters.append(std::isalnum(letter) ? 1 : 0, static_cast<char>(std::tolower(letter)));
    }
    for (const auto& [spelling, encoding] : spellings) {
        if (letters == spelling) {
            return encoding;
        }
    }
    return std::nullopt;
}

Decoder::Decoder(TextEncoding encoding) : converter_(iconv_open("UTF-8", nameOf(encoding))) {
    if (reinterpret_cast<std::intptr_t>(converter_) == -1) {
        throw Error("LookupError", Text("this system cannot convert text from {}.", nameOf(encoding)))
            .withHint(Text("Save the file as UTF-8."));
    }
    const std::string_view name = nameOf(encoding);
    unitBytes_ = name.starts_with("UTF-16") ? 2 : name.starts_with("UTF-32") ? 4 : 1;
}

Decoder::~Decoder() {
    iconv_close(converter_);
}

std::string Decoder::decode(std::string piece) {
    if (unitBytes_ == 1 && unfinished_.empty() && isAscii(piece)) {
        return piece;
    }
    constexpr std::string_view replacement = "\uFFFD";
    const bool isLast = piece.empty();
    piece.insert(0, unfinished_);
    std::string text(piece.size() * replacement.size(), '\0'); // no byte becomes more
    char* from = piece.data();
    char* to = text.data();
    std::size_t left = piece.size();
    std::size_t room = text.size();
    while (left > 0 && iconv(converter_, &from, &left, &to, &room) == static_cast<std::size_t>(-1) &&
           (errno == EILSEQ || isLast)) {
        metInvalidBytes_ = true;
        const std::size_t skipped = std::min(unitBytes_, left);
        from += skipped;
        left -= skipped;
        to = std::copy(replacement.begin(), replacement.end(), to);
        room -= replacement.size();
    }
    unfinished_.assign(from, left);
    text.resize(text.size() - room);
    return text;
}

} // namespace td::io
