#pragma once

#include "engine/backend/Backend.h"
#include "engine/base/Text.h"
#include "engine/tensor/Device.h"

// Finds the backends. A module is loaded at its first use, from the install folder only, and stays for good.
namespace td::backend {

// The best module for this processor, but none above TENSORDESK_CPU. TENSORDESK_THREADS sets its threads.
const Backend& cpuBackend();

// Throws a RuntimeError that gives the reason if the device is missing.
const Backend& backendFor(Device device);

enum class GpuState : std::uint8_t { Ready, NotBuilt, NoDriver, DriverTooOld, NoDevice, Failed };

struct GpuReport {
    GpuState state = GpuState::NotBuilt;
    int deviceCount = 0; // at most 1: only the first card is used
    Text description;    // the card when Ready, otherwise why there is none
};

// The first call loads the driver, which may take a second.
const GpuReport& probeGpu();

// For tests: from now on `table` serves as cuda:0. Call it before any other thread uses a backend.
void standInForGpu(const KernelTable& table);

// For tests: the module behind cpuBackend(), whose pool now has `threads`.
const KernelTable& openCpuModule(int threads);

} // namespace td::backend
