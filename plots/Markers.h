#pragma once

#include "plots/Scale.h"

#include <QColor>
#include <QPen>

class QPainter;

namespace td::plots {

// False for SVG and PDF, which want whole shapes rather than what is quickest on pixels.
bool paintsPixels(const QPainter& painter);

// `diameter` is in pixels.
void paintMarker(QPainter& painter, pyplot::Marker marker, QPointF center, double diameter, const QColor& color,
                 const QPen& edge = Qt::NoPen);

// The same marker at each point that lies inside the frame.
void paintMarkers(QPainter& painter, const Frame& frame, const std::vector<double>& x, const std::vector<double>& y,
                  pyplot::Marker marker, double diameter, const QColor& color);

// Where a marker for (x, y) goes, if that is inside the frame.
std::optional<QPointF> markerPlace(const Frame& frame, double x, double y);

struct PlacedMarker {
    std::size_t index;
    QPointF place;
};

// In their order, without those that later markers of the same size and opacity on the same pixel would hide.
std::vector<PlacedMarker> visibleMarkers(const Frame& frame, const std::vector<double>& x, const std::vector<double>& y,
                                         int alpha);

} // namespace td::plots
