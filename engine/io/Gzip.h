#pragma once

#include "engine/base/FilePath.h"

#include <cstdint>
#include <string>

namespace td::io {

bool isGzip(std::string_view bytes);

// The file's bytes, unpacked if their content is gzip (also twice, as some servers send it), whatever its name.
std::string readUnpacked(const FilePath& path);
// The same for bytes at hand. `path` is for errors.
std::string unpack(std::string bytes, const FilePath& path);

// CRC-32, as gzip and zip use it.
std::uint32_t checksumOf(std::string_view bytes);

} // namespace td::io
