#include "engine/nn/Standardizing.h"

#include "engine/backend/LayerKernels.h"
#include "engine/nn/Defining.h"
#include "engine/nn/Fused.h"

#include <algorithm>
#include <numeric>

namespace td::nn {
namespace {

using Moments = backend::Normalization::Moments;

// The first operand is not read again.
constexpr ops::PointwiseOptions inPlaceOfFirst{.spareOperands = 1};

Tensor standardizedBy(const Tensor& input, const Tensor& mean, const Tensor& variance, double epsilon) {
    return ops::multiply.apply({input - mean, ops::rsqrt(variance + epsilon)}, inPlaceOfFirst);
}

// For the input's own mean and variance along `dims`, which are in no graph. One formula for all three paths to the
// input takes half the passes that their own gradients would.
Tensor standardizedAlong(const Dims& dims, const Tensor& input, const Tensor& mean, const Tensor& variance,
                         double epsilon) {
    const auto gradient = [dims, epsilon](const ops::Step& step) {
        const Tensor values = step.input(), result = step.result();
        const Tensor spread = ops::isRecorded({values}) ? ops::variance(values, dims, 0, true) : step.input(1);
        const Tensor slope = -ops::mean(step.grad * result, dims, true);
        const Tensor centred = ops::subtract.apply(
            {ops::multiplyAdd(step.grad, result, slope), ops::mean(step.grad, dims, true)}, inPlaceOfFirst);
        return ops::multiply.apply({centred, ops::rsqrt(spread + epsilon)}, inPlaceOfFirst);
    };
    return autograd::record("NormalizationBackward0",
                            autograd::unrecorded([&] { return standardizedBy(input, mean, variance, epsilon); }),
                            {input, variance}, {ops::firstInput | ops::secondInput | ops::theResult}, gradient);
}

// Either may be absent. The result is always new, so it may be changed in place while a gradient still needs `input`.
Tensor scaledAndShifted(const Tensor& input, const Tensor& weight, const Tensor& bias) {
    if (weight && bias) {
        return ops::multiplyAdd(bias, input, weight);
    }
    return weight ? input * weight : bias ? input + bias : ops::clone(input);
}

Tensor reshapedIfOther(const Tensor& tensor, const Shape& shape) {
    return !tensor || tensor.shape() == shape ? tensor : ops::reshape(tensor, shape);
}

// The operands are those of standardize.
Standardized standardizeInSteps(const Standardizing& how, TensorList operands) {
    const auto spread = [&](std::size_t which) {
        const Tensor& given = operands[which];
        const int rank = how.weightShape.rank();
        const bool fits =
            given && given.rank() <= rank && how.weightShape.slice(rank - given.rank(), rank) == given.shape();
        return fits ? given : reshapedIfOther(given, how.weightShape);
    };
    const Tensor input = reshapedIfOther(how.keepsOrder ? operands[0] : ops::contiguous(operands[0]), how.seenAs);
    Tensor values, mean = spread(3), variance = spread(4);
    if (mean) {
        values = standardizedBy(input, mean, variance, how.epsilon);
    } else if (how.centres) {
        std::tie(mean, variance) = autograd::unrecorded(
            [&] { return std::pair(ops::mean(input, how.dims, true), ops::variance(input, how.dims, 0, true)); });
        values = standardizedAlong(how.dims, input, mean, variance, how.epsilon);
    } else {
        values = input * ops::rsqrt(ops::mean(ops::square(input), how.dims, true) + how.epsilon);
    }
    return {reshapedIfOther(scaledAndShifted(values, spread(1), spread(2)), operands[0].shape()), mean, variance};
}

// The four axes of the kernel.
struct NormPlan {
    std::int64_t sizes[4] = {1, 1, 1, 1};
    Moments moments = Moments::OfSample;
    Shape momentShape;
    Strides momentStrides;
};

// Nothing unless the axes, from the outermost in memory, can be taken together as the kernel's.
std::optional<NormPlan> planFor(const Standardizing& how, const Dims& order, bool areMomentsGiven) {
    enum Role : std::uint8_t { Samples, Groups, Channels, Inner };
    NormPlan plan{.momentShape = how.seenAs, .momentStrides = how.seenAs};
    for (const std::int64_t dim : how.dims) {
        plan.momentShape[axisOf(dim, how.seenAs.rank())] = 1;
    }
    bool acrossSamples = false, keepsSamples = false;
    int role = Samples, latestWeighted = -1;
    for (const std::int64_t each : order) {
        const auto axis = static_cast<int>(each);
        const bool isReduced = plan.momentShape[axis] == 1, isWeighted = how.weightShape[axis] != 1;
        if (how.seenAs[axis] == 1) {
            continue;
        }
        const bool groupsFollow = role == Samples && std::ranges::any_of(order, [&](std::int64_t other) {
                                      const auto later = static_cast<int>(other);
                                      return plan.momentShape[later] != 1 && how.weightShape[later] != 1;
                                  });
        const int next = isWeighted ? (isReduced ? Channels : Groups) : !isReduced || groupsFollow ? Samples : Inner;
        if (next < role || (isWeighted && std::exchange(latestWeighted, axis) > axis)) {
            return {};
        }
        role = next;
        (isReduced ? acrossSamples : keepsSamples) |= role == Samples;
        plan.sizes[role] *= how.seenAs[axis];
    }
    if ((acrossSamples || areMomentsGiven) && (keepsSamples || plan.sizes[Channels] > 1 || !how.centres)) {
        return {};
    }
    plan.moments = areMomentsGiven ? Moments::Given : acrossSamples ? Moments::OfBatch : Moments::OfSample;
    std::int64_t stride = 1;
    for (int place = order.rank() - 1; place >= 0; --place) {
        const auto axis = static_cast<int>(order[place]);
        plan.momentStrides[axis] = std::exchange(stride, stride * plan.momentShape[axis]);
    }
    return plan;
}

class FusedNorm final : public FusedLayer {
public:
    // `strides` are those with which the kernel takes an array of the input's shape.
    FusedNorm(const Standardizing& how, const NormPlan& plan, const Strides& strides)
        : how_(how), plan_(plan), strides_(strides) {}

