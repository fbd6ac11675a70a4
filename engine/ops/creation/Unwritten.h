#pragma once

#include "engine/tensor/Tensor.h"

// Which cells of a tensor from empty() were never written. The record follows views and undo. Any other tensor costs
// one test of storage().isUninitialised().
namespace td::ops {

// A bool tensor of the same shape on the same device, true where the cell is unwritten; absent if it is known at a
// glance that none is. It is a view of the record, so it takes no time to make and must not be changed.
Tensor unwrittenCells(const Tensor& tensor);

// Counts among the tensor's own cells, not those of its other views.
std::int64_t unwrittenCount(const Tensor& tensor);

// In place of Tensor::beginWrite(), before all of the cells of `target` are written.
void beginWriteTo(const Tensor& target);

// The same before only some are. The caller clears those in the result, if it is present.
Tensor beginWriteWithin(const Tensor& target);

} // namespace td::ops
