#include "engine/dialects/common/Arguments.h"
#include "engine/dialects/torch/core/Tuples.h"
#include "engine/dialects/torch/nn/Nn.h"
#include "engine/nn/Layers.h"
#include "engine/ops/Ops.h"
#include "engine/ops/mistakes/Hints.h"
#include "engine/ops/pointwise/Operators.h"

namespace td::torch {
namespace {

// The window functions for sequences, whose names end in 1d, run those for images on a height of 1.
class WindowCall {
public:
    explicit WindowCall(const Call& call) : call_(call), onSequences_(call.functionName().ends_with("1d")) {}

    Tensor asImage(const Tensor& tensor) const {
        if (onSequences_ && tensor.rank() != 2 && tensor.rank() != 3) {
            throw Error("RuntimeError", Text("{} needs (batch, channels, length), and $1 has {} axes.",
                                             call_.functionName(), tensor.rank()))
                .withOperands(operandsOf({tensor}));
        }
        return onSequences_ ? ops::unsqueeze(tensor, -2) : tensor;
    }
    Tensor fromImage(const Tensor& image) const { return onSequences_ ? ops::squeeze(image, {-2}) : image; }

    // `flat` is what the setting is for a height of 1.
    ops::HeightWidth setting(const char* name, std::int64_t flat) const {
        const Shape sizes = perAxis(call_[name], onSequences_ ? 1 : 2, name);
        return {onSequences_ ? flat : sizes[0], sizes.back()};
    }

