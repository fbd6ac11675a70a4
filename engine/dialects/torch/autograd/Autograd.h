#pragma once

#include "engine/dialects/torch/core/Binder.h"

// The parts of torch.autograd, one file each.
namespace td::torch {

// no_grad and its kin.
void defineGradModes(ModuleBuilder& module);

// None for a leaf.
Value gradFnOf(const Tensor& tensor);

} // namespace td::torch
