#pragma once

#include "engine/base/FilePath.h"
#include "engine/tensor/Tensor.h"

namespace td::io {

bool isIdx(std::string_view bytes);

// MNIST's file format, in any element type, plain or gzipped.
Tensor readIdx(const FilePath& path);
// From unpacked bytes. `path` is for errors.
Tensor parseIdx(std::string_view bytes, const FilePath& path);

} // namespace td::io
