#include "engine/ops/window/Sliding.h"

#include "engine/ops/mistakes/Hints.h"

namespace td::ops {
namespace {

// From a window's first cell to its last, both included.
std::int64_t extentOf(std::int64_t window, std::int64_t dilation) {
    return addSizes(multiplySizes(window - 1, dilation), 1);
}

} // namespace

void requireSensibleWindow(const char* operation, HeightWidth window, const WindowOptions& options) {
    for (std::size_t axis = 0; axis < 2; ++axis) {
        if (window[axis] < 1 || options.stride[axis] < 1 || options.dilation[axis] < 1) {
            throw failure(operation, "the kernel's size, the stride and the dilation must each be at least 1.");
        }
        if (options.padding[axis] < 0 || options.extraPadding[axis] < 0) {
            throw failure(operation, "padding cannot be negative.");
        }
    }
}

void requireImages(const char* operation, const Tensor& input) {
    if (input.rank() != 3 && input.rank() != 4) {
        throw failure(operation,
                      Text("{} needs (batch x channels x height x width), or that without the batch, but $1 is ({}).",
                           operation, describe(input.shape())),
                      {input})
            .withHint(imageAxesHint(input));
    }
    requireFloating(operation, input);
    if (input.size(-1) == 0 || input.size(-2) == 0) {
        throw failure(operation, "the images of $1 have no pixels.", {input});
    }
}

bool staysChannelsLast(const Tensor& images, const WindowOptions& options) {
    const Strides& strides = images.strides();
    return options.keepsChannelsLast && images.device().isCpu() && strides[1] == 1 && images.size(1) > 1 &&
           images.count() > 0 && !images.isContiguous() && (images.size(3) == 1 || strides[3] == images.size(1)) &&
           (images.size(2) == 1 || strides[2] == images.size(1) * images.size(3));
}

Tensor allocateImages(const Shape& shape, DType dtype, Device device, bool channelsLast) {
    if (!channelsLast) {
        return allocate(shape, dtype, device);
    }
    const Strides last = rowMajorStrides({shape[0], shape[2], shape[3], shape[1]});
    return allocateWithStrides(shape, {last[0], last[3], last[1], last[2]}, dtype, device);
}

HeightWidth windowPlaces(const char* operation, const Tensor& images, HeightWidth window,
                         const WindowOptions& options) {
    requireSensibleWindow(operation, window, options);
    HeightWidth places{};
    for (std::size_t axis = 0; axis < 2; ++axis) {
        const std::int64_t stride = options.stride[axis];
        const std::int64_t imageEnd = addSizes(images.size(axis == 0 ? -2 : -1), options.padding[axis]);
        const std::int64_t padded = addSizes(addSizes(imageEnd, options.padding[axis]), options.extraPadding[axis]);
        const std::int64_t extent = extentOf(window[axis], options.dilation[axis]);
        const std::int64_t room = addSizes(padded - extent, options.ceilMode ? stride - 1 : 0);
        if (room < 0) {
            throw failure(
                operation,
                Text("a window of {} does not fit into the {} pixels that $1 has along that side, with padding.",
                     extent, padded),
                {images})
                .withHint("Use a smaller kernel, more padding, or fewer layers that shrink the image.");
        }
        const bool lastStartsInPadding = options.ceilMode && room / stride * stride >= imageEnd;
        places[axis] = room / stride + (lastStartsInPadding ? 0 : 1);
    }
    return places;
}

WindowOptions withSamePadding(WindowOptions options, HeightWidth image, HeightWidth window) {
    requireSensibleWindow("same padding", window, options);
    for (std::size_t axis = 0; axis < 2; ++axis) {
        const std::int64_t lastStart = (image[axis] - 1) / options.stride[axis] * options.stride[axis];
        const std::int64_t total = std::max<std::int64_t>(
            addSizes(lastStart - image[axis], extentOf(window[axis], options.dilation[axis])), 0);
        options.padding[axis] = total / 2;
        options.extraPadding[axis] = total % 2;
    }
    return options;
}

std::vector<cells::Bound> moveThroughWindow(cells::Walk& walk, const Tensor& images, const backend::Window& window) {
    std::vector<cells::Bound> bounds;
    cells::Steps& steps = walk.address.steps;
    for (int side = 0; side < 2; ++side) {
        cells::Slope pixel{cells::Steps(steps.size()), -window.padding[side]};
        *(pixel.steps.end() - 5 + side) = window.stride[side];
        *(pixel.steps.end() - 2 + side) = window.dilation[side];
        const std::int64_t stride = images.strides()[2 + side];
        for (std::size_t axis = 0; axis < steps.size(); ++axis) {
            steps[axis] += pixel.steps[axis] * stride;
        }
        walk.address.start += pixel.start * stride;
        bounds.push_back({pixel, images.shape()[2 + side]});
    }
    return bounds;
}

cells::Walk& readThroughWindow(cells::Rule& rule, const Tensor& images, cells::Steps steps,
                               const backend::Window& window) {
    cells::Walk& walk = rule.reads(images, std::move(steps));
    walk.bounds = moveThroughWindow(walk, images, window);
    return walk;
}

} // namespace td::ops
