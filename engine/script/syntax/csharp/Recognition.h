#pragma once

#include "engine/base/Error.h"

// Answers pasted C# with the Python for its calls, by replacing the hint of the error that it caused.
namespace td::script {

// For source that could not be parsed.
void explainUnparsedCSharp(Error& error, std::string_view source);

// For C# that happens to be valid Python, such as `torch.from_array(a);`, and failed on a name.
void explainCSharpName(Error& error);

} // namespace td::script
