#pragma once

#include "engine/base/FilePath.h"
#include "engine/tensor/Tensor.h"

#include <optional>

namespace td::io {

struct CsvStyle {
    char separator = ',';
    std::optional<std::vector<std::string>> header; // a column without a name here is called column_1, column_2, ...
};

// Numbers only by default, with the digits that read back exactly as float64: a line for each entry of the first axis.
// Returns a note for the user if the format could not keep the shape, and otherwise an empty Text.
Text writeCsv(const FilePath& path, const Tensor& tensor, const CsvStyle& style = {});

// Text as a cell that stays text: quoted where it must be, and never taken for a formula by a spreadsheet.
std::string csvText(std::string text);

} // namespace td::io
