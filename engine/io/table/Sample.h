#pragma once

#include "engine/io/table/RecordReader.h"

namespace td::io {

enum class CellKind : std::uint8_t { Empty, Missing, Number, Word };

struct SampleRecord {
    std::int64_t line = 0;
    std::int64_t lastLine = 0;
    std::vector<std::string> cells;
    std::vector<CellKind> kinds;
    bool isComment = false;
    bool hasQuotes = false;

    std::size_t count(CellKind kind) const;
    // Up to its last cell that is not empty.
    std::size_t filledWidth() const;
    std::string_view firstFilled() const;
};

// The first records of a table, from which its layout is detected.
using Sample = std::vector<SampleRecord>;

// Starts after the layout's skipped lines. A record that cannot be read ends the sample.
Sample takeSample(const ByteSource& source, const TableLayout& layout, std::size_t records);

// Takes "#1001,20.5" for a row if it lies under the header, and no plain row starts with a number.
void findRowsAmongComments(Sample& sample);

// The number of cells that most of the rows have, and the share of them that do.
struct UsualWidth {
    std::size_t cells = 1;
    double share = 0;
};
UsualWidth usualWidthOf(const Sample& sample);

} // namespace td::io
