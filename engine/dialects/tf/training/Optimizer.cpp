#include "engine/dialects/tf/training/Optimizer.h"

#include "engine/autograd/Mode.h"
#include "engine/dialects/tf/core/Inputs.h"
#include "engine/dialects/tf/graph/Graph.h"
#include "engine/dialects/tf/tracing/Tracing.h"
#include "engine/dialects/tf/training/GatheredRows.h"
#include "engine/dialects/tf/training/Variable.h"
#include "engine/ops/pointwise/Operators.h"

#include <algorithm>

namespace td::tf {
namespace {

struct OptimizerNames final : Counted {
    // "sgd", then "sgd_1" and so on.
    std::string next(const Type& type) {
        std::string name = type.name();
        std::ranges::transform(name, name.begin(), [](unsigned char letter) { return std::tolower(letter); });
        const int earlier = uses.edit(*this)[name]++;
        return earlier == 0 ? name : name + "_" + std::to_string(earlier);
    }

    Journaled<std::map<std::string, int>> uses;
};

const script::Maker optimizerMaker{"tf.optimizer", Optimizer::remake};

} // namespace

Optimizer::Optimizer(const Type& type, const Value& learningRate) : Object(type) {
    if (Tracing* tracing = Tracing::current()) {
        tracing->noteNewVariable();
    }
    const EagerScope eager;
    const std::string name = stateOf<OptimizerNames>().next(type);
    const Eager* given = eagerIn(learningRate);
    const bool isVariable = given && given->variable && !given->dense.isText && given->dense.tensor.rank() == 0;
    rate = isVariable || learningRate.as<Node>()
               ? learningRate
               : makeVariable(toDense(script::toDouble(learningRate)), name + "/learning_rate", false);
    steps = makeVariable(ops::zeros({}, DType::Int64), name + "/iteration", false);
}

script::Recipe Optimizer::recipe() const {
    const auto part = [](const Tensor& tensor) { return tensor ? wrap(tensor) : Value(); };
    const nn::AdamOptions options = adam.value_or(nn::AdamOptions());
    Values parts{type(),           rate,          steps,         momentum,       nesterov,
                 adam.has_value(), options.beta1, options.beta2, options.epsilon};
    for (const auto& [body, slot] : *slots_) {
        parts.insert(parts.end(), {makeEager({slot.variable}), part(slot.velocity), slot.adam.steps,
                                   part(slot.adam.mean), part(slot.adam.meanSquare)});
    }
    return {"tf.optimizer", std::move(parts)};
}

void Optimizer::apply(const Values& pairs, double stepSize) {
    const autograd::Unrecorded unrecorded;
    for (std::size_t next = 0; next < pairs.size(); next += 2) {
        const Eager& variable = eagerVariableIn(pairs[next + 1]);
        const Tensor& values = variable.dense.tensor;
        const Tensor gradient = toDenseOfType(pairs[next], variable.dense.type()).tensor;
        if (!(gradient.shape() == values.shape()) || !isFloating(values.dtype())) {
            throw invalidArgument("a gradient must hold floats, in the shape of its Variable.")
                .withOperands(operandsOf({gradient, values}));
        }
        update(values, ops::toDevice(gradient, values.device()), stepSize,
               adam ? summedSquaresOfRows(pairs[next]) : Tensor());
    }
    const Tensor& count = eagerIn(steps)->dense.tensor;
    count.rebind(count + 1);
}

bool Optimizer::makesState() {
    return (adam || momentum != 0) && slots_->empty() && !std::exchange(isTraced_.edit(*this), true);
}

void Optimizer::update(const Tensor& variable, const Tensor& gradient, double stepSize, const Tensor& squares) {
    if (!adam && momentum == 0) {
        return variable.rebind(variable - gradient * stepSize);
    }
    Slot& slot = slots_.edit(*this)[variable.body()];
    slot.variable = variable;
    if (!adam) {
        const Tensor step = gradient * stepSize;
        slot.velocity = slot.velocity ? slot.velocity * momentum - step : -step;
        return variable.rebind(variable + (nesterov ? slot.velocity * momentum - step : slot.velocity));
    }
    // The step is made in place, which no other tensor may see.
    if (variable.storage().referenceCount() > 1 || !variable.isContiguous()) {
        variable.rebind(ops::clone(ops::contiguous(variable)));
    }
    if (squares && adam->beta2 > 0) { // so that the step adds these instead of the gradient's square
        const Tensor excess = (squares - gradient * gradient) * ((1 - adam->beta2) / adam->beta2);
        slot.adam.meanSquare = slot.adam.meanSquare ? slot.adam.meanSquare + excess : excess;
    }
    slot.adam.steps = eagerIn(steps)->dense.tensor.item().toInteger(); // also those that skipped this Variable
    nn::AdamOptions options = *adam;
    options.rate = stepSize;
    nn::adamStep(variable, gradient, slot.adam, options);
}

Value Optimizer::remake(const script::RecipeParts& parts) {
    const auto tensorAt = [&](std::size_t position) {
        script::RecipeParts::require(eagerIn(parts[position]) && !eagerIn(parts[position])->dense.isText);
        return eagerIn(parts[position])->dense.tensor;
    };
    const Type& type = parts.object<Type>(0);
    script::RecipeParts::require(type.base() == &scriptType && tensorAt(1).rank() == 0 && tensorAt(2).rank() == 0);
    const auto optimizer = makeRef<Optimizer>(type, 0.0);
    optimizer->rate = parts[1];
    optimizer->steps = parts[2];
    optimizer->momentum = parts.real(3);
    optimizer->nesterov = parts.flag(4);
    if (parts.flag(5)) {
        optimizer->adam = {
            .beta1 = parts.real(6), .beta2 = parts.real(7), .epsilon = parts.real(8), .kerasEpsilon = true};
    }
    for (std::size_t at = 9; at < parts.size(); at += 5) {
        const Tensor variable = tensorAt(at);
        const auto stateAt = [&](std::size_t position, bool isUsed) {
            const Tensor state = isUsed ? tensorAt(position) : Tensor();
            script::RecipeParts::require(!state || (state.shape() == variable.shape() &&
                                                    state.dtype() == variable.dtype() && state.isContiguous()));
            return state;
        };
        const bool hasMeans = !parts[at + 3].isNone();
        optimizer->slots_.edit(*optimizer)[variable.body()] = {
            variable,
            stateAt(at + 1, !parts[at + 1].isNone()),
            {parts.integer(at + 2, 0, INT64_MAX / 2), stateAt(at + 3, hasMeans), stateAt(at + 4, hasMeans)}};
    }
    return optimizer;
}

} // namespace td::tf
