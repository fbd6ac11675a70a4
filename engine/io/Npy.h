#pragma once

#include "engine/tensor/Tensor.h"

#include <filesystem>

namespace td::io {

// NumPy's file format, in any version, order and byte order. Pickled objects are refused.
Tensor readNpy(const std::filesystem::path& path);

// Returns a note for the user if the format could not keep the dtype, and otherwise an empty Text.
Text writeNpy(const std::filesystem::path& path, const Tensor& tensor);

} // namespace td::io
