#pragma once

#include "engine/io/table/Sample.h"

#include <span>

// What the columns of a sample hold.
namespace td::io {

enum class ColumnKind : std::uint8_t {
    Unknown, // no value seen yet
    Numbers,
    Words,
};

// Such as "6o" or "1.2.3".
bool looksMistyped(const std::string& cell);

// What each of the first `width` columns mostly holds.
std::vector<ColumnKind> columnKindsOf(std::span<const SampleRecord> rows, std::size_t width);

// Finds the columns of truth values, dates or quantities, and marks those cells as numbers. Of each column it gives
// the form and the unit. With `mayHaveHeading`, words at the top of a column do not count against its form.
std::vector<TableColumn> markColumnForms(std::span<SampleRecord> rows, std::size_t width, bool mayHaveHeading);

} // namespace td::io
