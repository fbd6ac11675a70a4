#pragma once

#include "engine/forms/CellCode.h"

namespace td {
class Workspace;
}

// Cells as spreadsheets put them on the clipboard: a row to a line, with tabs between the cells.
namespace td::forms {

// Numbers have all their digits. A text that a spreadsheet would take for a formula gets a leading apostrophe.
std::string sheetOf(const inspect::Tile& tile);
// These throw an Error if there are too many cells. The whole of a tensor has a row for each line along its last axis.
std::string sheetOf(const Workspace& workspace, const std::string& name, const CellBlock& block);
std::string sheetOf(const Workspace& workspace, const std::string& name);

using SheetRows = std::vector<std::vector<std::string>>;

// Undoes a spreadsheet's quoting. Each character of `separators` ends a cell.
SheetRows rowsOfSheet(std::string_view text, std::string_view separators = "\t");

} // namespace td::forms
