#pragma once

#include "app/cli/FileCommands.h"
#include "engine/io/TensorFiles.h"

// What `show` and `convert` do with a .tdw file.
namespace td::cli {

bool endsAsWorkspace(const std::string& path);

// Its tensors of numbers, with a notice that names the other variables.
io::FileContents readWorkspaceTensors(const std::string& path);
// A workspace with a variable for each tensor. Returns a note if it had to give other names.
Text writeAsWorkspace(const std::string& path, const io::FileContents& contents);
// With everything that it holds.
void copyWorkspace(const FileOptions& options);

void showWorkspace(const std::string& path);

// Those of the tables that were imported into it.
io::EarlierCodes readWorkspaceCodes(const std::string& path);

} // namespace td::cli
