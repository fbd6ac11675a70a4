#include "engine/nn/FusedRecurrence.h"

#include "engine/backend/LayerKernels.h"
#include "engine/nn/Defining.h"
#include "engine/nn/Fused.h"

namespace td::nn {
namespace {

// Its results are the outputs, the last hidden state and an LSTM's last cell.
class FusedRecurrence final : public FusedLayer {
public:
    explicit FusedRecurrence(const Unrolling& unrolling) : unrolling_(unrolling) {
        if (Tensor& mask = unrolling_.options.mask) {
            mask = ops::copyOf(mask, DType::Bool, mask.device());
        }
    }

private:
    enum Kept : std::uint8_t { Rows, Gates, Hiddens, Cells, Squashed, KeptCount };

    std::vector<Tensor> composed(TensorList operands) const override {
        const RecurrentResult result = unrolling_.stepByStep(unrolling_, operands);
        return {result.outputs, result.state.hidden, result.state.cell};
    }

    std::vector<Tensor> forward(TensorList operands, std::vector<Tensor>& kept) override {
        const Tensor &steps = operands[Unrolling::Steps], &bias = operands[Unrolling::InputBias];
        const Shape shape{steps.size(0), steps.size(1), operands[Unrolling::Hidden].size(1)};
        const bool isSimple = unrolling_.cell.kind == CellKind::Simple;
        kept.resize(KeptCount);
        const Tensor rows = ops::flatten(steps, 0, 1);
        kept[Rows] = rows.sharesStorageWith(steps) ? Tensor() : rows;
        kept[Gates] = bias ? ops::addmm(bias, rows, operands[Unrolling::InputWeights])
                           : ops::mm(rows, operands[Unrolling::InputWeights]);
        kept[Hiddens] = statesFrom(operands[Unrolling::Hidden], shape[0]);
        kept[Cells] = statesFrom(operands[Unrolling::Cell], shape[0]);
        kept[Squashed] = isSimple ? Tensor() : ops::allocate(shape, steps.dtype());
        const Tensor outputs = ops::allocate(shape, steps.dtype());
        const Tensor hiddenBias = withoutGaps(operands[Unrolling::HiddenBias]);
        backend::Recurrence kernel = kernelFor(operands[Unrolling::HiddenWeights], kept, outputs);
        kernel.bias = dataOrNull(hiddenBias);
        ops::backendOf(steps).run(kernel);
        kept[Gates] = isSimple ? Tensor() : kept[Gates];
        const auto lastOf = [&](const Tensor& states) {
            return states ? ops::copyOf(ops::select(states, 0, unrolling_.options.reverse ? 0 : -1)) : states;
        };
        return {outputs, lastOf(kept[Hiddens]), lastOf(kept[Cells])};
    }

    std::vector<Tensor> backward(TensorList ofResults, TensorList kept) const override {
        const Tensor weights = operand(Unrolling::HiddenWeights), &hiddens = kept[Hiddens];
        const std::int64_t steps = hiddens.size(0) - 1, batch = hiddens.size(1);
        const auto startingFrom = [&](const Tensor& given) {
            return given ? ops::copyOf(given) : ops::zeros({batch, hiddens.size(2)}, hiddens.dtype());
        };
        const auto room = [&] { return ops::allocate({steps * batch, weights.size(1)}, hiddens.dtype()); };
        const Tensor ofGates = room(), ofRecalled = unrolling_.cell.kind == CellKind::Gru ? room() : ofGates;
        const Tensor ofOutputs = withAdjacentColumns(ofResults[0]);
        std::vector<Tensor> found(Unrolling::Cell + 1);
        found[Unrolling::Hidden] = startingFrom(ofResults[1]);
        found[Unrolling::Cell] = kept[Cells] ? startingFrom(ofResults[2]) : Tensor();
        backend::Recurrence kernel = kernelFor(weights, kept, ofOutputs);
        kernel.ofGates = ofGates.writableData();
        kernel.ofRecalled = ofRecalled.writableData();
        kernel.ofHidden = found[Unrolling::Hidden].writableData();
        kernel.ofCell = dataOrNull(found[Unrolling::Cell]);
        ops::backendOf(hiddens).run(kernel);
        if (needsGradient(Unrolling::Steps)) {
            const Tensor ofRows = ops::mm(ofGates, ops::reverseDims(operand(Unrolling::InputWeights)));
            found[Unrolling::Steps] = ops::view(ofRows, {steps, batch, ofRows.size(1)});
        }
        if (needsGradient(Unrolling::InputWeights)) {
            const Tensor rows = kept[Rows] ? kept[Rows] : ops::flatten(operand(Unrolling::Steps), 0, 1);
            found[Unrolling::InputWeights] = ops::mm(ops::reverseDims(rows), ofGates);
        }
        if (needsGradient(Unrolling::HiddenWeights)) {
            const Tensor earlier = ops::narrow(hiddens, 0, unrolling_.options.reverse ? 1 : 0, steps);
            found[Unrolling::HiddenWeights] = ops::mm(ops::reverseDims(ops::flatten(earlier, 0, 1)), ofRecalled);
        }
        found[Unrolling::InputBias] = needsGradient(Unrolling::InputBias) ? ops::sum(ofGates, 0) : Tensor();
        found[Unrolling::HiddenBias] = needsGradient(Unrolling::HiddenBias) ? ops::sum(ofRecalled, 0) : Tensor();
        return found;
    }

    // Room for the state on either side of each step, with `first` at the end where reading begins.
    Tensor statesFrom(const Tensor& first, std::int64_t steps) const {
        if (!first) {
            return first;
        }
        Tensor states = ops::allocate({steps + 1, first.size(0), first.size(1)}, first.dtype());
        ops::copyValues(ops::select(states, 0, unrolling_.options.reverse ? steps : 0), first);
        return states;
    }

    backend::Recurrence kernelFor(const Tensor& weights, TensorList kept, const Tensor& outputs) const {
        using Cell = backend::Recurrence::Cell;
        const RecurrentCell& cell = unrolling_.cell;
        const Tensor& hiddens = kept[Hiddens];
        return {.dtype = hiddens.dtype(),
                .cell = cell.kind == CellKind::Lstm  ? Cell::Lstm
                        : cell.kind == CellKind::Gru ? Cell::Gru
                        : cell.rectifies             ? Cell::Relu
                                                     : Cell::Tanh,
                .steps = hiddens.size(0) - 1,
                .batch = hiddens.size(1),
                .units = hiddens.size(2),
                .reverse = unrolling_.options.reverse,
                .updateGateFirst = cell.updateGateFirst,
                .zeroMaskedOutputs = unrolling_.options.zeroMaskedOutputs,
                .mask = static_cast<const bool*>(dataOrNull(unrolling_.options.mask)),
                .weights = ops::viewOf(weights),
                .bias = nullptr,
                .gates = dataOrNull(kept[Gates]),
                .hiddens = hiddens.writableData(),
                .cells = dataOrNull(kept[Cells]),
                .kept = dataOrNull(kept[Squashed]),
                .outputs = ops::optionalViewOf(outputs)};
    }

    Unrolling unrolling_;
};

} // namespace

RecurrentResult fusedRecurrence(const Unrolling& unrolling, TensorList operands) {
    const std::vector<Tensor> results = makeRef<FusedRecurrence>(unrolling)->apply("RecurrenceBackward0", operands);
    return {results[0], {results[1], results[2]}};
}

} // namespace td::nn
