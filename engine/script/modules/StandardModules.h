#pragma once

// The parts of Python's standard library that tutorials use.
namespace td::script {

class Interpreter;
class ModuleBuilder;

void addStandardModules(Interpreter& interpreter);

} // namespace td::script
