#pragma once

#include "engine/dialects/pyplot/Figure.h"

namespace td::pyplot {

// Round levels from just below `low` to just above `high`, with at most about `count` between. They are Matplotlib's.
std::vector<double> roundLevels(double low, double high, std::int64_t count);

// Sets the line's points to where the grid's values cross `level`, with NaN between the pieces.
void traceContour(const Image& grid, double level, Line& line);

} // namespace td::pyplot
