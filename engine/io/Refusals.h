#pragma once

#include "engine/base/Error.h"
#include "engine/base/FilePath.h"

#include <string_view>

// The errors for files that cannot be read. Each gives the file's name, the cause and what to do.
namespace td::io {

// For a file whose content is wrong: its name, then `cause`. The caller adds what to do.
Error damagedFile(const FilePath& path, const Text& cause);
// The same, with the advice to fetch it again.
Error brokenCopy(const FilePath& path, const Text& cause);

Error pickledFile(const FilePath& path);
Error spreadsheetFile(const FilePath& path);
Error tooManyAxes(const FilePath& path);

// For a file that is not of the `wanted` format. It says what the file is instead, where its first bytes show that.
Error wrongFormat(std::string_view bytes, const char* wanted, const FilePath& path);
// Throws if the first bytes show an empty file, a web page, a pickle or another well-known thing that holds no tensor.
void refuseForeignFile(std::string_view bytes, const FilePath& path);

// Throws a MemoryError that names the file, unless `bytes` more fit in the memory allowance.
void requireRoomToRead(const FilePath& path, double bytes);

} // namespace td::io
