#pragma once

#include "engine/tensor/Tensor.h"

namespace td::autograd {

// The values of the forward pass that a gradient can read. Combine them with |.
inline constexpr unsigned firstInput = 1;
inline constexpr unsigned secondInput = 2;
inline constexpr unsigned thirdInput = 4;
inline constexpr unsigned theResult = 1u << 31;

// What the gradient of each input reads. Only that is saved, and only for inputs that need a gradient.
struct Reads {
    unsigned forFirst = 0;
    unsigned forSecond = 0;
    unsigned forThird = 0;
};

class Step;

// The gradient of one input, in public operations. It may keep the result's broadcast shape and dtype.
using GradientRule = Tensor (*)(const Step& step);

} // namespace td::autograd
