#include "engine/base/Stop.h"
#include "engine/script/modules/files/ByteStream.h"

#define ZLIB_CONST
#include <zlib.h>

#include <algorithm>
#include <array>

namespace td::script {
namespace {

constexpr int gzipWindowBits = 16 + MAX_WBITS;
constexpr std::size_t packedBlockBytes = 1 << 16;

class GzipStream : public ByteStream {
public:
    GzipStream(Ref<ByteStream> packed, std::size_t offset, bool closesPacked)
        : packed_(std::move(packed)), start_(offset), packedAt_(offset), closesPacked_(closesPacked) {}

    std::string read(std::size_t, std::size_t) override { return {}; }
    void write(std::size_t, std::string_view) override {}
    std::size_t size() override { return position_; }
    void close() override { closesPacked_ ? packed_->close() : packed_->flush(); }

protected:
    Ref<ByteStream> packed_;
    std::size_t start_;
    std::size_t packedAt_;
    std::size_t position_ = 0;
    z_stream stream_{};

private:
    bool closesPacked_;
};

class GzipReader final : public GzipStream {
public:
    GzipReader(Ref<ByteStream> packed, std::size_t offset, bool closesPacked)
        : GzipStream(std::move(packed), offset, closesPacked) {
        if (inflateInit2(&stream_, gzipWindowBits) != Z_OK) {
            throw std::bad_alloc();
        }
    }
    ~GzipReader() override { inflateEnd(&stream_); }

    std::string read(std::size_t offset, std::size_t mostBytes) override {
        if (offset < position_) {
            inflateReset(&stream_);
            stream_.avail_in = 0;
            packedAt_ = start_;
            position_ = 0;
        }
        while (position_ < offset && !unpack(std::min(offset - position_, packedBlockBytes)).empty()) {
            throwIfStopped();
        }
        return unpack(mostBytes);
    }
    std::size_t size() override {
        read(SIZE_MAX, 1);
        return position_;
    }

private:
    std::string unpack(std::size_t mostBytes) {
        std::string bytes(mostBytes, '\0');
        stream_.next_out = reinterpret_cast<Bytef*>(bytes.data());
        stream_.avail_out = static_cast<uInt>(bytes.size());
        while (stream_.avail_out > 0) {
            if (stream_.avail_in == 0) {
                block_ = packed_->read(packedAt_, packedBlockBytes);
                packedAt_ += block_.size();
                stream_.next_in = reinterpret_cast<const Bytef*>(block_.data());
                stream_.avail_in = static_cast<uInt>(block_.size());
            }
            const bool isBetweenMembers = stream_.total_in == 0;
            if (isBetweenMembers && (stream_.avail_in == 0 || (position_ > 0 && *stream_.next_in == 0))) {
                break;
            }
            const int status = inflate(&stream_, Z_NO_FLUSH);
            if (status == Z_STREAM_END) {
                inflateReset(&stream_);
            } else if (status == Z_BUF_ERROR) {
                throw Error("EOFError", Text("the compressed data ends too early: the file is truncated."));
            } else if (status != Z_OK) {
                throw Error("BadGzipFile", Text("this is not gzip data, or it is damaged."));
            }
        }
        bytes.resize(bytes.size() - stream_.avail_out);
        position_ += bytes.size();
        return bytes;
    }

    std::string block_;
};

class GzipWriter final : public GzipStream {
public:
    GzipWriter(Ref<ByteStream> packed, std::size_t offset, int level, bool closesPacked)
        : GzipStream(std::move(packed), offset, closesPacked) {
        constexpr int usualMemoryLevel = 8;
        if (deflateInit2(&stream_, level, Z_DEFLATED, gzipWindowBits, usualMemoryLevel, Z_DEFAULT_STRATEGY) != Z_OK) {
            throw Error("ValueError", Text("compresslevel must be from 0 to 9."));
        }
    }
    ~GzipWriter() override {
        try {
            finish();
        } catch (const std::exception&) {
            // As in Python, only close() can report it.
        }
        deflateEnd(&stream_);
    }

    void write(std::size_t offset, std::string_view bytes) override {
        if (offset != position_) {
            throw Error("OSError", Text("a gzip file can only be written from start to end."));
        }
        for (std::size_t at = 0; at < bytes.size(); at += packedBlockBytes) {
            throwIfStopped();
            pack(bytes.substr(at, packedBlockBytes), Z_NO_FLUSH);
        }
    }
    void flush() override {
        pack({}, Z_SYNC_FLUSH);
        packed_->flush();
    }
    void close() override {
        finish();
        GzipStream::close();
    }

private:
    void finish() {
        if (!std::exchange(isFinished_, true)) {
            pack({}, Z_FINISH);
        }
    }
    void pack(std::string_view bytes, int flushing) {
        std::array<char, packedBlockBytes> block;
        stream_.next_in = reinterpret_cast<const Bytef*>(bytes.data());
        stream_.avail_in = static_cast<uInt>(bytes.size());
        do {
            stream_.next_out = reinterpret_cast<Bytef*>(block.data());
            stream_.avail_out = static_cast<uInt>(block.size());
            deflate(&stream_, flushing);
            const std::size_t size = block.size() - stream_.avail_out;
            packed_->write(packedAt_, {block.data(), size});
            packedAt_ += size;
        } while (stream_.avail_out == 0);
        position_ += bytes.size();
    }

    bool isFinished_ = false;
};

} // namespace

Ref<ByteStream> openGzip(Ref<ByteStream> packed, std::size_t offset, int level, bool closesPacked) {
    if (level < 0) {
        return makeRef<GzipReader>(std::move(packed), offset, closesPacked);
    }
    return makeRef<GzipWriter>(std::move(packed), offset, level, closesPacked);
}

} // namespace td::script
