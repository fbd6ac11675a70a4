#include "engine/base/Memory.h"
#include "engine/ops/core/Defining.h"
#include "engine/ops/creation/Generating.h"

#include <algorithm>

namespace td::ops {
namespace {

void requireValueCount(std::size_t count, const Shape& shape) {
    if (static_cast<std::int64_t>(count) != shape.count()) {
        throw Error("ValueError", Text("{} values cannot fill the shape ({}).", count, describe(shape)));
    }
}

Tensor convertedFromHost(const void* values, DType given, const Shape& shape, DType dtype, Device device) {
    const Tensor result = allocate(shape, dtype);
    const backend::View source{const_cast<void*>(values), given, shape.rank(), shape.data(), result.strides().data()};
    if (result.count() > 0) {
        backendOf(result).run(backend::Copy{viewOf(result), source});
    }
    return toDevice(result, device);
}

template <class Element>
std::vector<Element> convertedToHost(const Tensor& tensor, DType dtype) {
    memory::require(static_cast<std::size_t>(tensor.count()), sizeof(Element));
    std::vector<Element> values(static_cast<std::size_t>(tensor.count()));
    const Tensor source = tensor.device().isCpu() ? tensor : onHost(tensor);
    const Strides strides = rowMajorStrides(tensor.shape());
    if (!values.empty()) {
        backendOf(source).run(backend::Copy{
            {values.data(), dtype, tensor.rank(), tensor.shape().data(), strides.data()}, viewOf(source)});
    }
    return values;
}

} // namespace

Tensor fromScalars(std::span<const Scalar> values, const Shape& shape, DType dtype, Device device) {
    requireValueCount(values.size(), shape);
    return generate(shape, dtype, device, [&](std::int64_t index) { return values[static_cast<std::size_t>(index)]; });
}

Tensor fromDoubles(std::span<const double> values, const Shape& shape, DType dtype, Device device) {
    requireValueCount(values.size(), shape);
    return convertedFromHost(values.data(), DType::Float64, shape, dtype, device);
}

Tensor fromIntegers(std::span<const std::int64_t> values, const Shape& shape, DType dtype, Device device) {
    requireValueCount(values.size(), shape);
    return convertedFromHost(values.data(), DType::Int64, shape, dtype, device);
}

Tensor fromBytes(const void* elements, const Shape& shape, DType dtype, Device device) {
    const Tensor result = allocate(shape, dtype);
    std::copy_n(static_cast<const std::byte*>(elements), result.storage().bytes(), result.writableData());
    return toDevice(result, device);
}

std::vector<Scalar> toScalars(const Tensor& tensor) {
    memory::require(static_cast<std::size_t>(tensor.count()), sizeof(Scalar));
    const Tensor host = onHost(tensor);
    std::vector<Scalar> values(static_cast<std::size_t>(host.count()));
    const std::byte* element = host.data();
    for (Scalar& value : values) {
        value = Scalar::load(element, host.dtype());
        element += sizeOf(host.dtype());
    }
    return values;
}

std::vector<double> toDoubles(const Tensor& tensor) {
    return convertedToHost<double>(tensor, DType::Float64);
}

std::vector<std::int64_t> toIntegers(const Tensor& tensor) {
    return convertedToHost<std::int64_t>(tensor, DType::Int64);
}

Tensor onHost(const Tensor& tensor) {
    return tensor.device().isCpu() && tensor.isContiguous() ? tensor.alias() : copyOf(tensor, tensor.dtype(), {});
}

} // namespace td::ops
