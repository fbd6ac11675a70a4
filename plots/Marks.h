#pragma once

#include "plots/Labels.h"
#include "plots/Scale.h"

#include <QString>

class QPainter;

namespace td::plots {

void paintMark(QPainter& painter, const pyplot::Mark& mark, const Frame& frame);

// The mark's small likeness in a legend.
void paintLegendIcon(QPainter& painter, const pyplot::Mark& mark, const QRectF& box);

void paintColorScale(QPainter& painter, const pyplot::ColorScale& scale, const QRectF& box);

// Empty for a mark that is not in the legend.
std::string labelOf(const pyplot::Mark& mark);

// Where the legend goes. The best place is the corner that hides the fewest points.
Qt::Alignment legendAlignment(const pyplot::Axes& axes, const Scales& scales);

} // namespace td::plots
