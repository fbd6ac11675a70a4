#pragma once

#include "engine/ops/core/Defining.h"

// The builder of the reduction family.
namespace td::ops {

// One call of a reduction, with its axes checked.
struct Reduction {
    Reduction(const char* name, Tensor input, const Axes& axes, bool keepDims);

    // How many cells make each cell of the result.
    std::int64_t length() const;
    // Runs a kernel over the input, unrecorded.
    Tensor run(backend::ReduceOp kernel, DType dtype) const;
    // For the operations that have no answer for no cells.
    void requireCells() const;

    const char* name;
    Tensor input;
    Dims dims;
    std::uint32_t axes;
    bool keepDims;
    bool overAll; // no dim was named
    bool dtypeGiven = false;
};

// `reduced`, a result or its gradient, in a shape that broadcasts to the input's.
Tensor withReducedAxes(const Tensor& reduced, const Shape& inputShape, std::uint32_t axes);

Dims dimsOfMask(std::uint32_t axes);

// Half-precision values are added up in float32.
inline Tensor inWorkingPrecision(const Tensor& input) {
    return cast(input, promoteTypes(input.dtype(), DType::Float32));
}

inline constexpr std::initializer_list<ExampleInput> reductionExample{{{2, 3, 2}}};

// Its example reduces the middle axis.
constexpr ReductionOperation reduction(const char* name, const char* help, Tensor (*compute)(const Reduction&),
                                       bool differentiable = true) {
    return {{name, Family::Reduction, "input, dim=None, keepdim=False", help, {reductionExample}, differentiable},
            compute};
}

} // namespace td::ops
