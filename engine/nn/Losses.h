#pragma once

#include "engine/tensor/Tensor.h"

namespace td::nn {

// What becomes of the losses of the single cells or samples.
enum class LossReduction : std::uint8_t { None, Mean, Sum };

Tensor mseLoss(const Tensor& input, const Tensor& target, LossReduction reduction = LossReduction::Mean);
Tensor l1Loss(const Tensor& input, const Tensor& target, LossReduction reduction = LossReduction::Mean);
Tensor smoothL1Loss(const Tensor& input, const Tensor& target, LossReduction reduction = LossReduction::Mean,
                    double beta = 1);
Tensor huberLoss(const Tensor& input, const Tensor& target, LossReduction reduction = LossReduction::Mean,
                 double delta = 1);

Tensor binaryCrossEntropy(const Tensor& probabilities, const Tensor& target,
                          LossReduction reduction = LossReduction::Mean, const Tensor& weight = {});
Tensor binaryCrossEntropyWithLogits(const Tensor& logits, const Tensor& target,
                                    LossReduction reduction = LossReduction::Mean, const Tensor& weight = {},
                                    const Tensor& positiveWeight = {});

struct ClassLossOptions {
    LossReduction reduction = LossReduction::Mean;
    Tensor weight; // for each class
    std::int64_t ignoredLabel = -100;
    double labelSmoothing = 0; // for crossEntropy
};

// Classes lie along the second axis, or the only one. `labels` are int64 or uint8, shaped as the other axes.
Tensor nllLoss(const Tensor& logProbabilities, const Tensor& labels, const ClassLossOptions& options = {});
// `target` holds labels, or probabilities in the shape of `logits`.
Tensor crossEntropy(const Tensor& logits, const Tensor& target, const ClassLossOptions& options = {});

} // namespace td::nn
