#pragma once

#include "engine/dialects/torch/nn/ModuleObject.h"
#include "engine/script/host/Advice.h"

namespace td::torch {

// Neither native nor from the library.
inline bool isLearnersClass(const Type& type) {
    return type.isScriptClass() && !type.qualifiedName().starts_with("torch.");
}

// Calls a module's forward, and words what goes wrong in it in terms of that module.
Value runForward(ModuleObject& module, const script::Arguments& arguments);
// When a layer has been made.
void reviewNewLayer(ModuleObject& layer);
Text missingForwardHint(const Value& module);

// When a script asks a module for its `parameters`.
void reviewParameters(ModuleObject& root, const std::vector<ModuleObject::Entry>& parameters);
// For an optimiser whose argument `given` held nothing.
Text noParametersHint(const Value& given);

// An adviser for errors about something that is not the model or the tensor that the script took it for.
void adviseOnMixUps(Error& error, std::span<const script::Involved> involved);

// For MixUps.cpp: the script's own method that looks like a misspelt `__init__`, as a hint; or empty.
Text misspeltInitHint(const Type& type);
Text layerAsFunctionHint(const Type& layer);
// Whether a tensor was given for its first setting, as in nn.ReLU(x).
bool wasMadeFromTensor(const ModuleObject& layer);

} // namespace td::torch
