#pragma once

#include "engine/dialects/tf/tensors/Eager.h"

namespace td::tf {

// tf.Tensor([1 2], shape=(2,), dtype=int32)
std::string strOf(const Dense& dense);
// <tf.Tensor: shape=(), dtype=int32, numpy=1>, or <tf.Variable ...>
std::string reprOf(const Eager& eager);

// One element as Python's str() gives it.
std::string elementWord(const Dense& dense, std::int64_t position);

} // namespace td::tf
