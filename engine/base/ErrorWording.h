#pragma once

#include "engine/base/Error.h"

namespace td {

// The message alone: what `str(error)` gives a script.
std::string wordMessage(const Error& error, const Translator& translator = {});

std::string wordHint(const Error& error, const Translator& translator = {});

// Class, message, the underlined source, the operands, the calls that led there and the hint, a line each.
std::string wordError(const Error& error, const Translator& translator = {});

} // namespace td
