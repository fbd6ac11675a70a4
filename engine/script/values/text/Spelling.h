#pragma once

#include "engine/base/Text.h"

namespace td::script {

// "Did you mean total?" for the nearest candidate; empty if none is near.
Text spellingHint(std::string_view written, const std::vector<std::string>& candidates);

// Whether `word` is one of `words`, which are separated by spaces.
bool isAmong(std::string_view word, std::string_view words);

} // namespace td::script
