#include "engine/io/table/Columns.h"

#include "engine/io/table/Cells.h"
#include "engine/io/table/Dates.h"
#include "engine/io/table/Totals.h"

#include <algorithm>
#include <cctype>
#include <set>

namespace td::io {
namespace {

using ColumnCells = std::vector<std::string_view>;

bool hasForm(std::string_view cell, const TableColumn& column) {
    if (column.form == ColumnForm::Quantities) {
        const std::optional<Quantity> quantity = splitUnit(cell);
        return quantity && isSameUnit(quantity->unit, column.unit);
    }
    return column.form == ColumnForm::Dates ? readDate(cell).has_value()
                                            : column.form == ColumnForm::Truth && readTruth(cell);
}

// The only unit that more than half of the cells could share.
std::string leadingUnit(const ColumnCells& cells) {
    std::string_view leader;
    std::size_t lead = 0;
    for (const std::string_view cell : cells) {
        const std::string_view unit = splitUnit(cell).value_or(Quantity()).unit;
        leader = lead == 0 ? unit : leader;
        lead = isSameUnit(unit, leader) ? lead + 1 : lead - 1;
    }
    return std::string(leader);
}

// A few cells without the unit are faults, to be reported. But "1Story" and "2Story" beside "Split" are categories,
// and "4o" beside "2" is a slip.
bool sharesUnit(const ColumnCells& cells, const TableColumn& column) {
    std::set<std::string_view> with;
    std::set<std::string_view> without;
    for (const std::string_view cell : cells) {
        (hasForm(cell, column) ? with : without).insert(cell);
    }
    return with.size() > without.size() &&
           (column.unit.size() > 1 || std::none_of(without.begin(), without.end(), couldBeNumber));
}

TableColumn formOfCells(const ColumnCells& cells, std::size_t wordsAbove) {
    for (const ColumnForm form : {ColumnForm::Truth, ColumnForm::Dates, ColumnForm::Quantities}) {
        TableColumn column{.form = form, .unit = form == ColumnForm::Quantities ? leadingUnit(cells) : ""};
        const auto fitting = static_cast<std::size_t>(
            std::count_if(cells.begin(), cells.end(), [&](std::string_view cell) { return hasForm(cell, column); }));
        if (form == ColumnForm::Truth) {
            const auto bits = static_cast<std::size_t>(std::count(cells.begin(), cells.end(), "0") +
                                                       std::count(cells.begin(), cells.end(), "1"));
            if (fitting >= std::max<std::size_t>(wordsAbove, 1) && fitting + bits == cells.size()) {
                return column;
            }
        } else if (fitting >= wordsAbove && fitting * 2 > cells.size() &&
                   (form == ColumnForm::Dates || sharesUnit(cells, column))) {
            return column;
        }
    }
    // Measurements in several units are no categories. As quantities, they are reported.
    const auto measured = std::ranges::find_if(cells, hasUsualUnit);
    const auto isMeasurement = [](std::string_view cell) {
        return isUsualUnit(splitUnit(cell).value_or(Quantity()).unit);
    };
    if (measured != cells.end() && cells.size() >= wordsAbove && std::ranges::all_of(cells, isMeasurement)) {
        return {.form = ColumnForm::Quantities, .unit = leadingUnit({*measured})};
    }
    return {};
}

} // namespace

bool looksMistyped(const std::string& cell) {
    const auto letters =
        std::count_if(cell.begin(), cell.end(), [](unsigned char c) { return std::isalpha(c) || c > 127; });
    const bool hasDigit = cell.find_first_of("0123456789") != std::string::npos;
    return hasDigit && letters <= 1 &&
           (!std::isalpha(static_cast<unsigned char>(cell[0])) || cell.find('.') != std::string::npos);
}

std::vector<ColumnKind> columnKindsOf(std::span<const SampleRecord> rows, std::size_t width) {
    std::vector<ColumnKind> kinds;
    for (std::size_t column = 0; column < width; ++column) {
        std::size_t numbers = 0;
        std::size_t words = 0;
        std::size_t slips = 0; // words that are nearly numbers
        std::set<std::string_view> different;
        for (const SampleRecord& row : rows) {
            const CellKind kind = column < row.kinds.size() ? row.kinds[column] : CellKind::Empty;
            numbers += kind == CellKind::Number;
            if (kind == CellKind::Word) {
                ++words;
                slips += looksMistyped(row.cells[column]);
                different.insert(row.cells[column]);
            }
        }
        // Many different words among numbers are no slips: such a column holds identifiers, like tickets.
        const bool holdsWords =
            words - (numbers > 0 ? slips : 0) > numbers || (different.size() >= 20 && words * 4 >= numbers);
        kinds.push_back(holdsWords ? ColumnKind::Words : numbers > 0 ? ColumnKind::Numbers : ColumnKind::Unknown);
    }
    return kinds;
}

std::vector<TableColumn> markColumnForms(std::span<SampleRecord> rows, std::size_t width, bool mayHaveHeading) {
    std::vector<SampleRecord*> full;
    for (SampleRecord& row : rows) {
        if (row.cells.size() >= width && readTotalsLabel(row.firstFilled()) != TotalsLabel::Clear) {
            full.push_back(&row);
        }
    }
    std::vector<TableColumn> columns(width);
    for (std::size_t i = 0; i < width; ++i) {
        ColumnCells cells;
        std::size_t wordsAbove = 0;
        bool hasWords = false;
        for (const SampleRecord* row : full) {
            const bool isWord = row->kinds[i] == CellKind::Word;
            if (isWord && mayHaveHeading && cells.empty() && !couldBeValue(row->cells[i])) {
                wordsAbove += row->filledWidth() > 1 || width == 1;
            } else if (isWord || row->kinds[i] == CellKind::Number) {
                cells.push_back(row->cells[i]);
                hasWords |= isWord;
            }
        }
        columns[i] = hasWords ? formOfCells(cells, wordsAbove) : TableColumn();
        for (SampleRecord* row : full) {
            if (row->kinds[i] == CellKind::Word && hasForm(row->cells[i], columns[i])) {
                row->kinds[i] = CellKind::Number;
            }
        }
    }
    return columns;
}

} // namespace td::io
