#pragma once

#include "engine/backend/Kernels.h"
#include "engine/backend/MatrixKernels.h"

#include <atomic>
#include <cstddef>

// The boundary between the engine and a loadable module. No exception crosses it.
namespace td::backend {

enum class Status : std::uint8_t {
    Done,
    Stopped,
    OutOfMemory,
    DivisionByZero,
    IndexOutOfRange,
    UnsupportedDType,
    DeviceFailure,
    DeviceLost, // a failure after which every call fails in the same way, and the device's memory cannot be read
};

// What goes with one call: the stop flag in, and the particulars of a failure out.
struct Call {
    const std::atomic<bool>* stop = nullptr;
    std::int64_t position = 0; // IndexOutOfRange
    std::int64_t size = 0;
    DType dtype = DType::Bool;   // UnsupportedDType
    const char* detail = "";     // DeviceFailure and DeviceLost; lives as long as the module
    bool driverIsTooOld = false; // the cause of a DeviceFailure
};

// Moves bytes between host memory and the backend's, and waits until they have arrived.
struct Transfer {
    void* to;
    const void* from;
    std::size_t bytes;
    bool toHost;
};

// In LayerKernels.h, which few files need.
struct Normalization;
struct Recurrence;
struct Attention;
struct Resample;

template <class Kernel>
using Entry = Status (*)(const Kernel&, Call&) noexcept;

// Any thread may call any entry.
struct KernelTable {
    const char* (*describe)() noexcept;
    void* (*allocate)(std::size_t bytes) noexcept; // null when out of memory, or if the device is lost
    void (*release)(void* data, std::size_t bytes) noexcept;
    Status (*synchronize)(Call&) noexcept;
    Entry<Transfer> transfer;
    Entry<Copy> copy;
    Entry<Map> map;
    Entry<Reduce> reduce;
    Entry<Scan> scan;
    Entry<Softmax> softmax;
    Entry<Matmul> matmul;
    Entry<Gather> gather;
    Entry<Scatter> scatter;
    Entry<NonZero> nonZero;
    Entry<Sort> sort;
    Entry<Histogram> histogram;
    Entry<Distance> distance;
    Entry<Convolution> convolution;
    Entry<Pooling> pooling;
    Entry<AdamStep> adamStep;
    Entry<MersenneDraw> mersenneDraw; // null on a GPU, as are those below
    Entry<Chain> chain;
    Entry<Normalization> normalization;
    Entry<Recurrence> recurrence;
    Entry<Attention> attention;
    Entry<Resample> resample;
    Entry<PhiloxDraw> philoxDraw;
    Entry<Elimination> elimination;
    Entry<Condensation> condensation;
    Entry<Reflection> reflection;
    Entry<Turning> turning;
};

// The one symbol that a module exports. It returns null, with the cause in `call`, if the module cannot start.
using OpenModule = const KernelTable* (*)(int threads, Call& call) noexcept;
inline constexpr const char* openModuleSymbol = "tensordeskOpenModule";

} // namespace td::backend
