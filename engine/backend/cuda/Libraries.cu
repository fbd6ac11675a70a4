#include "engine/backend/common/Scratch.h"
#include "engine/backend/cuda/Runtime.h"
#include "engine/backend/cuda/Stream.h"

#include <cub/device/device_radix_sort.cuh>
#include <cub/device/device_scan.cuh>
#include <cublas_v2.h>

#include <mutex>

namespace td::backend::gpu {
namespace {

void checkBlas(cublasStatus_t status) {
    if (status != CUBLAS_STATUS_SUCCESS) {
        static_cast<void>(cudaGetLastError());
        throwIfLost();
        throw Failure{status == CUBLAS_STATUS_ALLOC_FAILED ? Status::OutOfMemory : Status::DeviceFailure,
                      {.detail = cublasGetStatusString(status)}};
    }
}

// Made at the first product, since that takes a noticeable time and much of the card's memory.
cublasHandle_t blasHandle() {
    static const cublasHandle_t handle = [] {
        cublasHandle_t made = nullptr;
        checkBlas(cublasCreate(&made));
        checkBlas(cublasSetStream(made, theStream()));
        return made;
    }();
    return handle;
}

template <class T, class Gemm, class BatchedGemm>
void multiplyWith(const BlasProduct& product, Gemm gemm, BatchedGemm batchedGemm) {
    const auto operation = [](const BlasMatrix& matrix) { return matrix.transposed ? CUBLAS_OP_T : CUBLAS_OP_N; };
    const T one = 1, kept = product.accumulate ? 1 : 0;
    const auto rows = static_cast<int>(product.rows), columns = static_cast<int>(product.columns);
    const auto depth = static_cast<int>(product.depth);
    const auto leftLeading = static_cast<int>(product.left.leadingStride),
               rightLeading = static_cast<int>(product.right.leadingStride);
    const auto *left = static_cast<const T*>(product.left.data), *right = static_cast<const T*>(product.right.data);
    auto* out = static_cast<T*>(product.out);
    if (product.batches == 1) {
        checkBlas(gemm(blasHandle(), operation(product.left), operation(product.right), rows, columns, depth, &one,
                       left, leftLeading, right, rightLeading, &kept, out, rows));
    } else {
        checkBlas(batchedGemm(blasHandle(), operation(product.left), operation(product.right), rows, columns, depth,
                              &one, left, leftLeading, product.left.batchStride, right, rightLeading,
                              product.right.batchStride, &kept, out, rows, product.rows * product.columns,
                              static_cast<int>(product.batches)));
    }
}

// CUB is asked once how much working space it needs, and then again to do the work.
template <class Algorithm>
void runWithSpace(Algorithm algorithm) {
    std::size_t bytes = 0;
    check(algorithm(nullptr, bytes));
    const ScratchFrom<char, allocate, release> space(static_cast<Index>(bytes) + 1);
    check(algorithm(space.data(), bytes));
}

} // namespace

void multiply(const BlasProduct& product) {
    static std::mutex handleInUse;
    const std::lock_guard lock(handleInUse);
    if (product.dtype == DType::Float32) {
        multiplyWith<float>(product, cublasSgemm, cublasSgemmStridedBatched);
    } else {
        multiplyWith<double>(product, cublasDgemm, cublasDgemmStridedBatched);
    }
}

void sortPairs(Pairs from, Pairs to, Index count, int bits) {
    runWithSpace([&](void* space, std::size_t& bytes) {
        return cub::DeviceRadixSort::SortPairs(space, bytes, from.keys, to.keys, from.values, to.values, count, 0, bits,
                                               theStream());
    });
}

void prefixSums(std::uint64_t* values, Index count) {
    runWithSpace([&](void* space, std::size_t& bytes) {
        return cub::DeviceScan::InclusiveSum(space, bytes, values, values, count, theStream());
    });
}

} // namespace td::backend::gpu
