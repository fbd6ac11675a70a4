#pragma once

#include "engine/io/table/Detection.h"

// How a table writes its numbers and dates. Both functions read on past `lastSampled`, a line's number, but only while
// nothing has settled the matter.
namespace td::io {

// Sets the table's decimal mark, and its ambiguity if nothing shows the mark.
void chooseDecimalMark(const ByteSource& source, DetectedTable& table, std::int64_t lastSampled);

// Strikes out the orders of day, month and year that some date rules out.
void narrowDateOrders(const ByteSource& source, DetectedTable& table, std::int64_t lastSampled);

} // namespace td::io
