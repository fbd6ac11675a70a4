#pragma once

#include "engine/dialects/torch/core/Script.h"

// An object's attributes, to and from the __dict__ that it would have in PyTorch.
namespace td::torch {

Ref<Dict> pickledStateOf(const Value& object);

// Runs no script code. Throws for a hook, and for a setting that TensorDesk lacks.
void restorePickledState(const Value& object, const Dict& state);

} // namespace td::torch
