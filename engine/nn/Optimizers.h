#pragma once

#include "engine/tensor/Tensor.h"

// One step for one parameter, in place and unrecorded, with PyTorch's formulas. The caller keeps each parameter's
// state, journaled; its tensors start absent and the first step makes them.
namespace td::nn {

struct SgdOptions {
    double rate = 1e-3;
    double momentum = 0;
    double dampening = 0;
    double weightDecay = 0;
    bool nesterov = false;
    bool maximize = false;
};

void sgdStep(const Tensor& parameter, const Tensor& gradient, Tensor& velocity, const SgdOptions& options);

struct AdamOptions {
    double rate = 1e-3;
    double beta1 = 0.9;
    double beta2 = 0.999;
    double epsilon = 1e-8;
    double weightDecay = 0;
    bool decoupledDecay = false; // AdamW
    bool maximize = false;
    bool kerasEpsilon = false; // Keras adds epsilon before it corrects the bias, and PyTorch after
};

struct AdamState {
    std::int64_t steps = 0;
    Tensor mean;
    Tensor meanSquare;
};

void adamStep(const Tensor& parameter, const Tensor& gradient, AdamState& state, const AdamOptions& options);

} // namespace td::nn
