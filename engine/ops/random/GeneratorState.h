#pragma once

#include "engine/base/StateWords.h"

// Stores or restores the state of the generators that several dialects use.
namespace td::ops {

class Generator;

void exchangeState(Generator& generator, StateWords& words);

} // namespace td::ops
