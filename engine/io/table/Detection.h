#pragma once

#include "engine/io/table/Columns.h"
#include "engine/io/table/Dates.h"

namespace td::io {

struct DetectedTable {
    TableLayout layout;
    // Unknown where neither the first rows nor the user have settled it.
    std::vector<ColumnKind> kinds;
    // A row may lack the columns from this one on, which look like the work of separators at the ends of lines.
    std::size_t leastWidth = 0;
    // Rows such as "#1,5" or "#ff0000,3", where the first column holds text.
    bool rowsMayStartWithHash = false;
    std::vector<DateOrders> dateOrders;   // for each column, those that its dates leave possible
    std::vector<std::string> headerCells; // of its first line, which joined files repeat
    std::vector<Text> notices;
    // The layout is then only one of the possible ones.
    std::optional<Error> ambiguity;
};

// Works out from the first rows what the options leave open. Throws if there are no rows.
DetectedTable detectTable(const ByteSource& source, const TableOptions& options);

} // namespace td::io
