#pragma once

#include "engine/tensor/Tensor.h"

// The numbers behind one cell of a result, for a note.
namespace td::ops {

std::string quoteCell(const Scalar& cell);

// "log(0)" or "200 + 100", for the cell at a row-major `index` of the `shape` that the operands broadcast to.
std::string quoteCall(std::string_view operation, TensorList operands, const Shape& shape, std::int64_t index);

} // namespace td::ops
