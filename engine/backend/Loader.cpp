#include "engine/backend/Loader.h"

#include "engine/base/Error.h"
#include "engine/base/Platform.h"

#include <algorithm>
#include <array>
#include <charconv>
#include <cstdlib>
#include <optional>

namespace td::backend {
namespace {

// Machine code runs on any driver of its CUDA's major version. PTX needs the minor one too, which the module finds out.
constexpr int oldestCudaDriver = TENSORDESK_CUDA_MAJOR * 1000;

template <class Function>
Function inDriver(const char* name) {
    return reinterpret_cast<Function>(platform::findInGpuDriver(name));
}

// Null, with the cause in `call`, if the module cannot be loaded or cannot start.
const KernelTable* openModule(const std::string& name, int threads, Call& call) {
    const auto open = reinterpret_cast<OpenModule>(platform::findInModule(name, openModuleSymbol, call.detail));
    return open ? open(threads, call) : nullptr;
}

std::string_view environmentSetting(const char* name) {
    const char* value = std::getenv(name);
    return value ? value : "";
}

// From the fastest to the one that runs anywhere. Each names a module.
constexpr std::array<std::string_view, 3> instructionSets{"avx512", "avx2", "baseline"};

bool processorHas(std::string_view instructionSet) {
#if defined(__x86_64__)
    if (instructionSet == "avx512") {
        return __builtin_cpu_supports("avx512f") && __builtin_cpu_supports("avx512dq") &&
               __builtin_cpu_supports("avx512bw") && __builtin_cpu_supports("avx512vl") && processorHas("avx2");
    }
    if (instructionSet == "avx2") {
        return __builtin_cpu_supports("avx2") && __builtin_cpu_supports("fma");
    }
#endif
    return instructionSet == "baseline";
}

int chosenThreads() {
    const std::string_view setting = environmentSetting("TENSORDESK_THREADS");
    if (setting.empty()) {
        return platform::usableCores();
    }
    int threads = 0;
    const char* end = setting.data() + setting.size();
    if (std::from_chars(setting.data(), end, threads).ptr != end || threads < 1) {
        throw Error("RuntimeError", Text("TENSORDESK_THREADS must be a whole number from 1 up, not '{}'.", setting));
    }
    return threads;
}

std::string_view chosenInstructionSet() {
    const std::string_view setting = environmentSetting("TENSORDESK_CPU");
    const auto highest = setting.empty() ? instructionSets.begin() : std::ranges::find(instructionSets, setting);
    if (highest == instructionSets.end()) {
        throw Error("RuntimeError", Text("TENSORDESK_CPU must be 'baseline', 'avx2' or 'avx512', not '{}'.", setting));
    }
    return *std::find_if(highest, instructionSets.end(), processorHas);
}

struct Gpu {
    GpuReport report;
    const KernelTable* table = nullptr;
};

Gpu missingGpu(GpuState state, Text reason) {
    return {{state, 0, std::move(reason)}};
}

// Asks the driver itself, since the module and its libraries are far slower to load and may not load at all.
std::optional<Gpu> driverProblem() {
    const auto start = inDriver<int (*)(unsigned)>("cuInit");
    const auto getVersion = inDriver<int (*)(int*)>("cuDriverGetVersion");
    const auto getCount = inDriver<int (*)(int*)>("cuDeviceGetCount");
    int version = 0;
    if (!start || !getVersion || !getCount || getVersion(&version) != 0) {
        return missingGpu(GpuState::NoDriver, "no NVIDIA driver is installed");
    }
    if (version < oldestCudaDriver) {
        return missingGpu(GpuState::DriverTooOld,
                          Text("the NVIDIA driver is too old: it supports CUDA {}.{}, and this build needs CUDA {}",
                               version / 1000, version % 1000 / 10, TENSORDESK_CUDA_MAJOR));
    }
    constexpr int noDeviceCode = 100; // CUDA_ERROR_NO_DEVICE
    const int code = start(0);
    if (code != 0 && code != noDeviceCode) {
        return missingGpu(GpuState::Failed, Text("the NVIDIA driver failed to start, with error {}", code));
    }
    int count = 0;
    if (code == noDeviceCode || getCount(&count) != 0 || count == 0) {
        return missingGpu(GpuState::NoDevice, "the NVIDIA driver finds no GPU");
    }
    return std::nullopt;
}

Gpu readyGpu(const KernelTable& table) {
    return {{GpuState::Ready, 1, Text::verbatim(table.describe())}, &table};
}

Gpu findGpu() {
    std::error_code unreadable;
    if (!std::filesystem::exists(platform::moduleFile("cuda"), unreadable)) {
        return missingGpu(GpuState::NotBuilt, "this copy of TensorDesk was built without CUDA");
    }
    if (std::optional<Gpu> problem = driverProblem()) {
        return *problem;
    }
    Call call;
    const KernelTable* table = openModule("cuda", 1, call);
    if (!table && call.driverIsTooOld) {
        return missingGpu(GpuState::DriverTooOld,
                          Text("the NVIDIA driver is too old for this build's CUDA {}, and needs an update ({})",
                               TENSORDESK_CUDA_MAJOR, call.detail));
    }
    return table ? readyGpu(*table)
                 : missingGpu(GpuState::Failed, Text("the CUDA module failed to start: {}", call.detail));
}

constinit const KernelTable* gpuStandIn = nullptr;

const Gpu& theGpu() {
    if (gpuStandIn) {
        static const Gpu standIn = readyGpu(*gpuStandIn);
        return standIn;
    }
    static const Gpu found = findGpu();
    return found;
}

} // namespace

const KernelTable& openCpuModule(int threads) {
    Call call;
    const KernelTable* table = openModule("cpu-" + std::string(chosenInstructionSet()), threads, call);
    if (!table) {
        throw Error("RuntimeError", Text("cannot load the CPU kernels: {}.", call.detail))
            .withHint("Build TensorDesk again, and keep lib/tensordesk beside bin.");
    }
    return *table;
}

const Backend& cpuBackend() {
    static const Backend backend(openCpuModule(chosenThreads()));
    return backend;
}

const Backend& backendFor(Device device) {
    if (device.isCpu()) {
        return cpuBackend();
    }
    const Gpu& gpu = theGpu();
    if (!gpu.table) {
        throw Error("RuntimeError", Text("no GPU is available: {}.", gpu.report.description))
            .withHint("Everything also runs on the CPU. Use a GPU only after checking that there is one.");
    }
    if (device.index != 0) {
        throw Error("RuntimeError", Text("there is no device {}: TensorDesk uses one GPU, cuda:0.", nameOf(device)));
    }
    static const Backend backend(*gpu.table);
    return backend;
}

const GpuReport& probeGpu() {
    return theGpu().report;
}

void standInForGpu(const KernelTable& table) {
    gpuStandIn = &table;
}

} // namespace td::backend
