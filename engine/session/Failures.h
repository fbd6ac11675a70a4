#pragma once

#include "engine/base/Error.h"

#include <functional>
#include <optional>

namespace td {

// Runs `action`, and returns whatever it throws as an Error. Stop becomes a KeyboardInterrupt.
std::optional<Error> failureOf(const std::function<void()>& action);

} // namespace td
