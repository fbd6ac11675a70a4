#pragma once

#include "engine/io/table/ByteSource.h"
#include "engine/io/table/TableLayout.h"

#include <iconv.h>

namespace td::io {

// Whether a file's first bytes could be text in one of the encodings.
bool looksLikeText(std::string_view start);

TextEncoding detectEncoding(const ByteSource& source);

// "UTF-16LE". Both iconv and Python know these names.
const char* nameOf(TextEncoding encoding);
// By one of its usual names, in any case. "utf-16" and "utf-32" give the little-endian kinds.
std::optional<TextEncoding> findEncoding(std::string_view name);

// Turns a text's successive pieces into UTF-8. What is not valid becomes U+FFFD.
class Decoder {
public:
    explicit Decoder(TextEncoding encoding);
    ~Decoder();
    Decoder(const Decoder&) = delete;
    Decoder& operator=(const Decoder&) = delete;

    // An empty piece ends the text.
    std::string decode(std::string piece);
    bool metInvalidBytes() const { return metInvalidBytes_; }

private:
    iconv_t converter_;
    std::size_t unitBytes_;
    std::string unfinished_; // the start of a character that the last piece cut through
    bool metInvalidBytes_ = false;
};

} // namespace td::io
