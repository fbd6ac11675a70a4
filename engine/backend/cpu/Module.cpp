#include "engine/backend/cpu/Allocator.h"
#include "engine/backend/cpu/Families.h"
#include "engine/backend/cpu/Threads.h"

#include <cstdio>
#include <cstring>

namespace td::backend::cpu {
namespace {

#ifdef __AVX2__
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

Status transferBytes(const Transfer& transfer, Call&) noexcept {
    if (transfer.bytes > 0) {
        std::memcpy(transfer.to, transfer.from, transfer.bytes);
    }
    return Status::Done;
}

constexpr KernelTable cpuTable = {
    .describe = describeProcessor,
    .allocate = allocate,
    .release = release,
    .synchronize = [](Call&) noexcept { return Status::Done; },
    .transfer = transferBytes,
    .copy = entry<Copy, run>,
    .map = entry<Map, run>,
    .reduce = entry<Reduce, run>,
    .scan = entry<Scan, run>,
    .softmax = entry<Softmax, run>,
    .matmul = entry<Matmul, run>,
    .gather = entry<Gather, run>,
    .scatter = entry<Scatter, run>,
    .nonZero = entry<NonZero, run>,
    .sort = entry<Sort, run>,
    .histogram = entry<Histogram, run>,
    .distance = entry<Distance, run>,
    .convolution = entry<Convolution, run>,
    .pooling = entry<Pooling, run>,
    .adamStep = entry<AdamStep, run>,
    .mersenneDraw = entry<MersenneDraw, run>,
};

} // namespace

extern "C" [[gnu::visibility("default")]] const KernelTable* tensordeskOpenModule(int threads, Call&) noexcept {
    setThreadCount(threads);
    return &cpuTable;
}

} // namespace td::backend::cpu