    ops::WindowOptions poolingOptions() const {
        return {.stride = setting(call_.has("stride") ? "stride" : "kernel_size", 1),
                .padding = setting("padding", 0),
                .dilation = call_.declares("dilation") ? setting("dilation", 1) : ops::HeightWidth{1, 1},
                .ceilMode = call_.boolean("ceil_mode")};
    }

private:
    const Call& call_;
    bool onSequences_;
};

Tensor convolve(const Tensor& input, Call& c) {
    const WindowCall window(c);
    const Tensor image = window.asImage(input);
    const Tensor weight = window.asImage(tensorArgument(c, "weight"));
    ops::WindowOptions options{.stride = window.setting("stride", 1), .dilation = window.setting("dilation", 1)};
    if (!c["padding"].as<script::Str>()) {
        options.padding = window.setting("padding", 0);
    } else if (c.choice("padding", {"valid", "same"}) == 1 && image.rank() >= 2 && weight.rank() >= 2) {
        if (options.stride != ops::HeightWidth{1, 1}) {
            throw Error("RuntimeError", "padding='same' needs a stride of 1.");
        }
        options = ops::withSamePadding(options, {image.size(-2), image.size(-1)}, {weight.size(-2), weight.size(-1)});
    }
    const Tensor result =
        window.fromImage(ops::conv2d(image, weight, optionalTensor(c, "bias"), options, c.integer("groups")));
    return image.rank() == 4 ? autograd::named("ConvolutionBackward0", result,
                                               {input, tensorArgument(c, "weight"), optionalTensor(c, "bias")})
                             : autograd::named("SqueezeBackward1", result);
}

Value poolLargest(const Tensor& input, Call& c) {
    const WindowCall window(c);
    Tensor winners;
    const Tensor largest =
        window.fromImage(ops::maxPool2d(window.asImage(input), window.setting("kernel_size", 1),
                                        window.poolingOptions(), c.boolean("return_indices") ? &winners : nullptr));
    return winners ? tensorTuple({largest, window.fromImage(winners)}) : wrap(largest);
}

Tensor poolAverage(const Tensor& input, Call& c) {
    const WindowCall window(c);
    if (window.asImage(input).rank() < 3) {
        throw Error("IndexError", Text("avg_pool2d needs (channels, height, width), and $1 has {} axes.", input.rank()))
            .withOperands(operandsOf({input}));
    }
    return window.fromImage(ops::avgPool2d(window.asImage(input), window.setting("kernel_size", 1),
                                           window.poolingOptions(), c.boolean("count_include_pad")));
}

// The amounts come in pairs, beginning with the last axis.
Tensor padded(const Tensor& input, Call& c) {
    const std::vector<std::int64_t> amounts = c.integers("pad");
    if (amounts.size() % 2 != 0 || std::ssize(amounts) > 2 * input.rank()) {
        throw Error("RuntimeError", Text("pad needs a pair of amounts for each of the last axes of $1, not {} numbers.",
                                         amounts.size()))
            .withOperands(operandsOf({input}));
    }
    Shape before = Shape::filled(input.rank(), 0);
    Shape after = before;
    for (int pair = 0; 2 * pair < std::ssize(amounts); ++pair) {
        before[input.rank() - 1 - pair] = amounts[2 * pair];
        after[input.rank() - 1 - pair] = amounts[2 * pair + 1];
    }
    constexpr ops::PadMode modes[] = {ops::PadMode::Constant, ops::PadMode::Reflect, ops::PadMode::Replicate,
                                      ops::PadMode::Circular};
    const ops::PadMode mode = modes[c.choice("mode", {"constant", "reflect", "replicate", "circular"})];
    const auto unpadded = input.rank() - std::ssize(amounts) / 2;
    if (mode != ops::PadMode::Constant && unpadded != 1 && unpadded != 2) {
        throw Error("NotImplementedError", Text("this mode of pad needs one or two axes of $1 before the padded ones."))
            .withOperands(operandsOf({input}))
            .withHint(Text("They are the channels and the batch. $1[None] adds one."));
    }
    const Scalar value = c.has("value") ? numberArgument(c, "value") : Scalar(0);
    if (mode != ops::PadMode::Constant && value.toBool()) {
        throw Error("RuntimeError", "only mode='constant' takes a value.");
    }
    return ops::pad(input, before, after, mode, value);
}

Tensor normalisedBatch(const Tensor& input, Call& c) {
    const nn::BatchNormState state{optionalTensor(c, 1), optionalTensor(c, 2), optionalTensor(c, 3),
                                   optionalTensor(c, 4)};
    return nn::batchNorm(input, state, c.boolean("training"), c.real("momentum"), c.real("eps"));
}

void declareWindows(const Binder& functional) {
    constexpr const char* convolution = "input, weight, bias=None, stride=1, padding=0, dilation=1, groups=1";
    constexpr const char* largest =
        "input, kernel_size, stride=None, padding=0, dilation=1, ceil_mode=False, return_indices=False";
    constexpr const char* average = "input, kernel_size, stride=None, padding=0, ceil_mode=False, "
                                    "count_include_pad=True, !divisor_override=None";
    functional.add("conv2d", convolution, convolve);
    functional.add("conv1d", convolution, convolve, {.help = "Slides filters along sequences."});
    functional.add("max_pool2d", largest, poolLargest);
    functional.add("max_pool1d", largest, poolLargest,
                   {.lacks = wholeNumbers | complexes, .help = "The largest value in each window of a sequence."});
    functional.add("avg_pool2d", average, poolAverage);
    functional.add("avg_pool1d", average, poolAverage, {.help = "The mean of each window of a sequence."});
    functional.add("adaptive_avg_pool2d", "input, output_size", [](const Tensor& x, Call& c) {
        return ops::adaptiveAvgPool2d(x, WindowCall(c).setting("output_size", 1));
    });
    functional.add("pad", "input, pad, mode='constant', value=None", padded);
}

void declareNormalising(const Binder& functional) {
    functional.add("batch_norm",
                   "input, running_mean, running_var, weight=None, bias=None, training=False, momentum=0.1, eps=1e-05",
                   normalisedBatch);
    functional.add("layer_norm", "input, normalized_shape, weight=None, bias=None, eps=1e-05",
                   [](const Tensor& x, Call& c) {
                       return nn::layerNorm(x, shapeArgument(c, 1), optionalTensor(c, 2), optionalTensor(c, 3),
                                            c.real(4));
                   },
                   {.lacks = wholeNumbers | complexes});
    functional.add("normalize", "input, p=2.0, dim=1, eps=1e-12",
                   [](const Tensor& x, Call& c) { return nn::normalize(x, c.real(1), c.integer(2), c.real(3)); });
    functional.add("cosine_similarity", "x1, x2, dim=1, eps=1e-08", [](const Tensor& x, Call& c) {
        return nn::cosineSimilarity(x, tensorArgument(c, 1), c.integer(2), c.real(3));
    });
    functional.add("pairwise_distance", "x1, x2, p=2.0, eps=1e-06, keepdim=False",
                   [](const Tensor& x, Call& c) {
                       return ops::norm(x - tensorArgument(c, 1) + c.real(3), c.real(2), -1, c.boolean(4));
                   },
                   {.gradFn = "NormBackward1", .help = "The distance between each row and the same row of the other."});
}

} // namespace

void declareLayerFunctions(const Binder& functional) {
    declareWindows(functional);
    declareNormalising(functional);
    functional.add("linear", "input, weight, bias=None",
                   [](const Tensor& x, Call& c) { return nn::linear(x, tensorArgument(c, 1), optionalTensor(c, 2)); });
    functional.add(
        "embedding",
        "input, weight, padding_idx=None, !max_norm=None, !norm_type=2.0, "
        "!scale_grad_by_freq=False, !sparse=False",
        [](const Tensor& x, Call& c) { return nn::embedding(x, tensorArgument(c, 1), c.optionalInteger(2)); },
        {.refuses = ~integers});
    functional.add("one_hot", "tensor, num_classes=-1", [](const Tensor& x, Call& c) {
        if (x.dtype() != DType::Int64) {
            throw dtypeRefusal("RuntimeError", "one_hot", x).withHint(ops::wholeNumbersHint(x));
        }
        return ops::oneHot(x, c.integer(1));
    });
}

} // namespace td::torch
