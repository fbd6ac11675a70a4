#pragma once

namespace td::script {

class ModuleBuilder;

// The names that need no import, and their groups.
void defineBuiltins(ModuleBuilder& builtins);
void addIterationBuiltins(ModuleBuilder& builtins);
void addNumberBuiltins(ModuleBuilder& builtins);

} // namespace td::script
