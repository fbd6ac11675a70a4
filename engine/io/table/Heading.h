#pragma once

#include "engine/io/table/Columns.h"

namespace td::io {

// Where a table starts among a sample's records. What lies above it is a title.
struct Heading {
    std::optional<std::size_t> header; // its first record; it lasts until `firstRow`
    std::size_t firstRow = 0;
    bool namesSkipIndex = false; // the header has no cell above the first column, as R writes it
    bool isGuess = false;        // the header could be a row, though that is less likely
    bool isInDoubt = false;      // the first row could as well be a header
};

// `records` hold no comments, and their forms are marked. `width` is their usual number of cells.
Heading findHeading(const Sample& records, std::size_t width, char separator);

} // namespace td::io
