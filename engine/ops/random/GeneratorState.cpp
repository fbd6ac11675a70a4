#include "engine/ops/random/GeneratorState.h"

#include "engine/ops/random/TorchRandom.h"

namespace td::ops {

void exchangeState(Generator& generator, StateWords& words) {
    Generator::State& state = generator.edit();
    state.seed = words.exchange(state.seed);
    state.words.exchangeState(words);
    state.spareNormal = words.exchangeSpare(state.spareNormal);
}

} // namespace td::ops
