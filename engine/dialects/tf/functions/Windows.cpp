#include "engine/dialects/tf/core/Inputs.h"
#include "engine/nn/Resizing.h"
#include "engine/ops/pointwise/Operators.h"
#include "engine/ops/window/TransposedConvolution.h"

#include <algorithm>
#include <cmath>

// Convolution and pooling along one or two axes.
namespace td::tf {
namespace {

// The first operand as the engine takes it: (batch, channels, height, width), with a height of 1 for sequences.
class Planes {
public:
    explicit Planes(const Inputs& in) : in_(in), spatialAxes_(in[0].rank() - 2) {
        const std::string& function = in.call.functionName();
        const int asked = function.find("1d") != std::string::npos   ? 1
                          : function.find("2d") != std::string::npos ? 2
                                                                     : 0;
        if (asked == 0 && spatialAxes_ == 3) {
            throw notSupported(Text("{} with three spatial axes", function));
        }
        if (asked == 1 && spatialAxes_ != 1) {
            throw in.failure("sequences must have three axes: batch, steps and channels.");
        }
        if (spatialAxes_ != 2 && (asked == 2 || spatialAxes_ != 1)) {
            throw in.failure("images must have four axes: batch, height, width and channels.");
        }
        channelsFirst_ =
            in.call.has("data_format") && in.call.choice("data_format", {"NHWC", "NWC", "NCHW", "NCW"}) > 1;
        const Tensor images = channelsFirst_ ? in[0] : ops::moveDims(in[0], {-1}, {1});
        tensor = spatialAxes_ == 1 ? ops::unsqueeze(images, 2) : images;
    }

    ops::HeightWidth size() const { return {tensor.size(2), tensor.size(3)}; }

    // The second operand, which is (height, width, a, b), as (b, a, height, width).
    Tensor filters() const {
        if (in_[1].rank() != in_[0].rank()) {
            throw in_.failure(
                spatialAxes_ == 1
                    ? Text("filters must have three axes: steps, input channels and output channels.")
                    : Text("filters must have four axes: height, width, input channels and output channels."));
        }
        return ops::permute(spatialAxes_ == 1 ? ops::unsqueeze(in_[1], 0) : in_[1], {3, 2, 0, 1});
    }

    // From a list with an item for every axis.
    ops::HeightWidth spatialPart(const Shape& sizes, std::int64_t heightOfSequences) const {
        const int first = channelsFirst_ ? 2 : 1;
        return {spatialAxes_ == 1 ? heightOfSequences : sizes[first], sizes[first + spatialAxes_ - 1]};
    }

    // From one number, one for each spatial axis, or one for every axis.
    ops::HeightWidth setting(const char* key) const {
        const Shape sizes = in_.call.has(key) ? in_.integers(key) : Shape{1};
        if (sizes.rank() == 1 || sizes.rank() == spatialAxes_) {
            return {spatialAxes_ == 1 ? 1 : sizes[0], sizes.back()};
        }
        if (sizes.rank() != in_[0].rank() || sizes[0] != 1 || channelsAmong(sizes) != 1) {
            throw in_.failure(Text("{} must be one number, [height, width] or [1, height, width, 1].", key),
                              "ValueError");
        }
        return spatialPart(sizes, 1);
    }

    std::int64_t channelsAmong(const Shape& sizes) const { return channelsFirst_ ? sizes[1] : sizes.back(); }

    // For windows that slide over an image of this size.
    ops::WindowOptions options(ops::HeightWidth image, ops::HeightWidth window) const {
        ops::WindowOptions options{.stride = setting(in_.call.declares("stride") ? "stride" : "strides")};
        options.keepsChannelsLast = true;
        options.dilation = in_.call.declares("dilations") ? setting("dilations") : options.dilation;
        if (!sequenceItems(in_.call["padding"])) {
            return in_.call.choice("padding", {"VALID", "SAME"}) == 0 ? options
                                                                      : ops::withSamePadding(options, image, window);
        }
        return options;
    }

