#pragma once

#include "engine/tensor/Tensor.h"

namespace td::ops {

// How an operation's input cells make its output cells.
enum class Family : std::uint8_t { Creation, Pointwise, Reduction, Rearrangement, Contraction, Window };

// A float64 tensor of distinct values between `low` and `high`.
struct ExampleInput {
    std::initializer_list<std::int64_t> shape;
    double low = -2;
    double high = 2;
};

// A call that shows an operation at work, and on which its gradient is tested.
struct Example {
    std::initializer_list<ExampleInput> inputs;
    Tensor (*call)(TensorList inputs) = nullptr;
};

// What forms, help and the registry-wide tests know about an operation.
struct Operation {
    const char* name; // PyTorch's, such as "log_softmax"
    Family family;
    const char* parameters; // "input, dim, keepdim=False"
    const char* help;       // one English sentence, which is also its translation's key
    Example example;
    bool differentiable = true;
};

using OperationList = std::vector<const Operation*>;

} // namespace td::ops
