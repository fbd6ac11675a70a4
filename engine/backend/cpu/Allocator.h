#pragma once

#include "engine/backend/common/Scratch.h"
#include "engine/base/Pages.h"

namespace td::backend::cpu {

using platform::hugePage;

// Null when out of memory. Large blocks are kept for reuse, since touching fresh pages costs more than most kernels.
void* allocate(std::size_t bytes) noexcept;
void release(void* data, std::size_t bytes) noexcept;

template <class T>
using Scratch = ScratchFrom<T, allocate, release>;

} // namespace td::backend::cpu
