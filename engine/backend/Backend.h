#pragma once

#include "engine/backend/KernelTable.h"
#include "engine/base/Stop.h"

#include <string>

namespace td::backend {

// A device's memory and kernels, as the engine calls them: a failure throws Error, and Stop throws Stopped.
//     backendFor(device).run(Reduce{ReduceOp::Sum, {total, DType::Float32}, view, 0b11});
class Backend {
public:
    explicit Backend(const KernelTable& table) : table_(table) {}

    // "CPU · AVX2 · 2 threads"
    std::string describe() const { return table_.describe(); }

    // Uninitialised, never null, and aligned for any dtype. Large blocks are reused. The caller charges td::memory.
    void* allocate(std::size_t bytes) const;
    // `bytes` is what was asked of allocate.
    void release(void* data, std::size_t bytes) const noexcept { table_.release(data, bytes); }

    void upload(void* to, const void* host, std::size_t bytes) const {
        call(table_.transfer, {to, host, bytes, false});
    }
    void download(void* host, const void* from, std::size_t bytes) const {
        call(table_.transfer, {host, from, bytes, true});
    }
    // Waits for the kernels that a GPU has yet to finish.
    void synchronize() const;
    // Whether a failure has put the device and its memory out of reach for good. It waits too.
    bool isLost() const;

    void run(const Copy& kernel) const { call(table_.copy, kernel); }
    void run(const Map& kernel) const { call(table_.map, kernel); }
    void run(const Chain& kernel) const { call(table_.chain, kernel); }
    void run(const Reduce& kernel) const { call(table_.reduce, kernel); }
    void run(const Scan& kernel) const { call(table_.scan, kernel); }
    void run(const Softmax& kernel) const { call(table_.softmax, kernel); }
    void run(const Matmul& kernel) const { call(table_.matmul, kernel); }
    void run(const Gather& kernel) const { call(table_.gather, kernel); }
    void run(const Scatter& kernel) const { call(table_.scatter, kernel); }
    void run(const NonZero& kernel) const { call(table_.nonZero, kernel); }
    void run(const Sort& kernel) const { call(table_.sort, kernel); }
    void run(const Histogram& kernel) const { call(table_.histogram, kernel); }
    void run(const Elimination& kernel) const { call(table_.elimination, kernel); }
    void run(const Condensation& kernel) const { call(table_.condensation, kernel); }
    void run(const Reflection& kernel) const { call(table_.reflection, kernel); }
    void run(const Turning& kernel) const { call(table_.turning, kernel); }
    void run(const Distance& kernel) const { call(table_.distance, kernel); }
    void run(const Convolution& kernel) const { call(table_.convolution, kernel); }
    void run(const Pooling& kernel) const { call(table_.pooling, kernel); }
    void run(const AdamStep& kernel) const { call(table_.adamStep, kernel); }
    void run(const PhiloxDraw& kernel) const { call(table_.philoxDraw, kernel); }
    void run(const MersenneDraw& kernel) const { call(table_.mersenneDraw, kernel); }
    void run(const Normalization& kernel) const { call(table_.normalization, kernel); }
    void run(const Recurrence& kernel) const { call(table_.recurrence, kernel); }
    void run(const Attention& kernel) const { call(table_.attention, kernel); }
    void run(const Resample& kernel) const { call(table_.resample, kernel); }

private:
    template <class Kernel>
    void call(Entry<Kernel> entry, const Kernel& kernel) const {
        Call outcome{StopScope::flag()};
        const Status status = entry(kernel, outcome);
        if (status != Status::Done) [[unlikely]] {
            raise(status, outcome);
        }
    }
    [[noreturn]] void raise(Status status, const Call& outcome) const;
    void throwIfLost() const;

    const KernelTable& table_;
};

} // namespace td::backend
