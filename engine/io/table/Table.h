#pragma once

#include "engine/base/FilePath.h"
#include "engine/io/table/TableLayout.h"
#include "engine/tensor/Tensor.h"

#include <functional>

// CSV, TSV and whitespace tables, and the sheets of workbooks, as people save them.
namespace td::io {

struct Table {
    // Rows x kept columns. It is float64, unless only int64 or complex128 holds the values exactly.
    Tensor values;
    TableLayout layout;
    std::vector<Text> notices; // about missing cells, text columns and the like
    bool isPlain = true;       // np.loadtxt reads the same, given the layout
};

// Is told the share that has been read, from 0 to 1.
using Progress = std::function<void(double share)>;

// Streams the file, and heeds Stop. A stray word, a short row or an ambiguity is an Error that names the line.
Table readTable(const FilePath& path, const TableOptions& options = {}, const Progress& progress = {});
// `path` is for errors.
Table parseTable(std::string_view bytes, const FilePath& path, const TableOptions& options = {},
                 const Progress& progress = {});

struct PreviewRow {
    std::int64_t line = 0;
    std::vector<std::string> cells;
};

// The start of a table, as it would be read. Plain data.
struct TablePreview {
    TableLayout layout;
    std::vector<PreviewRow> rows;
    std::vector<Text> notices;
    std::optional<Error> problem; // the first one in its first thousands of rows
    bool isWhole = false;         // whether the notices and `rowCount` cover all of the file
    std::int64_t rowCount = 0;
};

TablePreview previewTable(const FilePath& path, const TableOptions& options);

} // namespace td::io
