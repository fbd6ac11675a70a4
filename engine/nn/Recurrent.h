#pragma once

#include "engine/tensor/Tensor.h"

#include <functional>

// Recurrent layers, for every dialect. One call is one layer in one direction; the dialect stacks and joins them.
//
// The weights lie as Keras keeps them, so its kernel, recurrent_kernel and bias go in as they are:
//     recurrentLayer(x, {.kind = CellKind::Lstm}, {kernel, recurrentKernel, bias}, {}, {.batchFirst = true})
// Its GRU also sets `updateGateFirst`, and with reset_after passes bias[0] and bias[1] as the two biases. Its
// go_backwards is `reverse`, followed by a flip of the outputs in time. PyTorch passes weight_ih.T and weight_hh.T.
namespace td::nn {

enum class CellKind : std::uint8_t { Simple, Lstm, Gru };

// Any function of a tensor that keeps its shape. It may call a script.
using Activation = std::function<Tensor(const Tensor&)>;

struct RecurrentCell {
    CellKind kind = CellKind::Simple;
    // Leave these two empty for tanh and sigmoid, which is faster than passing those.
    Activation activation;
    Activation gateActivation;
    // A GRU's reset gate scales the hidden state's product with the weights, or else the state before that product.
    bool resetAfter = true;
    // A GRU's gates are (reset, update, candidate), or else (update, reset, candidate).
    bool updateGateFirst = false;
    // A simple cell has ReLU in place of tanh.
    bool rectifies = false;
};

// `gates` is 1, 4 for an LSTM (input, forget, candidate, output) and 3 for a GRU. All but the first two are optional.
struct RecurrentWeights {
    Tensor input;        // (features, gates * units)
    Tensor hidden;       // (outputs, gates * units), where `outputs` is `units` unless there is a projection
    Tensor inputBias;    // (gates * units)
    Tensor hiddenBias;   // (gates * units)
    Tensor projection;   // (units, outputs), for an LSTM
    Tensor hiddenScales; // (batch, outputs): recurrent dropout, which scales the state on its way into `hidden`
};

// An absent one starts as zeros.
struct RecurrentState {
    Tensor hidden; // (batch, outputs)
    Tensor cell;   // (batch, units), for an LSTM
};

struct SequenceOptions {
    bool batchFirst = false; // the sequence, mask and outputs begin (batch, time) rather than (time, batch)
    bool reverse = false;    // reads from the last step to the first; each output stays at its input's step
    // Optional, bool. Where it is false the state passes through unchanged, and the output is the one before.
    Tensor mask;
    bool zeroMaskedOutputs = false;
};

struct RecurrentResult {
    Tensor outputs;       // the hidden state after each step
    RecurrentState state; // after the last step read
};

// One step, for an `input` of (batch, features).
RecurrentState recurrentStep(const Tensor& input, const RecurrentCell& cell, const RecurrentWeights& weights,
                             const RecurrentState& state = {});

// All steps of a `sequence` of (time, batch, features).
RecurrentResult recurrentLayer(const Tensor& sequence, const RecurrentCell& cell, const RecurrentWeights& weights,
                               const RecurrentState& initial = {}, const SequenceOptions& options = {});

} // namespace td::nn
