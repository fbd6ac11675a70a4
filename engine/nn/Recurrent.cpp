#include "engine/nn/Recurrent.h"

#include "engine/base/Stop.h"
#include "engine/nn/Defining.h"
#include "engine/nn/Fused.h"
#include "engine/nn/FusedRecurrence.h"

namespace td::nn {
namespace {

Tensor weighted(const Tensor& rows, const Tensor& weights, const Tensor& bias) {
    return bias ? ops::addmm(bias, rows, weights) : ops::mm(rows, weights);
}

// A cell and its weights, checked against an input of (..., features) for a batch of this size.
class Recurrence {
public:
    Recurrence(const Tensor& input, std::int64_t batch, const RecurrentCell& cell, const RecurrentWeights& weights)
        : cell_(cell), weights_(weights), batch_(batch) {
        ops::requireFloating(name(), input);
        ops::requireRank(name(), weights.input, 2);
        ops::requireRank(name(), weights.hidden, 2);
        ops::requireAlike(name(), {input, weights.input, weights.hidden, weights.inputBias, weights.hiddenBias,
                                   weights.projection, weights.hiddenScales});
        const std::int64_t gates = cell.kind == CellKind::Lstm ? 4 : cell.kind == CellKind::Gru ? 3 : 1;
        units_ = weights.hidden.size(1) / gates;
        outputs_ = weights.projection && cell.kind == CellKind::Lstm ? weights.hidden.size(0) : units_;
        requireShape(weights.hidden, {outputs_, gates * units_});
        requireShape(weights.input, {weights.input.size(0), gates * units_});
        requireShape(weights.inputBias, {gates * units_});
        requireShape(weights.hiddenBias, {gates * units_});
        requireShape(weights.projection, {units_, outputs_});
        requireShape(weights.hiddenScales, {batch, outputs_});
        if (input.size(-1) != weights.input.size(0)) {
            throw failure(name(),
                          Text("this layer takes {} features, but the last axis of $1 ({}) has {}.",
                               weights.input.size(0), describe(input.shape()), input.size(-1)),
                          {input});
        }
    }

    // For weights that have been checked before.
    Recurrence(const RecurrentCell& cell, const RecurrentWeights& weights)
        : cell_(cell), weights_(weights), units_(weights.hidden.size(0)) {}

    const char* name() const {
        return cell_.kind == CellKind::Lstm ? "lstm" : cell_.kind == CellKind::Gru ? "gru" : "rnn";
    }

    void requireShape(const Tensor& part, const Shape& shape) const {
        if (part && part.shape() != shape) {
            throw failure(
                name(),
                Text("this layer needs $1 to be ({}), but it is ({}).", describe(shape), describe(part.shape())),
                {part});
        }
    }

    RecurrentState completed(const RecurrentState& state) const {
        const auto orZeros = [&](const Tensor& given, std::int64_t width) {
            if (given) {
                ops::requireAlike(name(), {given, weights_.hidden});
            }
            requireShape(given, {batch_, width});
            return given ? given : ops::zeros({batch_, width}, weights_.hidden.dtype(), weights_.hidden.device());
        };
        return {orZeros(state.hidden, outputs_), cell_.kind == CellKind::Lstm ? orZeros(state.cell, units_) : Tensor()};
    }

    // Only a GRU needs the two biases apart.
    Tensor inputBias() const {
        const Tensor second = cell_.kind == CellKind::Gru ? Tensor() : weights_.hiddenBias;
        const Tensor& first = weights_.inputBias;
        return first && second ? first + second : first ? first : second;
    }

    // What the rows of the input bring to the gates.
    Tensor fromInputs(const Tensor& rows) const { return weighted(rows, weights_.input, inputBias()); }

