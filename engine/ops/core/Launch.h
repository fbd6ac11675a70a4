#pragma once

#include "engine/backend/Loader.h"
#include "engine/tensor/Tensor.h"

// From tensors to the backend's kernels. Nothing here is recorded or journaled.
namespace td::ops {

inline backend::View viewOf(const Tensor& tensor) {
    return {tensor.writableData(), tensor.dtype(), tensor.rank(), tensor.shape().data(), tensor.strides().data()};
}

// For the inputs that may be a 0-d host tensor whatever the device.
inline backend::View operandViewOf(const Tensor& tensor) {
    backend::View view = viewOf(tensor);
    view.immediate = tensor.rank() == 0 && tensor.device().isCpu();
    return view;
}

// The null view for an absent tensor.
inline backend::View optionalViewOf(const Tensor& tensor) {
    return tensor ? viewOf(tensor) : backend::View();
}

inline backend::Dense denseOf(const Tensor& tensor) {
    return {tensor.writableData(), tensor.dtype()};
}

inline std::int64_t* int64DataOf(const Tensor& tensor) {
    return tensor ? reinterpret_cast<std::int64_t*>(tensor.writableData()) : nullptr;
}

inline const backend::Backend& backendOf(const Tensor& tensor) {
    return backend::backendFor(tensor.device());
}

Tensor allocateWithStrides(const Shape& shape, const Strides& strides, DType dtype, Device device);
// With its axes in the memory order of `models`, which broadcast to `shape`; the first one to have an opinion decides.
Tensor allocateInOrderOf(TensorList models, const Shape& shape, DType dtype, Device device);

// Broadcasts, casts and moves `source` into `target`, which it does not overlap.
void copyValues(const Tensor& target, const Tensor& source);
// Always new and contiguous.
Tensor copyOf(const Tensor& source, DType dtype, Device device);
inline Tensor copyOf(const Tensor& source) {
    return copyOf(source, source.dtype(), source.device());
}

// The lowest offset that a layout reaches, and one past the highest. Equal if it has no elements.
struct Reach {
    std::int64_t begin = 0;
    std::int64_t end = 0;
};
Reach reachOf(const Layout& layout);

// `source`, or a copy of it if writing `target` cell by cell could change it before it is read.
Tensor apartFrom(const Tensor& target, const Tensor& source);

} // namespace td::ops
