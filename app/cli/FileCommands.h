#pragma once

#include "engine/io/table/TableLayout.h"

namespace CLI {
class App;
}

namespace td::cli {

struct FileOptions {
    std::string input;
    std::string output;
    std::vector<std::string> only; // the tensors to take; none means all
    bool writesHeader = false;
    bool replacesWorkspace = false;
    io::TableOptions table;
    std::vector<std::string> codesFrom; // tables or workspaces whose codes a table shares
};

void convertFile(const FileOptions& options);
void showFile(const FileOptions& options);

// Adds `convert` and `show`.
void addFileCommands(CLI::App& app);

} // namespace td::cli
