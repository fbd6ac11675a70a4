#pragma once

#include "engine/io/table/ByteSource.h"
#include "engine/io/table/TableLayout.h"

namespace td::io {

// The separator under which the rows are most even and hold most values. A blank inside a cell does not count as one.
char detectSeparator(const ByteSource& source, TableLayout layout);

} // namespace td::io
