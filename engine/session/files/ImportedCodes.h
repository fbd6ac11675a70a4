#pragma once

#include "engine/io/table/TableLayout.h"

namespace td {
class Workspace;
}

namespace td::files {

// The codes of the tables imported so far, for later ones to share. They belong to no variable, so undo leaves them.
io::EarlierCodes& importedCodesOf(Workspace& workspace);

// Takes the place of an earlier import of the same file with the same columns. Null codes change nothing.
void rememberCodes(Workspace& workspace, const std::shared_ptr<const io::TableCodes>& codes);

} // namespace td::files
