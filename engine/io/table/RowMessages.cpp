#include "engine/io/table/Cells.h"
#include "engine/io/table/Codes.h"
#include "engine/io/table/RowReader.h"

#include <algorithm>
#include <cmath>

// What a RowReader tells the user: its errors and its notices.
namespace td::io {

std::string columnLabel(const TableLayout& layout, std::size_t column) {
    const std::string& name = layout.columns[column].name;
    return name.empty() ? std::to_string(column + 1) : '\'' + excerptOf(name) + '\'';
}

void RowReader::requireWidth() const {
    const std::vector<std::string_view>& cells = records_.cells();
    if (cells.size() < detected_.leastWidth) {
        throw damagedFile(lines_.path(), Text("line {} is too short: the table has {} columns, and this line has {}.",
                                              records_.line(), detected_.leastWidth, cells.size()))
            .withHint(Text("Complete the line, with NA for a value that is missing, or delete it."));
    }
    if (cells.size() > states_.size() &&
        !std::all_of(cells.begin() + std::ssize(states_), cells.end(), [](auto cell) { return cell.empty(); })) {
        throw damagedFile(lines_.path(), Text("line {} is too long: the table has {} columns, and this line has {}.",
                                              records_.line(), detected_.leastWidth, cells.size()))
            .withHint(Text("Put quotation marks around a cell that holds the separator, such as \"1,000\"."));
    }
}

Error RowReader::strayWord(std::size_t column, std::string_view cell, std::int64_t line) const {
    const TableColumn& described = layout_.columns[column];
    const std::string label = columnLabel(layout_, column);
    const Text correction =
        line == 1 ? Text("If that line is no row, pass over it (--skip-lines 1 on the command line). Otherwise correct "
                         "the cell.")
                  : Text("Correct the cell. Or say that it stands for a missing value, or that the column holds text "
                         "(--missing and --text-column on the command line).");
    if (described.form == ColumnForm::Dates && readDate(cell)) {
        const bool fitsSome = (readDate(cell).value_or(DateCell()).orders & detected_.dateOrders[column]).any();
        const Text cause = fitsSome ? Text("line {} is ambiguous: no date in column {} shows which part of '{}' is the "
                                           "day and which the month.",
                                           line, label, excerptOf(cell))
                                    : Text("line {} has '{}' in column {}, whose dates have day and month in another "
                                           "order.",
                                           line, excerptOf(cell), label);
        return damagedFile(lines_.path(), cause)
            .withHint(Text("Choose the order of dates (--dates on the command line), or write them as 2024-01-31."));
    }
    if (described.form == ColumnForm::Dates) {
        return damagedFile(lines_.path(),
                           Text("line {} has '{}' in column {}, which holds dates.", line, excerptOf(cell), label))
            .withHint(correction);
    }
    if (described.form == ColumnForm::Truth) {
        return damagedFile(lines_.path(), Text("line {} has '{}' in column {}, which holds True and False.", line,
                                               excerptOf(cell), label))
            .withHint(correction);
    }
    const Quantity quantity = splitUnit(cell).value_or(Quantity{cell});
    const bool hasUnit = described.form == ColumnForm::Quantities;
    if (hasUnit && couldBeNumber(quantity.number) && !isSameUnit(quantity.unit, described.unit)) {
        return otherUnit(column, cell, described.unit);
    }
    if (couldBeNumber(hasUnit ? quantity.number : cell)) {
        return damagedFile(lines_.path(), Text("line {} has '{}' in column {}, but the table's decimal mark is '{}'.",
                                               line, excerptOf(cell), label, layout_.decimalMark))
            .withHint(
                Text("Write all numbers the same way, or choose the decimal mark (--decimal on the command line)."));
    }
    return damagedFile(lines_.path(),
                       Text("line {} has '{}' in column {}, which holds numbers.", line, excerptOf(cell), label))
        .withHint(correction);
}

Error RowReader::otherUnit(std::size_t column, std::string_view cell, std::string_view unit) const {
    return damagedFile(lines_.path(), Text("line {} has '{}' in column {}, whose other cells have the unit '{}'.",
                                           records_.line(), excerptOf(cell), columnLabel(layout_, column), unit))
        .withHint(Text("Write the whole column in one unit, or say that it holds text (--text-column on the command "
                       "line)."));
}

void RowReader::addColumnNotices(std::vector<Text>& notices) const {
    std::int64_t missing = 0;
    std::vector<std::string> gaps;
    for (std::size_t column = 0; column < states_.size(); ++column) {
        const TableColumn& described = layout_.columns[column];
        const std::string label = columnLabel(layout_, column);
        missing += described.missing;
        if (described.missing > 0) {
            gaps.push_back(label);
        }
        if (described.use == ColumnUse::Codes) {
            addCodeNotices(notices, label, described.labels, detected_.layout.columns[column].labels.size(),
                           layout_.codesFrom);
        } else if (described.form == ColumnForm::Truth) {
            notices.push_back(Text("In column {}, True became 1 and False 0.", label));
        } else if (described.form == ColumnForm::Dates) {
            notices.push_back(Text("The dates in column {} became days since 1970-01-01.", label));
        } else if (described.form == ColumnForm::Quantities || !states_[column].currency.empty()) {
            notices.push_back(Text("The unit '{}' was taken off the numbers in column {}.", described.unit, label));
        }
        if (states_[column].hasPercent) {
            notices.push_back(Text("The percentages in column {} became fractions: 50% is 0.5.", label));
        }
    }
    if (missing == 1) {
        notices.push_back(Text("One missing value, in column {}, became NaN.", gaps[0]));
    } else if (missing > 1) {
        notices.push_back(Text("{} missing values became NaN. Columns with gaps: {}.", missing, listedBriefly(gaps)));
    }
    if (const TableColumn& first = layout_.columns[0];
        layout_.hasHeader && first.use != ColumnUse::LeftOut && (first.name.empty() || first.name == "Unnamed: 0")) {
        notices.push_back(Text("The first column has no name, and is probably an index. It is kept."));
    }
}

void RowReader::addRowNotices(Table& table) const {
    std::vector<Text>& notices = table.notices;
    // Without a label, a last row of sums may be chance, though hardly under three rows or beside a gap.
    int sums = 0;
    int others = 0;
    bool hasGap = false;
    for (std::int64_t place = 0, column = 0; rows_ > 2 && dtype_ == DType::Float64 && place < table.values.size(1);
         ++column) {
        const ColumnUse use = layout_.columns[column].use;
        const double last = use == ColumnUse::LeftOut ? 0 : table.values.at({rows_ - 1, place++}).toDouble();
        hasGap |= std::isnan(last);
        if (use == ColumnUse::Numbers && !std::isnan(last)) {
            ++(totals_.endsInSum(column, last) ? sums : others);
        }
    }
    if (keptTotalsLine_ != 0 || (sums > 0 && others == 0 && (rows_ > 3 || hasGap))) {
        notices.push_back(Text("Line {} looks like a row of totals. It is kept; if it is no data, delete it.",
                               keptTotalsLine_ != 0 ? keptTotalsLine_ : lastRowLine_));
    }
    if (!totalsLines_.empty()) {
        notices.push_back(Text("Rows of totals or means are left out. Lines: {}.", listedBriefly(totalsLines_)));
    }
    if (!headerLines_.empty()) {
        notices.push_back(Text("Copies of the header are left out. Lines: {}.", listedBriefly(headerLines_)));
    }
    if (!commentedLines_.empty()) {
        notices.push_back(Text("Rows that start as comments do are left out. If they are data, say that the first "
                               "column holds text (--text-column 1). Lines: {}.",
                               listedBriefly(commentedLines_)));
    }
    if (firstRoundedLine_ != 0) {
        notices.push_back(Text("Whole numbers with more digits than float64 holds were rounded, first on line {}.",
                               firstRoundedLine_));
    }
    if (lines_.metInvalidBytes()) {
        notices.push_back(Text("Some bytes are no text in {}. If words look wrong, choose the encoding (--encoding).",
                               layout_.encoding));
    }
}

} // namespace td::io
