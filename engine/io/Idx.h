#pragma once

#include "engine/tensor/Tensor.h"

#include <filesystem>

namespace td::io {

bool isIdx(std::string_view bytes);

// MNIST's file format, in any element type, plain or gzipped.
Tensor readIdx(const std::filesystem::path& path);
// From unpacked bytes. `path` is for errors.
Tensor parseIdx(std::string_view bytes, const std::filesystem::path& path);

} // namespace td::io
