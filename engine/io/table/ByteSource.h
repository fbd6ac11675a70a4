#pragma once

#include "engine/io/Files.h"
#include "engine/io/Gzip.h"

#include <memory>
#include <optional>

namespace td::io {

// Bytes that are read piece by piece, and perhaps more than once: a file's, or some that are at hand.
class ByteSource {
public:
    // A gzipped file is unpacked into memory.
    explicit ByteSource(const FilePath& path) : path_(path), size_(fileSize(path)) {
        if (isGzip(readFileStart(path, 2))) {
            unpacked_ = std::make_unique<std::string>(readUnpacked(path));
            atHand_ = *unpacked_;
            size_ = unpacked_->size();
        }
    }
    // `bytes` must outlive this. `path` is for errors.
    ByteSource(std::string_view bytes, FilePath path) : path_(std::move(path)), size_(bytes.size()), atHand_(bytes) {}

    const FilePath& path() const { return path_; }
    std::uint64_t size() const { return size_; }

    // Fewer than `count` only at the end.
    std::string read(std::uint64_t offset, std::size_t count) const {
        return atHand_ ? std::string(atHand_->substr(std::min(offset, size_), count))
                       : readFileStart(path_, count, offset);
    }

private:
    FilePath path_;
    std::uint64_t size_;
    std::unique_ptr<std::string> unpacked_;
    std::optional<std::string_view> atHand_;
};

} // namespace td::io
