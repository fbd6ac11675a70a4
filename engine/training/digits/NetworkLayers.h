#pragma once

#include "engine/tensor/Tensor.h"
#include "engine/training/RunQueries.h"

namespace td {

// One layer of the network experiment's model, described alike in both dialects.
struct NetworkLayer {
    std::string kind; // as PyTorch names it: "Linear", "ReLU"
    Tensor weight;    // outputs first, as in PyTorch; both are absent in a layer that learns nothing
    Tensor bias;
    Tensor output;             // a batch of one
    bool isTransposed = false; // the script holds the weight inputs first
};

// Passes an image through the model in the workspace: PyTorch's `network`, or else TensorFlow's `weights`, `biases`
// and `activate`. Nothing in the workspace changes. Throws an Error if there is no such model.
std::vector<NetworkLayer> passThroughNetwork(const Workspace& workspace, const DigitPixels& image);

} // namespace td
