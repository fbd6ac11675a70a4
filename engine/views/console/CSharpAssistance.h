#pragma once

#include "engine/views/console/Assistance.h"
#include "engine/views/console/SourceSpans.h"

#include <span>

namespace td::script {
class Interpreter;
}

// Assistance.h for C#, whose names come from the table of names and from the types of variables.
namespace td::console {

// The names that may follow `spans`.
std::vector<std::string> csharpNamesAfter(script::Interpreter& interpreter, std::span<const Span> spans);

// Of the function with whose dotted name `spans` end.
CallHelp csharpHelpWith(script::Interpreter& interpreter, std::span<const Span> spans);

} // namespace td::console
