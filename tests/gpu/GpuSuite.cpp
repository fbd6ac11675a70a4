#include "engine/backend/Loader.h"
#include "tests/engine/backend/suite/Suite.h"

#include <fmt/core.h>

// Runs the backend suite on the real GPU, and on the CPU beside it.
int main() {
    using namespace td;
    const backend::GpuReport& gpu = backend::probeGpu();
    if (gpu.state != backend::GpuState::Ready) {
        fmt::print(stderr, "There is no GPU to test: {}.\n", gpu.description.worded());
        return 1;
    }
    fmt::print("{} against {}\n", gpu.description.worded(), backend::cpuBackend().describe());
    int failures = 0;
    for (const suite::Case& testCase : suite::allCases()) {
        const suite::Outcome onCpu = suite::runCase(testCase, backend::cpuBackend());
        const suite::Outcome onGpu = suite::runCase(testCase, backend::backendFor(Device::cuda()));
        const bool passed = onCpu.failure.empty() && onGpu.failure.empty();
        const std::string verdict = !onGpu.failure.empty()         ? "FAILED on the GPU: " + onGpu.failure
                                    : !passed                      ? "FAILED on the CPU: " + onCpu.failure
                                    : onGpu.digest == onCpu.digest ? "the same bits"
                                                                   : "within rounding";
        fmt::print("  {:<38}{}\n", testCase.name, verdict);
        failures += !passed;
    }
    return failures > 0;
}
