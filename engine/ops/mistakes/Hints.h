#pragma once

#include "engine/tensor/Tensor.h"

// Hints for errors about shapes and dtypes. Each is chosen from the tensors at hand, because the fix that merely makes
// the error go away is often a silent bug. $1 and $2 stand for the tensors, in the order of the parameters.
namespace td::ops {

// Call for a reshape that the script wrote; a later error may turn out to be its fault. Returns `result`.
Tensor rememberReshape(const Tensor& input, Tensor result);
// Empty unless such a reshape turned `samples` rows into `rows`.
inline constexpr const char* torchFlattening = "x.flatten(1)";
inline constexpr const char* tensorFlowFlattening = "tf.reshape(x, [len(x), -1])";
Text regroupingHint(std::int64_t samples, std::int64_t rows, const char* remedy = torchFlattening);

Text reshapeHint(const Tensor& input, const Shape& wanted);
// The last axis of `input` does not have the `features` that a linear layer takes.
Text featuresHint(const Tensor& input, std::int64_t features);
// `images` do not have the `channels` that a convolution takes.
Text channelsHint(const Tensor& images, std::int64_t channels);
// `input` has too few or too many axes for images.
Text imageAxesHint(const Tensor& input);

// Converts the one that loses nothing by it, and data rather than weights.
Text commonDTypeHint(const Tensor& first, const Tensor& second);
// `values` should be int64 labels or positions.
Text wholeNumbersHint(const Tensor& values);
// A bit operation of this name was given floats.
Text bitOperationHint(std::string_view operation);

} // namespace td::ops
