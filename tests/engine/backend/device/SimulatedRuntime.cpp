#include "engine/backend/cuda/Launch.h"
#include "tests/engine/backend/device/SimulatedGpu.h"
#include "tests/engine/backend/device/SimulatedMemory.h"

#include <sanitizer/asan_interface.h>
#include <sys/mman.h>

#include <algorithm>
#include <cstring>
#include <map>
#include <mutex>
#include <numeric>
#include <vector>

namespace td::test {
namespace {

constexpr std::size_t guardBytes = 256;
constexpr char garbage = 0x7F;

struct SimulatedCard {
    std::recursive_mutex mutex;
    char* memory = static_cast<char*>(
        mmap(nullptr, simulatedGpuBytes, PROT_NONE, MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE, -1, 0));
    std::map<char*, std::size_t> blocks;
    GpuTraffic traffic;
    std::atomic<bool> isLost = false;
};

// Never destroyed, since tensors in other static objects may outlive it.
SimulatedCard& card() {
    static SimulatedCard& made = *new SimulatedCard;
    return made;
}

// The card's memory can be touched only while one of these lives.
class OnTheCard {
public:
    OnTheCard() {
        backend::gpu::synchronize();
        mprotect(card().memory, simulatedGpuBytes, PROT_READ | PROT_WRITE);
    }
    ~OnTheCard() { mprotect(card().memory, simulatedGpuBytes, PROT_NONE); }

private:
    std::lock_guard<std::recursive_mutex> lock_{card().mutex};
};

template <class T>
void multiplyByColumns(const backend::gpu::BlasProduct& product) {
    using backend::Index;
    const auto at = [](const backend::gpu::BlasMatrix& matrix, Index batch, Index row, Index column) {
        const Index offset =
            matrix.transposed ? row * matrix.leadingStride + column : column * matrix.leadingStride + row;
        return static_cast<const T*>(matrix.data)[batch * matrix.batchStride + offset];
    };
    T* out = static_cast<T*>(product.out);
    for (Index batch = 0; batch < product.batches; ++batch) {
        for (Index place = 0; place < product.rows * product.columns; ++place, ++out) {
            const Index row = place % product.rows, column = place / product.rows;
            double sum = product.accumulate ? *out : 0;
            for (Index step = 0; step < product.depth; ++step) {
                sum += at(product.left, batch, row, step) * at(product.right, batch, step, column);
            }
            *out = static_cast<T>(sum);
        }
    }
}

} // namespace

bool isSimulatedMemory(const void* data) {
    return !std::less<>()(data, card().memory) && std::less<>()(data, card().memory + simulatedGpuBytes);
}

void failOnSimulatedGpu(const char* detail) {
    throw backend::Failure{backend::Status::DeviceFailure, {.detail = detail}};
}

LostGpu::LostGpu() {
    card().isLost = true;
}

LostGpu::~LostGpu() {
    card().isLost = false;
}

GpuTraffic simulatedGpuTraffic() {
    const std::lock_guard lock(card().mutex);
    card().traffic.blocksInUse = std::ssize(card().blocks);
    return card().traffic;
}

} // namespace td::test

namespace td::backend::gpu {

using test::card;
using test::OnTheCard;

const char* describe() noexcept {
    return "simulated GPU";
}

void* allocate(std::size_t bytes) noexcept {
    if (bytes > test::simulatedGpuBytes || card().isLost) {
        return nullptr;
    }
    const OnTheCard access;
    const auto spanOf = [](std::size_t size) {
        return roundUp(static_cast<Index>(size + test::guardBytes), test::guardBytes);
    };
    char* place = card().memory + test::guardBytes;
    for (const auto& [start, size] : card().blocks) {
        if (start - place >= spanOf(bytes)) {
            break;
        }
        place = start + spanOf(size);
    }
    if (card().memory + test::simulatedGpuBytes - place < spanOf(bytes)) {
        return nullptr;
    }
    card().blocks[place] = bytes;
    ASAN_POISON_MEMORY_REGION(place - test::guardBytes, test::guardBytes + spanOf(bytes));
    ASAN_UNPOISON_MEMORY_REGION(place, bytes);
    return std::memset(place, test::garbage, bytes);
}

void release(void* data, std::size_t bytes) noexcept {
    const std::lock_guard lock(card().mutex);
    const auto block = card().blocks.find(static_cast<char*>(data));
    if (block == card().blocks.end() || block->second != bytes) {
        std::abort();
    }
    card().blocks.erase(block);
    ASAN_POISON_MEMORY_REGION(data, bytes);
}

void transfer(const Transfer& transfer) {
    if (transfer.bytes == 0) {
        return;
    }
    if (test::isSimulatedMemory(transfer.from) != transfer.toHost ||
        test::isSimulatedMemory(transfer.to) == transfer.toHost) {
        test::failOnSimulatedGpu("a transfer goes the wrong way");
    }
    const OnTheCard access;
    std::memcpy(transfer.to, transfer.from, transfer.bytes);
    card().traffic.downloads += transfer.toHost;
    (transfer.toHost ? card().traffic.downloadedBytes : card().traffic.uploadedBytes) +=
        static_cast<Index>(transfer.bytes);
}

void synchronize() {
    if (card().isLost) {
        throw Failure{Status::DeviceLost, {.detail = test::LostGpu::cause}};
    }
}

void simulateGrid(Index grid, std::size_t sharedBytes, const std::function<void(Index, void*)>& runBlock) {
    const OnTheCard access;
    ++card().traffic.launches;
    for (Index block = grid - 1; block >= 0; --block) {
        std::vector<char> shared(sharedBytes, test::garbage);
        runBlock(block, shared.data());
    }
}

void multiply(const BlasProduct& product) {
    if (product.left.leadingStride < (product.left.transposed ? product.depth : product.rows) ||
        product.right.leadingStride < (product.right.transposed ? product.columns : product.depth)) {
        test::failOnSimulatedGpu("BLAS refuses a leading stride shorter than a column");
    }
    const OnTheCard access;
    ++card().traffic.launches;
    visitFloating(product.dtype, [&]<class T>(T) { test::multiplyByColumns<T>(product); });
}

void sortPairs(Pairs from, Pairs to, Index count, int bits) {
    const OnTheCard access;
    std::vector<Index> order(count);
    std::iota(order.begin(), order.end(), 0);
    std::stable_sort(order.begin(), order.end(), [&](Index left, Index right) {
        return from.keys[left] << (64 - bits) < from.keys[right] << (64 - bits);
    });
    for (Index position = 0; position < count; ++position) {
        to.keys[position] = from.keys[order[position]];
        to.values[position] = from.values[order[position]];
    }
}

void prefixSums(std::uint64_t* values, Index count) {
    const OnTheCard access;
    std::partial_sum(values, values + count, values);
}

} // namespace td::backend::gpu
