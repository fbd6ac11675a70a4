#pragma once

#include "engine/backend/common/Numbers.h"

namespace td::backend::cpu {

// to[column * toStride + row] = from[row * fromStride + column], for float and double.
template <class T>
void transposeInto(T* to, Index toStride, const T* from, Index fromStride, Index rows, Index columns);

} // namespace td::backend::cpu
