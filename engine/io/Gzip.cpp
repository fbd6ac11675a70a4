#include "engine/io/Gzip.h"

#include "engine/base/Stop.h"
#include "engine/io/Files.h"

#define ZLIB_CONST
#include <zlib.h>

#include <algorithm>
#include <memory>

namespace td::io {
namespace {

constexpr int mostGzipLayers = 2;
constexpr std::size_t inflateChunk = 1 << 20;

std::string inflateGzip(std::string_view packed, const FilePath& path) {
    z_stream stream{};
    if (inflateInit2(&stream, 16 + MAX_WBITS) != Z_OK) {
        throw std::bad_alloc();
    }
    const std::unique_ptr<z_stream, int (*)(z_stream*)> cleanUp(&stream, inflateEnd);
    std::string unpacked;
    while (true) {
        throwIfStopped();
        const std::size_t filled = unpacked.size();
        requireRoomToRead(path, 2 * static_cast<double>(filled + inflateChunk)); // growing the string copies it
        unpacked.resize(filled + inflateChunk);
        const auto offered = static_cast<uInt>(std::min(packed.size(), inflateChunk));
        stream.next_in = reinterpret_cast<const Bytef*>(packed.data());
        stream.avail_in = offered;
        stream.next_out = reinterpret_cast<Bytef*>(unpacked.data() + filled);
        stream.avail_out = inflateChunk;
        const int status = inflate(&stream, Z_NO_FLUSH);
        packed.remove_prefix(offered - stream.avail_in);
        unpacked.resize(unpacked.size() - stream.avail_out);
        if (status == Z_STREAM_END && !isGzip(packed)) {
            return unpacked;
        }
        if (status == Z_STREAM_END) {
            inflateReset(&stream); // another member follows
        } else if (status == Z_BUF_ERROR) {
            throw brokenCopy(path, Text("it is truncated: the compressed data ends too early."));
        } else if (status != Z_OK) {
            throw brokenCopy(path, Text("its compressed data is damaged."));
        }
    }
}

} // namespace

bool isGzip(std::string_view bytes) {
    return bytes.starts_with("\x1f\x8b");
}

std::string readUnpacked(const FilePath& path) {
    return unpack(readFile(path), path);
}

std::string unpack(std::string bytes, const FilePath& path) {
    for (int layer = 0; layer < mostGzipLayers && isGzip(bytes); ++layer) {
        bytes = inflateGzip(bytes, path);
    }
    return bytes;
}

std::uint32_t checksumOf(std::string_view bytes) {
    return crc32_z(0, reinterpret_cast<const Bytef*>(bytes.data()), bytes.size());
}

} // namespace td::io
