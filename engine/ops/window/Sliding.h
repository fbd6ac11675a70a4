#pragma once

#include "engine/ops/core/Defining.h"

// The builder of the window family.
namespace td::ops {

// Throws unless `input` is a floating image or batch of images, none of them empty.
void requireImages(const char* operation, const Tensor& input);

// How many places a window has along the height and the width of `images`. Throws if the options or sizes allow none.
HeightWidth windowPlaces(const char* operation, const Tensor& images, HeightWidth window, const WindowOptions& options);

inline backend::Window backendWindowOf(const WindowOptions& options) {
    return {{options.stride[0], options.stride[1]},
            {options.padding[0], options.padding[1]},
            {options.dilation[0], options.dilation[1]}};
}

} // namespace td::ops
