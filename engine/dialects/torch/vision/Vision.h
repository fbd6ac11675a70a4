#pragma once

#include "engine/dialects/torch/core/TensorObject.h"

// The native part of torchvision. Its data sets and transforms are in resources/library.
namespace td::torch {

void defineTorchVision(ModuleBuilder& module);

// What a data set without a transform gives: as much of a grey PIL image as NumPy, pyplot and the transforms need.
extern const Type greyImageType;
Value makeGreyImage(const Tensor& pixels);

} // namespace td::torch
