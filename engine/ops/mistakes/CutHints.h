#pragma once

#include "engine/base/Text.h"
#include "engine/tensor/Tensor.h"

// Where a tensor lost its gradient history, and how to keep it.
namespace td::ops {

// Call when the script takes the values of `source` out of its history: as `result`, or as a number if that is absent.
// Returns `result`.
Tensor markCut(const Tensor& source, Cut cause, Tensor result = {});

// The cause, and the remedy, for a loss with this Cut; empty for Cut::None.
Text explainCut(Cut cut);

// For backward() from a tensor that does not require grad.
Text missingHistoryHint(const Tensor& output);

} // namespace td::ops
