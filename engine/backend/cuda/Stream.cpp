#include "engine/backend/cuda/Stream.h"
#include "engine/backend/cuda/Launch.h"

#include <cstdint>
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

// After some failures, such as a kernel's bad address, CUDA refuses all further work until the program ends.
std::atomic<cudaError_t> fatal = cudaSuccess;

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

Failure failureFrom(cudaError_t status) {
    switch (status) {
    case cudaErrorMemoryAllocation: return {Status::OutOfMemory, {.detail = cudaGetErrorString(status)}};
    case cudaErrorInsufficientDriver:
    case cudaErrorCallRequiresNewerDriver:
    case cudaErrorUnsupportedPtxVersion:
        return {Status::DeviceFailure, {.detail = cudaGetErrorString(status), .driverIsTooOld = true}};
    case cudaErrorNoKernelImageForDevice:
        return {Status::DeviceFailure, {.detail = "it was built for newer cards than this one"}};
    default: return {Status::DeviceFailure, {.detail = cudaGetErrorString(status)}};
    }
}

} // namespace

// A fatal failure is one that outlasts being reported, so no list of them is needed.
void throwIfLost() {
    if (stream && fatal == cudaSuccess && !succeeded(cudaStreamSynchronize(stream))) {
        const cudaError_t again = cudaStreamSynchronize(stream);
        fatal = succeeded(again) ? cudaSuccess : again;
    }
    if (fatal != cudaSuccess) {
        throw Failure{Status::DeviceLost, {.detail = cudaGetErrorString(fatal)}};
    }
}

void check(cudaError_t status) {
    const cudaError_t failure = succeeded(status) ? unreported.exchange(cudaSuccess) : status;
    if (failure != cudaSuccess) {
        const Failure reported = failureFrom(failure);
        if (!reported.particulars.driverIsTooOld) {
            throwIfLost();
        }
        throw reported;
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
