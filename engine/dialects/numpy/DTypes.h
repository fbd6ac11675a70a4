#pragma once

#include "engine/script/values/Type.h"
#include "engine/tensor/Tensor.h"

namespace td::numpy {

// np.dtype("float32")
script::Value dtypeObject(DType dtype);
// np.float32, the class of scalars.
const script::Type& scalarType(DType dtype);

// What np.float32, np.dtype("float32"), "float32", "f4" or Python's bool, int, float or complex stands for.
std::optional<DType> findDType(const script::Value& value);
// The same for a dtype= argument: nothing for None, and an Error for what is no dtype of ours.
std::optional<DType> readDType(const script::Value& value);

// The narrowest dtype that holds the values of both: int32 with float32 gives float64.
DType promote(DType left, DType right);
// The same over operands, of which Python numbers (Tensor::isNumber) count only by their kind.
DType promote(TensorList operands);

} // namespace td::numpy
