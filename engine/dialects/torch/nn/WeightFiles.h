#pragma once

#include "engine/script/binding/Module.h"

namespace td::torch {

// The module safetensors, with its submodules torch and numpy.
void defineSafetensors(script::ModuleBuilder& module);

} // namespace td::torch
