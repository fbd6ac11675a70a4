#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <vector>

// How a table is laid out in its file: plain data, which may cross threads.
namespace td::io {

enum class TextEncoding : std::uint8_t { Utf8, Utf16Little, Utf16Big, Utf32Little, Utf32Big, Gb18030, Windows1252 };

enum class ColumnUse : std::uint8_t {
    Numbers,
    Codes, // 0, 1, 2, ... for its texts, in order of first appearance
    LeftOut,
};

// As a separator, it stands for any run of spaces and tabs.
inline constexpr char blankSeparator = ' ';

// The user's corrections. What is absent is detected.
struct TableOptions {
    std::optional<TextEncoding> encoding;
    std::optional<char> separator;
    std::optional<char> decimalMark;
    std::optional<std::int64_t> skippedLines; // above the header, or above the first row if there is none
    std::optional<bool> hasHeader;
    std::string missingWord;               // also stands for a missing value, such as "?"
    std::map<std::size_t, ColumnUse> uses; // by the column's place in the file, from 0
};

struct TableColumn {
    std::string name; // empty without a header
    ColumnUse use = ColumnUse::Numbers;
    std::vector<std::string> labels; // the text of each code
    std::int64_t missing = 0;        // cells that became NaN
};

struct TableLayout {
    TextEncoding encoding = TextEncoding::Utf8;
    char separator = ',';
    char decimalMark = '.';
    std::int64_t skippedLines = 0;
    bool hasHeader = false;
    std::int64_t linesBeforeRows = 0;
    std::string missingWord;
    std::vector<TableColumn> columns; // all of the file's, in its order
};

} // namespace td::io
