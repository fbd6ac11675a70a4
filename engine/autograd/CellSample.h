#pragma once

#include "engine/tensor/Tensor.h"

namespace td::autograd {

// A copy of a tensor's first few cells, which the Gradients view shows long after the tensor has changed or gone.
// It holds none of a tensor on the GPU, whose reading would have to be waited for.
class CellSample {
public:
    static constexpr std::int64_t mostCells = 32; // of a dtype with gradients

    CellSample() {} // leaves the bytes unset

    // Only a workspace that can undo can also show a graph; a plain script is spared the copies.
    static bool areWanted() { return Transaction::currentNumber() != 0; }

    void take(const Tensor& tensor);
    void takeZeros(std::int64_t count, DType dtype);
    // In row-major order.
    std::vector<Scalar> cells() const;

private:
    std::byte bytes_[64];
    std::uint8_t count_ = 0;
    DType dtype_ = DType::Float32;
};

} // namespace td::autograd
