#pragma once

#include "engine/dialects/numpy/Array.h"

// Short cuts for single cells and small arrays. These give what the general operations on tensors would. They return
// absent or false, and leave it to those, wherever there could be an error, a note or a cell rule to record.
namespace td::numpy {

// `number` must be real.
script::Value makeLightScalar(const Scalar& number, DType dtype);

// array[i] or array[i, j, ...] with whole numbers: a scalar, or a view if axes are left over.
script::Value quickItem(const Tensor& array, const script::Value& key);
bool quickStore(const Tensor& array, const script::Value& key, const script::Value& value);

script::Value quickScalarBinary(script::BinaryOperator operation, const Array& scalar, const script::Value& other,
                                bool reflected);
script::Value quickScalarUnary(script::UnaryOperator operation, const Array& scalar);

// The Shortcuts of np.array, for a short list of numbers or of rows, and of dot, for vectors and matrices of floats.
script::Value quickArray(script::ValueSpan given);
script::Value quickDot(script::ValueSpan given);

} // namespace td::numpy
