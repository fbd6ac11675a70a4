#pragma once

#include "engine/script/values/Type.h"

namespace td::torch {

// The methods state_dict and load_state_dict of nn.Module.
void defineStateDict(script::TypeBuilder& type);

} // namespace td::torch
