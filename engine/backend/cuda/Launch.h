#pragma once

#include "engine/backend/cuda/Runtime.h"

#include <functional>

// Unrolls the next loop, so that the array it indexes can stay in a GPU's registers.
#ifdef __CUDA_ARCH__
#define TD_UNROLL _Pragma("unroll")
#else
#define TD_UNROLL
#endif

// Launch geometry, and the few things that differ between running a kernel's body on a GPU and on the host.
//
// A body has a `Shared` type, the memory that the threads of a block share, and is called once for each block.
// It does its work in steps: block.eachThread(step) runs `step` on all threads and waits for them.
namespace td::backend::gpu {

inline constexpr int blockThreads = 256;

// Enough to fill any card. Beyond that, a block of the grid stands for several.
inline constexpr Index largestGrid = 4096;

#ifdef __CUDACC__

struct ThreadBlock {
    template <class Step>
    TD_PORTABLE void eachThread(Step step) const {
#ifdef __CUDA_ARCH__
        step(static_cast<int>(threadIdx.x));
        __syncthreads();
#endif
    }

    Index number;
};

// What a thread keeps in its registers from one step to the next.
template <class T>
struct PerThread {
    TD_PORTABLE T& operator[](int) { return value; }

    T value;
};

#else

struct ThreadBlock {
    // Out of order, so that a body that relies on the order of its threads gives wrong results here too.
    template <class Step>
    void eachThread(Step step) const {
        for (int turn = 0; turn < blockThreads; ++turn) {
            step((turn * 101 + 37) % blockThreads);
        }
    }

    Index number;
};

template <class T>
struct PerThread {
    T& operator[](int thread) { return values[thread]; }

    T values[blockThreads];
};

#endif

TD_PORTABLE void addAtomically(Index& total, Index value) {
#ifdef __CUDA_ARCH__
    atomicAdd(reinterpret_cast<unsigned long long*>(&total), static_cast<unsigned long long>(value));
#else
    total += value;
#endif
}

TD_PORTABLE void lowerAtomically(Index& lowest, Index value) {
#ifdef __CUDA_ARCH__
    atomicMin(reinterpret_cast<long long*>(&lowest), static_cast<long long>(value));
#else
    lowest = smaller(lowest, value);
#endif
}

template <class Body>
TD_PORTABLE void runGridBlock(const Body& body, Index gridBlock, Index grid, Index blocks, void* shared) {
    for (Index number = gridBlock; number < blocks; number += grid) {
        body(ThreadBlock{number}, *static_cast<typename Body::Shared*>(shared));
    }
}

void startGrid(const void* kernel, Index grid, void** arguments);

#ifdef __CUDACC__

template <class Body>
__global__ void __launch_bounds__(blockThreads) gridKernel(const __grid_constant__ Body body, Index blocks) {
    __shared__ __align__(16) char shared[sizeof(typename Body::Shared)];
    runGridBlock(body, blockIdx.x, gridDim.x, blocks, shared);
}

#else

// Calls `runBlock` for each block of the grid, with fresh shared memory.
void simulateGrid(Index grid, std::size_t sharedBytes, const std::function<void(Index block, void* shared)>& runBlock);

#endif

template <class Body>
void launchBlocks(Index blocks, Body body) {
    static_assert(sizeof(Body) <= 4000 && sizeof(typename Body::Shared) <= 48 << 10, "more than a GPU allows");
    const Index grid = smaller(blocks, largestGrid);
    if (grid > 0) {
#ifdef __CUDACC__
        void* arguments[] = {&body, &blocks};
        startGrid(reinterpret_cast<const void*>(gridKernel<Body>), grid, arguments);
#else
        simulateGrid(grid, sizeof(typename Body::Shared),
                     [&](Index block, void* shared) { runGridBlock(body, block, grid, blocks, shared); });
#endif
    }
}

template <class Item>
struct EachItem {
    struct Shared {};

    TD_PORTABLE void operator()(const ThreadBlock& block, Shared&) const {
        block.eachThread([&](int thread) {
            const Index position = block.number * blockThreads + thread;
            if (position < count) {
                item(position);
            }
        });
    }

    Index count;
    Item item;
};

// Calls `item` with each position below `count`, each on a thread of its own.
template <class Item>
void launchItems(Index count, const Item& item) {
    launchBlocks(divideUp(count, blockThreads), EachItem<Item>{count, item});
}

// Divides a block's threads into teams that each fold one line of values.
struct Teams {
    // With `interleaved`, neighbouring threads serve different teams: for lines that lie side by side in memory.
    Teams(Index length, int largest, bool interleaved) : interleaved(interleaved) {
        while (size < largest && 4 * size < length) {
            size *= 2;
        }
    }

    TD_PORTABLE int perBlock() const { return blockThreads / size; }
    TD_PORTABLE int teamOf(int thread) const { return interleaved ? thread % perBlock() : thread / size; }
    TD_PORTABLE int memberOf(int thread) const { return interleaved ? thread / perBlock() : thread % size; }
    TD_PORTABLE int leaderOf(int thread) const { return interleaved ? teamOf(thread) : teamOf(thread) * size; }

    // `slots` has one value for each thread. Afterwards each leader's holds its team's, combined.
    template <class T, class Combine>
    TD_PORTABLE void combine(const ThreadBlock& block, T* slots, Combine both) const {
        for (int half = size / 2; half > 0; half /= 2) {
            block.eachThread([&](int thread) {
                if (memberOf(thread) < half) {
                    slots[thread] = both(slots[thread], slots[thread + (interleaved ? half * perBlock() : half)]);
                }
            });
        }
    }

    int size = 1;
    bool interleaved;
};

} // namespace td::backend::gpu
