#pragma once

#include "engine/dialects/torch/core/Printer.h"
#include "engine/ops/random/TorchRandom.h"

namespace td::torch {

// What the torch.set_* functions change.
struct Settings {
    DType defaultFloat = DType::Float32;
    Device defaultDevice;
    PrintOptions printing;
};

// These are the current interpreter's.
const Settings& settings();
Settings& editSettings();
ops::Generator& defaultGenerator();

inline DType defaultFloat() {
    return settings().defaultFloat;
}

// The dtype of a tensor made from Python numbers of this kind.
DType defaultDTypeOf(DTypeKind kind);

} // namespace td::torch
