#pragma once

#include "engine/tensor/Tensor.h"

#include <optional>

namespace td::torch {

// What torch.set_printoptions sets.
struct PrintOptions {
    int precision = 4;
    double threshold = 1000; // a tensor of more elements is summarised
    std::int64_t edgeItems = 3;
    std::int64_t lineWidth = 80;
    std::optional<bool> scientific; // unless set, the values decide
};

// "tensor([1., 2.], requires_grad=True)". A dtype is named unless it is implied, as `defaultFloat` is.
std::string printTensor(const Tensor& tensor, const PrintOptions& options = {}, DType defaultFloat = DType::Float32);

} // namespace td::torch
