#include "engine/session/files/ColumnNames.h"

#include "engine/script/host/Interpreter.h"
#include "engine/session/Workspace.h"

namespace td::files {
namespace {

struct ColumnNameState : Counted {
    ColumnNames names;
};

} // namespace

ColumnNames& columnNamesOf(Workspace& workspace) {
    return workspace.interpreter().state<ColumnNameState>().names;
}

std::vector<std::string> namesOfColumns(Workspace& workspace, const std::string& variable, std::size_t columns) {
    const ColumnNames& all = columnNamesOf(workspace);
    const auto found = all.find(variable);
    return found != all.end() && found->second.size() == columns ? found->second : std::vector<std::string>(columns);
}

} // namespace td::files
