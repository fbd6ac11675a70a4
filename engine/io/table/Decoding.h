#pragma once

#include "engine/base/Transcoder.h"
#include "engine/io/table/ByteSource.h"
#include "engine/io/table/TableLayout.h"

namespace td::io {

// Whether a file's first bytes could be text in one of the encodings.
bool looksLikeText(std::string_view start);

TextEncoding detectEncoding(const ByteSource& source);

// What detectEncoding can find. Python knows these names too.
inline constexpr const char* usualEncodings[] = {"UTF-8",    "UTF-16LE", "UTF-16BE",    "UTF-32LE",
                                                 "UTF-32BE", "GB18030",  "Windows-1252"};
// Absent unless iconv knows the name. The other names of a usual encoding give that one.
std::optional<TextEncoding> findEncoding(std::string_view name);
// Whether it is one of the usual encodings in which ASCII stands for itself.
bool extendsAscii(const TextEncoding& encoding);

// Unicode's composed form, so that a letter with its accent has one spelling.
std::string composed(std::string_view text);

// Turns a text's successive pieces into UTF-8. What is not valid becomes U+FFFD.
class Decoder {
public:
    explicit Decoder(const TextEncoding& encoding);

    // An empty piece ends the text.
    std::string decode(std::string piece);
    bool metInvalidBytes() const { return metInvalidBytes_; }

private:
    Transcoder transcoder_;
    std::size_t unitBytes_;
    bool extendsAscii_;
    std::string unfinished_; // the start of a character that the last piece cut through
    bool metInvalidBytes_ = false;
};

} // namespace td::io
