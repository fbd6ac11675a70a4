#pragma once

#include "engine/io/table/Heading.h"

// What the lines of a header look like, and the names that they give.
namespace td::io {

// Such as id, name or 姓名, which name columns far more often than they fill a cell.
bool isUsualColumnName(std::string_view cell);
// Such as - or "unknown", which people put where a number is lacking.
bool isPlaceholder(std::string_view cell);

// Dashes under the names, as in Markdown.
bool isRuleLine(const SampleRecord& record);
// Such as "cm,kg" or "(s),-" under the names.
bool isUnitsRow(const SampleRecord& names, const SampleRecord& record);

// Whether the first record's cell in that column returns in a later row, other than a copy of the whole record.
bool returnsBelow(std::span<const SampleRecord> records, std::size_t column, bool onlyBesideNumbers);

// For a table without a number to go by, whose first full record is `top`.
Heading findHeadingAmongWords(const Sample& records, std::size_t top);

// The name and the unit of each column. The lines of a name are joined by blanks.
std::vector<TableColumn> columnsNamedBy(std::span<const SampleRecord> header);
// The names in a comment, as np.savetxt writes a header, or nothing.
std::vector<TableColumn> columnsNamedByComment(const SampleRecord& comment, std::size_t width, char separator);

} // namespace td::io
