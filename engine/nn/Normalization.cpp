#include "engine/nn/Defining.h"
#include "engine/nn/Standardizing.h"

namespace td::nn {
namespace {

// Along the axes that `shape` stands for, once it and the weights are checked.
Standardizing alongLastAxes(const char* operation, const Tensor& input, const Shape& shape, const Tensor& weight,
                            const Tensor& bias, double epsilon) {
    ops::requireFloating(operation, input);
    ops::requireAlike(operation, {input, weight, bias});
    const int first = input.rank() - shape.rank();
    if (shape.empty() || first < 0 || input.shape().slice(first, input.rank()) != shape ||
        (weight && weight.shape() != shape) || (bias && bias.shape() != shape)) {
        throw failure(operation,
                      Text("this layer normalises ({}), which must be its weights' shape and end that of $1 ({}).",
                           describe(shape), describe(input.shape())),
                      {input});
    }
    Standardizing how{input.shape(), {}, Shape::filled(first, 1), epsilon};
    how.weightShape.append(shape);
    for (int axis = first; axis < input.rank(); ++axis) {
        how.dims.append(axis);
    }
    return how;
}

void requireOneForEachChannel(const char* operation, const Tensor& input, TensorList weights) {
    for (const Tensor& values : weights) {
        if (values && values.count() != input.size(1)) {
            throw failure(operation,
                          Text("this layer normalises {} features, but the second axis of $1 ({}) has {}.",
                               values.count(), describe(input.shape()), input.size(1)),
                          {input});
        }
    }
}

void moveRunningValue(const Tensor& running, const Tensor& ofBatch, double momentum) {
    if (running) {
        ops::copyInto(running, running * (1 - momentum) + ops::reshape(ofBatch, running.shape()) * momentum);
    }
}

} // namespace

Tensor batchNorm(const Tensor& input, const BatchNormState& state, bool training, double momentum, double epsilon) {
    ops::requireRankAtLeast("batch_norm", input, 2);
    ops::requireFloating("batch_norm", input);
    ops::requireAlike("batch_norm", {input, state.weight, state.bias, state.runningMean, state.runningVariance});
    requireOneForEachChannel("batch_norm", input, {state.weight, state.bias, state.runningMean, state.runningVariance});
    Standardizing how{.seenAs = input.shape(),
                      .dims = {0},
                      .weightShape = Shape::filled(input.rank(), 1),
                      .epsilon = epsilon,
                      .keepsOrder = input.rank() >= 4,
                      .nodeName = "NativeBatchNormBackward0"};
    how.weightShape[1] = input.size(1);
    while (how.dims.rank() + 1 < input.rank()) {
        how.dims.append(how.dims.rank() + 1);
    }
    if (!training) {
        if (!state.runningMean || !state.runningVariance) {
            throw failure("batch_norm", "outside training, batch norm needs a running mean and variance.");
        }
        return standardize(how, input, state.weight, state.bias, state.runningMean, state.runningVariance).values;
    }
    if (input.count() == input.size(1)) {
        throw failureOfClass("ValueError", "batch_norm",
                             "while training, batch norm needs more than one value for each feature of $1.", {input})
            .withHint("To predict, call eval() on the model first. To train, use batches of 2 or more: "
                      "drop_last=True makes a DataLoader leave out a short last one.");
    }
    const Standardized result = standardize(how, input, state.weight, state.bias);
    const autograd::Unrecorded guard;
    const double samples = static_cast<double>(input.count()) / static_cast<double>(input.size(1));
    moveRunningValue(state.runningMean, result.mean, momentum);
    moveRunningValue(state.runningVariance, result.variance * (samples / (samples - 1)), momentum);
    return result.values;
}

Tensor layerNorm(const Tensor& input, const Shape& shape, const Tensor& weight, const Tensor& bias, double epsilon) {
    Standardizing how = alongLastAxes("layer_norm", input, shape, weight, bias, epsilon);
    how.nodeName = "NativeLayerNormBackward0";
    return standardize(how, input, weight, bias).values;
}

Tensor groupNorm(const Tensor& input, std::int64_t groups, const Tensor& weight, const Tensor& bias, double epsilon) {
    constexpr const char* operation = "group_norm";
    ops::requireRankAtLeast(operation, input, 2);
    ops::requireFloating(operation, input);
    ops::requireAlike(operation, {input, weight, bias});
    requireOneForEachChannel(operation, input, {weight, bias});
    if (groups < 1 || input.size(1) % groups != 0) {
        throw failure(operation, Text("the {} channels of $1 cannot form {} equal groups.", input.size(1), groups),
                      {input});
    }
    const std::int64_t channels = input.size(1) / groups;
    const Standardizing how{.seenAs = {input.size(0), groups, channels, input.shape().slice(2, input.rank()).count()},
                            .dims = {2, 3},
                            .weightShape = {1, groups, channels, 1},
                            .epsilon = epsilon,
                            .nodeName = "NativeGroupNormBackward0"};
    return standardize(how, input, weight, bias).values;
}

Tensor rmsNorm(const Tensor& input, const Shape& shape, const Tensor& weight, double epsilon) {
    Standardizing how = alongLastAxes("rms_norm", input, shape, weight, {}, epsilon);
    how.centres = false;
    how.keepsOrder = true;
    how.nodeName = "MulBackward0";
    return standardize(how, input, weight, {}).values;
}

Tensor normalize(const Tensor& input, double p, std::int64_t dim, double epsilon) {
    return input / ops::clampMin(ops::norm(input, p, dim, true), epsilon);
}

Tensor cosineSimilarity(const Tensor& left, const Tensor& right, std::int64_t dim, double epsilon) {
    const std::vector<Tensor> both = ops::broadcastTensors({left, right});
    return ops::sum(normalize(both[0], 2, dim, epsilon) * normalize(both[1], 2, dim, epsilon), dim);
}

Declarations normalizationDeclarations() {
    static constinit const Operation declared[] = {
        {"batch_norm",
         Family::Reduction,
         "input, running_mean, running_var, weight=None, bias=None, training=False",
         "Gives each feature a mean of 0 and a variance of 1 over the batch.",
         {{{{3, 2, 2}}, {{2}}, {{2}}}, [](TensorList x) { return batchNorm(x[0], {{}, {}, x[1], x[2]}, true); }}},
        {"layer_norm",
         Family::Reduction,
         "input, normalized_shape, weight=None, bias=None",
         "Gives the features of each sample a mean of 0 and a variance of 1.",
         {{{{2, 3}}, {{3}}, {{3}}}, [](TensorList x) { return layerNorm(x[0], {3}, x[1], x[2]); }}},
        {"normalize",
         Family::Reduction,
         "input, p=2, dim=1",
         "Scales each vector to a length of 1.",
         {{{{2, 3}}}, [](TensorList x) { return normalize(x[0]); }}},
        {"cosine_similarity",
         Family::Reduction,
         "x1, x2, dim=1",
         "The cosine of the angle between two vectors.",
         {{{{2, 3}}, {{1, 3}}}, [](TensorList x) { return cosineSimilarity(x[0], x[1]); }}},
    };
    return declared;
}

Declarations sampleNormDeclarations() {
    static constinit const Operation declared[] = {
        {"group_norm",
         Family::Reduction,
         "input, num_groups, weight=None, bias=None",
         "Gives each group of a sample's channels a mean of 0 and a variance of 1.",
         {{{{2, 4, 2}}, {{4}}, {{4}}}, [](TensorList x) { return groupNorm(x[0], 2, x[1], x[2]); }}},
        {"rms_norm",
         Family::Reduction,
         "input, normalized_shape, weight=None",
         "Divides the features of each sample by the root of their mean square.",
         {{{{2, 3}}, {{3}}}, [](TensorList x) { return rmsNorm(x[0], {3}, x[1], 1e-5); }}},
    };
    return declared;
}

} // namespace td::nn
