#pragma once

#include "engine/tensor/Tensor.h"

// Hints and notes for losses. $1 stands for the predictions and $2 for the targets.
namespace td::nn {

// Throws unless the predictions are floating.
void requireFloatingPredictions(const char* operation, const Tensor& predictions, const Tensor& targets);
// For a loss that treats its two arguments differently.
void checkArgumentOrder(const Tensor& predictions, const Tensor& targets);
void checkNotRounded(const Tensor& predictions);

// The shapes do not suit a loss that compares cell by cell.
Text cellShapesHint(const Tensor& predictions, const Tensor& targets);
// The shapes do not suit a loss over classes.
Text labelShapesHint(const Tensor& scores, const Tensor& labels);
// Whole numbers in the shape of the scores.
Text labelsShapedAsScoresHint(const Tensor& scores);
Text labelRangeHint(std::int64_t lowest, std::int64_t highest, std::int64_t classes);

} // namespace td::nn
