#pragma once

#include "engine/dialects/common/Surroundings.h"

namespace td::dialects {

// Offers every dialect's modules to `import`; each is defined at its first use.
// `surroundings` must outlive the interpreter.
void install(script::Interpreter& interpreter, Surroundings& surroundings);

} // namespace td::dialects
