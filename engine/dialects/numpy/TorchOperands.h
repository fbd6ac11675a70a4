#pragma once

#include "engine/script/binding/Native.h"

// What NumPy's functions do when they are given a PyTorch tensor.
namespace td::numpy {

// `result`, an array or a list of them, as tensors if `source` is a PyTorch tensor.
script::Value handedBackTo(const script::Value& source, const script::Value& result);

// The body of the function of this name, which then hands back a tensor, or refuses one, where NumPy's does.
script::Body heedingTensors(std::string_view name, const std::string& signature, script::Body body);

} // namespace td::numpy
