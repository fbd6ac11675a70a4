#pragma once

#include "engine/tensor/Tensor.h"

#include <string>

// A string tensor holds int64 numbers into its interpreter's table of texts, so that whatever moves or compares
// numbers does the same for strings. Equal texts have equal numbers, and 0 is the empty text.
namespace td::tf {

Tensor numberTexts(const std::vector<std::string>& texts, const Shape& shape);
const std::string& textNumbered(std::int64_t number);
// In row-major order.
std::vector<std::string> textsOf(const Tensor& numbers);

} // namespace td::tf
