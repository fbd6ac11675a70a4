#pragma once

#include "engine/dialects/pyplot/Figure.h"
#include "engine/workspace/inspect/Tile.h"

namespace td {

// A plot of an overview of `plane`, with its indices on the axes and a colour scale. An image is grey, with square
// pixels; a heat map has the grid's colours.
pyplot::Axes pictureOfPlane(const inspect::Tile& tile, const inspect::Plane& plane, bool isImage);

} // namespace td
