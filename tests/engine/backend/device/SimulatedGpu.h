#pragma once

#include "engine/backend/KernelTable.h"

// A device for tests that runs the CUDA module's own kernel bodies on the host. Its memory is its own: the host faults
// if it touches it, a kernel refuses host memory, and AddressSanitizer sees a kernel leave its block.
// cuBLAS and CUB are replaced by plain loops that follow their documentation.
namespace td::test {

// Pass it to backend::standInForGpu to make it cuda:0.
const backend::KernelTable& simulatedGpu();

inline constexpr std::size_t simulatedGpuBytes = std::size_t{1} << 30;

// While one lives the card is lost, as after a kernel's bad address: it gives no memory, and all else fails.
class LostGpu {
public:
    static constexpr const char* cause = "an illegal memory access was encountered";

    LostGpu();
    ~LostGpu();
    LostGpu(const LostGpu&) = delete;
    LostGpu& operator=(const LostGpu&) = delete;
};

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
