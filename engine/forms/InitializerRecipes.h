#pragma once

#include "engine/forms/NewTensor.h"

namespace td::forms {

// The ways to draw first weights. TensorFlow's initializers are objects, which stay in the workspace to be drawn from
// again. PyTorch's are functions that fill a tensor.
std::vector<Recipe> initializerRecipes();

} // namespace td::forms
