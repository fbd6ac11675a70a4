#include "engine/io/table/Decoding.h"

#include "engine/base/Stop.h"

#include <utf8proc.h>

#include <algorithm>
#include <cctype>
#include <cstdlib>
#include <cstring>
#include <memory>

namespace td::io {
namespace {

constexpr std::size_t bytesPerEncodingCheck = 1 << 18;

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
    const std::pair<std::string_view, const char*> marks[] = {{"\xFF\xFE\0\0"sv, "UTF-32LE"},
                                                              {"\0\0\xFE\xFF"sv, "UTF-32BE"},
                                                              {"\xFF\xFE"sv, "UTF-16LE"},
                                                              {"\xFE\xFF"sv, "UTF-16BE"}};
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
    return narrow[0] > narrow[1] ? "UTF-16LE" : "UTF-16BE";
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

bool isValidIn(const TextEncoding& encoding, const ByteSource& source, std::uint64_t offset) {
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
    if (piece.starts_with("\xEF\xBB\xBF") || isValidIn("UTF-8", source, offset)) {
        return "UTF-8";
    }
    const bool hasChineseMark = piece.starts_with("\x84\x31\x95\x33");
    const bool isChinese = hasChineseMark || (readsAsChinese(piece) && isValidIn("GB18030", source, offset));
    return isChinese ? "GB18030" : "Windows-1252";
}

std::optional<TextEncoding> findEncoding(std::string_view name) {
    const std::pair<std::string_view, const char*> spellings[] = {
        {"utf8", "UTF-8"},           {"utf8sig", "UTF-8"},
        {"ascii", "UTF-8"},          {"utf16", "UTF-16"},
        {"utf16le", "UTF-16LE"},     {"utf16be", "UTF-16BE"},
        {"utf32", "UTF-32"},         {"utf32le", "UTF-32LE"},
        {"utf32be", "UTF-32BE"},     {"gb18030", "GB18030"},
        {"gbk", "GB18030"},          {"gb2312", "GB18030"},
        {"cp936", "GB18030"},        {"windows1252", "Windows-1252"},
        {"cp1252", "Windows-1252"},  {"latin1", "Windows-1252"},
        {"iso88591", "Windows-1252"}};
    std::string letters;
    for (const unsigned char letter : name) {
        letters.append(std::isalnum(letter) ? 1 : 0, static_cast<char>(std::tolower(letter)));
    }
    for (const auto& [spelling, encoding] : spellings) {
        if (letters == spelling) {
            return encoding;
        }
    }
    // No name means the locale's to iconv.
    return !letters.empty() && Transcoder(std::string(name), "UTF-8") ? std::optional(TextEncoding(name))
                                                                      : std::nullopt;
}

bool extendsAscii(const TextEncoding& encoding) {
    return encoding == "UTF-8" || encoding == "GB18030" || encoding == "Windows-1252";
}

std::string composed(std::string_view text) {
    utf8proc_uint8_t* bytes = nullptr;
    const utf8proc_ssize_t size = isAscii(text) ? -1
                                                : utf8proc_map(reinterpret_cast<const utf8proc_uint8_t*>(text.data()),
                                                               std::ssize(text), &bytes, UTF8PROC_COMPOSE);
    const std::unique_ptr<void, void (*)(void*)> owned(bytes, std::free);
    return size < 0 ? std::string(text) : std::string(reinterpret_cast<const char*>(bytes), size);
}

Decoder::Decoder(const TextEncoding& encoding)
    : transcoder_(encoding, "UTF-8"), unitBytes_(encoding.starts_with("UTF-16")   ? 2
                                                 : encoding.starts_with("UTF-32") ? 4
                                                                                  : 1),
      extendsAscii_(extendsAscii(encoding)) {
    if (!transcoder_) {
        throw Error("LookupError", Text("this system cannot convert text from {}.", encoding))
            .withHint(Text("Save the file as UTF-8."));
    }
}

std::string Decoder::decode(std::string piece) {
    if (extendsAscii_ && unfinished_.empty() && isAscii(piece)) {
        return piece;
    }
    const bool isLast = piece.empty();
    piece.insert(0, unfinished_);
    std::string text;
    std::string_view rest = piece;
    while (transcoder_.convert(rest, text) == Transcoder::Stop::Invalid || (isLast && !rest.empty())) {
        metInvalidBytes_ = true;
        rest.remove_prefix(std::min(unitBytes_, rest.size()));
        text += "\uFFFD";
    }
    if (isLast) {
        transcoder_.finish(text);
    }
    unfinished_ = rest;
    return text;
}

} // namespace td::io
