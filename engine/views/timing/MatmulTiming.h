#pragma once

#include "engine/session/Snapshots.h"

#include <array>

namespace td {

class Workspace;

// The sides of the square matrices that are timed, in this order.
inline constexpr std::array timedMatrixSizes{16, 32, 64, 128, 256, 512, 1024, 2048};

// In seconds, each the best of a few tries.
struct MatmulTiming {
    int size = 0;
    double onCpu = 0;
    std::optional<double> onGpu;    // with the matrix already there
    std::optional<double> transfer; // of one matrix to the GPU, and one back
};

// A script for the real framework that prints the times for every size.
std::string timingScript(Dialect dialect);

// Runs that script's function for one size, and leaves the workspace as it was.
MatmulTiming timeMatmul(const Workspace& workspace, Dialect dialect, int size);

} // namespace td
