#pragma once

#include <cstdint>
#include <span>

namespace td::ops {

// MT19937, with the seedings of PyTorch, NumPy and Python, and fast draws in bulk. A plain value, to be journaled.
class MersenneTwister {
public:
    // init_genrand
    explicit MersenneTwister(std::uint32_t seed);
    MersenneTwister() : MersenneTwister(5489) {}
    // init_by_array; `key` is not empty.
    static MersenneTwister fromKey(std::span<const std::uint32_t> key);

    std::uint32_t next() {
        if (position_ == stateWords) [[unlikely]] {
            twist();
        }
        std::uint32_t word = state_[position_++];
        word ^= word >> 11;
        word ^= (word << 7) & 0x9D2C5680;
        word ^= (word << 15) & 0xEFC60000;
        return word ^ (word >> 18);
    }
    // Two words, the first being the high half.
    std::uint64_t nextWide() {
        const std::uint64_t high = next();
        return high << 32 | next();
    }

    void fillWords(std::span<std::uint32_t> words);
    // These fill floats or doubles; backend::MersenneDraw says from which words.
    template <class Real>
    void fillUniforms(std::span<Real> uniforms, Real low, Real width);
    // PyTorch's Box-Muller over blocks of 16 uniforms; the count is a multiple of 16.
    template <class Real>
    void fillNormals(std::span<Real> normals, double mean, double deviation);
    // 1 with the given chance, otherwise 0.
    void fillCoins(std::span<float> coins, double chance);

private:
    static constexpr int stateWords = 624;

    void twist();

    std::uint32_t state_[stateWords];
    int position_ = stateWords;
};

// A seed that differs from run to run.
std::uint64_t unpredictableSeed();

} // namespace td::ops
