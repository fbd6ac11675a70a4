#pragma once

#include "engine/ops/cells/Families.h"
#include "engine/ops/core/Defining.h"

// The builder of the window family.
namespace td::ops {

// Throws unless `input` is a floating image or batch of images, none of them empty.
void requireImages(const char* operation, const Tensor& input);

void requireSensibleWindow(const char* operation, HeightWidth window, const WindowOptions& options);

// How many places a window has along the height and the width of `images`. Throws if the options or sizes allow none.
HeightWidth windowPlaces(const char* operation, const Tensor& images, HeightWidth window, const WindowOptions& options);

// The cell rule of a window that slides over `images`, whose loop ends in the result's row and column, any one axis,
// and the window's row and column. `steps` move through the images along the loop's other axes, and are 0 along those
// four. Adds the images as an input, which reads padding outside them.
cells::Walk& readThroughWindow(cells::Rule& rule, const Tensor& images, cells::Steps steps,
                               const backend::Window& window);

// The same movement for any walk over `images`. Returns the bounds within which it stays inside them.
std::vector<cells::Bound> moveThroughWindow(cells::Walk& walk, const Tensor& images, const backend::Window& window);

inline backend::Window backendWindowOf(const WindowOptions& options) {
    return {{options.stride[0], options.stride[1]},
            {options.padding[0], options.padding[1]},
            {options.dilation[0], options.dilation[1]}};
}

// Whether a batch of images on the CPU lies as (N, H, W, C), and the result may lie so too.
bool staysChannelsLast(const Tensor& images, const WindowOptions& options);
Tensor allocateImages(const Shape& shape, DType dtype, Device device, bool channelsLast);

} // namespace td::ops
