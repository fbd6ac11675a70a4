#pragma once

#include "engine/nn/Recurrent.h"

namespace td::nn {

// A layer with the usual activations, no projection and no recurrent dropout.
struct Unrolling {
    RecurrentCell cell;
    SequenceOptions options; // with time first
    // The same in public operations.
    RecurrentResult (*stepByStep)(const Unrolling& unrolling, TensorList operands);

    // The places of the operands, which are checked. `Steps` is (time, batch, features). Only a GRU may have a
    // `HiddenBias`, and only an LSTM has a `Cell`.
    enum Operand : std::uint8_t { Steps, InputWeights, InputBias, HiddenWeights, HiddenBias, Hidden, Cell };
};

// Runs it as one operation, whose weights each get their gradient in one product.
RecurrentResult fusedRecurrence(const Unrolling& unrolling, TensorList operands);

} // namespace td::nn
