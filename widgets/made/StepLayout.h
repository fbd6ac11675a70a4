#pragma once

#include "engine/views/trace/LineExplanation.h"
#include "widgets/controls/CellGrid.h"

namespace td {

// The room between two grids, which holds an operator, a comma or an arrow.
constexpr int stepGridGap = 26;

// One grid for each panel, side by side in the middle of `room`. Cells shrink before any are left out, and where not
// even a few fit, the grids reach beyond `room`.
std::vector<CellGrid> layOutStep(const trace::ExplainedStep& step, QSize room);

// The rectangle from (0, 0) that holds them all.
QSize extentOf(const std::vector<CellGrid>& grids);

// The value in as many digits as `letters` allow.
QString fittedNumber(const Scalar& value, int letters);

} // namespace td
