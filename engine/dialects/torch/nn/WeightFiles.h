#pragma once

#include "engine/script/binding/Module.h"

// Weights in files. All are safetensors, because loading a pickle can run any code.
namespace td::torch {

// The module safetensors, with its submodules torch and numpy.
void defineSafetensors(script::ModuleBuilder& module);
// torch.save and torch.load, for a state_dict.
void defineSaveAndLoad(script::ModuleBuilder& module);

} // namespace td::torch
