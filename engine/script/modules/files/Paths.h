#pragma once

#include "engine/base/FilePath.h"
#include "engine/base/Text.h"
#include "engine/base/Transaction.h"

#include <optional>

// From a path as a script wrote it to the disk, by way of the Host, which decides what the running code may touch.
namespace td::script {

// Where a session's relative paths start, for its Host to apply. Empty means the program's own working folder.
struct WorkingFolder : Counted {
    Journaled<FilePath> path;
    Journaled<FilePath> given; // what the Host last set it to
};

constexpr std::string_view nullDevice = "/dev/null";

FilePath placeToRead(const std::string& path);
// Absent for code that is only being tried.
std::optional<FilePath> placeToWrite(const std::string& path);

Text hintForMissing(const std::string& path, bool isToWrite);

} // namespace td::script
