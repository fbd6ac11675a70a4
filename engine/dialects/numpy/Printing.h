#pragma once

#include "engine/dialects/numpy/ArrayLayout.h"
#include "engine/tensor/Tensor.h"

namespace td::numpy {

// The current interpreter's, or the defaults without one.
PrintOptions printOptions();
void setPrintOptions(const PrintOptions& options);

// str() and repr() of the tensor as an ndarray.
std::string arrayStr(const Tensor& tensor);
std::string arrayRepr(const Tensor& tensor, bool asUnsigned64 = false);

// "2.3" and "np.float32(2.3)"
std::string scalarStr(const Scalar& number, DType dtype);
std::string scalarRepr(const Scalar& number, DType dtype);

} // namespace td::numpy
