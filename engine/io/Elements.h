#pragma once

#include "engine/base/FilePath.h"
#include "engine/base/Text.h"
#include "engine/tensor/Tensor.h"

#include <bit>
#include <string_view>

namespace td::io {

// Makes a tensor of the packed elements that follow a file's header. Throws unless they are exactly as many as the
// header's shape promises, so a size that the file cannot hold is never allocated.
Tensor readElements(std::string_view bytes, const Shape& shape, DType dtype, std::endian order, const FilePath& path);

// The same for unsigned elements of 16, 32 or 64 `bits`, which no tensor has. They come in a signed dtype that holds
// them, and `notices`, if given, gets a line that says so.
Tensor readUnsignedElements(std::string_view bytes, const Shape& shape, int bits, std::endian order,
                            const FilePath& path, std::vector<Text>* notices);

// The memory of a contiguous CPU tensor.
std::string_view bytesOf(const Tensor& tensor);

} // namespace td::io
