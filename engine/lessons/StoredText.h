#pragma once

#include "engine/base/Text.h"

// A sentence that is written to a file in no language, and worded when it is shown.
namespace td {

// A Translator: `text.worded(keepPattern)` is what to store.
std::string keepPattern(std::string_view pattern);

// Plain words, as earlier versions stored them, stay as they are.
std::string wordStored(std::string_view stored, const Translator& translator = {});

} // namespace td
