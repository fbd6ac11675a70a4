#pragma once

#include "engine/backend/KernelTable.h"

// A device for tests that runs the CUDA module's own kernel bodies on the host. Its memory is its own: the host faults
// if it touches it, a kernel refuses host memory, and AddressSanitizer sees a kernel leave its block.
// cuBLAS and CUB are replaced by plain loops that follow their documentation.
namespace td::test {

// Pass it to backend::standInForGpu to make it cuda:0.
const backend::KernelTable& simulatedGpu();

inline constexpr std::size_t simulatedGpuBytes = std::size_t{1} << 30;

struct GpuTraffic {
    std::int64_t launches = 0;
    std::int64_t uploadedBytes = 0;
    std::int64_t downloads = 0;
    std::int64_t downloadedBytes = 0;
    std::int64_t blocksInUse = 0;
};

// Since the program started.
GpuTraffic simulatedGpuTraffic();

} // namespace td::test
