#include "engine/nn/Defining.h"
#include "engine/nn/Fused.h"
#include "engine/nn/TapTable.h"
#include "engine/ops/cells/Families.h"
#include "engine/ops/core/Launch.h"
#include "engine/ops/mistakes/Hints.h"
#include "engine/ops/mistakes/UsageChecks.h"

#include <algorithm>

namespace td::nn {
namespace {

// Each row of the weights gets the sum of the gradients of the places that it was looked up for.
struct EmbeddingGradient {
    Tensor operator()(const ops::Step& step) const {
        const Tensor indices = step.input(1);
        const Shape& shape = step.inputShape();
        const bool isFused = autograd::Unrecorded::active() && canBeFused({step.grad});
        const std::vector<std::int64_t> rows = isFused ? ops::toIntegers(indices) : std::vector<std::int64_t>();
        // The indices may have been changed through NumPy, which no version counts.
        if (!isFused || std::ranges::any_of(rows, [&](std::int64_t row) { return row < 0 || row >= shape[0]; })) {
            const Tensor counted =
                padding < 0 ? step.grad : ops::where(ops::unsqueeze(ops::equal(indices, padding), -1), 0, step.grad);
            return ops::indexAdd(ops::zeros(shape, counted.dtype(), counted.device()), 0, indices, counted);
        }
        TapTable lookups;
        for (const std::int64_t row : rows) {
            if (row != padding) {
                lookups.addTap(row, 1);
            }
            lookups.endLine();
        }
        return lookups.transposed(shape[0]).appliedTo(ops::reshape(step.grad, {indices.count(), shape[1]}), 0);
    }

    std::int64_t padding; // negative for none
};

} // namespace

Tensor linear(const Tensor& input, const Tensor& weight, const Tensor& bias) {
    ops::requireRankAtLeast("linear", input, 1);
    ops::requireRankAtLeast("linear", weight, 1);
    if (input.size(-1) != weight.size(-1)) {
        throw failure("linear",
                      Text("this layer takes {} features, but the last axis of $1 ({}) has {}.", weight.size(-1),
                           describe(input.shape()), input.size(-1)),
                      {input, weight})
            .withHint(ops::featuresHint(input, weight.size(-1)));
    }
    ops::requireAlike("linear", {input, weight, bias});
    const Tensor columns = named("TBackward0", ops::reverseDims(weight));
    if (!bias || weight.rank() != 2) {
        return bias ? ops::matmul(input, columns) + bias : ops::matmul(input, columns);
    }
    if (input.rank() == 2) {
        return ops::addmm(bias, input, columns);
    }
    Shape shape = input.shape().slice(0, input.rank() - 1);
    const Tensor rows = ops::reshape(input, {shape.count(), input.size(-1)});
    shape.append(weight.size(0));
    return ops::view(ops::addmm(bias, rows, columns), shape);
}

Tensor embedding(const Tensor& indices, const Tensor& weight, std::optional<std::int64_t> paddingIndex) {
    ops::requireRank("embedding", weight, 2);
    Tensor rows;
    try {
        rows = autograd::unrecorded([&] { return ops::indexSelect(weight, 0, indices); });
    } catch (Error& error) {
        if (error.className == "IndexError") {
            error.hint = Text("This embedding has rows 0 to {}. Number the items from 0, and make num_embeddings one "
                              "more than the largest.",
                              weight.size(0) - 1);
        }
        throw;
    }
    const std::int64_t padding = !paddingIndex ? -1 : *paddingIndex + (*paddingIndex < 0 ? weight.size(0) : 0);
    autograd::record("EmbeddingBackward0", rows, {weight, indices}, {ops::secondInput}, EmbeddingGradient{padding});
    return named("EmbeddingBackward0", rows, {weight});
}

Tensor dropout(ops::Generator& generator, const Tensor& input, double probability, bool training, bool wholeChannels) {
    if (!(probability >= 0 && probability <= 1)) {
        throw failureOfClass("ValueError", "dropout",
                             Text("the probability of dropping must be from 0 to 1, but it is {}.", probability));
    }
    if (!training || probability == 0 || input.count() == 0) {
        return input;
    }
    ops::requireFloating("dropout", input);
    ops::checkTorchDropout();
    if (probability == 1) {
        return input * 0;
    }
    Shape coins = input.shape();
    for (int axis = 2; wholeChannels && axis < input.rank(); ++axis) {
        coins[axis] = 1;
    }
    Tensor kept = ops::bernoulli(generator, coins, 1 - probability, input.dtype(), input.device());
    if (!wholeChannels && !input.isContiguous()) {
        // The coins fall in the order in which the input lies in memory.
        kept = kept.alias(ops::allocateInOrderOf({input}, coins, DType::Bool, input.device()).layout());
    }
    const Tensor scales = ops::divide.apply({kept, ops::number(1 - probability)}, {.spareOperands = 1});
    const Tensor result = input * scales;
    if (cells::areRecorded()) {
        cells::pointwise(result, {scales, result, ops::number(0)}, "where($0, $1, $2)", cells::Rule::Kind::Choice);
    }
    return result;
}

Declarations layerDeclarations() {
    static constinit const Operation declared[] = {
        {"linear",
         Family::Contraction,
         "input, weight, bias=None",
         "Weighs the features of each sample and adds a bias.",
         {{{{2, 2, 3}}, {{4, 3}}, {{4}}}, [](TensorList x) { return linear(x[0], x[1], x[2]); }}},
        {"embedding",
         Family::Rearrangement,
         "input, weight, padding_idx=None",
         "Looks up a row of weights for each index.",
         {{{{3, 2}}}, [](TensorList x) { return embedding(ops::eye(2, 2, DType::Int64), x[0]); }}},
        {"dropout",
         Family::Pointwise,
         "input, p=0.5, training=True",
         "While training, zeroes cells at random and scales the others up.",
         {{{{2, 3}}},
          [](TensorList x) { return dropout(*makeRef<ops::Generator>(0), ops::contiguous(x[0]), 0.5, true); }}},
    };
    return declared;
}

} // namespace td::nn
