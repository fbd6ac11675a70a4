#pragma once

#include "engine/dialects/torch/core/TensorObject.h"

// The part of torchvision that MNIST tutorials use.
namespace td::torch {

void defineTorchVision(ModuleBuilder& module);
void defineImageSets(ModuleBuilder& module);
void defineTransforms(ModuleBuilder& module);

// What a data set without a transform gives: as much of a grey PIL image as NumPy, pyplot and the transforms need.
extern const Type greyImageType;
Value makeGreyImage(const Tensor& pixels);

// `text` with `margin` before each line but the first.
std::string withHangingMargin(const std::string& text, std::size_t margin);

} // namespace td::torch
