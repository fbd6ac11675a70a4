#include "engine/io/pickle/Input.h"

#include "engine/base/Memory.h"
#include "engine/io/pickle/Graph.h"

#include <algorithm>
#include <charconv>
#include <cstring>

namespace td::io::pickle {
namespace {

void appendCodePoint(std::string& text, std::uint32_t code) {
    const int following = (code >= 0x80) + (code >= 0x800) + (code >= 0x10000);
    constexpr std::uint32_t leads[] = {0, 0xC0, 0xE0, 0xF0};
    text += static_cast<char>(leads[following] | code >> 6 * following);
    for (int shift = 6 * (following - 1); shift >= 0; shift -= 6) {
        text += static_cast<char>(0x80 | (code >> shift & 0x3F));
    }
}

std::uint32_t takeCodePoint(std::string_view& text) {
    const auto lead = static_cast<unsigned char>(text.front());
    const std::size_t following = (lead >= 0xC0) + (lead >= 0xE0) + (lead >= 0xF0);
    if (following >= text.size()) {
        throw damaged();
    }
    std::uint32_t code = following == 0 ? lead : lead & 0x3FU >> following;
    for (std::size_t at = 1; at <= following; ++at) {
        code = code << 6 | (text[at] & 0x3F);
    }
    text.remove_prefix(following + 1);
    return code;
}

// The digits that follow the two characters of an escape.
std::uint32_t takeEscape(std::string_view& line, std::size_t digits) {
    std::uint32_t code = 0;
    const std::string_view number = line.substr(2, digits);
    const char* end = number.data() + number.size();
    if (number.size() < digits || std::from_chars(number.data(), end, code, 16).ptr != end || code > 0x10FFFF) {
        throw damaged();
    }
    line.remove_prefix(2 + digits);
    return code;
}

} // namespace

bool Input::has(std::uint64_t count) {
    constexpr std::uint64_t mostAtOnce = 1 << 24; // the stated size may be false
    if (rest_.size() < count && supplier_) {
        supplied_ = std::string(rest_);
        for (std::size_t before = SIZE_MAX; supplied_.size() < count && supplied_.size() != before;) {
            before = supplied_.size();
            memory::require(before, 2);
            supplied_ += supplier_(std::min(count - before, mostAtOnce));
        }
        rest_ = supplied_;
    }
    return rest_.size() >= count;
}

std::string_view Input::take(std::uint64_t count) {
    if (!has(count)) {
        throw Error("UnpicklingError", Text("its pickled data is truncated."))
            .withHint(Text("Copy or download the file again."));
    }
    const std::string_view taken = rest_.substr(0, count);
    rest_.remove_prefix(count);
    return taken;
}

std::uint64_t Input::number(int bytes) {
    std::uint64_t value = 0;
    std::memcpy(&value, take(bytes).data(), bytes);
    return value;
}

std::string Input::line() {
    std::string text;
    for (char next = take(1)[0]; next != '\n'; next = take(1)[0]) {
        text += next;
    }
    return text;
}

std::string unescapeText(std::string_view line) {
    std::string text;
    while (!line.empty()) {
        if (line.starts_with("\\u") || line.starts_with("\\U")) {
            appendCodePoint(text, takeEscape(line, line[1] == 'u' ? 4 : 8));
        } else {
            const std::string_view plain = line.substr(0, line.starts_with("\\\\") ? 2 : 1);
            text += textOfLatin1(plain);
            line.remove_prefix(plain.size());
        }
    }
    return text;
}

std::string unescapeOldText(std::string_view line) {
    if (line.size() < 2 || line.front() != line.back() || (line.front() != '\'' && line.front() != '"')) {
        throw damaged();
    }
    std::string bytes;
    for (line = line.substr(1, line.size() - 2); !line.empty();) {
        if (line.starts_with("\\x")) {
            bytes += static_cast<char>(takeEscape(line, 2));
        } else if (line.size() > 1 && line[0] == '\\') {
            bytes += line[1] == 'n' ? '\n' : line[1] == 'r' ? '\r' : line[1] == 't' ? '\t' : line[1];
            line.remove_prefix(2);
        } else {
            bytes += line[0];
            line.remove_prefix(1);
        }
    }
    return bytes;
}

std::string escapeText(std::string_view text) {
    constexpr std::string_view awkward("\\\n\r\x1A\0", 5);
    std::string line;
    while (!text.empty()) {
        const std::uint32_t code = takeCodePoint(text);
        if (code > 0xFFFF) {
            line += fmt::format("\\U{:08x}", code);
        } else if (code > 0xFF || awkward.find(static_cast<char>(code)) != std::string_view::npos) {
            line += fmt::format("\\u{:04x}", code);
        } else {
            line += static_cast<char>(code);
        }
    }
    return line;
}

std::string textOfLatin1(std::string_view bytes) {
    memory::require(bytes.size(), 2);
    std::string text(2 * bytes.size(), '\0');
    std::size_t filled = 0;
    for (const unsigned char byte : bytes) { // without a branch, which numbers' bytes would defeat
        const unsigned isWide = byte >> 7;
        text[filled] = static_cast<char>(0xC0 | byte >> 6);
        text[filled + isWide] = static_cast<char>(byte & ~(isWide << 6));
        filled += 1 + isWide;
    }
    text.resize(filled);
    return text;
}

std::string latin1OfText(std::string_view text) {
    memory::require(text.size());
    std::string bytes(text.size(), '\0');
    std::size_t filled = 0;
    unsigned previous = 0;
    bool isBeyond = false;
    for (const unsigned char byte : text) { // a lead is overwritten by the byte that follows it
        bytes[filled] = static_cast<char>(byte | (previous == 0xC3) << 6);
        filled += byte < 0xC0;
        isBeyond |= byte > 0xC3;
        previous = byte;
    }
    if (isBeyond) {
        throw damaged();
    }
    bytes.resize(filled);
    return bytes;
}

} // namespace td::io::pickle
