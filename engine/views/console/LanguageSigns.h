#pragma once

#include "engine/session/Snapshots.h"

#include <string_view>

namespace td::console {

// The language that code looks to be in, from how its first lines begin and end. It is for colours and keys, so it
// must be quick, and take code that is half typed. Nothing for what could be either, such as `a + b`.
std::optional<CodeLanguage> plainLanguageOf(std::string_view code);

// Whether Enter should run it, and not start another line. `wasTyped` code may wait for a blank line to end it.
bool isReadyToRun(const std::string& code, CodeLanguage usual, bool wasTyped);

} // namespace td::console
