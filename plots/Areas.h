#pragma once

#include "plots/Scale.h"

class QPainter;

// The marks that cover an area.
namespace td::plots {

void paintArea(QPainter& painter, const pyplot::Area& area, const Frame& frame);

// Sampled at the size shown, so that cells stay square-edged in any viewer and a huge image costs no more.
void paintImage(QPainter& painter, const pyplot::Image& image, const Frame& frame);

} // namespace td::plots