    // Applies padding that is given as a pair of amounts for every axis.
    void padAsListed(Scalar filler) {
        if (!sequenceItems(in_.call["padding"])) {
            return;
        }
        const Tensor pairs = in_.tensor("padding", takes::indices);
        if (!(pairs.shape() == Shape{in_[0].rank(), 2})) {
            throw in_.failure("padding must be 'SAME', 'VALID', or a pair of amounts for each axis.", "ValueError");
        }
        const auto amounts = [&](int side) {
            const Shape sizes(ops::toIntegers(ops::select(pairs, 1, side)));
            if (sizes[0] != 0 || channelsAmong(sizes) != 0 || std::ranges::min(sizes) < 0) {
                throw in_.failure("only the spatial axes can be padded, and by no less than 0.");
            }
            return Shape{0, 0, spatialPart(sizes, 0)[0], spatialPart(sizes, 0)[1]};
        };
        tensor = ops::pad(tensor, amounts(0), amounts(1), ops::PadMode::Constant, filler);
    }

    Value restored(const Tensor& planes) const {
        const Tensor images = spatialAxes_ == 1 ? ops::select(planes, 2, 0) : planes;
        return wrap(channelsFirst_ ? images : ops::moveDims(images, {1}, {-1}));
    }

    Tensor tensor;

private:
    const Inputs& in_;
    int spatialAxes_;
    bool channelsFirst_ = false;
};

// Filters with a fraction of the input's channels each see one group of them.
Value convolve(Inputs& in) {
    Planes planes(in);
    const Tensor filters = planes.filters();
    planes.padAsListed(0);
    const std::int64_t channels = planes.tensor.size(1), depth = filters.size(1);
    const bool isGrouped =
        depth > 0 && channels > depth && channels % depth == 0 && filters.size(0) % (channels / depth) == 0;
    return planes.restored(ops::conv2d(planes.tensor, filters, {},
                                       planes.options(planes.size(), {filters.size(2), filters.size(3)}),
                                       isGrouped ? channels / depth : 1));
}

Value convolveTransposed(Inputs& in) {
    const Planes planes(in);
    const Tensor filters = planes.filters();
    const Shape shape = in.shape("output_shape");
    if (sequenceItems(in.call["padding"])) {
        throw notSupported(Text("{} with a list as its padding", in.call.functionName()));
    }
    const auto misfit = [&] {
        return in.failure(
            Text("convolving a tensor of the output_shape ({}) with these filters would not give the input's shape.",
                 describe(shape)));
    };
    if (shape.rank() != in[0].rank() || shape[0] != in[0].size(0) || planes.channelsAmong(shape) != filters.size(1)) {
        throw misfit();
    }
    const ops::HeightWidth size = planes.spatialPart(shape, 1), window{filters.size(2), filters.size(3)};
    const ops::WindowOptions options = planes.options(size, window);
    for (int axis = 0; axis < 2; ++axis) {
        const std::int64_t room = size[axis] + 2 * options.padding[axis] + options.extraPadding[axis] -
                                  (window[axis] - 1) * options.dilation[axis] - 1;
        if (options.stride[axis] < 1 || room < 0 || room / options.stride[axis] + 1 != planes.size()[axis]) {
            throw misfit();
        }
    }
    return planes.restored(ops::convTranspose2d(planes.tensor, filters, {}, size, options));
}

Value poolWindows(Inputs& in) {
    Planes planes(in);
    const ops::HeightWidth window = planes.setting("ksize");
    if (in.operation.reduction != &ops::amax) {
        in.call.choice("padding", {"VALID", "SAME"});
        return planes.restored(ops::avgPool2d(planes.tensor, window, planes.options(planes.size(), window), false));
    }
    planes.padAsListed(-INFINITY);
    return planes.restored(ops::maxPool2d(planes.tensor, window, planes.options(planes.size(), window)));
}

const RecordType winnersType{"tensorflow.python.ops.gen_nn_ops.MaxPoolWithArgmax", {"output", "argmax"}};

Value poolWithWinners(Inputs& in) {
    const Planes planes(in);
    in.call.choice("padding", {"VALID", "SAME"});
    in.call.choice("data_format", {"NHWC"});
    const ops::HeightWidth window = planes.setting("ksize");
    Tensor pixels;
    const Tensor largest = ops::maxPool2d(planes.tensor, window, planes.options(planes.size(), window), &pixels);
    const std::int64_t batch = planes.tensor.size(0), channels = planes.tensor.size(1);
    Tensor cells = pixels * channels + ops::reshape(ops::arange(channels, in.device()), {channels, 1, 1});
    if (in.call.boolean("include_batch_in_index")) {
        cells = cells + ops::reshape(ops::arange(batch, in.device()), {batch, 1, 1, 1}) *
                            in[0].shape().slice(1, in[0].rank()).count();
    }
    return winnersType.make(
        {planes.restored(largest),
         planes.restored(ops::cast(cells, in.type("output_dtype", DType::Int64, takes::indices).dtype))});
}

Value resizeAxis(Inputs& in) {
    using enum nn::ResizeFilter;
    constexpr nn::ResizeFilter filters[] = {Linear, Nearest, KeysCubic, Area, Lanczos3, Lanczos5};
    const nn::ResizeFilter filter =
        filters[in.call.choice("method", {"bilinear", "nearest", "bicubic", "area", "lanczos3", "lanczos5"})];
    return wrap(nn::resize(in[0], in.axis("axis", in[0].rank()), in.call.integer("size"),
                           {filter, nn::ResizeGrid::Centres, in.call.boolean("antialias") && filter != Area, {}}));
}

void addPooling(Catalog& catalog) {
    for (const auto& [ending, format] : {std::pair("2d", "'NHWC'"), std::pair("1d", "'NWC'"), std::pair("", "None")}) {
        const std::string signature = fmt::format("$input, ksize, strides, padding, data_format={}", format);
        catalog
            .add(fmt::format("nn.max_pool{}", ending), signature, "MaxPool", takes::floats, poolWindows,
                 "The largest value in each window of a batch of images.")
            .reduction = &ops::amax;
        catalog
            .add(fmt::format("nn.avg_pool{}", ending), signature, "AvgPool", takes::floats, poolWindows,
                 "The mean of each window of a batch of images.")
            .reduction = &ops::mean;
    }
    catalog.add(
        "nn.max_pool_with_argmax",
        "$input, ksize, strides, padding, data_format='NHWC', output_dtype=tf.int64, include_batch_in_index=False",
        "MaxPoolWithArgmax", takes::floats, poolWithWinners,
        "The largest value in each window, and its place in the flattened image.");
}

} // namespace

void addWindows(Catalog& catalog) {
    catalog.add("nn.conv2d", "$input, $filters, strides, padding, data_format='NHWC', dilations=None", "Conv2D",
                takes::floats, convolve, "Slides filters over a batch of images.");
    catalog.add("nn.conv1d", "$input, $filters, stride, padding, data_format='NWC', dilations=None", "conv1d/Squeeze",
                takes::floats, convolve, "Slides filters over a batch of sequences.");
    catalog.add("nn.convolution", "$input, $filters, strides=None, padding='VALID', data_format=None, dilations=None",
                "convolution", takes::floats, convolve, "Slides filters over a batch of sequences or images.");
    for (const auto& [path, format] :
         {std::pair("nn.conv2d_transpose", "'NHWC'"), std::pair("nn.conv1d_transpose", "'NWC'"),
          std::pair("nn.conv_transpose", "None")}) {
        catalog.add(
            path,
            fmt::format("$input, $filters, output_shape, strides, padding='SAME', data_format={}, dilations=None",
                        format),
            "conv2d_transpose", takes::floats, convolveTransposed,
            "Spreads each value through the filters, as a convolution's gradient does.");
    }
    addPooling(catalog);
    catalog.add("library.resize_axis", "$images, axis, size, method, antialias", "resize", takes::reals, resizeAxis);
}

} // namespace td::tf
