#pragma once

#include "engine/base/Stop.h"
#include "engine/ops/creation/Conversion.h"
#include "engine/ops/creation/Creation.h"

namespace td::ops {

// How many values a loop on the host handles between two looks at Stop.
inline constexpr std::int64_t valuesPerStopCheck = 1 << 16;

// A tensor whose element number i, in row-major order, is valueAt(i). They are worked out on the host, in order.
template <class ValueAt>
Tensor generate(const Shape& shape, DType dtype, Device device, ValueAt valueAt) {
    const Tensor result = allocate(shape, dtype);
    std::byte* element = result.writableData();
    for (std::int64_t index = 0; index < result.count(); ++index, element += sizeOf(dtype)) {
        if (index % valuesPerStopCheck == 0) {
            throwIfStopped();
        }
        Scalar(valueAt(index)).store(element, dtype);
    }
    return toDevice(result, device);
}

// The elements of a contiguous tensor that was just allocated on the host.
template <class Element>
std::span<Element> elementsOf(const Tensor& tensor) {
    return {reinterpret_cast<Element*>(tensor.writableData()), static_cast<std::size_t>(tensor.count())};
}

} // namespace td::ops
