#pragma once

#include <filesystem>
#include <string>

namespace td::io {

// The file's bytes, unpacked if their content is gzip (also twice, as some servers send it), whatever its name.
std::string readUnpacked(const std::filesystem::path& path);

} // namespace td::io