    Tensor mean, variance;

private:
    std::vector<Tensor> composed(TensorList operands) const override {
        const bool areGiven = plan_.moments == Moments::Given;
        return {standardizeInSteps(how_, {operands[0], operands[1], operands[2], areGiven ? mean : Tensor(),
                                          areGiven ? variance : Tensor()})
                    .values};
    }

    std::vector<Tensor> forward(TensorList operands, std::vector<Tensor>&) override {
        const Tensor input = laidOut(operands[0]), weight = withoutGaps(operands[1]), bias = withoutGaps(operands[2]);
        if (!mean) {
            mean = ops::allocateWithStrides(plan_.momentShape, plan_.momentStrides, input.dtype(), {});
            variance = ops::allocateWithStrides(plan_.momentShape, plan_.momentStrides, input.dtype(), {});
        }
        const Tensor result = roomLike(input);
        backend::Normalization kernel = kernelFor(input, weight, result);
        kernel.bias = dataOrNull(bias);
        ops::backendOf(input).run(kernel);
        weightShapes_[0] = weight ? weight.shape() : how_.weightShape;
        weightShapes_[1] = bias ? bias.shape() : how_.weightShape;
        return {result};
    }

    std::vector<Tensor> backward(TensorList ofResults, TensorList) const override {
        const Tensor input = laidOut(operand(0)), weight = withoutGaps(operand(1)), arriving = laidOut(ofResults[0]);
        std::vector<Tensor> found{roomLike(input), ops::allocate(weightShapes_[0], input.dtype()),
                                  ops::allocate(weightShapes_[1], input.dtype())};
        backend::Normalization kernel = kernelFor(input, weight, found[0]);
        kernel.outputGradient = arriving.data();
        kernel.weightGradient = found[1].writableData();
        kernel.biasGradient = found[2].writableData();
        ops::backendOf(input).run(kernel);
        return found;
    }

    Tensor roomLike(const Tensor& model) const {
        return ops::allocateWithStrides(model.shape(), strides_, model.dtype(), {});
    }

    Tensor laidOut(const Tensor& tensor) const {
        for (int axis = 0; axis < tensor.rank(); ++axis) {
            if (tensor.shape()[axis] > 1 && tensor.strides()[axis] != strides_[axis]) {
                Tensor copy = roomLike(tensor);
                ops::copyValues(copy, tensor);
                return copy;
            }
        }
        return tensor;
    }

    backend::Normalization kernelFor(const Tensor& input, const Tensor& weight, const Tensor& out) const {
        const auto& [samples, groups, channels, inner] = plan_.sizes;
        return {input.dtype(),
                samples,
                groups,
                channels,
                inner,
                plan_.moments,
                how_.centres,
                how_.epsilon,
                input.data(),
                dataOrNull(weight),
                nullptr,
                mean.writableData(),
                variance.writableData(),
                out.writableData()};
    }

    Standardizing how_;
    NormPlan plan_;
    Strides strides_;
    Shape weightShapes_[2];
};

// Null if the kernel cannot take it. The input's own order in memory is tried first, since that needs no copy.
Ref<FusedNorm> fusedNormFor(const Standardizing& how, const Tensor& input, bool areMomentsGiven) {
    Dims order = how.seenAs;
    std::iota(order.begin(), order.end(), 0);
    if (how.keepsOrder && how.seenAs == input.shape() && !input.isContiguous()) {
        Dims own = order;
        std::ranges::stable_sort(own, std::greater(),
                                 [&](std::int64_t axis) { return input.strides()[static_cast<int>(axis)]; });
        if (const std::optional<NormPlan> plan = planFor(how, own, areMomentsGiven)) {
            Strides strides = own;
            std::int64_t stride = 1;
            for (int place = own.rank() - 1; place >= 0; --place) {
                strides[static_cast<int>(own[place])] = std::exchange(stride, stride * input.size(own[place]));
            }
            return makeRef<FusedNorm>(how, *plan, strides);
        }
    }
    const std::optional<NormPlan> plan = planFor(how, order, areMomentsGiven);
    return plan ? makeRef<FusedNorm>(how, *plan, rowMajorStrides(input.shape())) : Ref<FusedNorm>();
}

} // namespace

Standardized standardize(const Standardizing& how, const Tensor& input, const Tensor& weight, const Tensor& bias,
                         const Tensor& mean, const Tensor& variance) {
    const bool suits = canBeFused({input, weight, bias, mean, variance}) && !autograd::isRecorded({mean, variance});
    const Ref<FusedNorm> fused = suits ? fusedNormFor(how, input, bool(mean)) : Ref<FusedNorm>();
    if (!fused) {
        const Standardized result = standardizeInSteps(how, {input, weight, bias, mean, variance});
        named(how.nodeName, result.values, {input, weight, bias});
        return result;
    }
    if (mean) {
        fused->mean = ops::copyOf(mean);
        fused->variance = ops::copyOf(variance);
    }
    const Tensor values = fused->apply(how.nodeName, {input, weight, bias})[0];
    return {values, fused->mean, fused->variance};
}

} // namespace td::nn
