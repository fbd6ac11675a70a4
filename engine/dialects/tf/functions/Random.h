#pragma once

#include "engine/dialects/tf/core/Script.h"

namespace td::tf {

// tf.random.set_seed
Value setGlobalSeed(Call& c);

void defineRandom(ModuleBuilder& module);

} // namespace td::tf
