#pragma once

#include "engine/io/table/Decoding.h"

namespace td::io {

// The lines of a text in UTF-8, whatever their ends, without byte-order marks. It heeds Stop.
class LineReader {
public:
    LineReader(const ByteSource& source, const TextEncoding& encoding) : source_(source), decoder_(encoding) {}

    // The line is valid until the next call. False at the end.
    bool next(std::string_view& line);
    void skip(std::int64_t lines);

    // Of the latest line, from 1, as an editor counts.
    std::int64_t number() const { return number_; }
    double shareRead() const;
    const FilePath& path() const { return source_.path(); }
    // Whether it has left out bytes that Python's open() would keep.
    bool hasTidied() const { return hasTidied_ || decoder_.metInvalidBytes(); }
    bool metInvalidBytes() const { return decoder_.metInvalidBytes(); }

private:
    bool refill();

    const ByteSource& source_;
    Decoder decoder_;
    std::string text_; // in which every line ends in \n alone
    std::size_t next_ = 0;
    std::uint64_t offset_ = 0;
    std::int64_t number_ = 0;
    bool followsReturn_ = false;
    bool hasEnded_ = false;
    bool hasTidied_ = false;
};

} // namespace td::io
