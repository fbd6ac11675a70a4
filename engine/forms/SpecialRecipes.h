#pragma once

#include "engine/forms/NewTensor.h"

namespace td::forms {

// The ways to make bool, complex, string, ragged and sparse tensors.
std::vector<Recipe> specialRecipes();

} // namespace td::forms
