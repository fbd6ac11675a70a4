#include "tests/engine/backend/device/SimulatedGpu.h"

#include "engine/backend/cuda/Table.h"
#include "tests/engine/backend/device/SimulatedMemory.h"

namespace td::test {
namespace {

using backend::View;

void requireOnCard(const void* data) {
    if (data && !isSimulatedMemory(data)) {
        failOnSimulatedGpu("a kernel was given host memory");
    }
}

void requireOnCard(const backend::Dense& dense) {
    requireOnCard(dense.data);
}

void requireOnCard(const View& view) {
    if (!view.immediate && backend::layoutOf(view).count > 0) {
        requireOnCard(view.data);
    }
}

void requireInRange(const backend::AxisIndex& index) {
    const backend::gpu::IsOutOfRange isOutside{backend::gpu::arrayOf(index.positions), -index.size, index.size};
    backend::gpu::launchItems(isOutside.positions.layout.count, [&](backend::Index item) {
        if (isOutside(item)) {
            failOnSimulatedGpu("a position that was promised to be in range is not");
        }
    });
}

void requireOnCard(std::span<const backend::AxisIndex> indices) {
    for (const backend::AxisIndex& index : indices) {
        requireOnCard(index.positions);
        if (index.knownInRange) {
            requireInRange(index);
        }
    }
}

void requireOnCard(std::span<const View> views) {
    for (const View& view : views) {
        requireOnCard(view);
    }
}

auto arraysOf(const backend::Transfer&) {
    return std::tuple();
}
auto arraysOf(const backend::Map& map) {
    return std::tuple(map.out, std::span(map.inputs, inputCount(map.op)));
}
auto arraysOf(const backend::Matmul& matmul) {
    return std::tuple(matmul.out, matmul.left, matmul.right, matmul.bias);
}
auto arraysOf(const backend::Gather& gather) {
    return std::tuple(gather.out, gather.source, std::span(gather.indices, gather.indexCount));
}
auto arraysOf(const backend::Scatter& scatter) {
    return std::tuple(scatter.target, scatter.values, std::span(scatter.indices, scatter.indexCount));
}
auto arraysOf(const backend::NonZero& nonZero) {
    return std::tuple(nonZero.out, nonZero.mask);
}
auto arraysOf(const backend::Sort& sort) {
    return std::tuple(sort.values, sort.indices, sort.input);
}
auto arraysOf(const backend::Histogram& histogram) {
    return std::tuple(histogram.counts, histogram.input, histogram.edges);
}
auto arraysOf(const backend::Distance& distance) {
    return std::tuple(distance.out, distance.left, distance.right);
}
auto arraysOf(const backend::Convolution& layer) {
    return std::tuple(layer.input, layer.weight, layer.output, layer.bias);
}
auto arraysOf(const backend::Pooling& pooling) {
    return std::tuple(pooling.input, pooling.output, pooling.winners);
}
auto arraysOf(const backend::AdamStep& step) {
    return std::tuple(step.parameter, step.gradient, step.mean, step.meanSquare);
}

template <class Kernel>
auto arraysOf(const Kernel& kernel) {
    return std::tuple(kernel.out, kernel.input);
}

// On the host a body could read host memory, which on a GPU it cannot.
struct CheckedKernels {
    template <class Kernel>
    static void run(const Kernel& kernel, const backend::Call& call) {
        std::apply([](const auto&... arrays) { (requireOnCard(arrays), ...); }, arraysOf(kernel));
        backend::gpu::GpuKernels::run(kernel, call);
    }
};

} // namespace

const backend::KernelTable& simulatedGpu() {
    static const backend::KernelTable table = backend::gpu::gpuTable<CheckedKernels>();
    return table;
}

} // namespace td::test