    RecurrentState next(const Tensor& fromInput, const RecurrentState& state) const {
        const Tensor seen = weights_.hiddenScales ? state.hidden * weights_.hiddenScales : state.hidden;
        if (cell_.kind == CellKind::Gru) {
            return {nextOfGru(fromInput, seen, state.hidden), {}};
        }
        const Tensor sums = ops::addmm(fromInput, seen, weights_.hidden);
        if (cell_.kind == CellKind::Simple) {
            return {squashed(sums), {}};
        }
        const std::vector<Tensor> parts = ops::chunk(sums, 4, 1);
        const Tensor memory = gate(parts[1]) * state.cell + gate(parts[0]) * squashed(parts[2]);
        const Tensor hidden = gate(parts[3]) * squashed(memory);
        return {weights_.projection ? ops::mm(hidden, weights_.projection) : hidden, memory};
    }

private:
    Tensor squashed(const Tensor& sums) const {
        return cell_.activation ? cell_.activation(sums) : cell_.rectifies ? ops::relu(sums) : ops::tanh(sums);
    }
    Tensor gate(const Tensor& sums) const {
        return cell_.gateActivation ? cell_.gateActivation(sums) : ops::sigmoid(sums);
    }

    Tensor nextOfGru(const Tensor& fromInput, const Tensor& seen, const Tensor& hidden) const {
        const auto throughGates = [&](const Tensor& rows, std::int64_t first, std::int64_t count) {
            const auto part = [&](const Tensor& all) {
                return all && count < 3 ? ops::narrow(all, -1, first * units_, count * units_) : all;
            };
            return ops::chunk(weighted(rows, part(weights_.hidden), part(weights_.hiddenBias)), count, 1);
        };
        const std::vector<Tensor> given = ops::chunk(fromInput, 3, 1);
        const std::vector<Tensor> recalled = throughGates(seen, 0, cell_.resetAfter ? 3 : 2);
        const std::size_t resetPlace = cell_.updateGateFirst ? 1 : 0;
        const Tensor reset = gate(given[resetPlace] + recalled[resetPlace]);
        const Tensor update = gate(given[1 - resetPlace] + recalled[1 - resetPlace]);
        const Tensor candidate =
            squashed(given[2] + (cell_.resetAfter ? reset * recalled[2] : throughGates(reset * seen, 2, 1)[0]));
        return (hidden - candidate) * update + candidate;
    }

