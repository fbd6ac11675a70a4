#pragma once

#include "engine/backend/cpu/Elements.h"
#include "engine/backend/cpu/Product.h"

#include <optional>

namespace td::backend::cpu {

// The matrices of an input in a working dtype, one for each matrix of `out`. They are copied only if the dtype is
// another, or if `adjacentColumns` asks for what they lack.
class Matrices {
public:
    Matrices(const View& input, const View& out, bool adjacentColumns, const Call& call) : view_(input) {
        const int last = input.rank - 1;
        if (input.dtype != workDTypeOf(input.dtype) || (adjacentColumns && input.strides[last] != 1)) {
            view_.data = copy_.emplace(input, DenseArray::Use::Read, call).as<void>();
            view_.strides = denseStrides_;
            Index stride = 1;
            for (int axis = last; axis >= 0; stride *= input.sizes[axis--]) {
                denseStrides_[axis] = stride;
            }
        }
        starts_ = batchLayoutOf(view_, out);
    }

    Index count() const { return starts_.count; }

    template <class T>
    StridedMatrix<T> at(Index batch) const {
        return {static_cast<const T*>(view_.data) + starts_.offsetOf(batch), view_.strides[view_.rank - 2],
                view_.strides[view_.rank - 1]};
    }

private:
    View view_;
    std::optional<DenseArray> copy_;
    Index denseStrides_[maxRank];
    Layout starts_;
};

} // namespace td::backend::cpu
