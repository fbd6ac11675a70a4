#pragma once

#include "engine/tensor/Tensor.h"

// The silent mistakes that show in how tensors are used. None of these reads the GPU.
namespace td::ops {

void checkUninitialised(const Tensor& tensor);

// Before the values are read.
inline void checkReading(TensorList tensors) {
    for (const Tensor& tensor : tensors) {
        if (tensor && tensor.storage().isUninitialised()) [[unlikely]] {
            checkUninitialised(tensor);
        }
    }
}

// After a softmax or its logarithm.
void checkSoftmax(const Tensor& result, const Tensor& input, int axis, bool logarithm);
// Before a loss that takes log-probabilities.
void checkLogProbabilities(const Tensor& input);

// Before a binary loss that applies the sigmoid itself.
void checkBinaryLogits(const Tensor& logits);

// When something is computed from a tensor that may be a gradient.
inline void markZerosInUse(const Tensor& tensor) {
    if (tensor.storage().content() == Content::Zeroed) {
        tensor.storage().setContent(Content::ZerosInUse);
    }
}
// After a training step has changed `parameter`.
void checkTrainingStep(const Tensor& parameter);
void noteDiscardedGradients();

// When dropout is about to drop. PyTorch evaluates under no_grad; TensorFlow does so outside a tape, which tells
// something only about a dropout that was trained with.
void checkTorchDropout();
void checkTapeDropout(const Tensor& input, double rate);

} // namespace td::ops
