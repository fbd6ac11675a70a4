#include "engine/backend/Loader.h"
#include "tests/engine/backend/suite/Suite.h"

#include <fmt/core.h>

#include <algorithm>

// gpu-suite cuda|cpu [CASE]: runs a case of the backend suite on that device, and on the CPU beside it. Without a case
// it names the device and lists them.
int main(int argc, char** argv) {
    using namespace td;
    const bool wantsGpu = argc < 2 || std::string_view(argv[1]) != "cpu";
    if (wantsGpu && backend::probeGpu().state != backend::GpuState::Ready) {
        fmt::print(stderr, "There is no GPU to test: {}.\n", backend::probeGpu().description.worded());
        return 1;
    }
    const backend::Backend& tested = backend::backendFor(wantsGpu ? Device::cuda() : Device::cpu());
    const auto& cases = suite::allCases();
    if (argc < 3) {
        fmt::print("{} against {}\n", tested.describe(), backend::cpuBackend().describe());
        for (const suite::Case& testCase : cases) {
            fmt::print("{}\n", testCase.name);
        }
        return 0;
    }
    const auto chosen = std::ranges::find(cases, std::string_view(argv[2]), &suite::Case::name);
    if (chosen == cases.end()) {
        fmt::print(stderr, "There is no case {}.\n", argv[2]);
        return 1;
    }
    const suite::Outcome onCpu = suite::runCase(*chosen, backend::cpuBackend());
    const suite::Outcome onGpu = suite::runCase(*chosen, tested);
    const std::string verdict = !onCpu.failure.empty()         ? "FAILED on the CPU: " + onCpu.failure
                                : !onGpu.failure.empty()       ? "FAILED on the GPU: " + onGpu.failure
                                : onGpu.digest == onCpu.digest ? "the same bits"
                                                               : "within rounding";
    fmt::print("  {:<44}{}\n", chosen->name, verdict);
    return !onCpu.failure.empty() || !onGpu.failure.empty();
}
