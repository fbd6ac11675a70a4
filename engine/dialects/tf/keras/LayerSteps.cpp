#include "engine/dialects/tf/core/Inputs.h"
#include "engine/dialects/tf/keras/Keras.h"
#include "engine/nn/Attention.h"
#include "engine/nn/Layers.h"
#include "engine/nn/Recurrent.h"
#include "engine/nn/Standardizing.h"
#include "engine/ops/linalg/Decompositions.h"
#include "engine/ops/pointwise/Operators.h"

// The engine's layers, as operations that a trace can hold.
namespace td::tf {
namespace {

// The bias comes last, as in Keras, so the layer rounds exactly as `x @ kernel + bias` does.
Value denseLayer(Inputs& in) {
    const Tensor product = nn::linear(in[0], ops::transpose(in[1], 0, 1), Tensor());
    return wrap(in[2] ? product + in[2] : product);
}

nn::Activation scriptedActivation(const Value& function) {
    if (function.isNone()) {
        return {};
    }
    return [function](const Tensor& input) { return toDense(script::call(function, {wrap(input)})).tensor; };
}

Tensor optionalMask(const Inputs& in) {
    return in.call.has("mask") ? in.tensor("mask", takes::bools) : Tensor();
}

// All outputs, and then the last states.
Value recurrentSteps(Inputs& in) {
    const nn::RecurrentCell cell{.kind = static_cast<nn::CellKind>(in.call.choice("kind", {"simple", "lstm", "gru"})),
                                 .activation = scriptedActivation(in.call["activation"]),
                                 .gateActivation = scriptedActivation(in.call["gate_activation"]),
                                 .resetAfter = in.call.boolean("reset_after"),
                                 .updateGateFirst = true};
    const bool hasTwoBiases = in[3] && in[3].rank() == 2;
    const nn::RecurrentWeights weights{.input = in[1],
                                       .hidden = in[2],
                                       .inputBias = hasTwoBiases ? ops::select(in[3], 0, 0) : in[3],
                                       .hiddenBias = hasTwoBiases ? ops::select(in[3], 0, 1) : Tensor(),
                                       .hiddenScales = in[6]};
    const nn::RecurrentResult result = nn::recurrentLayer(
        in[0], cell, weights, {in[4], in[5]},
        {.batchFirst = true, .mask = optionalMask(in), .zeroMaskedOutputs = in.call.boolean("zero_masked")});
    std::vector<Tensor> results{result.outputs, result.state.hidden};
    if (cell.kind == nn::CellKind::Lstm) {
        results.push_back(result.state.cell);
    }
    return in.results(results);
}

// The output, and the weights if they are wanted. `scales` are dropout's, for the weights.
Value attentionStep(Inputs& in) {
    constexpr double hiddenScore = -1e9;
    nn::AttentionOptions options{.mask = optionalMask(in),
                                 .causal = in.call.boolean("causal"),
                                 .scale = in.call.optionalReal("scale"),
                                 .hiddenScore = hiddenScore,
                                 .wantsWeights = in.call.boolean("weights")};
    if (in[3]) {
        options.dropout = [&in](const Tensor& weights) { return weights * in[3]; };
    }
    const nn::Attended attended = nn::attention(in[0], in[1], in[2], options);
    return options.wantsWeights ? in.results({attended.output, attended.weights}) : in.results({attended.output});
}

// Along `axes`, with gamma and beta along `weight_axes`. With `moments`, the mean and the variance follow.
Value standardizeStep(Inputs& in) {
    const Tensor& input = in[0];
    nn::Standardizing how{.seenAs = input.shape(),
                          .dims = in.axes("axes", input.rank()),
                          .weightShape = Shape::filled(input.rank(), 1),
                          .epsilon = in.call.real("epsilon"),
                          .keepsOrder = true};
    for (const std::int64_t axis : in.call.has("weight_axes") ? in.axes("weight_axes", input.rank()) : Dims()) {
        how.weightShape[axisOf(axis, input.rank())] = input.size(axis);
    }
    for (const Tensor& weights : {in[1], in[2]}) {
        if (weights && weights.count() != how.weightShape.count()) {
            throw in.failure(
                Text("this layer normalises ({}), which must be its weights' shape and end that of $1 ({}).",
                     describe(weights.shape()), describe(input.shape())));
        }
    }
    const nn::Standardized result = nn::standardize(how, input, in[1], in[2]);
    return in.call.boolean("moments") ? in.results({result.values, result.mean, result.variance}) : wrap(result.values);
}

// Q of a QR decomposition whose R has a positive diagonal, which makes it unique.
Value orthonormalColumns(Inputs& in) {
    const ops::QrFactors factors = ops::qr(in[0]);
    return wrap(factors.q * ops::sign(ops::diagonal(factors.r)));
}

} // namespace

void addKerasSteps(Catalog& catalog) {
    catalog.add("keras.dense", "$inputs, $kernel, $bias=None", "BiasAdd", takes::floats, denseLayer);
    catalog.add("keras.standardize", "$inputs, axes, epsilon, $gamma=None, $beta=None, weight_axes=None, moments=False",
                "mul", takes::floats, standardizeStep);
    catalog.add("keras.recur",
                "$sequences, $kernel, $recurrent_kernel, $bias=None, $hidden=None, $cell=None, $scales=None, "
                "kind='simple', activation=None, gate_activation=None, reset_after=True, mask=None, zero_masked=False",
                "while", takes::floats, recurrentSteps);
    catalog.add("keras.attend", "$query, $key, $value, $scales=None, mask=None, causal=False, scale=None, weights=True",
                "attention", takes::floats, attentionStep);
    catalog.add("keras.orthonormal", "$matrix", "Qr", takes::floats, orthonormalColumns);
    addKerasLosses(catalog);
    addKerasOptimizerStep(catalog);
}

} // namespace td::tf
