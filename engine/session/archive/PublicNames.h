#pragma once

#include "engine/script/values/Value.h"

// Modules, built-in classes and the like are stored by the names under which a script imports them. Only those that
// can touch no file have such a name, so a stranger's file cannot slip one into the learner's own code.
namespace td::archive {

// "torch.nn.Linear"; empty if it has none.
std::string publicNameOf(const script::Value& value);
// Throws unless publicNameOf gives some name for the result.
script::Value valueCalled(const std::string& publicName);

// Whether a script could write it as a variable. Views evaluate names, so no other may become one.
bool isIdentifier(std::string_view name);

} // namespace td::archive
