#pragma once

namespace td {
class StateWords;
}

// The parts of Python's standard library that tutorials use. None reaches a process or the network, and files are
// reached only through the Host.
namespace td::script {

class Interpreter;
class ModuleBuilder;

void addStandardModules(Interpreter& interpreter);

void defineArgparseModule(ModuleBuilder& module);
void defineCollectionsModule(ModuleBuilder& module);
void defineCopyModule(ModuleBuilder& module);
void defineCSharpArithmetic(ModuleBuilder& module);
void defineCsvModule(ModuleBuilder& module);
void defineFilesModule(ModuleBuilder& module);
void defineFunctoolsModule(ModuleBuilder& module);
void defineGcModule(ModuleBuilder& module);
void defineIoModule(ModuleBuilder& module);
void defineItertoolsModule(ModuleBuilder& module);
void defineJsonModule(ModuleBuilder& module);
void defineLibrarySupport(ModuleBuilder& module);
void defineMathModule(ModuleBuilder& module);
void defineRandomModule(ModuleBuilder& module);
void defineReModule(ModuleBuilder& module);
void defineSysModule(ModuleBuilder& module);
void defineTimeModule(ModuleBuilder& module);
void defineUnicodeDataModule(ModuleBuilder& module);

void addNamedTuple(ModuleBuilder& collections);
void addOpen(ModuleBuilder& module);

// Stores or restores the generator of the module `random`, in the current interpreter.
void exchangeRandomState(StateWords& words);

} // namespace td::script
