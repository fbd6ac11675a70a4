#pragma once

#include "engine/backend/cpu/FoldLoops.h"

namespace td::backend::cpu {

// As foldLoopsFor, but masks and images are read as the bytes that they are, not as int64. Not for scans.
const FoldLoops& narrowestFoldLoopsFor(ReduceOp op, DType input, DType out);

} // namespace td::backend::cpu
