#pragma once

#include <cstdint>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <vector>

// How a table is laid out in its file: plain data, which may cross threads.
namespace td::io {

// A name that iconv knows, as findEncoding gives it.
using TextEncoding = std::string;

enum class ColumnUse : std::uint8_t {
    Numbers,
    Codes, // 0, 1, 2, ... for its texts, in sorted order
    LeftOut,
};

// How the cells of a column of numbers are written.
enum class ColumnForm : std::uint8_t {
    Plain,
    Truth,      // True is 1 and False 0
    Dates,      // which become days since 1970
    Quantities, // each with the column's unit after it
};

// Of a date such as 01/02/03.
enum class DateOrder : std::uint8_t { DayFirst, MonthFirst, YearFirst };

// As a separator, it stands for any run of spaces and tabs.
inline constexpr char blankSeparator = ' ';

// The codes that a table's texts were given, kept so that a later table with the same columns can share them.
struct TableCodes {
    std::string source;                           // the name of its file
    std::vector<std::string> names;               // of all its columns; empty ones without a header
    std::vector<std::vector<std::string>> labels; // for each column, the text of each code
};
// Oldest first.
using EarlierCodes = std::vector<std::shared_ptr<const TableCodes>>;

// The user's corrections. What is absent is detected.
struct TableOptions {
    std::optional<TextEncoding> encoding;
    std::optional<char> separator;
    std::optional<char> decimalMark;
    std::optional<std::int64_t> skippedLines; // above the header, or above the first row if there is none
    std::optional<bool> hasHeader;
    std::string missingWord;               // also stands for a missing value, such as "-999"
    std::map<std::size_t, ColumnUse> uses; // by the column's place in the file, from 0
    std::optional<DateOrder> dateOrder;
    std::string sheet; // of a workbook: its name, or else its number from 1
    EarlierCodes earlierCodes;
};

struct TableColumn {
    std::string name; // empty without a header
    ColumnUse use = ColumnUse::Numbers;
    ColumnForm form = ColumnForm::Plain;
    std::string unit;                // from its cells, or from a row of units under the header
    std::vector<std::string> labels; // the text of each code
    std::int64_t missing = 0;        // cells that became NaN
};

struct TableLayout {
    TextEncoding encoding = "UTF-8";
    char separator = ',';
    char decimalMark = '.';
    std::int64_t skippedLines = 0;
    bool hasHeader = false;
    std::int64_t linesBeforeRows = 0;
    std::string missingWord;
    std::vector<TableColumn> columns; // all of the file's, in its order
    std::string codesFrom;            // the source of the earlier codes that it shares, if any
    std::vector<std::string> sheets;  // of a workbook; a text has none
    std::string sheet;                // the one that was read
};

} // namespace td::io
