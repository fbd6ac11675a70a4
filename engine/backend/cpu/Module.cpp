#include "engine/backend/common/Entries.h"
#include "engine/backend/cpu/Allocator.h"
#include "engine/backend/cpu/Families.h"
#include "engine/backend/cpu/Threads.h"

#include <cstdio>
#include <cstring>

namespace td::backend::cpu {
namespace {

#if defined(__AVX512F__)
constexpr const char* instructionSet = "AVX-512";
#elif defined(__AVX2__)
constexpr const char* instructionSet = "AVX2";
#else
constexpr const char* instructionSet = "baseline";
#endif

const char* describeProcessor() noexcept {
    thread_local char words[64];
    const int threads = threadCount();
    std::snprintf(words, sizeof words, "CPU · %s · %d thread%s", instructionSet, threads, threads == 1 ? "" : "s");
    return words;
}

struct CpuKernels {
    template <class Kernel>
    static void run(const Kernel& kernel, const Call& call) {
        cpu::run(kernel, call);
    }
    static void run(const Transfer& transfer, const Call&) {
        if (transfer.bytes > 0) {
            std::memcpy(transfer.to, transfer.from, transfer.bytes);
        }
    }
};

constexpr KernelTable cpuTable = [] {
    KernelTable table{describeProcessor, allocate, release, [](Call&) noexcept { return Status::Done; }};
    connect<CpuKernels>(table.chain);
    connect<CpuKernels>(table.philoxDraw);
    connect<CpuKernels>(table.mersenneDraw);
    connect<CpuKernels>(table.normalization);
    connect<CpuKernels>(table.recurrence);
    connect<CpuKernels>(table.attention);
    connect<CpuKernels>(table.resample);
    connect<CpuKernels>(table.elimination);
    connect<CpuKernels>(table.condensation);
    connect<CpuKernels>(table.reflection);
    connect<CpuKernels>(table.turning);
    return tableOf<CpuKernels>(table);
}();

} // namespace

extern "C" [[gnu::visibility("default")]] const KernelTable* tensordeskOpenModule(int threads, Call&) noexcept {
    setThreadCount(threads);
    return &cpuTable;
}

} // namespace td::backend::cpu
