#pragma once

#include "engine/tensor/Tensor.h"

#include <string>
#include <vector>

namespace td::io {

struct NamedTensor {
    std::string name;
    Tensor tensor;
};

// In the order of the file.
using NamedTensors = std::vector<NamedTensor>;

} // namespace td::io
