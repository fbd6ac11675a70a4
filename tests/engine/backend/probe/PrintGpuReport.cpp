#include "engine/backend/Loader.h"
#include "engine/base/Error.h"

#include <dlfcn.h>

#include <cstdio>

namespace {

template <class Action>
void printOutcome(Action action) {
    try {
        action();
        std::puts("done");
    } catch (const td::Error& error) {
        std::puts(error.message.worded().c_str());
    }
}

} // namespace

// Prints the GPU, or why there is none, and then what becomes of a kernel and of the calls after it.
int main() {
    td::backend::cpuBackend();
    if (dlopen("libcuda.so.1", RTLD_NOW | RTLD_NOLOAD)) {
        std::puts("the driver was loaded before anyone asked");
    }
    std::puts(td::backend::probeGpu().description.worded().c_str());
    if (td::backend::probeGpu().state == td::backend::GpuState::Ready) {
        const td::backend::Backend& gpu = td::backend::backendFor(td::Device::cuda());
        printOutcome([&] { gpu.run(td::backend::Copy{}); });
        printOutcome([&] { gpu.release(gpu.allocate(8), 8); });
        printOutcome([&] { gpu.run(td::backend::Copy{}); });
        printOutcome([&] { gpu.synchronize(); });
    }
}
