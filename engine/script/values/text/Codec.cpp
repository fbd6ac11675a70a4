#include "engine/script/values/text/Codec.h"

#include "engine/base/Error.h"
#include "engine/script/host/Limits.h"
#include "engine/script/values/text/Unicode.h"

#include <algorithm>
#include <utility>

namespace td::script {
namespace {

constexpr std::string_view byteOrderMark = "\uFEFF";

// Python takes any case and punctuation, and has a few names of its own.
std::string iconvNameOf(const std::string& encoding) {
    constexpr std::pair<std::string_view, const char*> names[] = {
        {"utf8", "UTF-8"},       {"utf8sig", "UTF-8"},   {"utf16", "UTF-16"},     {"utf16le", "UTF-16LE"},
        {"utf16be", "UTF-16BE"}, {"utf32", "UTF-32"},    {"utf32le", "UTF-32LE"}, {"utf32be", "UTF-32BE"},
        {"latin1", "LATIN1"},    {"iso88591", "LATIN1"}, {"shiftjis", "SJIS"}};
    std::string plain, dashed;
    for (const char letter : encoding) {
        const bool isWord = isLetterCharacter(letter & 0x7F) || isDigitCharacter(letter);
        plain += isWord ? std::string(1, static_cast<char>(lowerCharacter(letter & 0x7F))) : "";
        dashed += isWord ? letter : '-';
    }
    const auto* known = std::ranges::find(names, plain, &std::pair<std::string_view, const char*>::first);
    return known != std::end(names) ? known->second : plain.empty() ? "?" : dashed;
}

} // namespace

Codec::Codec(const std::string& encoding, const std::string& errors)
    : name_(encoding), iconvName_(iconvNameOf(encoding)),
      hasMark_(iconvName_ == "UTF-16" || iconvName_ == "UTF-32" ||
               (isUtf8() && (encoding.ends_with('g') || encoding.ends_with('G')))) {
    if (errors == "ignore" || errors == "replace") {
        errors_ = errors == "ignore" ? Errors::Ignore : Errors::Replace;
    } else if (errors != "strict") {
        throw notSupported("errors='" + errors + "'");
    }
    if (!isUtf8()) {
        opened(decoder_, iconvName_, "UTF-8");
    }
}

Transcoder& Codec::opened(std::unique_ptr<Transcoder>& transcoder, const std::string& from,
                          const std::string& to) const {
    if (!transcoder) {
        transcoder = std::make_unique<Transcoder>(from, to);
    }
    if (!*transcoder) {
        throw Error("LookupError", Text("there is no encoding called '{}'.", name_));
    }
    return *transcoder;
}

std::string Codec::writtenName() const {
    return hasMark_ && !isUtf8() ? iconvName_ + "LE" : iconvName_;
}

std::string Codec::decode(std::string& bytes, bool areLast) {
    std::string text;
    std::string_view rest = bytes;
    while (!rest.empty()) {
        std::size_t invalidSize = iconvName_.starts_with("UTF-16") ? 2 : iconvName_.starts_with("UTF-32") ? 4 : 1;
        bool isUnfinished = false;
        if (isUtf8()) {
            const std::size_t valid = std::min(firstInvalidByte(rest), rest.size());
            appendText(text, rest.substr(0, valid));
            rest.remove_prefix(valid);
            invalidSize = rest.empty() ? 0 : sizeOfBrokenCharacter(rest);
            isUnfinished = invalidSize == rest.size();
        } else {
            requireRoom(rest.size(), 3);
            isUnfinished = decoder_->convert(rest, text) == Transcoder::Stop::Unfinished;
        }
        if (rest.empty() || (isUnfinished && !areLast)) {
            break;
        }
        if (errors_ == Errors::Strict) {
            throw Error("UnicodeDecodeError", Text("this is not valid {} text: the byte 0x{} does not belong in it.",
                                                   name_, fmt::format("{:02x}", static_cast<unsigned char>(rest[0]))))
                .withHint("Name its real encoding. Chinese text saved on Windows often needs encoding='gbk'.");
        }
        text += errors_ == Errors::Replace ? "\uFFFD" : "";
        rest.remove_prefix(std::min(invalidSize, rest.size()));
    }
    bytes.erase(0, bytes.size() - rest.size());
    if (!text.empty() && std::exchange(isAtStart_, false) && hasMark_ && isUtf8() && text.starts_with(byteOrderMark)) {
        text.erase(0, byteOrderMark.size());
    }
    return text;
}

std::string Codec::encode(std::string_view text) {
    std::string bytes = std::exchange(isAtStart_, false) && hasMark_ ? encode(byteOrderMark) : "";
    if (isUtf8()) {
        return bytes.append(text);
    }
    requireRoom(text.size(), 4);
    while (opened(encoder_, "UTF-8", writtenName()).convert(text, bytes) != Transcoder::Stop::End) {
        const std::string_view character = text.substr(0, bytesOfCharacters(text, 1));
        if (errors_ == Errors::Strict) {
            throw Error("UnicodeEncodeError", Text("the encoding {} has no character '{}'.", name_, character))
                .withHint("Use encoding='utf-8', which has them all.");
        }
        bytes += errors_ == Errors::Replace ? "?" : "";
        text.remove_prefix(character.size());
    }
    encoder_->finish(bytes);
    return bytes;
}

std::size_t Codec::sizeOf(std::string_view text) const {
    return isUtf8() ? text.size() : Codec(writtenName(), "replace").encode(text).size();
}

} // namespace td::script
