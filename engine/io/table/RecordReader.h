#pragma once

#include "engine/io/table/LineReader.h"

#include <deque>
#include <vector>

namespace td::io {

// Whether the line starts as a comment does: with #, //, "% " or a code fence. A spreadsheet's #N/A is a cell.
bool startsAsComment(std::string_view line);

// Whether a comment's first cell could as well be a row's, as #1001, //host or "% growth" could.
bool couldStartRow(std::string_view cell);

// Whether such a line is a row of a table of that width, if the table's first column holds text.
bool isRowAfterAll(std::string_view firstCell, std::size_t cells, std::size_t width);

// Cuts lines into cells. A quoted cell may hold separators and line ends. Empty rows are passed over.
class RecordReader {
public:
    // `width` is the table's number of columns, or 0 while that is unknown.
    RecordReader(LineReader& lines, char separator, std::size_t width = 0)
        : lines_(lines), separator_(separator), width_(width) {}

    // False at the end. Throws if a quote is never closed.
    bool next();

    // Without quotes and blanks, and valid until the next record. A comment is cut into cells too.
    const std::vector<std::string_view>& cells() const { return cells_; }
    bool isComment() const { return isComment_; }
    // The places of the cells that were in quotes.
    const std::vector<std::size_t>& quotedCells() const { return quotedCells_; }
    bool hasQuotes() const { return !quotedCells_.empty(); }
    // Where the record starts.
    std::int64_t line() const { return line_; }
    // Whether all that it has read is as np.loadtxt would cut it.
    bool isPlain() const { return isPlain_ && !lines_.hasTidied(); }

private:
    void requireRoomForCells(std::string_view text) const;
    void split(std::string_view text);
    void splitWithCare(std::string_view text);
    std::string_view takeQuoted(std::string_view& text);
    bool cutOffRemark(std::string_view& cell, bool endsLine) const;
    std::string_view fromCellStart(std::string_view text) const;

    LineReader& lines_;
    char separator_;
    std::size_t width_;
    std::vector<std::string_view> cells_;
    std::vector<std::size_t> quotedCells_;
    std::deque<std::string> unquoted_;
    std::string copy_; // of a first line that reading on would overwrite
    std::int64_t line_ = 0;
    bool isComment_ = false;
    bool isPlain_ = true;
};

} // namespace td::io
