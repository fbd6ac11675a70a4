#include "engine/backend/cuda/Stream.h"
#include "engine/backend/cuda/Table.h"

namespace td::backend::gpu {

extern "C" __attribute__((visibility("default"))) const KernelTable* tensordeskOpenModule(int, Call& call) noexcept {
    static const KernelTable table = gpuTable();
    // The launch shows at once whether this card can run the module's code.
    const Status status = statusOf(call, [] {
        openStream();
        const Scratch<Index> probe(1);
        fill(probe.data(), 1, 0);
        synchronize();
    });
    return status == Status::Done ? &table : nullptr;
}

} // namespace td::backend::gpu
