#pragma once

#include "engine/dialects/pyplot/Figure.h"

#include <string_view>

namespace td::pyplot {

// The colour of a plot's first, second, ... series.
Color seriesColor(std::size_t position);

// "r", "red", "tab:red", "C3", "#f00", "#ff0000", "#ff000080", "0.5" (a grey) or "none".
std::optional<Color> colorNamed(std::string_view name);

// From "1f77b4 ff7f0e".
std::vector<Color> colorsListedIn(std::string_view list);

// From the least finite value to the greatest, or from 0 to 1, and without stops.
ColorScale rangeOf(const std::vector<double>& values);

// Transparent for NaN.
Color colorOf(double value, const ColorScale& scale);

// From 0 to 1, as a channel of a Color. Values outside are clipped.
std::uint8_t toChannel(double share);

} // namespace td::pyplot
