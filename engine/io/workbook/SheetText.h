#pragma once

#include "engine/io/workbook/Workbook.h"
#include "engine/io/workbook/XmlPart.h"

namespace td::io {

// What the cells of all sheets refer to.
struct WorkbookTables {
    std::vector<std::string> strings;
    std::vector<bool> showsDate; // for each style
    bool countsFrom1904 = false;
};

// Fills the sheet's text and notices. The text stays empty if no cell has a value. `path` is for errors.
void writeSheetText(Sheet& sheet, pugi::xml_node worksheet, const WorkbookTables& tables, char decimalMark,
                    const FilePath& path);

} // namespace td::io
