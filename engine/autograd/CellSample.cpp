#include "engine/autograd/CellSample.h"

#include <algorithm>
#include <cstring>

namespace td::autograd {

void CellSample::take(const Tensor& tensor) {
    dtype_ = tensor.dtype();
    const auto cellBytes = static_cast<std::int64_t>(sizeOf(dtype_));
    const std::int64_t room = tensor.device().isCpu() ? std::ssize(bytes_) / cellBytes : 0;
    count_ = static_cast<std::uint8_t>(std::min(tensor.count(), room));
    if (count_ > 0 && tensor.isContiguous()) {
        std::memcpy(bytes_, tensor.data(), count_ * cellBytes);
        return;
    }
    std::int64_t indices[Shape::maxRank] = {};
    std::int64_t position = 0;
    for (int cell = 0; cell < count_; ++cell) {
        std::memcpy(bytes_ + cell * cellBytes, tensor.data() + position * cellBytes, cellBytes);
        for (int axis = tensor.rank() - 1; axis >= 0; --axis) {
            position += tensor.strides()[axis];
            if (++indices[axis] < tensor.shape()[axis]) {
                break;
            }
            position -= std::exchange(indices[axis], 0) * tensor.strides()[axis];
        }
    }
}

void CellSample::takeZeros(std::int64_t count, DType dtype) {
    dtype_ = dtype;
    count_ = static_cast<std::uint8_t>(std::min<std::int64_t>(count, sizeof bytes_ / sizeOf(dtype)));
    std::memset(bytes_, 0, sizeof bytes_);
}

std::vector<Scalar> CellSample::cells() const {
    std::vector<Scalar> cells;
    for (std::size_t cell = 0; cell < count_; ++cell) {
        alignas(double) std::byte element[sizeOf(DType::Complex128)];
        std::memcpy(element, bytes_ + cell * sizeOf(dtype_), sizeOf(dtype_));
        cells.push_back(Scalar::load(element, dtype_));
    }
    return cells;
}

} // namespace td::autograd
