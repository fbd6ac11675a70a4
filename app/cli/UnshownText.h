#pragma once

#include "engine/lessons/Lesson.h"

namespace td::cli {

// What the window would not show as it is meant: formulas, pictures, and marks that stay in the text. It needs the
// drawing module; without one it says so once, on standard error.
std::vector<Text> unshownTextOf(const Lesson& lesson);

} // namespace td::cli
