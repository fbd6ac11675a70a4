#pragma once

#include <cstddef>
#include <string>

// The process's memory allowance, checked before allocating so that an impossible size is an ordinary error.
namespace td::memory {

// Half of the machine's RAM, or TENSORDESK_MEMORY_MB megabytes.
std::size_t limit();
void setLimit(std::size_t bytes);
std::size_t inUse();

// Throws a MemoryError unless `count` items of `itemBytes` fit beside what is in use. The product may overflow.
void require(std::size_t count, std::size_t itemBytes = 1);

// Requires, then counts as in use until released.
void charge(std::size_t bytes);
void release(std::size_t bytes) noexcept;

// "1.5 GB"
std::string describeBytes(double bytes);

} // namespace td::memory
