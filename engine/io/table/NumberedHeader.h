#pragma once

#include "engine/io/table/Columns.h"

namespace td::io {

enum class NumberedHeader : std::uint8_t { No, Doubtful, Likely, Sure };

// Whether the first record is a header though it has no word above some column of numbers: years, wavelengths,
// pandas' 0, 1, 2, or the gap above its index. At least one more record follows it.
NumberedHeader judgeNumberedHeader(std::span<const SampleRecord> records, std::span<const ColumnKind> kinds);

// Whether the cells read 0, 1, 2, ..., which is how pandas names unnamed columns.
bool countsFromZero(std::span<const std::string> cells);

} // namespace td::io
