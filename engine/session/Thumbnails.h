#pragma once

#include "engine/session/Snapshots.h"
#include "engine/tensor/Tensor.h"

namespace td {

// The first matrix of a tensor, sampled down to at most 32 x 32 cells. A row of 784 is drawn as the 28 x 28 image
// that it nearly always is, and a long vector is wrapped into a square.
Thumbnail thumbnailOf(const Tensor& tensor);

} // namespace td
