#include "engine/ops/mistakes/Hints.h"
#include "engine/ops/mistakes/NotFinite.h"
#include "engine/ops/mistakes/UsageChecks.h"
#include "engine/ops/window/Sliding.h"
#include "engine/ops/window/TransposedConvolution.h"

namespace td::ops {
namespace {

using backend::Pass;

// Input, weight and output are three sides of one sum of products. Each pass computes one side from the other two, and
// the gradient of any pass is another pass.
struct ConvolutionSides {
    enum Side { Input, Weight, Output };

    backend::Window window;
    std::int64_t groups;
    bool channelsLast;

    // `first` and `second` are the other two sides, in the order of Side.
    Tensor compute(Side wanted, const Shape& shape, const Tensor& first, const Tensor& second,
                   const Tensor& bias = {}) const {
        const Tensor result = allocateImages(shape, first.dtype(), first.device(), channelsLast && wanted != Weight);
        const Tensor& input = wanted == Input ? result : first;
        const Tensor& weight = wanted == Weight ? result : wanted == Input ? first : second;
        const Tensor& output = wanted == Output ? result : second;
        const Pass pass = wanted == Input    ? Pass::InputGradient
                          : wanted == Weight ? Pass::WeightGradient
                                             : Pass::Forward;
        checkReading({first, second, bias});
        backendOf(first).run(backend::Convolution{pass, viewOf(input), viewOf(weight), viewOf(output),
                                                  optionalViewOf(bias), window, groups, channelsLast});
        checkFinite("conv2d", result, {first, second, bias});
        return record(wanted == Output ? "ConvolutionBackward0" : "ConvolutionBackwardBackward0", result,
                      {first, second, bias}, {secondInput, firstInput},
                      [sides = *this, wanted](const Step& step) { return sides.gradient(wanted, step); });
    }

