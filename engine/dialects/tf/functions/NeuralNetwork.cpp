#include "engine/dialects/tf/core/Inputs.h"
#include "engine/dialects/tf/core/LabelHints.h"
#include "engine/dialects/tf/special/Ragged.h"
#include "engine/nn/Layers.h"
#include "engine/nn/Losses.h"
#include "engine/ops/pointwise/Operators.h"

namespace td::tf {
namespace {

int classAxis(const Inputs& in) {
    return in.call.has("axis") ? in.axis("axis", in[0].rank()) : checkedAxis(-1, in[0].rank());
}

Value crossEntropyOfLabels(Inputs& in) {
    const Tensor labels = ops::cast(in.tensor("labels", takes::indices), DType::Int64);
    if (in[0].rank() == 0 || !(in[0].shape().slice(0, in[0].rank() - 1) == labels.shape())) {
        throw in
            .failure(Text("logits of shape ({}) need one label for each row, but the labels have shape ({}).",
                          describe(in[0].shape()), describe(labels.shape())),
                     "ValueError")
            .withHint(labels.shape() == in[0].shape()
                          ? Text("For one-hot labels, use tf.nn.softmax_cross_entropy_with_logits.")
                      : labels.rank() == in[0].rank() && labels.rank() > 0 && labels.shape().back() == 1
                          ? Text("Drop the last axis of the labels, with tf.squeeze(labels, -1).")
                          : batchHintOr(in[0], labels, {}));
    }
    const Tensor rows = ops::reshape(in[0], {labels.count(), in[0].shape().back()});
    const nn::ClassLossOptions options{nn::LossReduction::None, {}, INT64_MIN};
    return wrap(ops::reshape(nn::crossEntropy(rows, ops::reshape(labels, {labels.count()}), options), labels.shape()));
}

Value crossEntropyOfShares(Inputs& in) {
    const Tensor shares = ops::cast(in.tensor("labels", takes::reals | takes::bools), in[0].dtype());
    const int axis = classAxis(in);
    return wrap(ops::sum(shares * -ops::logSoftmax(in[0], axis), axis - in[0].rank()));
}

Value sigmoidCrossEntropy(Inputs& in) {
    if (!in[0] || !in[1] || !(in[0].shape() == in[1].shape())) {
        throw in.failure("labels and logits must both be given, in one shape.", "ValueError");
    }
    return wrap(nn::binaryCrossEntropyWithLogits(in[1], in[0], nn::LossReduction::None));
}

Value addBias(Inputs& in) {
    const bool channelsFirst =
        in.call.has("data_format") && in.call.text("data_format").starts_with("NC") && in[0].rank() > 2;
    if (in[0].rank() == 0 || !(in[1].shape() == Shape{in[0].size(channelsFirst ? 1 : -1)})) {
        throw in.failure("the bias must be a vector as long as the last axis.");
    }
    return wrap(channelsFirst ? ops::transpose(ops::transpose(in[0], 1, -1) + in[1], 1, -1) : in[0] + in[1]);
}

void addActivations(Catalog& catalog) {
    static const struct {
        const char* paths;
        const char* signature;
        const char* nodeName;
        TypeSet types;
        Operation::Body body;
        const char* help;
    } rows[] = {{"nn.relu6", "$features", "Relu6", takes::reals,
                 [](Inputs& in) { return wrap(nn::hardtanh(in[0], 0, 6)); }, "Keeps each value between 0 and 6."},
                {"nn.leaky_relu", "$features, alpha=0.2", "LeakyRelu", takes::reals,
                 [](Inputs& in) {
                     return wrap(nn::leakyRelu(isInteger(in[0].dtype()) ? ops::cast(in[0], DType::Float32) : in[0],
                                               in.call.real(1)));
                 },
                 "Multiplies the negative values by alpha."},
                {"nn.elu", "$features", "Elu", takes::floats, [](Inputs& in) { return wrap(nn::elu(in[0])); },
                 "exp(x) - 1 for the negative values."},
                {"nn.selu", "$features", "Selu", takes::floats, [](Inputs& in) { return wrap(nn::selu(in[0])); },
                 "A scaled elu that keeps the spread of its input."},
                {"nn.gelu", "$features, approximate=False", "Gelu/mul_2", takes::floats,
                 [](Inputs& in) { return wrap(nn::gelu(in[0], in.call.boolean(1))); },
                 "A smooth relu, from the normal curve."},
                {"nn.silu nn.swish", "$features, beta=1.0", "IdentityN", takes::inexact,
                 [](Inputs& in) {
                     const double beta = in.call.real(1);
                     const Tensor share = ops::sigmoid(beta == 1 ? in[0] : in[0] * beta);
                     return wrap(ops::multiply.apply({in[0], share}, {.spareOperands = 2}));
                 },
                 "x times sigmoid(x)."},
                {"nn.softsign math.softsign", "$features", "Softsign", takes::floats,
                 [](Inputs& in) { return wrap(nn::softsign(in[0])); }, "x / (1 + abs(x))."},
                {"math.log_sigmoid", "$x", "LogSigmoid", takes::floats,
                 [](Inputs& in) { return wrap(nn::logSigmoid(in[0])); }, "The logarithm of the sigmoid."}};
    for (const auto& row : rows) {
        catalog.add(row.paths, row.signature, row.nodeName, row.types, row.body, row.help).onRagged(raggedCellByCell);
    }
    catalog.add(
        "nn.softmax math.softmax", "$logits, axis=None", "Softmax", takes::floats,
        [](Inputs& in) { return wrap(ops::softmax(in[0], classAxis(in))); },
        "Turns scores into shares that add up to 1, by default along the last axis.");
    catalog.add(
        "nn.log_softmax math.log_softmax", "$logits, axis=None", "LogSoftmax", takes::floats,
        [](Inputs& in) { return wrap(ops::logSoftmax(in[0], classAxis(in))); }, "The logarithm of the softmax.");
}

} // namespace

void addNeuralNetwork(Catalog& catalog) {
    addActivations(catalog);
    catalog.add("nn.sparse_softmax_cross_entropy_with_logits", "labels, $logits",
                "SparseSoftmaxCrossEntropyWithLogits/SparseSoftmaxCrossEntropyWithLogits", takes::floats,
                crossEntropyOfLabels, "The loss of each row of scores, given the number of the right class.");
    catalog.add("nn.softmax_cross_entropy_with_logits", "labels, $logits, axis=-1",
                "softmax_cross_entropy_with_logits/Reshape_2", takes::floats, crossEntropyOfShares,
                "The loss of each row of scores, given one-hot labels.");
    catalog.add("nn.sigmoid_cross_entropy_with_logits", "$labels=None, $logits=None", "logistic_loss", takes::floats,
                sigmoidCrossEntropy, "The loss of each score, given a label of 0 or 1.");
    catalog.add(
        "nn.l2_loss", "$t", "L2Loss", takes::floats, [](Inputs& in) { return wrap(ops::sum(ops::square(in[0])) / 2); },
        "Half the sum of the squares.");
    catalog.add("nn.bias_add", "$value, $bias, data_format=None", "BiasAdd", takes::numbers, addBias,
                "Adds a vector along the last axis.");
}

} // namespace td::tf
