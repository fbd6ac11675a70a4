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
    // A word's low 24 bits, divided by 2^24.
    void fillUniforms(std::span<float> uniforms);
    // PyTorch's Box-Muller over blocks of 16 uniforms; the count is a multiple of 16.
    void fillNormals(std::span<float> normals);

private:
    static constexpr int stateWords = 624;

    void twist();

    std::uint32_t state_[stateWords];
    int position_ = stateWords;
};

// A seed that differs from run to run.
std::uint64_t unpredictableSeed();

} // namespace td::ops
