#include "plots/Areas.h"

#include "plots/Markers.h"
#include "plots/PlotColors.h"

#include <QPainter>

#include <algorithm>
#include <cmath>

namespace td::plots {
namespace {

// The part where `depth` is not negative.
QPolygonF partInside(const QPolygonF& polygon, const auto& depth) {
    QPolygonF part;
    for (qsizetype index = 0; index < polygon.size(); ++index) {
        const QPointF from = polygon[index];
        const QPointF to = polygon[(index + 1) % polygon.size()];
        if (depth(from) >= 0) {
            part << from;
        }
        if ((depth(from) >= 0) != (depth(to) >= 0)) {
            part << from + (to - from) * depth(from) / (depth(from) - depth(to));
        }
    }
    return part;
}

// Of consecutive corners in one pixel column, the first, highest, lowest and last.
QPolygonF thinnedOutline(const QPolygonF& polygon) {
    QPolygonF thin;
    for (auto first = polygon.begin(); first != polygon.end();) {
        const auto end = std::find_if(first, polygon.end(),
                                      [&](QPointF next) { return std::floor(next.x()) != std::floor(first->x()); });
        const auto [top, bottom] = std::minmax_element(first, end, [](QPointF a, QPointF b) { return a.y() < b.y(); });
        thin << *first << *std::min(top, bottom) << *std::max(top, bottom) << end[-1];
        first = end;
    }
    return thin;
}

// For each of `count` screen pixels along an axis, the image's row or column there, with its fraction, or NaN.
std::vector<double> imageCellsAlong(const Scale& scale, int count, const pyplot::Image& image, bool downward) {
    const int cells = downward ? image.rows : image.columns;
    std::vector<double> found;
    for (int i = 0; i < count; ++i) {
        const double fraction = (i + 0.5) / count;
        const double cell =
            downward ? image.rowAt(scale.valueAt(1 - fraction)) : image.columnAt(scale.valueAt(fraction));
        found.push_back(cell >= -0.5 && cell < cells - 0.5 ? std::clamp(cell, 0.0, cells - 1.0) : NAN);
    }
    return found;
}

pyplot::Color imageColorAt(const pyplot::Image& image, double row, double column) {
    const auto at = [&](double down, double across) {
        return static_cast<std::size_t>(down) * image.columns + static_cast<std::size_t>(across);
    };
    if (!image.bands) {
        return image.pixels[at(row + 0.5, column + 0.5)];
    }
    const auto inRow = [&](double down) {
        return std::lerp(image.values[at(down, column)], image.values[at(down, std::ceil(column))],
                         column - std::floor(column));
    };
    return image.bands->bandOf(std::lerp(inRow(row), inRow(std::ceil(row)), row - std::floor(row)));
}

} // namespace

void paintArea(QPainter& painter, const pyplot::Area& area, const Frame& frame) {
    painter.setPen(area.edgeColor ? QPen(screenColor(*area.edgeColor), 1) : QPen(Qt::NoPen));
    painter.setBrush(screenColor(area.color));
    const QRectF& box = frame.box;
    QPolygonF polygon;
    for (std::size_t i = 0; i <= area.x.size(); ++i) {
        if (i < area.x.size() && std::isfinite(area.x[i] + area.y[i])) {
            polygon << frame.pixelOf(area.x[i], area.y[i]);
            continue;
        }
        // Cut here, because Qt's SVG writer ignores a painter's clip.
        polygon = partInside(polygon, [&](QPointF point) { return point.x() - box.left(); });
        polygon = partInside(polygon, [&](QPointF point) { return box.right() - point.x(); });
        polygon = partInside(polygon, [&](QPointF point) { return point.y() - box.top(); });
        polygon = partInside(polygon, [&](QPointF point) { return box.bottom() - point.y(); });
        painter.drawPolygon(polygon.size() > 4000 ? thinnedOutline(polygon) : polygon, Qt::WindingFill);
        polygon.clear();
    }
}

void paintImage(QPainter& painter, const pyplot::Image& image, const Frame& frame) {
    constexpr double longestSide = 4096;
    const double density = std::min(paintsPixels(painter) ? painter.deviceTransform().m11() : 2,
                                    longestSide / std::max(frame.box.width(), frame.box.height()));
    QImage picture((frame.box.size() * density).toSize(), QImage::Format_ARGB32);
    const auto columns = imageCellsAlong(frame.scales.x, picture.width(), image, false);
    const auto rows = imageCellsAlong(frame.scales.y, picture.height(), image, true);
    for (std::size_t y = 0; y < rows.size(); ++y) {
        auto* line = reinterpret_cast<QRgb*>(picture.scanLine(static_cast<int>(y)));
        for (const double column : columns) {
            const pyplot::Color color =
                std::isnan(rows[y] + column) ? pyplot::Color{0, 0, 0, 0} : imageColorAt(image, rows[y], column);
            *line++ = qRgba(color.red, color.green, color.blue, color.alpha);
        }
    }
    painter.drawImage(frame.box, picture);
}

} // namespace td::plots
