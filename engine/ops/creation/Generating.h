#pragma once

#include "engine/base/Stop.h"
#include "engine/ops/creation/Conversion.h"
#include "engine/ops/creation/Creation.h"

namespace td::ops {

// How many values a loop on the host handles between two looks at Stop.
inline constexpr std::int64_t valuesPerStopCheck = 1 << 16;

// As Scalar::store, but the usual dtypes are spared the call.
template <class Value>
inline void storeGenerated(const Value& value, std::byte* element, DType dtype) {
    if constexpr (std::is_arithmetic_v<Value>) {
        if (dtype == DType::Float32) {
            *reinterpret_cast<float*>(element) = static_cast<float>(static_cast<double>(value));
            return;
        }
        if (dtype == DType::Float64) {
            *reinterpret_cast<double*>(element) = static_cast<double>(value);
            return;
        }
        if (std::is_integral_v<Value> && dtype == DType::Int64) {
            *reinterpret_cast<std::int64_t*>(element) = static_cast<std::int64_t>(value);
            return;
        }
    }
    Scalar(value).store(element, dtype);
}

// A tensor whose element number i, in row-major order, is valueAt(i). They are worked out on the host, in order.
template <class ValueAt>
Tensor generate(const Shape& shape, DType dtype, Device device, ValueAt valueAt) {
    const Tensor result = allocate(shape, dtype);
    std::byte* element = result.writableData();
    const std::int64_t count = result.count();
    const std::size_t size = sizeOf(dtype);
    for (std::int64_t index = 0; index < count; ++index, element += size) {
        if (index % valuesPerStopCheck == 0) {
            throwIfStopped();
        }
        storeGenerated(valueAt(index), element, dtype);
    }
    return toDevice(result, device);
}

// The elements of a contiguous tensor that was just allocated on the host.
template <class Element>
std::span<Element> elementsOf(const Tensor& tensor) {
    return {reinterpret_cast<Element*>(tensor.writableData()), static_cast<std::size_t>(tensor.count())};
}

} // namespace td::ops
