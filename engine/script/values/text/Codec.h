#pragma once

#include "engine/base/Transcoder.h"

#include <memory>

namespace td::script {

// An `encoding` with its `errors`, as open(), str.encode and bytes.decode take them. Each may go on over many pieces.
class Codec {
public:
    Codec(const std::string& encoding, const std::string& errors);

    // Takes what it can from `bytes`. Unless they are the last, an unfinished character stays in them.
    std::string decode(std::string& bytes, bool areLast);
    std::string encode(std::string_view text);
    // How many bytes the text takes in the middle of a file.
    std::size_t sizeOf(std::string_view text) const;
    // Only the start of a file has a byte-order mark.
    void setAtStart(bool isAtStart) { isAtStart_ = isAtStart; }

    const std::string& name() const { return name_; }

private:
    enum class Errors { Strict, Ignore, Replace };

    Transcoder& opened(std::unique_ptr<Transcoder>& transcoder, const std::string& from, const std::string& to) const;
    bool isUtf8() const { return iconvName_ == "UTF-8"; }
    // The name under which it is written: UTF-16 and UTF-32 with a byte order.
    std::string writtenName() const;

    std::string name_;
    std::string iconvName_;
    Errors errors_ = Errors::Strict;
    bool hasMark_ = false;
    bool isAtStart_ = true;
    std::unique_ptr<Transcoder> decoder_;
    std::unique_ptr<Transcoder> encoder_;
};

} // namespace td::script
