#include "engine/nn/Attention.h"

#include "engine/backend/LayerKernels.h"
#include "engine/nn/Defining.h"
#include "engine/nn/Fused.h"

#include <cmath>

namespace td::nn {
namespace {

void requireAttendable(const Tensor& query, const Tensor& key, const Tensor& value) {
    for (const Tensor& part : {query, key, value}) {
        ops::requireRankAtLeast("attention", part, 2);
        ops::requireFloating("attention", part);
    }
    ops::requireAlike("attention", {query, key, value});
    if (query.size(-1) != key.size(-1) || key.size(-2) != value.size(-2)) {
        throw failure(
            "attention",
            Text("the keys $2 ({}) must be as wide as the queries $1 ({}), and as many as the values $3 ({}).",
                 describe(key.shape()), describe(query.shape()), describe(value.shape())),
            {query, key, value});
    }
}

Tensor hidingScores(const Tensor& visible, const AttentionOptions& options, DType dtype) {
    return ops::where.apply({visible, ops::number(0.0), ops::number(options.hiddenScore)}, {dtype});
}

// What the mask adds to the scores; absent if there is none.
Tensor scoresOfMask(const AttentionOptions& options, const Shape& scores, DType dtype) {
    const Tensor& mask = options.mask;
    if (!mask) {
        return mask;
    }
    if (!broadcastsTo(mask.shape(), scores)) {
        throw failure("attention",
                      Text("the mask $1 ({}) does not fit the scores ({}), which end in queries and keys.",
                           describe(mask.shape()), describe(scores)),
                      {mask});
    }
    return isFloating(mask.dtype()) ? ops::cast(mask, dtype)
                                    : hidingScores(ops::cast(mask, DType::Bool), options, dtype);
}

Attended attendInSteps(const Tensor& query, const Tensor& key, const Tensor& value, const AttentionOptions& options) {
    Tensor scores = ops::matmul(*options.scale == 1 ? query : query * *options.scale, ops::transpose(key, -2, -1));
    Tensor added = scoresOfMask(options, scores.shape(), scores.dtype());
    if (options.causal) {
        const Tensor earlier = ops::tril(ops::ones({scores.size(-2), scores.size(-1)}, DType::Bool, scores.device()));
        const Tensor later = hidingScores(earlier, options, scores.dtype());
        added = added ? added + later : later;
    }
    Tensor isBlind;
    if (options.zeroBlindQueries && options.mask && added.rank() > 0) {
        isBlind = ops::all(ops::equal(added, -std::numeric_limits<double>::infinity()), -1, true);
        isBlind = ops::any(isBlind).item().toBool() ? isBlind : Tensor();
    }
    if (added) {
        scores = ops::add.apply({scores, isBlind ? ops::where(isBlind, 0, added) : added}, {.spareOperands = 1});
    }
    Tensor weights = ops::softmax(scores, -1);
    weights = isBlind ? ops::where(isBlind, 0, weights) : weights;
    weights = options.dropout ? options.dropout(weights) : weights;
    return {ops::matmul(weights, value), weights};
}

// Its results are the output and the weights.
class FusedAttention final : public FusedLayer {
public:
    enum Operand : std::uint8_t { Query, Key, Value, Added, Scales }; // the last are dropout's

    explicit FusedAttention(const AttentionOptions& options) : options_(options) {
        options_.mask = {};
        options_.dropout = {};
    }

private:
    std::vector<Tensor> composed(TensorList operands) const override {
        AttentionOptions options = options_;
        options.mask = operands[Added];
        if (const Tensor& scales = operands[Scales]) {
            options.dropout = [&](const Tensor& weights) { return weights * scales; };
        }
        const Attended attended = attendInSteps(operands[Query], operands[Key], operands[Value], options);
        return {attended.output, attended.weights};
    }

