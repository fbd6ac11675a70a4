#pragma once

#include "engine/script/binding/Members.h"

// What to say about names that torch and Tensor do not have here: real ones that we lack, and habits from elsewhere.
namespace td::torch {

void listLackingFunctions(script::Members& module);
void listLackingMethods(script::Members& type);

} // namespace td::torch
