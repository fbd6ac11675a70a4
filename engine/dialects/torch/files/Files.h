#pragma once

#include "engine/dialects/torch/core/Script.h"

namespace td::torch {

// torch.save and torch.load.
void defineSaveAndLoad(ModuleBuilder& module);

// Python's module pickle. It lies in this dialect because it shares all but the file's layout with torch.save.
void addPickleModule(script::Interpreter& interpreter);

// `protocol` as the module's functions take it: None is the default, and a negative one the highest.
int protocolArgument(const Call& call, const char* name, int usual);

// file.read(...), which must give bytes.
std::string bytesReadFrom(const Value& file, std::initializer_list<Value> arguments);

} // namespace td::torch
