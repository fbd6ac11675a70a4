#pragma once

#include "engine/session/RunControl.h"

namespace td::cli {

constexpr int exitInterrupted = 130;

// From now on Ctrl+C does what Stop does, through the control that this returns. A second one ends the program at once.
RunControl& controlStoppedByInterrupt();
bool wasInterrupted();

} // namespace td::cli
