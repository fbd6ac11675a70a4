#include "engine/nn/TapTable.h"

#include "engine/backend/LayerKernels.h"
#include "engine/nn/Defining.h"
#include "engine/nn/Fused.h"

#include <numeric>

namespace td::nn {

TapTable TapTable::transposed(std::int64_t sourceCount) const {
    TapTable turned;
    turned.sources_.resize(sources_.size());
    turned.weights_.resize(sources_.size());
    // Each line's start lies one place on while it serves as the place of that line's next tap.
    turned.starts_.assign(sourceCount + 2, 0);
    for (const std::int64_t source : sources_) {
        ++turned.starts_[source + 2];
    }
    std::partial_sum(turned.starts_.begin(), turned.starts_.end(), turned.starts_.begin());
    for (std::int64_t line = 0; line + 1 < std::ssize(starts_); ++line) {
        for (std::int64_t tap = starts_[line]; tap < starts_[line + 1]; ++tap) {
            const std::int64_t place = turned.starts_[sources_[tap] + 1]++;
            turned.sources_[place] = line;
            turned.weights_[place] = weights_[tap];
        }
    }
    turned.starts_.pop_back();
    return turned;
}

Tensor TapTable::appliedTo(const Tensor& input, int axis) const {
    Shape shape = input.shape();
    shape[axis] = std::ssize(starts_) - 1;
    const Tensor packed = withoutGaps(input), result = ops::allocate(shape, input.dtype());
    ops::backendOf(input).run(backend::Resample{input.dtype(), shape.slice(0, axis).count(), input.size(axis),
                                                shape[axis], shape.slice(axis + 1, shape.rank()).count(), packed.data(),
                                                result.writableData(), starts_.data(), sources_.data(),
                                                weights_.data()});
    return result;
}

} // namespace td::nn
