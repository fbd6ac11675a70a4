#pragma once

#include "engine/backend/MapOp.h"
#include "engine/backend/common/Numbers.h"

namespace td::backend::cpu {

// Applies an operation to adjacent values of a working dtype. `out` holds that dtype, or bool if the operation gives
// bool, and may be one of the inputs. Inputs that the operation does not take must be valid too.
using MapLoop = void (*)(MapOp op, void* out, const void* const* inputs, Index count);

MapLoop mapLoopFor(MapOp op, DType work);

// Whether the loop takes tens of nanoseconds or more for each value.
bool goesOneByOne(MapLoop loop);

// The loops that take and give bool. Null for any other operation.
MapLoop maskLoopFor(MapOp op);

// The loops that run on Eigen's float32 functions. Null for any other operation.
MapLoop elementaryLoopFor(MapOp op);

// The float32 loops that run on the C library's vector functions, if it has them. Null for any other operation.
MapLoop libraryLoopFor(MapOp op);

} // namespace td::backend::cpu
