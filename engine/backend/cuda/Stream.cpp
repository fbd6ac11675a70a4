#include "engine/backend/cuda/Launch.h"
#include "engine/backend/cuda/Stream.h"

#include <cstdio>

// Memory comes from CUDA's stream-ordered pool, which is told to keep all that is released: a block is reused by later
// work on the stream without a wait or a call to the system.
namespace td::backend::gpu {
namespace {

cudaStream_t stream = nullptr;
cudaMemPool_t memoryPool = nullptr;
char cardName[320] = "CUDA";

// Allocating and releasing cannot throw, so their failures wait for the next check.
std::atomic<cudaError_t> unreported = cudaSuccess;

// CUDA also remembers each failure as its "last error", where a library would find it and take it for its own.
bool succeeded(cudaError_t status) {
    if (status != cudaSuccess) {
        static_cast<void>(cudaGetLastError());
    }
    return status == cudaSuccess;
}

bool succeededOrReportLater(cudaError_t status) {
    if (status != cudaSuccess && status != cudaErrorMemoryAllocation) {
        unreported = status;
    }
    return succeeded(status);
}

} // namespace

void check(cudaError_t status) {
    const cudaError_t failure = succeeded(status) ? unreported.exchange(cudaSuccess) : status;
    if (failure != cudaSuccess) {
        throw Failure{failure == cudaErrorMemoryAllocation ? Status::OutOfMemory : Status::DeviceFailure,
                      {.detail = cudaGetErrorString(failure)}};
    }
}

void openStream() {
    cudaDeviceProp card{};
    check(cudaGetDeviceProperties(&card, 0));
    std::snprintf(cardName, sizeof cardName, "CUDA · %s · %.0f GB", card.name,
                  static_cast<double>(card.totalGlobalMem) / 0x1p30);
    check(cudaStreamCreateWithFlags(&stream, cudaStreamNonBlocking));
    check(cudaDeviceGetDefaultMemPool(&memoryPool, 0));
    std::uint64_t keepAll = UINT64_MAX;
    check(cudaMemPoolSetAttribute(memoryPool, cudaMemPoolAttrReleaseThreshold, &keepAll));
}

cudaStream_t theStream() {
    return stream;
}

const char* describe() noexcept {
    return cardName;
}

void* allocate(std::size_t bytes) noexcept {
    // No card has a terabyte, and CUDA may call such a size invalid rather than too large.
    if (bytes >> 40) {
        return nullptr;
    }
    void* data = nullptr;
    const auto tryOnce = [&] { return succeededOrReportLater(cudaMallocAsync(&data, bytes > 0 ? bytes : 1, stream)); };
    const auto emptyPool = [] {
        return succeededOrReportLater(cudaStreamSynchronize(stream)) &&
               succeededOrReportLater(cudaMemPoolTrimTo(memoryPool, 0));
    };
    return tryOnce() || (emptyPool() && tryOnce()) ? data : nullptr;
}

void release(void* data, std::size_t) noexcept {
    succeededOrReportLater(cudaFreeAsync(data, stream));
}

void synchronize() {
    check(cudaStreamSynchronize(stream));
}

void transfer(const Transfer& transfer) {
    if (transfer.bytes > 0) {
        const cudaMemcpyKind direction = transfer.toHost ? cudaMemcpyDeviceToHost : cudaMemcpyHostToDevice;
        check(cudaMemcpyAsync(transfer.to, transfer.from, transfer.bytes, direction, stream));
        synchronize();
    }
}

void startGrid(const void* kernel, Index grid, void** arguments) {
    check(cudaLaunchKernel(kernel, dim3(static_cast<unsigned>(grid)), dim3(blockThreads), arguments, 0, stream));
}

} // namespace td::backend::gpu
