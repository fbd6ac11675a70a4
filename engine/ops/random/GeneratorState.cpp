#include "engine/ops/random/GeneratorState.h"

#include "engine/ops/random/TorchRandom.h"

#include <array>
#include <bit>

namespace td::ops {

void exchangeState(MersenneTwister& twister, StateWords& words) {
    struct Fields {
        std::array<std::uint32_t, 624> state;
        std::uint32_t position;
    };
    auto fields = std::bit_cast<Fields>(twister);
    for (std::uint32_t& word : fields.state) {
        word = static_cast<std::uint32_t>(words.exchange(word, UINT32_MAX));
    }
    fields.position = static_cast<std::uint32_t>(words.exchange(fields.position, fields.state.size()));
    twister = std::bit_cast<MersenneTwister>(fields);
}

void exchangeState(Generator& generator, StateWords& words) {
    Generator::State& state = generator.edit();
    state.seed = words.exchange(state.seed);
    exchangeState(state.words, words);
    state.spareNormal = words.exchangeSpare(state.spareNormal);
}

} // namespace td::ops
