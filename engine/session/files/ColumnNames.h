#pragma once

#include <map>
#include <string>
#include <vector>

namespace td {
class Workspace;
}

namespace td::files {

// For each imported table's variable, the names in its header. They are no part of its value, so undo leaves them.
using ColumnNames = std::map<std::string, std::vector<std::string>>;

ColumnNames& columnNamesOf(Workspace& workspace);

// One for each column. All are empty if the variable was not imported with a header and that many columns.
std::vector<std::string> namesOfColumns(Workspace& workspace, const std::string& variable, std::size_t columns);

} // namespace td::files
