#pragma once

#include "engine/training/RunQueries.h"

#include <optional>

// Turns a drawing or a photograph into what a classifier takes. Both functions give nothing for a blank picture.
namespace td {

struct GreyPicture {
    int width = 0;
    int height = 0;
    std::vector<std::uint8_t> pixels; // row by row; 0 is black
};

// About how wide MNIST's strokes are, as a share of a digit's longer side.
constexpr double usualStrokeShare = 0.125;

// As MNIST was made: ink bright on dark, fitted into 20 x 20, and centred by its mass in 28 x 28.
// Strokes much thinner than MNIST's are widened first.
std::optional<DigitPixels> preparedDigit(const GreyPicture& picture);

// The whole picture, only shrunk to 28 x 28.
std::optional<DigitPixels> unpreparedDigit(const GreyPicture& picture);

} // namespace td
