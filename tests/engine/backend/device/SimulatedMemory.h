#pragma once

#include <cstddef>

namespace td::test {

// Whether `data` points into the simulated GPU's memory.
bool isSimulatedMemory(const void* data);

// Throws the Failure that a real card would report.
[[noreturn]] void failOnSimulatedGpu(const char* detail);

} // namespace td::test
