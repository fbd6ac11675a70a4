#pragma once

#include "engine/dialects/torch/core/Binder.h"

// The parts of torch.nn, one file each.
namespace td::torch {

void defineNn(ModuleBuilder& module);

void defineLayers(ModuleBuilder& module);
void defineInit(ModuleBuilder& module);
void defineGradientClipping(ModuleBuilder& module);

void declareActivations(const Binder& functional);
void declareLayerFunctions(const Binder& functional);
void declareLosses(const Binder& functional);

// A function of torch.nn.functional. All interpreters share it.
const Value& functionalNamed(Name name);

// A size that is given once for all of `axes` axes, or as a tuple with one for each.
Shape perAxis(const Value& value, int axes, std::string_view name);

} // namespace td::torch