    const RecurrentCell& cell_;
    const RecurrentWeights& weights_;
    std::int64_t batch_ = 0;
    std::int64_t units_ = 0;
    std::int64_t outputs_ = 0;
};

// The sequence and the mask begin with time, and so do the outputs.
RecurrentResult stepByStep(const Recurrence& recurrence, const Tensor& sequence, RecurrentState state,
                           const SequenceOptions& options) {
    const Tensor& mask = options.mask;
    const Tensor fromInputs = recurrence.fromInputs(ops::flatten(sequence, 0, 1));
    std::vector<Tensor> steps =
        ops::unbind(ops::view(fromInputs, {sequence.size(0), sequence.size(1), fromInputs.size(1)}));
    Tensor output = mask ? ops::zerosLike(state.hidden) : Tensor();
    for (std::size_t done = 0; done < steps.size(); ++done) {
        throwIfStopped();
        const std::size_t time = options.reverse ? steps.size() - 1 - done : done;
        const RecurrentState next = recurrence.next(steps[time], state);
        if (mask) {
            const Tensor counts = ops::unsqueeze(ops::select(mask, 0, static_cast<std::int64_t>(time)), 1);
            output = ops::where(counts, next.hidden, options.zeroMaskedOutputs ? ops::number(0) : output);
            state = {ops::where(counts, next.hidden, state.hidden),
                     next.cell ? ops::where(counts, next.cell, state.cell) : Tensor()};
        } else {
            output = next.hidden;
            state = next;
        }
        steps[time] = output;
    }
    return {ops::stack(steps), state};
}

RecurrentResult unrolledByStep(const Unrolling& unrolling, TensorList operands) {
    const RecurrentWeights weights{operands[Unrolling::InputWeights], operands[Unrolling::HiddenWeights],
                                   operands[Unrolling::InputBias], operands[Unrolling::HiddenBias]};
    return stepByStep(Recurrence(unrolling.cell, weights), operands[Unrolling::Steps],
                      {operands[Unrolling::Hidden], operands[Unrolling::Cell]}, unrolling.options);
}

Tensor exampleLayer(TensorList x, const RecurrentCell& cell, const SequenceOptions& options = {}) {
    const RecurrentResult result = recurrentLayer(x[0], cell, {x[1], x[2], x[3], x[4]}, {x[5], x[5]}, options);
    return result.outputs + (result.state.cell ? result.state.cell : result.state.hidden);
}

constexpr const char* recurrentParameters = "input, weight_ih, weight_hh, bias_ih, bias_hh, hx";

} // namespace

RecurrentState recurrentStep(const Tensor& input, const RecurrentCell& cell, const RecurrentWeights& weights,
                             const RecurrentState& state) {
    ops::requireRank("rnn", input, 2);
    const Recurrence recurrence(input, input.size(0), cell, weights);
    return recurrence.next(recurrence.fromInputs(input), recurrence.completed(state));
}

RecurrentResult recurrentLayer(const Tensor& sequence, const RecurrentCell& cell, const RecurrentWeights& weights,
                               const RecurrentState& initial, const SequenceOptions& options) {
    ops::requireRank("rnn", sequence, 3);
    const auto turned = [&](const Tensor& tensor) {
        return tensor && options.batchFirst ? ops::transpose(tensor, 0, 1) : tensor;
    };
    const Tensor steps = turned(sequence);
    const Recurrence recurrence(sequence, steps.size(1), cell, weights);
    recurrence.requireShape(options.mask, sequence.shape().slice(0, 2));
    if (steps.size(0) == 0) {
        throw failure(recurrence.name(), "a sequence needs at least one step, but $1 has none.", {sequence});
    }
    const RecurrentState state = recurrence.completed(initial);
    const SequenceOptions byTime{false, options.reverse, turned(options.mask), options.zeroMaskedOutputs};
    const bool isUsual = !cell.activation && !cell.gateActivation && (cell.resetAfter || cell.kind != CellKind::Gru) &&
                         !weights.projection && !weights.hiddenScales && canBeFused({steps, weights.hidden}) &&
                         (!options.mask || options.mask.device().isCpu());
    const Tensor hiddenBias = cell.kind == CellKind::Gru ? weights.hiddenBias : Tensor();
    const RecurrentResult result = isUsual ? fusedRecurrence({cell, byTime, unrolledByStep},
                                                             {steps, weights.input, recurrence.inputBias(),
                                                              weights.hidden, hiddenBias, state.hidden, state.cell})
                                           : stepByStep(recurrence, steps, state, byTime);
    return {turned(result.outputs), result.state};
}

Declarations recurrentDeclarations() {
    static constinit const Operation declared[] = {
        {"rnn",
         Family::Contraction,
         recurrentParameters,
         "Reads a sequence step by step, mixing each step into a hidden state.",
         {{{{2, 2, 1}}, {{1, 2}}, {{2, 2}}, {{2}}, {{2}}, {{2, 2}}},
          [](TensorList x) { return exampleLayer(x, {}, {.batchFirst = true}); }}},
        {"lstm",
         Family::Contraction,
         recurrentParameters,
         "Reads a sequence step by step, with gates that choose what a memory keeps, takes in and shows.",
         {{{{2, 1, 1}}, {{1, 8}}, {{2, 8}}, {{8}}, {{8}}, {{1, 2}}},
          [](TensorList x) { return exampleLayer(x, {CellKind::Lstm}, {.reverse = true}); }}},
        {"gru",
         Family::Contraction,
         recurrentParameters,
         "Reads a sequence step by step, with gates that choose how much of the hidden state to renew.",
         {{{{2, 1, 1}}, {{1, 6}}, {{2, 6}}, {{6}}, {{6}}, {{1, 2}}},
          [](TensorList x) {
              return exampleLayer(x, {CellKind::Gru}) *
                         exampleLayer(x, {.kind = CellKind::Gru, .updateGateFirst = true}, {.reverse = true}) +
                     exampleLayer(x, {.kind = CellKind::Gru, .resetAfter = false, .updateGateFirst = true});
          }}},
    };
    return declared;
}

} // namespace td::nn
