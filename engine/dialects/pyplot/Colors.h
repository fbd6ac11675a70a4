#pragma once

#include "engine/dialects/pyplot/Figure.h"

#include <string_view>

namespace td::pyplot {

// The colour of a plot's first, second, ... series.
Color seriesColor(std::size_t position);

// "r", "red", "tab:red", "C3", "#f00", "#ff0000", "#ff000080", "0.5" (a grey) or "none".
std::optional<Color> colorNamed(std::string_view name);

// The stops of "viridis", "gray_r" and so on. One that we lack is an Error.
std::vector<Color> colormapNamed(std::string_view name);
std::vector<std::string> colormapNames();

// Transparent for NaN.
Color colorOf(double value, const ColorScale& scale);

// From 0 to 1, as a channel of a Color. Values outside are clipped.
std::uint8_t toChannel(double share);

} // namespace td::pyplot
