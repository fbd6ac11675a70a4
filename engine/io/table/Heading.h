#pragma once

#include "engine/io/table/Sample.h"

#include <span>

namespace td::io {

enum class ColumnKind : std::uint8_t {
    Unknown, // no value seen yet
    Numbers,
    Words,
};

// What each of the first `width` columns mostly holds.
std::vector<ColumnKind> columnKindsOf(std::span<const SampleRecord> rows, std::size_t width);

// Where a table starts among a sample's records. What lies above it is a title.
struct Heading {
    std::optional<std::size_t> header;
    std::size_t firstRow = 0;
    bool namesSkipIndex = false; // the header has no cell above the first column, as R writes it
};

// `records` hold no comments. `width` is their usual number of cells.
Heading findHeading(const Sample& records, std::size_t width, char separator);

// Whether the cells read 0, 1, 2, ..., which is how pandas names unnamed columns.
bool countsFromZero(std::span<const std::string> cells);

} // namespace td::io
