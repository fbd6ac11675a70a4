#include "engine/session/files/ImportedCodes.h"

#include "engine/script/host/Interpreter.h"
#include "engine/session/Workspace.h"

namespace td::files {
namespace {

struct ImportedCodeState : Counted {
    io::EarlierCodes tables;
};

} // namespace

io::EarlierCodes& importedCodesOf(Workspace& workspace) {
    return workspace.interpreter().state<ImportedCodeState>().tables;
}

void rememberCodes(Workspace& workspace, const std::shared_ptr<const io::TableCodes>& codes) {
    if (codes) {
        io::EarlierCodes& tables = importedCodesOf(workspace);
        std::erase_if(tables, [&](const auto& earlier) {
            return earlier->source == codes->source && earlier->names == codes->names;
        });
        tables.push_back(codes);
    }
}

} // namespace td::files
