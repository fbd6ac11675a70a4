#pragma once

#include <cuda_runtime_api.h>

// The one stream of the one card, for the parts of the module that call CUDA themselves.
namespace td::backend::gpu {

// Once, before anything else.
void openStream();

cudaStream_t theStream();

// Throws Failure unless `status`, and every release since the last check, succeeded.
void check(cudaError_t status);

// Call it after any failure. It waits, and throws the Failure DeviceLost if the card is no longer of use.
void throwIfLost();

} // namespace td::backend::gpu