    Tensor gradient(Side computed, const Step& step) const {
        if (step.which == 2) {
            return sum(step.grad, {0, 2, 3});
        }
        const Side given[] = {computed == Input ? Weight : Input, computed == Output ? Weight : Output};
        const Side wanted = given[step.which];
        const Shape& shape = step.inputShape(step.which);
        const Tensor other = step.input(1 - step.which);
        return computed < given[1 - step.which] ? compute(wanted, shape, step.grad, other)
                                                : compute(wanted, shape, other, step.grad);
    }
};

// The loop is image, group, filter of the group, row, column, channel of the group, and the filter's row and column.
void declareConvolution(const Tensor& result, const Tensor& images, const Tensor& weight, const Tensor& bias,
                        const backend::Window& window, std::int64_t groups) {
    const std::int64_t filters = weight.size(0) / groups;
    const std::int64_t channels = weight.size(1);
    const Strides& out = result.strides();
    const Strides& in = images.strides();
    const Strides& filter = weight.strides();
    cells::Rule& rule = cells::Rule::declare(
        {result.size(0), groups, filters, result.size(2), result.size(3), channels, weight.size(2), weight.size(3)},
        result, {out[0], filters * out[1], out[1], out[2], out[3]}, bias ? "{$0 × $1| + } + $2" : "{$0 × $1| + }");
    rule.bounds = readThroughWindow(rule, images, {in[0], channels * in[1], 0, 0, 0, in[1]}, window).bounds;
    rule.reads(weight, {0, filters * filter[0], filter[0], 0, 0, filter[1], filter[2], filter[3]});
    if (bias) {
        rule.reads(bias, {0, filters * bias.strides()[0], bias.strides()[0]}).isOutsideTerms = true;
    }
}

// The loop is image, group, channel of the group, the input's row and column, filter of the group, and the filter's row
// and column.
void declareTransposed(const Tensor& result, const Tensor& images, const Tensor& weight, const backend::Window& window,
                       std::int64_t groups) {
    const std::int64_t channels = weight.size(0) / groups;
    const std::int64_t filters = weight.size(1);
    const Strides& out = result.strides();
    const Strides& in = images.strides();
    const Strides& filter = weight.strides();
    cells::Rule& rule = cells::Rule::declare(
        {result.size(0), groups, channels, images.size(2), images.size(3), filters, weight.size(2), weight.size(3)},
        result, {out[0], filters * out[1], 0, 0, 0, out[1]}, "{$0 × $1| + }");
    rule.bounds = moveThroughWindow(rule.result, result, window);
    rule.reads(images, {in[0], channels * in[1], in[1], in[2], in[3]});
    rule.reads(weight, {0, channels * filter[0], filter[0], 0, 0, filter[1], filter[2], filter[3]});
}

void requireBias(const char* operation, const Tensor& bias, std::int64_t filters) {
    if (bias && bias.shape() != Shape{filters}) {
        throw failure(operation, Text("the bias $1 needs one value for each of the {} filters.", filters), {bias});
    }
}

void requireChannels(const char* operation, const Tensor& input, const Tensor& weight, std::int64_t channels) {
    if (input.size(-3) != channels) {
        throw failure(operation,
                      Text("the filters expect images of {} channels, but $1 ({}) has {}.", channels,
                           describe(input.shape()), input.size(-3)),
                      {input, weight})
            .withHint(channelsHint(input, channels));
    }
}

void requireFilters(const char* operation, const Tensor& input, const Tensor& weight, const Tensor& bias,
                    std::int64_t groups) {
    requireImages(operation, input);
    requireRank(operation, weight, 4);
    requireAlike(operation, {input, weight, bias});
    if (groups < 1 || weight.size(0) % groups != 0 || weight.size(0) < groups) {
        throw failure(operation, Text("{} filters cannot form {} equal groups.", weight.size(0), groups), {weight});
    }
}

} // namespace

Tensor conv2d(const Tensor& input, const Tensor& weight, const Tensor& bias, const WindowOptions& options,
              std::int64_t groups) {
    requireFilters("conv2d", input, weight, bias, groups);
    requireChannels("conv2d", input, weight, multiplySizes(weight.size(1), groups));
    requireBias("conv2d", bias, weight.size(0));
    const HeightWidth places = windowPlaces("conv2d", input, {weight.size(2), weight.size(3)}, options);
    const Tensor batch = input.rank() == 4 ? input : unsqueeze(input, 0);
    const Tensor result = ConvolutionSides{backendWindowOf(options), groups, staysChannelsLast(batch, options)}.compute(
        ConvolutionSides::Output, {batch.size(0), weight.size(0), places[0], places[1]}, batch, weight, bias);
    if (cells::areRecorded()) {
        declareConvolution(result, batch, weight, bias, backendWindowOf(options), groups);
    }
    return input.rank() == 4 ? result : squeeze(result, {0});
}

Tensor convTranspose2d(const Tensor& input, const Tensor& weight, const Tensor& bias, HeightWidth size,
                       const WindowOptions& options, std::int64_t groups) {
    constexpr const char* operation = "conv_transpose2d";
    requireFilters(operation, input, weight, bias, groups);
    requireChannels(operation, input, weight, weight.size(0));
    const std::int64_t filters = multiplySizes(weight.size(1), groups);
    requireBias(operation, bias, filters);
    requireSensibleWindow(operation, {weight.size(2), weight.size(3)}, options);
    if (size[0] < 1 || size[1] < 1 || filters < 1) {
        throw failure(
            operation,
            Text("the result would be ({}), which has no pixels.", describe(Shape{filters, size[0], size[1]})), {input})
            .withHint("Use less padding.");
    }
    for (std::size_t side = 0; side < 2; ++side) { // every place that a filter reaches must be countable
        addSizes(
            multiplySizes(input.size(side == 0 ? -2 : -1), options.stride[side]),
            addSizes(multiplySizes(weight.size(side == 0 ? 2 : 3), options.dilation[side]), options.padding[side]));
    }
    const Tensor batch = input.rank() == 4 ? input : unsqueeze(input, 0);
    Tensor result = ConvolutionSides{backendWindowOf(options), groups, staysChannelsLast(batch, options)}.compute(
        ConvolutionSides::Input, {batch.size(0), filters, size[0], size[1]}, weight, batch);
    if (cells::areRecorded()) {
        declareTransposed(result, batch, weight, backendWindowOf(options), groups);
    }
    if (bias) {
        result = add.apply({result, view(bias, {filters, 1, 1})}, {.spareOperands = 1});
    }
    result = named("ConvolutionBackward0", result, {batch, weight, bias});
    return input.rank() == 4 ? result : squeeze(result, {0});
}

Declarations convolutionDeclarations() {
    static constinit const Operation declared[] = {
        {"conv2d",
         Family::Window,
         "input, weight, bias=None, stride=1, padding=0, dilation=1, groups=1",
         "Slides filters over images, adding up weights times pixels at each place.",
         {{{{1, 2, 4, 3}}, {{2, 2, 2, 2}}, {{2}}},
          [](TensorList x) { return conv2d(x[0], x[1], x[2], {.stride = {2, 1}, .padding = {1, 0}}); }}},
    };
    return declared;
}

} // namespace td::ops
