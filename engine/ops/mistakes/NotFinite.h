#pragma once

#include "engine/ops/mistakes/MistakeDetector.h"

// Finds the operation that makes a NaN or an infinity. Tensors on the GPU are never read.
namespace td::ops {

// Each is worse than the one before.
enum class Extreme : std::uint8_t { Ordinary, Huge, Infinite, Nan };

// The worst among the cells; Ordinary for a tensor that is on the GPU or holds no floats.
Extreme extremeOf(const Tensor& tensor);

// For a `result` whose extreme is `found`: raises a suspicion if that is worse than what the operands had. `before` is
// the extreme of any other operands, which the result has overwritten. With `cellByCell`, the values are quoted.
void explainExtreme(MistakeDetector& detector, const char* operation, const Tensor& result, Extreme found,
                    TensorList operands, Extreme before = Extreme::Ordinary, bool cellByCell = false);

// After an operation that overwrote none of its operands.
void checkFinite(const char* operation, const Tensor& result, TensorList operands, bool hazardous = false);

// For a backward pass that has raised a suspicion: a gradient that a node has passed on, and one that is handed out.
void checkPassedGradient(MistakeDetector& detector, const char* nodeName, const Tensor& gradient);
void checkFinalGradient(const Tensor& gradient);

} // namespace td::ops
