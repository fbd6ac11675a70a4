#include "plots/Markers.h"

#include <QPaintEngine>
#include <QPainter>
#include <QPixmapCache>

#include <algorithm>
#include <cmath>
#include <numbers>
#include <utility>

namespace td::plots {
namespace {

// Corners around a centre, the first `turn` of a full turn from the top; every second one is drawn in by `notch`.
QPolygonF cornersAround(QPointF center, double radius, int corners, double turn, double notch = 1) {
    QPolygonF polygon;
    for (int i = 0; i < corners; ++i) {
        const double angle = 2 * std::numbers::pi * (turn + static_cast<double>(i) / corners);
        polygon << center + QPointF(std::sin(angle), -std::cos(angle)) * radius * (i % 2 == 1 ? notch : 1);
    }
    return polygon;
}

QImage markerStamp(pyplot::Marker marker, double diameter, const QColor& color, double pixelRatio) {
    const int side = static_cast<int>(std::ceil((diameter * 1.5 + 2) * pixelRatio));
    QImage stamp(side, side, QImage::Format_ARGB32_Premultiplied);
    stamp.setDevicePixelRatio(pixelRatio);
    stamp.fill(Qt::transparent);
    QPainter painter(&stamp);
    painter.setRenderHint(QPainter::Antialiasing);
    paintMarker(painter, marker, QPointF(side, side) / (2 * pixelRatio), diameter, color);
    return stamp;
}

void paintEachMarker(QPainter& painter, const Frame& frame, const std::vector<double>& x, const std::vector<double>& y,
                     pyplot::Marker marker, double diameter, const QColor& color) {
    const bool stamps = paintsPixels(painter) && x.size() > 500 && diameter < 100;
    const QImage stamp = stamps ? markerStamp(marker, diameter, color, painter.deviceTransform().m11()) : QImage();
    const QPointF toCorner = QPointF(stamp.width(), stamp.height()) / (2 * stamp.devicePixelRatio());

    for (const auto& [index, place] : visibleMarkers(frame, x, y, color.alpha())) {
        if (stamps) {
            painter.drawImage(place - toCorner, stamp);
        } else {
            paintMarker(painter, marker, place, diameter, color);
        }
    }
}

// Of everything that decides where the points fall.
std::size_t fingerprintOf(const Frame& frame, const std::vector<double>& x, const std::vector<double>& y) {
    std::size_t hash = qHashMulti(0, frame.box.x(), frame.box.y(), frame.box.width(), frame.box.height());
    for (const Scale& scale : {frame.scales.x, frame.scales.y}) {
        hash = qHashMulti(hash, scale.low, scale.high, int{scale.logarithmic}, int{scale.inverted});
    }
    return qHashBits(y.data(), y.size() * sizeof(double), qHashBits(x.data(), x.size() * sizeof(double), hash));
}

} // namespace

bool paintsPixels(const QPainter& painter) {
    return painter.paintEngine()->type() == QPaintEngine::Raster;
}

void paintMarker(QPainter& painter, pyplot::Marker marker, QPointF center, double diameter, const QColor& color,
                 const QPen& edge) {
    using pyplot::Marker;
    const double radius = diameter / 2;
    painter.setPen(edge);
    painter.setBrush(color);
    switch (marker) {
    case Marker::None: break;
    case Marker::Point: painter.drawEllipse(center, radius / 2, radius / 2); break;
    case Marker::Circle: painter.drawEllipse(center, radius, radius); break;
    case Marker::Square: painter.drawPolygon(cornersAround(center, radius * 1.3, 4, 0.125)); break;
    case Marker::Diamond: painter.drawPolygon(cornersAround(center, radius * 1.3, 4, 0)); break;
    case Marker::TriangleUp: painter.drawPolygon(cornersAround(center, radius * 1.3, 3, 0)); break;
    case Marker::TriangleDown: painter.drawPolygon(cornersAround(center, radius * 1.3, 3, 0.5)); break;
    case Marker::Star: painter.drawPolygon(cornersAround(center, radius * 1.4, 10, 0, 0.45)); break;
    case Marker::Dash:
    case Marker::Bar: {
        const QPointF reach = marker == Marker::Dash ? QPointF(radius, 0) : QPointF(0, radius);
        painter.setPen(QPen(color, 1.5));
        painter.drawLine(center - reach, center + reach);
        break;
    }
    case Marker::Plus:
    case Marker::Cross: {
        const QPolygonF ends = cornersAround(center, radius * 1.2, 4, marker == Marker::Plus ? 0 : 0.125);
        painter.setPen(QPen(color, 1.5));
        painter.drawLine(ends[0], ends[2]);
        painter.drawLine(ends[1], ends[3]);
    }
    }
}

std::optional<QPointF> markerPlace(const Frame& frame, double x, double y) {
    if (!frame.canShow(x, y)) {
        return std::nullopt;
    }
    const QPointF place = frame.pixelOf(x, y);
    return frame.box.adjusted(-0.5, -0.5, 0.5, 0.5).contains(place) ? std::optional(place) : std::nullopt;
}

std::vector<PlacedMarker> visibleMarkers(const Frame& frame, const std::vector<double>& x, const std::vector<double>& y,
                                         int alpha) {
    const int enoughToCover = alpha == 255 ? 1 : std::min(255, 1000 / std::max(1, alpha));
    const bool mayPileUp = x.size() > 16; // counting costs time for each pixel, which one mark of thousands lacks
    const auto columns = static_cast<std::size_t>(frame.box.width()) + 3;
    std::vector<std::uint8_t> hits(mayPileUp ? columns * (static_cast<std::size_t>(frame.box.height()) + 3) : 0);
    const auto isCovered = [&](QPointF place) {
        const QPointF inBox = place - frame.box.topLeft() + QPointF(1, 1);
        std::uint8_t& count = hits[static_cast<std::size_t>(inBox.y()) * columns + static_cast<std::size_t>(inBox.x())];
        return std::exchange(count, static_cast<std::uint8_t>(std::min(count + 1, enoughToCover))) == enoughToCover;
    };
    std::vector<PlacedMarker> visible;
    for (std::size_t index = x.size(); index-- > 0;) {
        if (const auto place = markerPlace(frame, x[index], y[index]); place && !(mayPileUp && isCovered(*place))) {
            visible.push_back({index, *place});
        }
    }
    std::ranges::reverse(visible);
    return visible;
}

void paintMarkers(QPainter& painter, const Frame& frame, const std::vector<double>& x, const std::vector<double>& y,
                  pyplot::Marker marker, double diameter, const QColor& color) {
    if (marker == pyplot::Marker::None || frame.box.isEmpty()) {
        return;
    }
    if (!paintsPixels(painter) || x.size() < 5000 || diameter >= 100) {
        paintEachMarker(painter, frame, x, y, marker, diameter, color);
        return;
    }
    // A crowd takes longer than a frame to paint, and stays the same while a line moves over it.
    const double density = painter.deviceTransform().m11();
    const QRect area = frame.box.adjusted(-diameter, -diameter, diameter, diameter).toAlignedRect();
    const QString key = QString("markers %1 %2 %3 %4 %5 %6")
                            .arg(fingerprintOf(frame, x, y))
                            .arg(x.size())
                            .arg(static_cast<int>(marker))
                            .arg(diameter)
                            .arg(color.rgba())
                            .arg(density);
    QPixmap crowd;
    if (!QPixmapCache::find(key, &crowd)) {
        crowd = QPixmap(area.size() * density);
        crowd.setDevicePixelRatio(density);
        crowd.fill(Qt::transparent);
        QPainter inCrowd(&crowd);
        inCrowd.translate(-area.topLeft());
        paintEachMarker(inCrowd, frame, x, y, marker, diameter, color);
        inCrowd.end();
        QPixmapCache::insert(key, crowd);
    }
    painter.drawPixmap(area.topLeft(), crowd);
}

} // namespace td::plots
