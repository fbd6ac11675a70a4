#pragma once

#include "engine/tensor/Tensor.h"

namespace td::nn {

// A sparse matrix: each new line is a weighted sum of a few old ones, which are its taps.
class TapTable {
public:
    void addTap(std::int64_t source, double weight) {
        sources_.push_back(source);
        weights_.push_back(weight);
    }
    // Makes a line of the taps that were added since the last one.
    void endLine() { starts_.push_back(std::ssize(sources_)); }

    TapTable transposed(std::int64_t sourceCount) const;

    // Along one axis of a tensor that can be fused. Unrecorded.
    Tensor appliedTo(const Tensor& input, int axis) const;

private:
    std::vector<std::int64_t> starts_{0}, sources_;
    std::vector<double> weights_;
};

} // namespace td::nn
