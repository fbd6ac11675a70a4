#pragma once

#include "plots/Scale.h"

#include <QPolygonF>

namespace td::plots {

// The stretches of a line that lie inside the frame, in pixels. It breaks at values that cannot be shown, and of
// consecutive points in one pixel column it keeps the first, lowest, highest and last, so no spike is lost.
// The cutting is done here because Qt's SVG writer ignores a painter's clip.
std::vector<QPolygonF> strokesOf(const pyplot::Line& line, const Frame& frame);

} // namespace td::plots
