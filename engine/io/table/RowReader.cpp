#include "engine/io/table/RowReader.h"

#include "engine/io/table/Cells.h"
#include "engine/io/table/Codes.h"
#include "engine/io/table/Decoding.h"

#include <algorithm>
#include <cmath>

namespace td::io {
namespace {

constexpr double largestExactWhole = 0x1p53;

} // namespace

RowReader::RowReader(const ByteSource& source, const DetectedTable& detected, DType dtype)
    : detected_(detected), layout_(detected.layout), dtype_(dtype), lines_(source, layout_.encoding),
      records_(lines_, layout_.separator, layout_.columns.size()), store_(source.path()),
      states_(layout_.columns.size()), totals_(layout_.columns.size()) {
    lines_.skip(layout_.linesBeforeRows);
    const bool isUsual = dtype_ == DType::Float64 && layout_.decimalMark == '.' && !couldBeNumber(layout_.missingWord);
    for (std::size_t column = 0; column < states_.size(); ++column) {
        const TableColumn& described = layout_.columns[column];
        isUsual_.push_back(isUsual && described.use == ColumnUse::Numbers && described.form == ColumnForm::Plain);
        for (std::int64_t code = 0; const std::string& label : described.labels) {
            states_[column].codes.emplace(label, code++);
        }
    }
}

void RowReader::convert() {
    const std::vector<std::string_view>& cells = records_.cells();
    if (cells.size() != states_.size()) [[unlikely]] {
        requireWidth();
        isPlain_ = false;
    }
    const std::size_t width = states_.size();
    const std::size_t present = cells.size();
    const std::uint8_t* const isUsual = isUsual_.data();
    for (std::size_t column = 0; column < width; ++column) {
        const std::string_view cell = column < present ? cells[column] : std::string_view();
        double value = 0;
        if (isUsual[column] && readPlainNumber(cell, value) && std::abs(value) < largestExactWhole) [[likely]] {
            store_.add(value);
            totals_.add(column, value);
        } else {
            convertUnusual(column, cell);
        }
    }
    ++rows_;
    lastRowLine_ = records_.line();
}

void RowReader::convertUnusual(std::size_t column, std::string_view cell) {
    const TableColumn& described = layout_.columns[column];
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
    if (described.form != ColumnForm::Plain) {
        const std::optional<double> value = valueInForm(column, cell);
        if (!value) {
            throw strayWord(column, cell, records_.line());
        }
        isPlain_ = false;
        totals_.add(column, *value);
        if (*value == std::trunc(*value) && std::abs(*value) < largestExactWhole) {
            return addWhole(static_cast<std::int64_t>(*value));
        }
        betterDType_ = dtype_ == DType::Int64 ? DType::Float64 : betterDType_;
        return addReal(*value);
    }
    if (dtype_ == DType::Int64) {
        const std::optional<std::int64_t> whole = readWholeNumber(cell);
        totals_.add(column, static_cast<double>(whole.value_or(0)));
        betterDType_ = whole ? betterDType_ : DType::Float64;
        return store_.add(whole.value_or(0));
    }
    if (const std::optional<double> number = readNumber(cell, layout_.decimalMark)) {
        return addNumber(column, cell, *number);
    }
    if (const auto complex = readComplexNumber(cell)) {
        betterDType_ = dtype_ == DType::Complex128 ? betterDType_ : DType::Complex128;
        store_.add(complex->real());
        return store_.add(complex->imag());
    }
    if (detected_.kinds[column] != ColumnKind::Unknown || described.missing < rows_ || couldBeNumber(cell)) {
        throw strayWord(column, cell, records_.line());
    }
    addFirstWord(column, cell);
}

void RowReader::addNumber(std::size_t column, std::string_view cell, double value) {
    ColumnState& state = states_[column];
    double plain = 0;
    const bool isPlain = readPlainNumber(cell, plain) && plain == value;
    const bool isBare = isPlain || (isDecimalDigit(cell.back()) && isDecimalDigit(cell.front()));
    if (const std::string_view currency = isBare ? "" : currencyOf(cell); !currency.empty()) {
        if (state.currency.empty()) {
            layout_.columns[column].unit = state.currency = currency;
        } else if (currency != state.currency) {
            throw otherUnit(column, cell, state.currency);
        }
    }
    isPlain_ &= isPlain;
    state.hasPercent |= cell.ends_with('%');
    noteLargeNumber(cell, value);
    totals_.add(column, std::isnan(value) ? 0 : value);
    addReal(value);
}

// In a column that has had no value so far.
void RowReader::addFirstWord(std::size_t column, std::string_view cell) {
    TableColumn& described = layout_.columns[column];
    isUsual_[column] = false;
    if (readTruth(cell) || readDate(cell)) {
        described.form = readTruth(cell) ? ColumnForm::Truth : ColumnForm::Dates;
    } else if (const std::optional<Quantity> quantity = splitUnit(cell); quantity && quantity->unit.size() > 1) {
        described.form = ColumnForm::Quantities;
        described.unit = quantity->unit;
    } else {
        described.use = ColumnUse::Codes;
        states_[column].firstWordLine = records_.line();
    }
    convertUnusual(column, cell);
}

std::optional<double> RowReader::valueInForm(std::size_t column, std::string_view cell) const {
    const TableColumn& described = layout_.columns[column];
    if (described.form == ColumnForm::Dates) {
        return readDate(cell).value_or(DateCell()).under(detected_.dateOrders[column]);
    }
    if (cell == "0") { // in any unit
        return 0;
    }
    if (described.form == ColumnForm::Truth) {
        return cell == "1" ? std::optional(true) : readTruth(cell);
    }
    const std::optional<Quantity> quantity = splitUnit(cell);
    return quantity && isSameUnit(quantity->unit, described.unit) ? readNumber(quantity->number, layout_.decimalMark)
                                                                  : std::nullopt;
}

void RowReader::addCode(std::size_t column, std::string_view cell) {
    std::vector<std::string>& labels = layout_.columns[column].labels;
    ColumnState& state = states_[column];
    if (state.firstWordLine != 0 && labels.size() == 1 && couldBeNumber(cell)) {
        throw strayWord(column, labels[0], state.firstWordLine);
    }
    const auto [entry, isNew] = state.codes.try_emplace(std::string(cell), std::ssize(labels));
    std::int64_t& code = entry->second;
    if (isNew) {
        constexpr std::size_t bytesPerLabel = 128;
        requireRoomToRead(lines_.path(), static_cast<double>(state.codes.size() * bytesPerLabel));
        std::string label = composed(cell);
        code = state.codes.try_emplace(label, code).first->second;
        if (code == std::ssize(labels)) {
            labels.push_back(std::move(label));
        }
    }
    isPlain_ = false;
    addWhole(code);
}

void RowReader::addMissing(std::size_t column, std::string_view cell) {
    double plain = 0;
    isPlain_ &= readPlainNumber(cell, plain) && std::isnan(plain);
    betterDType_ = dtype_ == DType::Int64 ? DType::Float64 : betterDType_;
    ++layout_.columns[column].missing;
    states_[column].hasText |= !cell.empty();
    addReal(std::nan(""));
}

void RowReader::addWhole(std::int64_t value) {
    dtype_ == DType::Int64 ? store_.add(value) : addReal(static_cast<double>(value));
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

// Separators at the ends of all lines make columns with neither a name nor any text. They hold nothing to keep.
bool RowReader::isPadding(std::size_t column) const {
    const TableColumn& described = layout_.columns[column];
    return detected_.kinds[column] == ColumnKind::Unknown && described.use == ColumnUse::Numbers &&
           described.name.empty() && described.missing == rows_ && !states_[column].hasText;
}

// Codes are handed out as the labels come, and put in order once all are known.
void RowReader::sortCodes(const Tensor& values) {
    const std::int64_t words = dtype_ == DType::Complex128 ? 2 : 1;
    const std::int64_t stride = values.size(1) * words;
    auto* const cells = reinterpret_cast<std::int64_t*>(values.writableData());
    for (std::size_t column = 0, place = 0; column < states_.size(); ++column) {
        TableColumn& described = layout_.columns[column];
        if (described.use == ColumnUse::Codes) {
            const std::vector<std::int64_t> codes =
                sortLabels(described.labels, detected_.layout.columns[column].labels.size());
            for (std::int64_t row = 0; row < rows_; ++row) {
                std::int64_t& cell = cells[row * stride + static_cast<std::int64_t>(place) * words];
                if (dtype_ == DType::Int64) {
                    cell = codes[cell];
                } else if (const auto code = std::bit_cast<double>(cell); !std::isnan(code)) {
                    cell = std::bit_cast<std::int64_t>(static_cast<double>(codes[static_cast<std::size_t>(code)]));
                }
            }
        }
        place += described.use != ColumnUse::LeftOut;
    }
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
    sortCodes(table.values);
    addRowNotices(table);
    addColumnNotices(table.notices);
    if (first > 0 || end < states_.size()) {
        table.notices.push_back(
            Text("The separators at the start or end of every line hold nothing, and make no column."));
    }
    table.layout = std::move(layout_);
    return table;
}

} // namespace td::io
