#pragma once

#include "engine/base/StateWords.h"
#include "engine/script/values/Value.h"

namespace td::numpy {

// The RandomState behind the functions of np.random, in the current interpreter.
script::Value globalRandomState();
// Stores or restores a RandomState or a Generator. Storing any other value gives false.
bool exchangeState(const script::Value& generator, StateWords& words);

} // namespace td::numpy
