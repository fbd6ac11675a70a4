#pragma once

#include "engine/io/table/LineReader.h"

#include <set>

namespace td::io {

// How a script says that a text is cut into cells. Nothing is detected.
struct CuttingRules {
    std::string encoding;          // as Python names it; empty for UTF-8
    std::optional<char> delimiter; // absent: any run of blanks
    std::optional<char> quote;
    std::vector<std::string> comments;
    std::int64_t skippedLines = 0;
    // These come after the skipped lines, and count as pandas does: a line break in quotes ends no row.
    std::int64_t skippedRows = 0;
    std::set<std::int64_t> leftOutRows; // from 0
    bool skipsInitialSpace = false;
};

// The encoding that the rules name. Throws if the text is evidently in another.
TextEncoding statedEncoding(const ByteSource& source, const CuttingRules& rules);

// Cuts lines into cells for np.loadtxt, np.genfromtxt and pd.read_csv. Unlike RecordReader it forgives nothing, and
// keeps the blanks in a cell. Empty lines are passed over.
class StrictRecords {
public:
    StrictRecords(const ByteSource& source, const CuttingRules& rules);

    // False at the end. Throws if a quote is never closed.
    bool next();
    // Without quotes, and valid until the next record.
    const std::vector<std::string_view>& cells() const { return cells_; }
    bool hasQuotes() const { return !ends_.empty(); }
    // Where the record starts.
    std::int64_t line() const { return line_; }
    const LineReader& lines() const { return lines_; }

private:
    std::string_view beforeComment(std::string_view text) const;
    std::size_t cellEnd(std::string_view text) const;
    std::string_view fromCellStart(std::string_view text) const;
    void split(std::string_view text);
    void splitQuoted(std::string_view text);
    void takeQuoted(std::string_view& text);

    const CuttingRules& rules_;
    LineReader lines_;
    std::vector<std::string_view> cells_;
    std::string unquoted_;          // the cells of a record with quotes, one after another
    std::vector<std::size_t> ends_; // of those cells
    std::int64_t line_ = 0;
    std::int64_t rowsRead_ = 0; // empty ones too
};

} // namespace td::io
