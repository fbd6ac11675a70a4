#pragma once

#include "engine/session/Snapshots.h"
#include "engine/tensor/Device.h"

// How each framework is told where a tensor should live.
namespace td::forms {

// Whether it is a PyTorch or TensorFlow tensor of numbers that lives elsewhere.
bool canMove(const VariableSummary& variable, Device device);

// The statement, in the tensor's own dialect, that moves it. A trainable tensor stays trainable.
std::string writeMoveCode(const VariableSummary& tensor, Device device);

} // namespace td::forms
