#include "engine/io/table/RowReader.h"

#include "engine/io/table/Cells.h"

#include <algorithm>
#include <cctype>
#include <cmath>

namespace td::io {
namespace {

constexpr double largestExactWhole = 0x1p53;
constexpr std::size_t mostListedInNotice = 6;

std::string listedBriefly(const std::vector<std::string>& items, std::size_t total) {
    std::string list;
    for (const std::string& item : items) {
        list += (list.empty() ? "" : ", ") + item;
    }
    return total > items.size() ? list + ", …" : list;
}

Text codesNotice(const std::string& column, const std::vector<std::string>& labels) {
    std::vector<std::string> pairs;
    for (std::size_t code = 0; code < std::min(labels.size(), mostListedInNotice); ++code) {
        pairs.push_back(fmt::format("{} = {}", code, excerptOf(labels[code])));
    }
    return Text("Column {} holds text, which became codes in order of first appearance: {}.", column,
                listedBriefly(pairs, labels.size()));
}

// The first two labels that differ only in case, blanks or a final full stop.
std::optional<Text> lookalikeNotice(const std::string& column, const std::vector<std::string>& labels) {
    constexpr std::size_t mostCompared = 1000;
    std::map<std::string, const std::string*> seen;
    for (std::size_t code = 0; code < std::min(labels.size(), mostCompared); ++code) {
        std::string essence;
        for (const unsigned char letter : labels[code]) {
            essence.append(std::isspace(letter) ? 0 : 1, static_cast<char>(std::tolower(letter)));
        }
        essence.erase(essence.find_last_not_of('.') + 1);
        if (const auto [earlier, isNew] = seen.emplace(essence, &labels[code]); !isNew) {
            return Text("In column {}, '{}' and '{}' have different codes. If they mean the same, spell them alike.",
                        column, excerptOf(*earlier->second), excerptOf(labels[code]));
        }
    }
    return std::nullopt;
}

} // namespace

std::string columnLabel(const TableLayout& layout, std::size_t column) {
    const std::string& name = layout.columns[column].name;
    return name.empty() ? std::to_string(column + 1) : '\'' + excerptOf(name) + '\'';
}

RowReader::RowReader(const ByteSource& source, const DetectedTable& detected, DType dtype)
    : detected_(detected), layout_(detected.layout), dtype_(dtype), lines_(source, layout_.encoding),
      records_(lines_, layout_.separator, layout_.columns.size()), store_(source.path()),
      states_(layout_.columns.size()), missingWordIsNumber_(couldBeNumber(layout_.missingWord)) {
    lines_.skip(layout_.linesBeforeRows);
}

bool RowReader::next() {
    while (records_.next()) {
        const std::vector<std::string_view>& cells = records_.cells();
        if (!records_.isComment()) {
            return true;
        }
        if (detected_.rowsMayStartWithHash && cells.size() == states_.size() && cells[0].size() > 1 &&
            cells[0][0] == '#' && cells[0][1] != ' ') {
            isPlain_ = false;
            return true;
        }
    }
    return false;
}

void RowReader::convert() {
    const std::vector<std::string_view>& cells = records_.cells();
    if (cells.size() != states_.size()) [[unlikely]] {
        requireWidth();
        isPlain_ = false;
    }
    const bool isUsual = dtype_ == DType::Float64 && layout_.decimalMark == '.' && !missingWordIsNumber_;
    const std::size_t width = states_.size();
    const std::size_t present = cells.size();
    for (std::size_t column = 0; column < width; ++column) {
        const std::string_view cell = column < present ? cells[column] : std::string_view();
        double value = 0;
        if (isUsual && layout_.columns[column].use == ColumnUse::Numbers && readPlainNumber(cell, value) &&
            std::abs(value) < largestExactWhole) [[likely]] {
            store_.add(value);
        } else {
            convertUnusual(column, cell);
        }
    }
    ++rows_;
}

void RowReader::convertUnusual(std::size_t column, std::string_view cell) {
    TableColumn& described = layout_.columns[column];
    ColumnState& state = states_[column];
    if (described.use == ColumnUse::LeftOut) {
        return;
    }
    const bool isLabel = described.use == ColumnUse::Codes && (cell == "None" || cell == "none");
    if ((isMissingCell(cell) && !isLabel) || cell == layout_.missingWord) {
        return addMissing(column, cell);
    }
    if (described.use == ColumnUse::Codes) {
        return addCode(column, cell);
    }
    if (dtype_ == DType::Int64) {
        const std::optional<std::int64_t> whole = readWholeNumber(cell);
        betterDType_ = whole ? betterDType_ : DType::Float64;
        return store_.add(whole.value_or(0));
    }
    if (const std::optional<double> number = readNumber(cell, layout_.decimalMark)) {
        double plain = 0;
        isPlain_ &= readPlainNumber(cell, plain) && plain == *number;
        state.hasPercent |= cell.ends_with('%');
        noteLargeNumber(cell, *number);
        return addReal(*number);
    }
    if (const auto complex = readComplexNumber(cell)) {
        betterDType_ = dtype_ == DType::Complex128 ? betterDType_ : DType::Complex128;
        store_.add(complex->real());
        return store_.add(complex->imag());
    }
    if (detected_.kinds[column] != ColumnKind::Unknown || described.missing < rows_ || couldBeNumber(cell)) {
        throw strayWord(column, cell, records_.line());
    }
    described.use = ColumnUse::Codes;
    state.firstWordLine = records_.line();
    addCode(column, cell);
}

void RowReader::addCode(std::size_t column, std::string_view cell) {
    std::vector<std::string>& labels = layout_.columns[column].labels;
    ColumnState& state = states_[column];
    if (state.firstWordLine != 0 && labels.size() == 1 && couldBeNumber(cell)) {
        throw strayWord(column, labels[0], state.firstWordLine);
    }
    const auto [entry, isNew] = state.codes.try_emplace(std::string(cell), std::ssize(labels));
    if (isNew) {
        constexpr std::size_t bytesPerLabel = 128;
        requireRoomToRead(lines_.path(), static_cast<double>(labels.size() * bytesPerLabel));
        labels.emplace_back(cell);
    }
    isPlain_ = false;
    if (dtype_ == DType::Int64) {
        store_.add(entry->second);
    } else {
        addReal(static_cast<double>(entry->second));
    }
}

void RowReader::addMissing(std::size_t column, std::string_view cell) {
    double plain = 0;
    isPlain_ &= readPlainNumber(cell, plain) && std::isnan(plain);
    betterDType_ = dtype_ == DType::Int64 ? DType::Float64 : betterDType_;
    ++layout_.columns[column].missing;
    states_[column].hasText |= !cell.empty();
    addReal(std::nan(""));
}

void RowReader::addReal(double value) {
    store_.add(value);
    if (dtype_ == DType::Complex128) {
        store_.add(0.0);
    }
}

void RowReader::noteLargeNumber(std::string_view cell, double value) {
    if (firstRoundedLine_ == 0 && std::abs(value) >= largestExactWhole) {
        const std::optional<std::int64_t> whole = readWholeNumber(cell);
        if (whole && (value >= 0x1p63 || static_cast<std::int64_t>(value) != *whole)) {
            firstRoundedLine_ = records_.line();
        }
    }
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
    if (couldBeNumber(cell)) {
        return damagedFile(lines_.path(),
                           Text("line {} has '{}' in column {}, but the table's decimal mark is '{}'.", line,
                                excerptOf(cell), columnLabel(layout_, column), layout_.decimalMark))
            .withHint(
                Text("Write all numbers the same way, or choose the decimal mark (--decimal on the command line)."));
    }
    return damagedFile(lines_.path(), Text("line {} has '{}' in column {}, which holds numbers.", line, excerptOf(cell),
                                           columnLabel(layout_, column)))
        .withHint(Text("Correct the cell. Or say that it stands for a missing value, or that the column holds text "
                       "(--missing and --text-column on the command line)."));
}

// Separators at the ends of all lines make columns with neither a name nor any text. They hold nothing to keep.
bool RowReader::isPadding(std::size_t column) const {
    const TableColumn& described = layout_.columns[column];
    return detected_.kinds[column] == ColumnKind::Unknown && described.name.empty() && described.missing == rows_ &&
           !states_[column].hasText;
}

Table RowReader::finish() {
    std::size_t first = 0;
    std::size_t end = states_.size();
    while (end > detected_.leastWidth && isPadding(end - 1)) {
        --end;
    }
    while (layout_.hasHeader && first + 1 < end && isPadding(first)) {
        ++first;
    }
    std::vector<bool> kept;
    for (std::size_t column = 0; column < states_.size(); ++column) {
        TableColumn& described = layout_.columns[column];
        if (described.use != ColumnUse::LeftOut) {
            kept.push_back(column >= first && column < end);
        }
        if (column < first || column >= end) {
            described = {{}, ColumnUse::LeftOut};
        }
    }
    Table table{store_.finish(rows_, kept, dtype_),
                {},
                detected_.notices,
                isPlain_ && records_.isPlain() && dtype_ == DType::Float64};
    addNotices(table);
    if (first > 0 || end < states_.size()) {
        table.notices.push_back(
            Text("The separators at the start or end of every line hold nothing, and make no column."));
    }
    table.layout = std::move(layout_);
    return table;
}

void RowReader::addNotices(Table& table) const {
    std::int64_t missing = 0;
    std::size_t columnsWithGaps = 0;
    std::vector<std::string> gaps;
    for (std::size_t column = 0; column < states_.size(); ++column) {
        const TableColumn& described = layout_.columns[column];
        missing += described.missing;
        if (described.missing > 0 && ++columnsWithGaps <= mostListedInNotice) {
            gaps.push_back(columnLabel(layout_, column));
        }
        if (described.use == ColumnUse::Codes) {
            table.notices.push_back(codesNotice(columnLabel(layout_, column), described.labels));
        }
        if (std::optional<Text> notice = lookalikeNotice(columnLabel(layout_, column), described.labels)) {
            table.notices.push_back(std::move(*notice));
        }
        if (states_[column].hasPercent) {
            table.notices.push_back(
                Text("The percentages in column {} became fractions: 50% is 0.5.", columnLabel(layout_, column)));
        }
    }
    if (missing == 1) {
        table.notices.push_back(Text("One missing value, in column {}, became NaN.", gaps[0]));
    } else if (missing > 1) {
        table.notices.push_back(Text("{} missing values became NaN. Columns with gaps: {}.", missing,
                                     listedBriefly(gaps, columnsWithGaps)));
    }
    if (const TableColumn& first = layout_.columns[0];
        layout_.hasHeader && first.use != ColumnUse::LeftOut && (first.name.empty() || first.name == "Unnamed: 0")) {
        table.notices.push_back(Text("The first column has no name, and is probably an index. It is kept."));
    }
    if (firstRoundedLine_ != 0) {
        table.notices.push_back(Text(
            "Whole numbers with more digits than float64 holds were rounded, first on line {}.", firstRoundedLine_));
    }
}

} // namespace td::io
