#pragma once

#include <cstdint>
#include <span>

namespace td {

class StateWords;

// MT19937, with the seedings of PyTorch, NumPy and Python. A plain value, to be journaled. std::mt19937 gives the same
// words, but hides its state from the vector kernels and from saved files, and cannot be seeded by a key.
class Twister {
public:
    static constexpr int stateWords = 624;

    // init_genrand
    explicit Twister(std::uint32_t seed = 5489);
    // init_by_array; `key` is not empty.
    static Twister fromKey(std::span<const std::uint32_t> key);

    std::uint32_t next() {
        if (position_ == stateWords) [[unlikely]] {
            twist(state_);
            position_ = 0;
        }
        return tempered(state_[position_++]);
    }
    // Two words, the first being the high half.
    std::uint64_t nextWide() {
        const std::uint64_t high = next();
        return high << 32 | next();
    }
    void exchangeState(StateWords& words);

    // The two steps, arranged so that a kernel's loops over them vectorise.
    static void twist(std::uint32_t* state) {
        constexpr int reach = 397, turn = stateWords - reach;
        for (int index = 0; index < turn; ++index) {
            state[index] = twisted(state[index], state[index + 1], state[index + reach]);
        }
        for (int index = turn; index < stateWords - 1; ++index) {
            state[index] = twisted(state[index], state[index + 1], state[index - turn]);
        }
        state[stateWords - 1] = twisted(state[stateWords - 1], state[0], state[reach - 1]);
    }
    static std::uint32_t tempered(std::uint32_t word) {
        word ^= word >> 11;
        word ^= word << 7 & 0x9D2C5680;
        word ^= word << 15 & 0xEFC60000;
        return word ^ word >> 18;
    }

protected:
    std::uint32_t state_[stateWords];
    int position_ = stateWords;

private:
    static std::uint32_t twisted(std::uint32_t word, std::uint32_t next, std::uint32_t distant) {
        return distant ^ ((word & 0x80000000) | (next & 0x7FFFFFFF)) >> 1 ^ (-(next & 1) & 0x9908B0DF);
    }
};

} // namespace td
