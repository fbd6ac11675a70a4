#pragma once

#include "engine/ops/core/Term.h"

// Copies, casts and moves. Gradients pass through all of them.
namespace td::ops {

// Each of these three returns `input` itself when there is nothing to do.
Tensor cast(const Tensor& input, DType dtype);
Tensor toDevice(const Tensor& input, Device device);
Tensor contiguous(const Tensor& input);

// A copy whose axes lie in memory in the same order as the input's.
Tensor clone(const Tensor& input);

// copy_ and fill_: `source` is broadcast, cast and moved to fit. It may overlap `target`.
void copyInto(const Tensor& target, const Term& source);

// Finishes an in-place or `out=` form of any operation: stores `result` in `target`, whose history becomes the
// result's. Throws if the shapes differ or canCast forbids it. Compute the result from beforeWrite(target).
void storeResult(const Tensor& target, const Tensor& result);
// `target`, or a stand-in with the same values and history if a gradient could need the values after the write.
Tensor beforeWrite(const Tensor& target);

} // namespace td::ops
