#pragma once

#include "engine/dialects/pyplot/Figure.h"
#include "engine/views/inspect/Tile.h"

namespace td {

// A plot of an overview of `plane`, with its indices on the axes and a colour scale. An image is grey, with square
// pixels; a heat map has the grid's colours.
pyplot::Axes pictureOfPlane(const inspect::Tile& tile, const inspect::Plane& plane, bool isImage);

// The same for overviews of the red, green, blue and perhaps opacity planes. As in imshow, integers run from 0 to 255
// and floats from 0 to 1; values beyond that are stretched to fit, and the title says so.
pyplot::Axes colourPictureOf(const std::vector<inspect::Tile>& channels, const inspect::Plane& plane);

} // namespace td
