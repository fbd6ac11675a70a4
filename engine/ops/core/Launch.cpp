#include "engine/ops/core/Launch.h"

#include "engine/autograd/Mode.h"
#include "engine/ops/cells/Families.h"
#include "engine/ops/creation/Creation.h"
#include "engine/tensor/Promotion.h"

#include <algorithm>

namespace td::ops {
namespace {

void copyBytesOnDevice(Device device, void* to, const void* from, std::size_t bytes) {
    const auto size = static_cast<std::int64_t>(bytes);
    const std::int64_t stride = 1;
    backend::backendFor(device).run(backend::Copy{{to, DType::UInt8, 1, &size, &stride},
                                                  {const_cast<void*>(from), DType::UInt8, 1, &size, &stride}});
}

constexpr DeviceMemory backendMemory{
    [](Device device, std::size_t bytes) { return backend::backendFor(device).allocate(bytes); },
    [](Device device, void* data, std::size_t bytes) noexcept { backend::backendFor(device).release(data, bytes); },
    copyBytesOnDevice,
    [](Device device, void* host, const void* from, std::size_t bytes) {
        backend::backendFor(device).download(host, from, bytes);
    },
};

// Positive if `inner` should lie outside `outer` in memory, negative if not, and 0 if no model has an opinion.
int compareMemoryOrder(TensorList models, const Shape& shape, int inner, int outer) {
    for (const Tensor& model : models) {
        const auto strideAlong = [&](int axis) {
            const int own = axis - (shape.rank() - model.rank());
            return own < 0 || model.shape()[own] != shape[axis] ? 0 : std::abs(model.strides()[own]);
        };
        const std::int64_t innerStride = strideAlong(inner);
        const std::int64_t outerStride = strideAlong(outer);
        if (innerStride == 0 || outerStride == 0) {
            continue;
        }
        if (innerStride != outerStride) {
            return innerStride > outerStride ? 1 : -1;
        }
        if (shape[inner] > shape[outer]) {
            return 1;
        }
    }
    return 0;
}

// An insertion sort, because the comparison may have no opinion. Innermost axis first.
Dims memoryOrderOf(TensorList models, const Shape& shape) {
    Dims order;
    for (int axis = shape.rank() - 1; axis >= 0; --axis) {
        int place = order.rank();
        order.append(axis);
        for (int earlier = place - 1; earlier >= 0; --earlier) {
            const int comparison = compareMemoryOrder(models, shape, static_cast<int>(order[earlier]), axis);
            if (comparison < 0) {
                break;
            }
            if (comparison > 0) {
                std::swap(order[earlier], order[std::exchange(place, earlier)]);
            }
        }
    }
    return order;
}

// The cell rule of every rearrangement that copies. A cast is written out where it may cut a value off.
void declareCopy(const Tensor& target, const Tensor& source) {
    const bool cuts = !isInexact(target.dtype()) && target.dtype() != source.dtype() && !source.isNumber();
    cells::pointwise(target, {source}, cuts ? std::string(nameOf(target.dtype())) + "($0)" : "$0");
}

void transferValues(const Tensor& target, const Tensor& source) {
    const cells::Recording::Pause pause;
    const Tensor packed = source.isContiguous() ? source : copyOf(source);
    const Tensor arrived = allocate(source.shape(), source.dtype(), target.device());
    const std::size_t bytes = static_cast<std::size_t>(source.count()) * sizeOf(source.dtype());
    if (target.device().isCpu()) {
        backendOf(packed).download(arrived.writableData(), packed.data(), bytes);
    } else {
        backendOf(arrived).upload(arrived.writableData(), packed.data(), bytes);
    }
    copyValues(target, arrived);
}

} // namespace

Tensor allocateWithStrides(const Shape& shape, const Strides& strides, DType dtype, Device device) {
    const std::int64_t count = shape.count();
    auto storage = makeRef<Storage>(static_cast<std::size_t>(count) * sizeOf(dtype), device, backendMemory);
    Tensor tensor(makeRef<TensorBody>(std::move(storage), dtype, shape, strides, count));
    if (autograd::Mode::current().switches().inference) [[unlikely]] {
        tensor.restrict(Restriction::Inference);
    }
    return tensor;
}

Tensor allocateInOrderOf(TensorList models, const Shape& shape, DType dtype, Device device) {
    if (shape.rank() < 2 || std::ranges::all_of(models, &Tensor::isContiguous) || shape.count() == 0) {
        return allocate(shape, dtype, device);
    }
    Strides strides = shape;
    std::int64_t stride = 1;
    for (const std::int64_t axis : memoryOrderOf(models, shape)) {
        strides[static_cast<int>(axis)] = stride;
        stride *= shape[static_cast<int>(axis)];
    }
    return allocateWithStrides(shape, strides, dtype, device);
}

void copyValues(const Tensor& target, const Tensor& source) {
    if (cells::areRecorded()) [[unlikely]] {
        declareCopy(target, source);
    }
    const backend::View input = operandViewOf(source);
    if (source.device() == target.device() || input.immediate) {
        backendOf(target).run(backend::Copy{viewOf(target), input});
    } else if (target.count() > 0) {
        transferValues(target, source);
    }
}

Tensor copyOf(const Tensor& source, DType dtype, Device device) {
    Tensor copy = allocate(source.shape(), dtype, device);
    copyValues(copy, source);
    return copy;
}

Reach reachOf(const Layout& layout) {
    Reach reach{layout.offset, layout.offset + 1};
    for (int axis = 0; axis < layout.shape.rank(); ++axis) {
        if (layout.shape[axis] == 0) {
            return {layout.offset, layout.offset};
        }
        const std::int64_t distance = (layout.shape[axis] - 1) * layout.strides[axis];
        (distance < 0 ? reach.begin : reach.end) += distance;
    }
    return reach;
}

Tensor apartFrom(const Tensor& target, const Tensor& source) {
    if (!source.sharesStorageWith(target)) {
        return source;
    }
    if (source.dtype() != target.dtype()) {
        return copyOf(source);
    }
    const bool sameCells =
        source.offset() == target.offset() && source.shape() == target.shape() && source.strides() == target.strides();
    const Reach read = reachOf(source.layout());
    const Reach written = reachOf(target.layout());
    return sameCells || read.end <= written.begin || written.end <= read.begin ? source : copyOf(source);
}

} // namespace td::ops
