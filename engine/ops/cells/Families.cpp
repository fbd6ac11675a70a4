#include "engine/ops/cells/Families.h"

namespace td::cells {
namespace {

Rule& declareOverResult(const Tensor& result, const Steps& innerLoop, std::string_view arithmetic,
                        Rule::Kind kind = Rule::Kind::Plain) {
    return Rule::declare(joined(stepsOf(result.shape()), innerLoop), result, stepsOf(result.strides()),
                         std::string(arithmetic), kind);
}

Steps stepsAlongBatch(const Shape& batch, const Tensor& matrices) {
    const int rank = matrices.rank() - 2;
    return stepsAlong(batch, {matrices.shape().slice(0, rank), matrices.strides().slice(0, rank)});
}

std::int64_t strideFromEnd(const Tensor& tensor, int back) {
    return tensor.strides()[tensor.rank() - back];
}

} // namespace

Rule* pointwise(const Tensor& result, TensorList inputs, std::string_view arithmetic, Rule::Kind kind) {
    if (!areRecorded()) {
        return nullptr;
    }
    Rule& rule = declareOverResult(result, {}, arithmetic, kind);
    rule.placeAxis = result.rank() - 1;
    for (const Tensor& input : inputs) {
        const bool decides = kind == Rule::Kind::Choice && rule.inputs.empty();
        rule.reads(input, stepsAlong(result.shape(), input.layout()), decides ? Part::Deciding : Part::Value);
    }
    return &rule;
}

Rule* reduction(const Tensor& result, const Tensor& input, std::uint32_t axes, std::string_view arithmetic,
                Rule::Kind kind) {
    if (!areRecorded()) {
        return nullptr;
    }
    Steps steps;
    for (int axis = 0, own = 0; axis < input.rank(); ++axis) {
        const bool isReduced = axes >> axis & 1;
        steps.push_back(isReduced ? 0 : result.strides()[own]);
        own += !isReduced || result.rank() == input.rank();
    }
    Rule& rule = Rule::declare(stepsOf(input.shape()), result, steps, std::string(arithmetic), kind);
    rule.reads(input, stepsOf(input.strides()));
    return &rule;
}

Rule* alongAxis(const Tensor& result, const Tensor& input, int axis, std::string_view arithmetic, Part part) {
    if (!areRecorded()) {
        return nullptr;
    }
    const bool isScalar = input.rank() == 0;
    Rule& rule = declareOverResult(result, {isScalar ? 1 : input.shape()[axis]}, arithmetic);
    rule.placeAxis = axis;
    Steps steps = joined(stepsOf(input.strides()), {0});
    std::swap(steps[static_cast<std::size_t>(axis)], steps.back());
    rule.reads(input, steps, part);
    return &rule;
}

void ranked(const Tensor& result, const Tensor& input, int axis, const Tensor& positions, std::string_view arithmetic) {
    Rule* rule = alongAxis(result, input, axis, arithmetic, Part::Deciding);
    if (!rule) {
        return;
    }
    Steps steps = rule->inputs[0].address.steps;
    Lookup taken = rule->lookup(positions, stepsOf(positions.strides()), rule->loop.back(), steps.back());
    taken.part = Part::None;
    steps.back() = 0;
    rule->reads(input, steps).lookups.push_back(std::move(taken));
}

void contraction(const Tensor& result, const Tensor& left, const Tensor& right, const Tensor& bias,
                 std::string_view arithmetic) {
    if (!areRecorded()) {
        return;
    }
    const Shape batch = result.shape().slice(0, result.rank() - 2);
    Rule& rule = declareOverResult(result, {left.size(-1)}, arithmetic);
    rule.reads(left, joined(stepsAlongBatch(batch, left), {strideFromEnd(left, 2), 0, strideFromEnd(left, 1)}));
    rule.reads(right, joined(stepsAlongBatch(batch, right), {0, strideFromEnd(right, 1), strideFromEnd(right, 2)}));
    if (bias) {
        rule.reads(bias, stepsAlong(result.shape(), bias.layout()));
    }
}

Rule* wholeMatrix(const Tensor& result, const Tensor& matrices, std::string_view arithmetic) {
    if (!areRecorded()) {
        return nullptr;
    }
    Rule& rule = declareOverResult(result, {matrices.size(-2), matrices.size(-1)}, arithmetic);
    Steps steps = stepsAlongBatch(result.shape().slice(0, matrices.rank() - 2), matrices);
    steps.resize(static_cast<std::size_t>(result.rank()));
    rule.reads(matrices, joined(steps, {strideFromEnd(matrices, 2), strideFromEnd(matrices, 1)}));
    return &rule;
}

Rule* wholeTensor(const Tensor& result, const Tensor& input, std::string_view arithmetic, Part part) {
    if (!areRecorded()) {
        return nullptr;
    }
    Rule& rule = declareOverResult(result, stepsOf(input.shape()), arithmetic);
    rule.reads(input, joined(Steps(static_cast<std::size_t>(result.rank())), stepsOf(input.strides())), part);
    return &rule;
}

Bound atMost(const Rule& rule, int lower, int upper) {
    Steps steps(rule.loop.size());
    *(steps.end() + upper) += 1;
    *(steps.end() + lower) -= 1;
    return {{steps}, *(rule.loop.end() + upper)};
}

} // namespace td::cells
