#pragma once

#include "engine/ops/core/Operation.h"

#include <optional>

namespace td::ops {

// The dims to reduce: all by default, else one or a list. An empty list reduces none, as in TensorFlow and NumPy.
class Axes {
public:
    Axes() = default;
    Axes(std::int64_t dim) : dims_(Dims{dim}) {}
    Axes(std::initializer_list<std::int64_t> dims) : dims_(Dims(dims)) {}
    Axes(const Dims& dims) : dims_(dims) {}

    bool isAll() const { return !dims_; }
    // Bit N is set for axis N. Throws for a dim that is out of range or named twice.
    std::uint32_t mask(int rank) const;

private:
    std::optional<Dims> dims_;
};

struct Reduction;

// An operation that makes one cell from all the cells along some axes. Call it like a function.
struct ReductionOperation : Operation {
    Tensor (*compute)(const Reduction& reduction);

    // With `dtype`, the input is converted to it first. Without, sum and prod of integers give int64.
    Tensor operator()(const Tensor& input, const Axes& axes = {}, bool keepDims = false,
                      std::optional<DType> dtype = {}) const;
};

} // namespace td::ops
