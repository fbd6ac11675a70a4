#pragma once

#include "engine/lessons/Answer.h"
#include "engine/lessons/Sandbox.h"

namespace td {

// For an exercise that wants a function and has no `calls`: a few calls that the solution's function takes, on the
// given variables or else on random values. It changes nothing in the sandbox. Empty if none is found.
WantedResults guessCalls(Sandbox& sandbox, const std::string& function, std::vector<std::string> given,
                         Dialect dialect);

} // namespace td
