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

// Loops that take and give `dtype` as it is stored, with the results that its working dtype would give. They exist for
// the commonest operations on bool, uint8, int32 and the 16-bit floats. Null for any other.
MapLoop narrowLoopFor(MapOp op, DType dtype);

// The part of mapLoopFor that runs on the vector functions of FloatMaths.h and DoubleMaths.h. Null for any other.
MapLoop functionLoopFor(MapOp op, DType work);

struct LoopTable {
    constexpr MapLoop& operator[](MapOp op) { return loops[static_cast<int>(op)]; }
    constexpr MapLoop operator[](MapOp op) const { return loops[static_cast<int>(op)]; }

    MapLoop loops[mapOpCount] = {};
};

} // namespace td::backend::cpu
