#pragma once

#include "engine/base/SmallBlocks.h"

// Counts a script's objects, lists and strings against td::memory's allowance, in batches so that it costs little.
namespace td::script::heap {

// Throws a MemoryError when the allowance is spent.
void grow(std::size_t bytes);
void shrink(std::size_t bytes) noexcept;

void* allocate(std::size_t bytes);
void deallocate(void* block, std::size_t bytes) noexcept;

template <class T>
using Allocator = smallBlocks::Allocator<T, allocate, deallocate>;

} // namespace td::script::heap
