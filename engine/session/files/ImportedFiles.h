#pragma once

#include "engine/base/FilePath.h"

#include <string>

namespace td {
class History;
}

namespace td::files {

// Where imports keep their copies of what NumPy cannot load as it is.
FilePath usualCopyFolder();

// Copies the files that the history's imports load into a folder beside `scriptPath`, and returns `script` with
// paths that lead there, so that it runs on another machine. A file that is gone keeps its path.
std::string bringImportedFiles(std::string script, const History& history, const FilePath& scriptPath);

} // namespace td::files
