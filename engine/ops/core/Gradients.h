#pragma once

#include "engine/autograd/Tape.h"

// The backward pass. `weights` is empty, or has for each output its incoming gradient or an absent tensor for ones.
namespace td::ops {

struct BackwardOptions {
    bool retainGraph = false;
    bool createGraph = false; // in PyTorch it also is retain_graph's default
    bool allowUnused = false; // for gradients(): an input that the outputs do not depend on gives an absent tensor
};

// Adds to the `.grad` of the leaves, or only of `inputs` if there are any. An output of many elements needs a weight.
void backward(TensorList outputs, TensorList weights = {}, const BackwardOptions& options = {}, TensorList inputs = {});

// torch.autograd.grad: returns the gradients and leaves `.grad` alone.
std::vector<Tensor> gradients(TensorList outputs, TensorList inputs, TensorList weights = {},
                              const BackwardOptions& options = {});

// GradientTape.gradient: of the sum of the targets' elements. A source that is not connected gives an absent tensor.
// Other tapes that are recording record the computation.
std::vector<Tensor> tapeGradients(autograd::Tape& tape, TensorList targets, TensorList sources,
                                  TensorList weights = {});

} // namespace td::ops