    std::vector<Tensor> forward(TensorList operands, std::vector<Tensor>&) override {
        const auto rowsOf = [&](std::int64_t width) {
            Shape shape = operands[Query].shape();
            shape[shape.rank() - 1] = width;
            return ops::allocate(shape, operands[Query].dtype());
        };
        std::vector<Tensor> results{rowsOf(operands[Value].size(-1)),
                                    options_.wantsWeights ? rowsOf(operands[Key].size(-2)) : Tensor()};
        run(operands, results, {Tensor(), Tensor(), Tensor()});
        return results;
    }

    std::vector<Tensor> backward(TensorList ofResults, TensorList) const override {
        std::vector<Tensor> operands, found(Scales + 1);
        for (std::size_t which = 0; which < found.size(); ++which) {
            operands.push_back(operand(which));
        }
        for (const Operand which : {Query, Key, Value}) {
            const Tensor& model = operands[which];
            found[which] = ops::allocateInOrderOf({model}, model.shape(), model.dtype(), model.device());
            found[which] =
                found[which].strides().back() == 1 ? found[which] : ops::allocate(model.shape(), model.dtype());
        }
        Shape shape = operands[Query].shape();
        shape[shape.rank() - 1] = operands[Value].size(-1);
        const Tensor ofOutput = ofResults[0] ? ofResults[0] : ops::zeros(shape, operands[Query].dtype());
        run(operands, {withAdjacentColumns(ofOutput), withAdjacentColumns(ofResults[1])}, found);
        return found;
    }

    void run(TensorList operands, TensorList results, TensorList gradients) const {
        using ops::optionalViewOf, ops::viewOf;
        const Tensor query = withAdjacentColumns(operands[Query]), key = withAdjacentColumns(operands[Key]),
                     value = withAdjacentColumns(operands[Value]);
        ops::backendOf(query).run(backend::Attention{
            viewOf(query), viewOf(key), viewOf(value), optionalViewOf(operands[Added]),
            optionalViewOf(operands[Scales]), *options_.scale, options_.causal, options_.hiddenScore,
            options_.zeroBlindQueries, viewOf(results[0]), optionalViewOf(results[1]), optionalViewOf(gradients[Query]),
            optionalViewOf(gradients[Key]), optionalViewOf(gradients[Value])});
    }

    AttentionOptions options_;
};

} // namespace

Attended attention(const Tensor& query, const Tensor& key, const Tensor& value, const AttentionOptions& options) {
    requireAttendable(query, key, value);
    AttentionOptions settled = options;
    settled.scale = options.scale.value_or(1 / std::sqrt(static_cast<double>(query.size(-1))));
    const auto headsOf = [](const Tensor& part) { return part.shape().slice(0, part.rank() - 2); };
    // The kernel puts queries side by side, so it has nothing to offer for a single one.
    if (!canBeFused({query, key, value}) || headsOf(query) != headsOf(key) || headsOf(key) != headsOf(value) ||
        query.size(-2) == 1 || (options.mask && (!options.mask.device().isCpu() || ops::isRecorded({options.mask})))) {
        return attendInSteps(query, key, value, settled);
    }
    Shape scores = headsOf(query);
    scores.append({query.size(-2), key.size(-2)});
    const Tensor added = scoresOfMask(options, scores, query.dtype());
    const Tensor scales = options.dropout
                              ? autograd::unrecorded([&] { return options.dropout(ops::ones(scores, query.dtype())); })
                              : Tensor();
    const std::vector<Tensor> results =
        makeRef<FusedAttention>(settled)->apply("AttentionBackward0", {query, key, value, added, scales});
    return {results[0], results[1]};
}

Declarations attentionDeclarations() {
    static constinit const Operation declared[] = {
        {"scaled_dot_product_attention",
         Family::Contraction,
         "query, key, value, attn_mask=None",
         "Averages the values, weighing each by how well its key matches the query.",
         {{{{2, 2, 2}}, {{2, 3, 2}}, {{2, 3, 1}}, {{2, 3}}},
          [](TensorList x) {
              return attention(x[0], x[1], x[2], {.mask = x[3]}).output +
                     attention(x[0], x[1], x[2], {.causal = true}).output;
          }}},
    };
    return declared;
}

} // namespace td::nn
