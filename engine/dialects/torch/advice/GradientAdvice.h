#pragma once

#include "engine/dialects/torch/core/TensorObject.h"

namespace td::torch {

// `tensor.grad`. Where there is none, the None knows why.
Value gradientOrReason(const Tensor& tensor);

// After a step of an optimiser. `wasIdle` says that none of its parameters had a gradient.
void reviewStep(const Value& optimizer, bool wasIdle);
// Before the first step of a schedule.
void checkScheduleOrder(const Value& optimizer);

} // namespace td::torch
