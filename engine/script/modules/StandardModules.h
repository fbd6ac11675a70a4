#pragma once

// The parts of Python's standard library that tutorials use. None reaches a file, a process or the network.
namespace td::script {

class Interpreter;
class ModuleBuilder;

void addStandardModules(Interpreter& interpreter);

void defineArgparseModule(ModuleBuilder& module);
void defineCollectionsModule(ModuleBuilder& module);
void defineCopyModule(ModuleBuilder& module);
void defineFunctoolsModule(ModuleBuilder& module);
void defineItertoolsModule(ModuleBuilder& module);
void defineJsonModule(ModuleBuilder& module);
void defineMathModule(ModuleBuilder& module);
void defineOsModule(ModuleBuilder& module);
void defineRandomModule(ModuleBuilder& module);
void defineSysModule(ModuleBuilder& module);
void defineTimeModule(ModuleBuilder& module);

void addNamedTuple(ModuleBuilder& collections);

} // namespace td::script
