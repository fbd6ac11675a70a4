#pragma once

#include "engine/csharp/Translation.h"

namespace td::script {
class Interpreter;
}

// What later C# knows of a workspace. Declarations lie in a hidden variable, so undo and saving cover them.
namespace td {

// A name has its declared type while its value still suits that. Any other has the type of its value.
csharp::Earlier namesForCSharp(script::Interpreter& interpreter);

void keepForCSharp(script::Interpreter& interpreter, const std::vector<csharp::Declaration>& declarations,
                   const std::vector<std::string>& usings);

} // namespace td
