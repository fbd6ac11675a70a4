#pragma once

#include "engine/dialects/pyplot/Figure.h"

namespace td::plots {

// Every point of the figure, with the shortest digits that read back exactly.
// Lines of one plot that share their x values become columns: x, then one for each line. Anything else has a row
// for each point: series, x, y, and where the figure needs them, plot, bar width, bar base, value, red, green, blue.
std::string pointsAsCsv(const pyplot::Figure& figure);

} // namespace td::plots
