#pragma once

#include "engine/ops/core/Operation.h"
#include "engine/ops/random/TorchRandom.h"

// What the layers of torch.nn compute. The dialects own the parameters; an optional one may be absent.
namespace td::nn {

// input @ weight.T + bias
Tensor linear(const Tensor& input, const Tensor& weight, const Tensor& bias = {});
// The row at `paddingIndex` gets no gradient.
Tensor embedding(const Tensor& indices, const Tensor& weight, std::optional<std::int64_t> paddingIndex = {});

// Zeroes cells, or with `wholeChannels` all of a channel, and scales the rest up.
Tensor dropout(ops::Generator& generator, const Tensor& input, double probability, bool training,
               bool wholeChannels = false);

struct BatchNormState {
    Tensor runningMean; // both are updated in place while training
    Tensor runningVariance;
    Tensor weight;
    Tensor bias;
};

// Over every axis but the second.
Tensor batchNorm(const Tensor& input, const BatchNormState& state, bool training, double momentum = 0.1,
                 double epsilon = 1e-5);
// Over the last axes, whose sizes are `shape`.
Tensor layerNorm(const Tensor& input, const Shape& shape, const Tensor& weight = {}, const Tensor& bias = {},
                 double epsilon = 1e-5);
// Over each of `groups` runs of the channels of a sample, which lie along the second axis. `weight` and `bias` have
// one value for each channel. With a group for each channel it is instance norm.
Tensor groupNorm(const Tensor& input, std::int64_t groups, const Tensor& weight = {}, const Tensor& bias = {},
                 double epsilon = 1e-5);
// Divides by the root of the mean square over the last axes, whose sizes are `shape`.
Tensor rmsNorm(const Tensor& input, const Shape& shape, const Tensor& weight, double epsilon);
// Scales to unit norm along `dim`.
Tensor normalize(const Tensor& input, double p = 2, std::int64_t dim = 1, double epsilon = 1e-12);
Tensor cosineSimilarity(const Tensor& left, const Tensor& right, std::int64_t dim = 1, double epsilon = 1e-8);

// Activations. relu, sigmoid, tanh and softmax are in engine/ops.
Tensor leakyRelu(const Tensor& input, double slope = 0.01);
Tensor elu(const Tensor& input, double alpha = 1);
Tensor selu(const Tensor& input);
Tensor gelu(const Tensor& input, bool tanhApproximation = false);
Tensor silu(const Tensor& input);
Tensor mish(const Tensor& input);
Tensor softplus(const Tensor& input, double beta = 1, double threshold = 20);
Tensor softsign(const Tensor& input);
Tensor logSigmoid(const Tensor& input);
Tensor hardSigmoid(const Tensor& input);
Tensor hardSwish(const Tensor& input);
Tensor hardtanh(const Tensor& input, double low = -1, double high = 1); // relu6 is hardtanh(input, 0, 6)

// The declarations of the layers, activations and losses.
const ops::OperationList& operations();
// Those that take a layer's worth of operands or settings, and so have no form.
const ops::OperationList& operationsWithoutForms();

} // namespace td::nn
