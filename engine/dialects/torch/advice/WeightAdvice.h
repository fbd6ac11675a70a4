#pragma once

#include "engine/dialects/torch/core/TensorObject.h"

// Advice on saving and loading weights. `own` is the model's state_dict, and `given` what it was asked to load.
namespace td::torch {

// An entry of a new state_dict: the same memory, with a record of how often it had changed.
Tensor snapshotOf(const Tensor& weight);
// Notes a state_dict, or a dict that holds one, whose tensors training has changed since it was taken.
void checkSnapshot(const Value& saved);

// The keys differ.
Text unmatchedKeysHint(const Dict& own, const Dict& given);
// After a load with strict=False in which no key matched.
void noteNothingLoaded(const Dict& own, const Dict& given);
// `given` is no dict.
Text notWeightsHint(const Value& given);

} // namespace td::torch
