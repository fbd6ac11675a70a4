#pragma once

#include "engine/script/values/Value.h"
#include "engine/tensor/Tensor.h"

namespace td::numpy {

// The edges of bins for `values`. `bins` is a count, "auto" or the edges, and `range` is None or (low, high).
Tensor binEdges(const Tensor& values, const script::Value& bins, const script::Value& range);

// How many values lie in each bin, as int64; or with `density`, heights whose area is 1.
Tensor binHeights(const Tensor& values, const Tensor& edges, bool density);

} // namespace td::numpy
