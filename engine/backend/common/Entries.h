#pragma once

#include "engine/backend/common/Boundary.h"

namespace td::backend {

template <class Kernels, class Kernel>
constexpr void connect(Entry<Kernel>& entry) {
    entry = [](const Kernel& kernel, Call& call) noexcept {
        return statusOf(call, [&] { Kernels::run(kernel, call); });
    };
}

// Completes a table with the entries that every device has. Each calls Kernels::run, which may throw.
template <class Kernels>
constexpr KernelTable tableOf(KernelTable table) {
    const auto connectAll = [](auto&... entries) { (connect<Kernels>(entries), ...); };
    connectAll(table.transfer, table.copy, table.map, table.reduce, table.scan, table.softmax, table.matmul,
               table.gather, table.scatter, table.nonZero, table.sort, table.histogram, table.distance,
               table.convolution, table.pooling, table.adamStep);
    return table;
}

} // namespace td::backend
