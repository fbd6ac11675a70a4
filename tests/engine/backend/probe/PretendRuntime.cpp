#include "engine/backend/cuda/Launch.h"
#include "engine/backend/cuda/Stream.h"

#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <utility>

// The calls of CUDA's runtime that Stream.cpp makes, and a module whose only kernel is an empty launch.
// PRETEND_TROUBLE="2 700" makes the second launch meet error 700. As NVIDIA documents, a bad address shows only after
// the launch and then in every call, while the other errors are those of the launch alone.
namespace {

cudaError_t lasting = cudaSuccess;
char anything = 0;

} // namespace

cudaError_t cudaLaunchKernel(const void*, dim3, dim3, void**, std::size_t, cudaStream_t) {
    static long launches = 0;
    char* rest = nullptr;
    const bool isTroubled = ++launches == std::strtol(std::getenv("PRETEND_TROUBLE"), &rest, 10);
    const auto error = static_cast<cudaError_t>(std::atoi(rest));
    if (isTroubled && error == cudaErrorIllegalAddress) {
        return std::exchange(lasting, error);
    }
    return isTroubled ? error : lasting;
}

const char* cudaGetErrorString(cudaError_t error) {
    static char words[32];
    std::snprintf(words, sizeof words, "error %d", error);
    return words;
}

cudaError_t cudaGetDeviceProperties(cudaDeviceProp* card, int) {
    std::strcpy(card->name, "Pretend");
    return lasting;
}

cudaError_t cudaStreamCreateWithFlags(cudaStream_t* stream, unsigned) {
    *stream = reinterpret_cast<cudaStream_t>(&anything);
    return lasting;
}

cudaError_t cudaMallocAsync(void** data, std::size_t, cudaStream_t) {
    *data = &anything;
    return lasting;
}

cudaError_t cudaGetLastError() {
    return lasting;
}
cudaError_t cudaStreamSynchronize(cudaStream_t) {
    return lasting;
}
cudaError_t cudaFreeAsync(void*, cudaStream_t) {
    return lasting;
}
cudaError_t cudaMemcpyAsync(void*, const void*, std::size_t, cudaMemcpyKind, cudaStream_t) {
    return lasting;
}
cudaError_t cudaDeviceGetDefaultMemPool(cudaMemPool_t*, int) {
    return lasting;
}
cudaError_t cudaMemPoolSetAttribute(cudaMemPool_t, cudaMemPoolAttr, void*) {
    return lasting;
}
cudaError_t cudaMemPoolTrimTo(cudaMemPool_t, std::size_t) {
    return lasting;
}

namespace td::backend::gpu {

extern "C" __attribute__((visibility("default"))) const KernelTable* tensordeskOpenModule(int, Call& call) noexcept {
    static const KernelTable table{
        .describe = describe,
        .allocate = allocate,
        .release = release,
        .synchronize = [](Call& each) noexcept { return statusOf(each, synchronize); },
        .copy = [](const Copy&,
                   Call& each) noexcept { return statusOf(each, [] { startGrid(nullptr, 1, nullptr); }); }};
    const Status status = statusOf(call, [] {
        openStream();
        startGrid(nullptr, 1, nullptr);
        synchronize();
    });
    return status == Status::Done ? &table : nullptr;
}

} // namespace td::backend::gpu
