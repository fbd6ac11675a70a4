#pragma once

#include "engine/session/Variables.h"

namespace td::inspect {

// The variables, then what lies inside them, each under an expression that gives it: "pair[0]", "model[0].weight".
// Long and deep containers are cut short. It runs none of the learner's code.
Bindings namedValuesOf(const script::Interpreter& interpreter);

} // namespace td::inspect
