#pragma once

#include "engine/tensor/Tensor.h"

#include <filesystem>

namespace td::io {

// MNIST's file format, in any element type, plain or gzipped.
Tensor readIdx(const std::filesystem::path& path);

} // namespace td::io
