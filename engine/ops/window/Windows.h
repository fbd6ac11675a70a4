#pragma once

#include "engine/tensor/Tensor.h"

#include <array>

// Windows that slide over images of shape (batch, channels, height, width), or over one without the batch axis.
// For sequences, add a height of 1.
namespace td::ops {

using HeightWidth = std::array<std::int64_t, 2>;

struct WindowOptions {
    HeightWidth stride{1, 1};
    HeightWidth padding{0, 0}; // on each side
    HeightWidth dilation{1, 1};
    HeightWidth extraPadding{0, 0}; // more below and to the right, which "same" padding may need
    bool ceilMode = false;          // for pooling: keeps a last window that is only partly filled
    bool keepsChannelsLast = false; // if the input lies so in memory, the result may too; else it is contiguous
};

// Sets the padding so that the output's size is the input's divided by the stride, rounded up.
WindowOptions withSamePadding(WindowOptions options, HeightWidth image, HeightWidth window);

// `weight` is (filters, channels / groups, height, width); `bias` is (filters), or absent.
Tensor conv2d(const Tensor& input, const Tensor& weight, const Tensor& bias = {}, const WindowOptions& options = {},
              std::int64_t groups = 1);

// If asked for, `winners` receives row * width + column of each maximum.
Tensor maxPool2d(const Tensor& input, HeightWidth size, const WindowOptions& options, Tensor* winners = nullptr);
Tensor avgPool2d(const Tensor& input, HeightWidth size, const WindowOptions& options, bool countPadding = true);
Tensor adaptiveAvgPool2d(const Tensor& input, HeightWidth outputSize);

} // namespace td::ops
