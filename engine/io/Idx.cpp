#include "engine/io/Idx.h"

#include "engine/io/Elements.h"
#include "engine/io/Files.h"
#include "engine/io/Gzip.h"

#include <optional>

namespace td::io {
namespace {

constexpr std::size_t idxWordBytes = 4;

std::optional<DType> idxElementType(char code) {
    switch (code) {
    case 0x08: return DType::UInt8;
    case 0x09: return DType::Int8;
    case 0x0B: return DType::Int16;
    case 0x0C: return DType::Int32;
    case 0x0D: return DType::Float32;
    case 0x0E: return DType::Float64;
    default: return std::nullopt;
    }
}

} // namespace

bool isIdx(std::string_view bytes) {
    return bytes.size() >= idxWordBytes && bytes[0] == 0 && bytes[1] == 0 && idxElementType(bytes[2]);
}

Tensor readIdx(const FilePath& path) {
    return parseIdx(readUnpacked(path), path);
}

// Two zero bytes, the element type, the rank, a big-endian word for each size, then big-endian elements.
Tensor parseIdx(std::string_view bytes, const FilePath& path) {
    if (!isIdx(bytes)) {
        throw wrongFormat(bytes, "IDX", path);
    }
    const std::size_t rank = static_cast<unsigned char>(bytes[3]);
    if (rank > Shape::maxRank) {
        throw tooManyAxes(path);
    }
    const std::size_t headerBytes = idxWordBytes * (1 + rank);
    if (bytes.size() < headerBytes) {
        throw brokenCopy(path, Text("it is truncated: the header ends too early."));
    }
    Shape shape;
    for (std::size_t at = idxWordBytes; at < headerBytes; at += idxWordBytes) {
        std::int64_t size = 0;
        for (const char byte : bytes.substr(at, idxWordBytes)) {
            size = size << 8 | static_cast<unsigned char>(byte);
        }
        shape.append(size);
    }
    return readElements(bytes.substr(headerBytes), shape, *idxElementType(bytes[2]), std::endian::big, path);
}

} // namespace td::io
