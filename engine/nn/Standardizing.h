#pragma once

#include "engine/tensor/Tensor.h"

// The one formula behind every norm layer: (input - mean) / sqrt(variance + epsilon) * weight + bias.
namespace td::nn {

struct Standardizing {
    Shape seenAs;      // the input's shape, in which a group norm has cut the channels into groups
    Dims dims;         // the axes of `seenAs` along which the mean and the variance are taken
    Shape weightShape; // `seenAs`, with 1 for each axis along which the weight and the bias repeat
    double epsilon;
    bool centres = true;     // otherwise the mean counts as 0
    bool keepsOrder = false; // the result may lie in memory as the input does, and need not be contiguous
    const char* nodeName = "NormalizationBackward0";
};

// The moments have the shape `seenAs`, with 1 along `dims`, and are in no graph.
struct Standardized {
    Tensor values, mean, variance;
};

// For checked operands. All but the input may be absent, and have any shape with the right count. A given mean and
// variance are used in place of the input's own, and lie along the same axes as a weight.
Standardized standardize(const Standardizing& how, const Tensor& input, const Tensor& weight, const Tensor& bias,
                         const Tensor& mean = {}, const Tensor& variance = {});

} // namespace td::nn
