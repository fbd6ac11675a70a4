#pragma once

#include "engine/tensor/Tensor.h"

#include <filesystem>

namespace td::io {

// Numbers only, with the digits that read back exactly as float64: a line for each entry of the first axis.
// Returns a note for the user if the format could not keep the shape, and otherwise an empty Text.
Text writeCsv(const std::filesystem::path& path, const Tensor& tensor);

} // namespace td::io
