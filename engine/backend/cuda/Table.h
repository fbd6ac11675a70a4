#pragma once

#include "engine/backend/common/Entries.h"
#include "engine/backend/cuda/kernels/AlongLines.h"
#include "engine/backend/cuda/kernels/Indexing.h"
#include "engine/backend/cuda/kernels/Pointwise.h"
#include "engine/backend/cuda/kernels/Products.h"
#include "engine/backend/cuda/kernels/Reduce.h"
#include "engine/backend/cuda/kernels/Windows.h"

namespace td::backend::gpu {

struct GpuKernels {
    template <class Kernel>
    static void run(const Kernel& kernel, const Call& call) {
        gpu::run(kernel, call);
    }
    static void run(const Transfer& bytes, const Call&) { transfer(bytes); }
};

template <class Kernels = GpuKernels>
KernelTable gpuTable() {
    return tableOf<Kernels>(
        {describe, allocate, release, [](Call& call) noexcept { return statusOf(call, synchronize); }});
}

} // namespace td::backend::gpu
