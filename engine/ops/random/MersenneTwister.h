#pragma once

#include "engine/base/Twister.h"

namespace td::ops {

// A Twister that also draws in bulk, on the CPU's kernels.
class MersenneTwister : public Twister {
public:
    using Twister::Twister;
    MersenneTwister() = default;
    MersenneTwister(const Twister& twister) : Twister(twister) {}

    void fillWords(std::span<std::uint32_t> words);
    // These fill floats or doubles; backend::MersenneDraw says from which words.
    template <class Real>
    void fillUniforms(std::span<Real> uniforms, Real low, Real width);
    // PyTorch's Box-Muller over blocks of 16 uniforms; the count is a multiple of 16.
    template <class Real>
    void fillNormals(std::span<Real> normals, double mean, double deviation);
    // 1 with the given chance, otherwise 0.
    void fillCoins(std::span<float> coins, double chance);
    // NumPy's uniforms, and its normals, of which the count is even.
    void fillSplitUniforms(std::span<double> uniforms);
    void fillPolarNormals(std::span<double> normals);
};

// A seed that differs from run to run.
std::uint64_t unpredictableSeed();

} // namespace td::ops
