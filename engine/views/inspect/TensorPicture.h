#pragma once

#include "engine/tensor/Tensor.h"

namespace td::inspect {

// Plain data: rows of pixels, each of 1 (grey), 3 or 4 (red, green, blue, opacity) bytes.
struct TensorPicture {
    int width = 0;
    int height = 0;
    int channels = 1;
    int enlargement = 1; // how many pixels wide and high each of these should be shown
    std::vector<std::uint8_t> bytes;
    Text note; // how the values became pixels; empty if they are the pixels
};

// A pixel for each cell. A last or a first of three axes with 3 or 4 entries holds colours, and the planes of any
// other tensor lie side by side. inspect::Brightness decides the levels.
TensorPicture pictureOf(const Tensor& tensor);

} // namespace td::inspect
