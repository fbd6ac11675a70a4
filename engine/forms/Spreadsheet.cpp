#include "engine/forms/Spreadsheet.h"

#include "engine/base/TextPieces.h"
#include "engine/ops/shape/Views.h"
#include "engine/session/Workspace.h"
#include "engine/views/inspect/SpecialTensors.h"

#include <algorithm>

namespace td::forms {
namespace {

void requireCopyable(double cellCount) {
    constexpr int mostCellsCopied = 1'000'000;
    if (cellCount > mostCellsCopied) {
        throw Error("ValueError", Text("That is over {} cells, too many for the clipboard.", mostCellsCopied))
            .withHint(Text("Copy a part, or export it to a file."));
    }
}

bool looksLikeFormula(std::string_view text) {
    text.remove_prefix(std::min(text.size(), text.find_first_not_of('\'')));
    return text.find_first_of("=+-@") == 0;
}

std::string sheetCell(const std::string& text) {
    const std::string cell = looksLikeFormula(text) ? "'" + text : text;
    return cell.find_first_of("\t\r\n\"") == std::string::npos ? cell : '"' + replacedAll(cell, "\"", "\"\"") + '"';
}

// Takes the cell off the front of `text`, up to what ends it.
std::string takeCell(std::string_view& text, const std::string& endings) {
    std::size_t close = text.starts_with('"') ? text.find('"', 1) : std::string_view::npos;
    while (close != std::string_view::npos && text.substr(close).starts_with("\"\"")) {
        close = text.find('"', close + 2);
    }
    const bool isQuoted = close != std::string_view::npos &&
                          (close + 1 == text.size() || text.find_first_of(endings, close) == close + 1);
    const std::size_t end = isQuoted ? close + 1 : std::min(text.size(), text.find_first_of(endings));
    const std::string cell =
        isQuoted ? replacedAll(text.substr(1, close - 1), "\"\"", "\"") : std::string(text.substr(0, end));
    text.remove_prefix(end);
    return cell.starts_with('\'') && looksLikeFormula(cell) ? cell.substr(1) : cell;
}

} // namespace

std::string sheetOf(const inspect::Tile& tile) {
    std::string sheet;
    for (std::size_t cell = 0; cell < tile.cells.size(); ++cell) {
        if (tile.markAt(cell) != inspect::CellMark::Absent) {
            sheet +=
                tile.texts.empty() ? inspect::exactText(tile.cells[cell], tile.dtype) : sheetCell(tile.texts[cell]);
        }
        sheet += static_cast<std::int64_t>(cell + 1) % tile.columns.count == 0 ? '\n' : '\t';
    }
    return sheet;
}

std::string sheetOf(const Workspace& workspace, const std::string& name, const CellBlock& block) {
    requireCopyable(static_cast<double>(block.rows.count) * static_cast<double>(block.columns.count));
    return sheetOf(inspect::readCells(workspace, name, block.plane, block.rows, block.columns));
}

std::string sheetOf(const Workspace& workspace, const std::string& name) {
    const VariableSummary tensor = workspace.variable(name);
    const int rank = static_cast<int>(tensor.shape.size());
    const std::int64_t columns = rank > 0 ? tensor.shape.back() : 1;
    if (rank > 2 && tensor.isTensor() && columns > 0) {
        const Tensor cells = workspace.tensor(name).alias();
        requireCopyable(static_cast<double>(cells.count()));
        return sheetOf(inspect::readTile(ops::reshape(cells, {-1, columns}), inspect::Plane::ofLastAxes(2),
                                         {0, cells.count() / columns}, {0, columns}));
    }
    if (rank > 2) {
        throw Error("ValueError", Text("Copy this tensor from the Values view, two axes at a time."));
    }
    return sheetOf(workspace, name,
                   {inspect::Plane::ofLastAxes(rank), {0, rank == 2 ? tensor.shape[0] : 1}, {0, columns}});
}

SheetRows rowsOfSheet(std::string_view text, std::string_view separators) {
    const std::string endings = std::string(separators) + "\r\n";
    SheetRows rows(1);
    while (true) {
        rows.back().push_back(takeCell(text, endings));
        const std::size_t lineEnd = text.starts_with("\r\n") ? 2 : text.find_first_of("\r\n") == 0 ? 1 : 0;
        if (text.size() == lineEnd) {
            return rows;
        }
        text.remove_prefix(std::max<std::size_t>(lineEnd, 1));
        if (lineEnd > 0) {
            rows.emplace_back();
        }
    }
}

} // namespace td::forms
