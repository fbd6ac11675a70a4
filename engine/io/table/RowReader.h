#pragma once

#include "engine/io/table/CellStore.h"
#include "engine/io/table/Detection.h"
#include "engine/io/table/Table.h"
#include "engine/io/table/Totals.h"

#include <unordered_map>

namespace td::io {

// Turns the rows of a detected table into numbers of one dtype.
class RowReader {
public:
    RowReader(const ByteSource& source, const DetectedTable& detected, DType dtype);

    // Moves to the next row, past comments, totals and copies of the header. False at the end.
    bool next();
    const RecordReader& record() const { return records_; }
    // Takes the row in, or throws an Error that names its line.
    void convert();

    // Another dtype, once a cell has come that this one cannot hold. The rows must then be read anew.
    std::optional<DType> betterDType() const { return betterDType_; }
    bool hasRounded() const { return firstRoundedLine_ != 0; }
    std::int64_t rows() const { return rows_; }
    double shareRead() const { return lines_.shareRead(); }
    Table finish();

private:
    struct ColumnState {
        std::unordered_map<std::string, std::int64_t> codes;
        std::int64_t firstWordLine = 0; // where a column that began without values turned out to hold text
        bool hasText = false;           // in any cell, even "NA"
        bool hasPercent = false;
        std::string_view currency;
    };

    // In RowSelection.cpp.
    bool isPassedOver();
    bool holdsTotals();

    void convertUnusual(std::size_t column, std::string_view cell);
    void addNumber(std::size_t column, std::string_view cell, double value);
    void addFirstWord(std::size_t column, std::string_view cell);
    std::optional<double> valueInForm(std::size_t column, std::string_view cell) const;
    void addCode(std::size_t column, std::string_view cell);
    void addMissing(std::size_t column, std::string_view cell);
    void addWhole(std::int64_t value);
    void addReal(double value);
    void noteLargeNumber(std::string_view cell, double value);
    bool isPadding(std::size_t column) const;
    void sortCodes(const Tensor& values);

    // In RowMessages.cpp.
    void requireWidth() const;
    Error strayWord(std::size_t column, std::string_view cell, std::int64_t line) const;
    Error otherUnit(std::size_t column, std::string_view cell, std::string_view unit) const;
    void addColumnNotices(std::vector<Text>& notices) const;
    void addRowNotices(Table& table) const;

    const DetectedTable& detected_;
    TableLayout layout_;
    DType dtype_;
    LineReader lines_;
    RecordReader records_;
    CellStore store_;
    std::vector<ColumnState> states_;
    std::vector<std::uint8_t> isUsual_; // for each column: whether a plain number in it goes into the store as it is
    Totals totals_;
    // The numbers of the lines that were passed over, or of the first that was kept in doubt.
    std::vector<std::string> totalsLines_;
    std::vector<std::string> headerLines_;
    std::vector<std::string> commentedLines_;
    std::int64_t keptTotalsLine_ = 0;
    std::int64_t lastRowLine_ = 0;
    std::int64_t rows_ = 0;
    std::int64_t firstRoundedLine_ = 0;
    std::optional<DType> betterDType_;
    bool isPlain_ = true;
};

// How a message names a column: by its header, or by its number from 1.
std::string columnLabel(const TableLayout& layout, std::size_t column);

} // namespace td::io
