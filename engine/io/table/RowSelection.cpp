#include "engine/io/table/Cells.h"
#include "engine/io/table/RowReader.h"

#include <algorithm>

// Which records a RowReader takes for rows.
namespace td::io {
namespace {

// A notice lists only the first few.
void noteLine(std::vector<std::string>& lines, std::int64_t line) {
    if (constexpr std::size_t moreThanAreListed = 10; lines.size() < moreThanAreListed) {
        lines.push_back(std::to_string(line));
    }
}

} // namespace

bool RowReader::next() {
    while (records_.next()) {
        const std::string_view first = records_.cells()[0];
        if ((!first.empty() && (isDecimalDigit(first[0]) || first[0] == '-')) || !isPassedOver()) [[likely]] {
            return true;
        }
    }
    return false;
}

bool RowReader::isPassedOver() {
    const std::vector<std::string_view>& cells = records_.cells();
    if (records_.isComment()) {
        const bool couldBeRow = isRowAfterAll(cells[0], cells.size(), states_.size());
        if (couldBeRow && detected_.rowsMayStartWithHash) {
            isPlain_ = false;
            return false;
        }
        if (couldBeRow && std::any_of(cells.begin(), cells.end(), couldBeNumber)) {
            noteLine(commentedLines_, records_.line());
        }
        return true;
    }
    const bool repeatsHeader = std::ranges::equal(cells, detected_.headerCells) &&
                               std::ranges::count(detected_.kinds, ColumnKind::Numbers) > 0;
    if (!repeatsHeader && !holdsTotals()) {
        return false;
    }
    noteLine(repeatsHeader ? headerLines_ : totalsLines_, records_.line());
    isPlain_ = false;
    return true;
}

bool RowReader::holdsTotals() {
    const std::vector<std::string_view>& cells = records_.cells();
    const auto label = std::find_if(cells.begin(), cells.end(), [](auto cell) { return !cell.empty(); });
    const TotalsLabel kind = label == cells.end() ? TotalsLabel::None : readTotalsLabel(*label);
    if (kind == TotalsLabel::None || std::ranges::count(layout_.columns, ColumnUse::Numbers, &TableColumn::use) == 0) {
        return false;
    }
    int sums = 0;
    int others = 0;
    for (std::size_t i = 0; i < std::min(cells.size(), states_.size()); ++i) {
        const TableColumn& described = layout_.columns[i];
        const bool hasUnit = described.form == ColumnForm::Quantities && splitUnit(cells[i]);
        const std::optional<double> number =
            hasUnit ? valueInForm(i, cells[i]) : readNumber(cells[i], layout_.decimalMark);
        if (described.use == ColumnUse::Numbers && number) {
            ++(totals_.sumsUp(i, *number, rows_ - described.missing) ? sums : others);
        }
    }
    const auto place = std::min(static_cast<std::size_t>(label - cells.begin()), states_.size() - 1);
    const bool isCategory = states_[place].codes.contains(std::string(*label));
    const bool isClear = kind == TotalsLabel::Clear || layout_.columns[place].use == ColumnUse::Numbers;
    const bool addsUp = rows_ > 1 && !isCategory && (isClear ? sums >= others : sums > 0 && others == 0);
    if (constexpr int beyondChance = 3; addsUp && (isClear || sums >= beyondChance)) {
        totals_.startSubtotals();
        return true;
    }
    keptTotalsLine_ = keptTotalsLine_ == 0 && (isClear || addsUp) ? records_.line() : keptTotalsLine_;
    return false;
}

} // namespace td::io
