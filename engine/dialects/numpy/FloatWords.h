#pragma once

#include "engine/dialects/numpy/ArrayLayout.h"
#include "engine/tensor/DType.h"

// How NumPy writes floats: with the fewest digits that tell a value from its neighbours in its own dtype.
// `dtype` is a floating type throughout.
namespace td::numpy {

// A lone value: "2.3", "1e+06". A whole number ends in `wholeEnding`.
std::string floatWord(double value, DType dtype, std::string_view wholeEnding = ".0");

// The elements of an array, all of one width and lined up on the point.
ArrayLayout::Words alignedFloatWords(const std::vector<double>& values, DType dtype, const PrintOptions& options,
                                     bool showsPlus = false);

} // namespace td::numpy
