#pragma once

#include "engine/ops/core/Defining.h"

// The builder of the pointwise family.
namespace td::ops {

using backend::MapOp;
using PointwiseList = std::vector<const PointwiseOperation*>;

struct Derivative {
    const char* name = nullptr; // of PyTorch's grad_fn
    autograd::Reads reads;
    autograd::GradientRule rule = nullptr;
};

// Example operands, of which an operation takes as many as it needs.
using ExampleOperands = std::initializer_list<ExampleInput>;
inline constexpr ExampleOperands anyValues{{{2, 3}}, {{3}}, {{2, 1}}};
inline constexpr ExampleOperands positiveValues{{{2, 3}, 0.5, 3}, {{3}, 0.5, 3}};
inline constexpr ExampleOperands valuesWithinOne{{{2, 3}, -0.9, 0.9}};
inline constexpr ExampleOperands valuesAboveOne{{{2, 3}, 1.2, 6}, {{3}, 1.2, 3}};

constexpr PointwiseOperation pointwise(const char* name, const char* help, MapOp kernel, Domain domain,
                                       Derivative derivative = {}, ExampleOperands example = anyValues) {
    const char* parameters = backend::inputCount(kernel) == 1 ? "input"
                             : kernel == MapOp::Where         ? "condition, input, other"
                             : kernel == MapOp::Clamp         ? "input, min, max"
                             : kernel == MapOp::MultiplyAdd   ? "input, tensor1, tensor2"
                                                              : "input, other";
    return {{name, Family::Pointwise, parameters, help, {example}, derivative.rule != nullptr},
            kernel,
            domain,
            derivative.name,
            derivative.reads,
            derivative.rule};
}

inline constexpr unsigned bothInputs = firstInput | secondInput;

// A saved input in the gradient's dtype, for formulas that do more than multiply by what may be a number.
inline Tensor widenedInput(const Step& step, int index) {
    return cast(step.input(index), step.grad.dtype());
}

// For an operation that is flat between its jumps.
inline Tensor zeroGradient(const Step& step) {
    return zerosLike(step.grad);
}

// Of (gradient, left, right): the gradient where left <= right and else 0, or 0 there and else the gradient.
extern const PointwiseOperation keepIfAtMost, dropIfAtMost;

// `gradient` where `mask` holds, else 0.
inline Tensor onlyWhere(const Tensor& mask, const Tensor& gradient) {
    return where(mask, gradient, 0);
}

} // namespace td::ops
