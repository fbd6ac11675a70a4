#pragma once

#include "engine/io/table/TableLayout.h"
#include "engine/session/cells/CellFacts.h"
#include "engine/session/runs/RunLog.h"

namespace td {

// For a variable's name, a word for each of its axes or columns. An empty word is none.
struct VariableLabels {
    std::map<std::string, std::vector<std::string>> byName;

    // All are empty unless the variable was given just that many.
    std::vector<std::string> of(const std::string& name, std::size_t count) const;
};

// What a workspace holds beside its variables. Undo leaves it alone, and it may change while code runs.
struct Annotations {
    RunLog runs;
    VariableLabels axisLabels;      // "batch", "height", "width" or "channel", which say how to draw a variable
    VariableLabels columnNames;     // from the header of an imported table
    io::EarlierCodes importedCodes; // for later tables to share
    DebugRequests debugging;        // which are not saved

    // Takes the place of an earlier import of the same file with the same columns. Null codes change nothing.
    void rememberCodes(const std::shared_ptr<const io::TableCodes>& codes);
};

} // namespace td
