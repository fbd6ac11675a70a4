#include "engine/backend/cpu/Bands.h"

namespace td::backend::cpu {
namespace {

// What all the windows of a band hold together, unless one row of them is more.
constexpr Index bandElements = 1 << 17;
constexpr Index mostBandPlaces = 1 << 12;

bool reachesPadding(const WindowAxis& axis) {
    return axis.padding > 0 || axis.inputAt(axis.outputSize - 1, axis.taps - 1) >= axis.inputSize;
}

} // namespace

Bands::Bands(const Convolution& convolution, bool channelsLast)
    : height(convolution.window, 0, convolution.input, convolution.output, convolution.weight.sizes[2]),
      width(convolution.window, 1, convolution.input, convolution.output, convolution.weight.sizes[3]),
      images(convolution.input.sizes[0]), groups(convolution.groups), channels(convolution.weight.sizes[1]),
      filters(convolution.weight.sizes[0] / groups), depth(channels * height.taps * width.taps),
      inputArea(height.inputSize * width.inputSize), outputArea(height.outputSize * width.outputSize),
      channelsLast(channelsLast) {
    const Index mostRows = std::max<Index>(1, std::min(bandElements / depth, mostBandPlaces) / width.outputSize);
    rowsInBand = evenStep(height.outputSize, mostRows);
    bandsInSlab = divideUp(height.outputSize, rowsInBand);
}

Band Bands::at(Index slab, Index number) const {
    const Span rows{number * rowsInBand, std::min(height.outputSize, (number + 1) * rowsInBand)};
    return {slab % groups, slab * channels * inputArea,
            slab * filters * outputArea + rows.begin * width.outputSize * (channelsLast ? filters : 1), rows,
            (rows.end - rows.begin) * width.outputSize};
}

PaddedAxis::PaddedAxis(const WindowAxis& window, Index outputs) : window(window) {
    const Index reach = window.inputAt(outputs - 1, window.taps - 1) - window.inputAt(0, 0) + 1;
    listsTaps = reach > 4 * outputs * window.taps;
    cells = listsTaps ? outputs * window.taps : reach;
    outputStep = listsTaps ? window.taps : window.stride;
    tapStep = listsTaps ? 1 : window.dilation;
}

BandWindows::BandWindows(const Bands& bands, bool forSums)
    : bands_(bands), height_(bands.height, bands.rowsInBand), width_(bands.width, bands.width.outputSize),
      padded_(forSums || reachesPadding(bands.height) || reachesPadding(bands.width)),
      cellStep_(bands.channelsLast && !forSums ? bands.channels : 1), tapOffsets_(bands.depth),
      placeOffsets_(bands.rowsInBand * bands.width.outputSize) {
    const Index rowLength = padded_ ? width_.cells : bands.width.inputSize;
    const Index area = padded_ ? height_.cells * rowLength : bands.inputArea;
    const auto offsetOfTap = [&](const PaddedAxis& axis, Index tap) {
        return tap * (padded_ ? axis.tapStep : axis.window.dilation);
    };
    const auto offsetOfOutput = [&](const PaddedAxis& axis, Index output) {
        return output * (padded_ ? axis.outputStep : axis.window.stride);
    };
    Index* next = tapOffsets_.data();
    for (Index channel = 0; channel < bands.channels; ++channel) {
        for (Index down = 0; down < bands.height.taps; ++down) {
            for (Index across = 0; across < bands.width.taps; ++across) {
                *next++ = channel * (cellStep_ > 1 ? 1 : area) +
                          (offsetOfTap(height_, down) * rowLength + offsetOfTap(width_, across)) * cellStep_;
            }
        }
    }
    next = placeOffsets_.data();
    for (Index row = 0; row < bands.rowsInBand; ++row) {
        for (Index column = 0; column < bands.width.outputSize; ++column) {
            *next++ = (offsetOfOutput(height_, row) * rowLength + offsetOfOutput(width_, column)) * cellStep_;
        }
    }
}

} // namespace td::backend::cpu
