#pragma once

#include "engine/dialects/torch/core/TensorObject.h"

// torch.optim. An optimiser keeps everything in its attributes param_groups, defaults and state, as PyTorch's do.
namespace td::torch {

extern const Type optimizerType;

// What Optimizer.__init__ does.
void initialiseOptimizer(const Value& optimizer, const Value& parameters, const Value& defaults);

// A copy of the list param_groups.
Values groupsOf(const Value& optimizer);
// A copy of one group's list of parameters, all of which are tensors.
Values parametersOf(const Value& group);

void defineOptim(ModuleBuilder& module);
void defineAlgorithms(ModuleBuilder& module);

} // namespace td::torch
