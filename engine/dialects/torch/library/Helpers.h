#pragma once

#include "engine/dialects/torch/core/TensorObject.h"

// The module `_torch`: what resources/library/torch and torchvision need from C++.
namespace td::torch {

void defineLibraryHelpers(ModuleBuilder& module);
void defineBatchHelpers(ModuleBuilder& module);
void defineImageHelpers(ModuleBuilder& module);

} // namespace td::torch
