#pragma once

#include "engine/base/Error.h"

#include <filesystem>
#include <string_view>

// The errors for files that cannot be read. Each gives the file's name, the cause and what to do.
namespace td::io {

// For a file whose content is wrong: its name, then `cause`. The caller adds what to do.
Error damagedFile(const std::filesystem::path& path, const Text& cause);
// The same, with the advice to fetch it again.
Error brokenCopy(const std::filesystem::path& path, const Text& cause);

Error pickledFile(const std::filesystem::path& path);
Error spreadsheetFile(const std::filesystem::path& path);
Error tooManyAxes(const std::filesystem::path& path);

// For a file that is not of the `wanted` format. It says what the file is instead, where its first bytes show that.
Error wrongFormat(std::string_view bytes, const char* wanted, const std::filesystem::path& path);
// Throws if the first bytes show an empty file, a web page, a pickle or another well-known thing that holds no tensor.
void refuseForeignFile(std::string_view bytes, const std::filesystem::path& path);

// Throws a MemoryError that names the file, unless `bytes` more fit in the memory allowance.
void requireRoomToRead(const std::filesystem::path& path, double bytes);

} // namespace td::io
