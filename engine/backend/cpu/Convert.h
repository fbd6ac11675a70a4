#pragma once

#include "engine/backend/common/Numbers.h"

namespace td::backend::cpu {

// Strides are in elements.
using Converter = void (*)(void* to, Index toStride, const void* from, Index fromStride, Index count);

// Null unless the dtypes are the same or one of them is a working dtype.
Converter converterFor(DType to, DType from);

} // namespace td::backend::cpu
