#pragma once

#include "plots/Scale.h"

#include <QString>

namespace td::plots {

// What a plot shows at one place.
struct Reading {
    QPointF place; // in pixels
    QString text;  // one or two lines
};

// Reads the point of a line or scatter that is nearest to `pointer`, or else the bar or image cell under it.
std::optional<Reading> readingAt(const pyplot::Axes& axes, const Frame& frame, QPointF pointer);

} // namespace td::plots
