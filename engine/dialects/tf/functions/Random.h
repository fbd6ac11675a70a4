#pragma once

#include "engine/base/StateWords.h"
#include "engine/dialects/tf/core/Script.h"

namespace td::tf {

// tf.random.set_seed
Value setGlobalSeed(Call& c);

// Stores or restores the seeds of the current interpreter.
void exchangeRandomState(StateWords& words);

void defineRandom(ModuleBuilder& module);

} // namespace td::tf
