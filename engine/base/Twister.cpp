#include "engine/base/Twister.h"

#include "engine/base/StateWords.h"

#include <algorithm>

namespace td {

Twister::Twister(std::uint32_t seed) {
    for (std::uint32_t index = 0; index < stateWords; ++index) {
        state_[index] = seed;
        seed = 1812433253 * (seed ^ seed >> 30) + index + 1;
    }
}

Twister Twister::fromKey(std::span<const std::uint32_t> key) {
    Twister twister(19650218);
    std::uint32_t* state = twister.state_;
    std::uint32_t at = 1;
    const auto stir = [&](std::uint32_t factor, std::uint32_t addend) {
        state[at] = (state[at] ^ (state[at - 1] ^ state[at - 1] >> 30) * factor) + addend;
        if (++at == stateWords) {
            state[0] = state[stateWords - 1];
            at = 1;
        }
    };
    for (std::size_t round = 0; round < std::max<std::size_t>(stateWords, key.size()); ++round) {
        const auto word = static_cast<std::uint32_t>(round % key.size());
        stir(1664525, key[word] + word);
    }
    for (int round = 1; round < stateWords; ++round) {
        stir(1566083941, -at);
    }
    state[0] = 0x80000000;
    return twister;
}

void Twister::exchangeState(StateWords& words) {
    for (std::uint32_t& word : state_) {
        word = static_cast<std::uint32_t>(words.exchange(word, UINT32_MAX));
    }
    position_ = static_cast<int>(words.exchange(position_, stateWords));
}

} // namespace td
