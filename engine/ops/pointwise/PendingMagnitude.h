#pragma once

#include "engine/tensor/Tensor.h"

#include <optional>

namespace td::ops {

// The largest magnitude among cells that wait to be fused, or NaN if one is that, found without writing them. Nothing
// for other tensors, and for those that are quicker to write.
std::optional<double> largestPendingMagnitude(const Tensor& tensor);

} // namespace td::ops
