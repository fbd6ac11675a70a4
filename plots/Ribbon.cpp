#include "plots/Ribbon.h"

#include "plots/Markers.h"

#include <QPainter>

#include <algorithm>
#include <array>
#include <cmath>
#include <limits>
#include <vector>

namespace td::plots {
namespace {

constexpr int slicesPerPixel = 2; // softens steep edges
constexpr int ribbonStripWidth = 32;
constexpr double widestRibbonPen = 8;
constexpr qsizetype fewestRibbonPoints = 100; // Qt is as quick below this

// What a line covers of one thin upright slice.
struct Slice {
    float top = std::numeric_limits<float>::infinity();
    float bottom = -std::numeric_limits<float>::infinity();

    bool empty() const { return top > bottom; }
    void include(const Slice& other, float margin = 0) {
        top = std::min(top, other.top - margin);
        bottom = std::max(bottom, other.bottom + margin);
    }
    float shareOfRow(float row) const { return std::max(0.0F, std::min(row + 1, bottom) - std::max(row, top)); }
};

// `line` has its x in slices.
std::vector<Slice> slicesOfCentreLine(const QPolygonF& line, std::size_t count) {
    std::vector<Slice> slices(count);
    QPointF from = line.front();
    for (const QPointF to : line) {
        const auto last = static_cast<std::size_t>(to.x());
        for (auto index = static_cast<std::size_t>(from.x()); index < last; ++index) {
            const double share = (static_cast<double>(index) + 1 - from.x()) / (to.x() - from.x());
            const auto crossing = static_cast<float>(from.y() + share * (to.y() - from.y()));
            slices[index].include({crossing, crossing});
            slices[index + 1].include({crossing, crossing});
        }
        slices[last].include({static_cast<float>(to.y()), static_cast<float>(to.y())});
        from = to;
    }
    return slices;
}

// Sweeps a round pen along the slices. It covers `breadth` of them, from each one of the centre line rightward.
std::vector<Slice> slicesOfPen(const std::vector<Slice>& centre, double radius, std::size_t breadth) {
    std::vector<Slice> swept(centre.size());
    for (std::size_t offset = 0; offset < breadth; ++offset) {
        const double across = (static_cast<double>(offset) - static_cast<double>(breadth - 1) / 2) / slicesPerPixel;
        const auto rise = static_cast<float>(std::sqrt(std::max(0.0, radius * radius - across * across)));
        for (std::size_t index = 0; index + offset < centre.size(); ++index) {
            swept[index + offset].include(centre[index], rise);
        }
    }
    return swept;
}

using RibbonShades = std::array<QRgb, 256>; // by how much of a pixel is covered

void fillRibbonColumn(QRgb* column, int firstRow, const Slice& left, const Slice& right, const RibbonShades& shades) {
    Slice either = left;
    either.include(right);
    if (either.empty()) {
        return;
    }
    const Slice both{std::max(left.top, right.top), std::min(left.bottom, right.bottom)};
    const int solidFrom = both.empty() ? 0 : static_cast<int>(std::ceil(both.top));
    const int solidTo = both.empty() ? 0 : static_cast<int>(std::floor(both.bottom));
    const auto end = static_cast<int>(std::ceil(either.bottom));
    for (auto row = static_cast<int>(std::floor(either.top)); row < end; ++row) {
        std::size_t shade = 255;
        if (row < solidFrom || row >= solidTo) {
            const auto place = static_cast<float>(row);
            shade = static_cast<std::size_t>((left.shareOfRow(place) + right.shareOfRow(place)) * 127.5F);
        }
        column[std::ptrdiff_t{row - firstRow} * ribbonStripWidth] = shades[shade];
    }
}

// Strip by strip, each only as high as the line is there.
void paintRibbonSlices(QPainter& painter, const std::vector<Slice>& slices, int left, const QColor& color) {
    RibbonShades shades{};
    for (int shade = 0; QRgb & each : shades) {
        each = qPremultiply(qRgba(color.red(), color.green(), color.blue(), color.alpha() * shade++ / 255));
    }
    constexpr std::size_t slicesPerStrip = std::size_t{ribbonStripWidth} * slicesPerPixel;
    for (std::size_t first = 0; first < slices.size(); first += slicesPerStrip, left += ribbonStripWidth) {
        const std::size_t end = std::min(first + slicesPerStrip, slices.size());
        Slice extent;
        for (std::size_t index = first; index < end; ++index) {
            extent.include(slices[index]);
        }
        if (extent.empty()) {
            continue;
        }
        const auto top = static_cast<int>(std::floor(extent.top));
        QImage strip(ribbonStripWidth, static_cast<int>(std::ceil(extent.bottom)) - top,
                     QImage::Format_ARGB32_Premultiplied);
        strip.fill(0U);
        auto* column = reinterpret_cast<QRgb*>(strip.bits());
        for (std::size_t index = first; index < end; index += slicesPerPixel) {
            fillRibbonColumn(column++, top, slices[index], slices[index + 1], shades);
        }
        painter.drawImage(QPoint(left, top), strip);
    }
}

} // namespace

bool paintAsRibbon(QPainter& painter, const QPen& pen, const QPolygonF& stroke) {
    const QTransform toPixels = painter.deviceTransform();
    if (!paintsPixels(painter) || pen.style() != Qt::SolidLine || pen.widthF() > widestRibbonPen ||
        stroke.size() < fewestRibbonPoints || toPixels.type() > QTransform::TxScale || toPixels.m11() <= 0) {
        return false;
    }
    // Within one pixel column, the points of a stroke may come in any order.
    if (!std::is_sorted(stroke.begin(), stroke.end(),
                        [](QPointF a, QPointF b) { return std::floor(a.x()) < std::floor(b.x()); })) {
        return false;
    }
    const double radius = std::max(1.0, pen.widthF() * toPixels.m11()) / 2;
    QPolygonF line = toPixels.map(stroke);
    const QRect bounds = line.boundingRect().toAlignedRect();
    const int margin = static_cast<int>(radius) + 2;
    const int left = bounds.left() - margin;
    const auto breadth = static_cast<std::size_t>(std::lround(2 * radius * slicesPerPixel));
    for (double furthest = 0; QPointF & point : line) {
        furthest = std::max(furthest, (point.x() - left) * slicesPerPixel - static_cast<double>(breadth - 1) / 2);
        point.setX(furthest);
    }
    const std::size_t count = static_cast<std::size_t>(bounds.width() + 2 * margin) * slicesPerPixel;

    painter.save();
    painter.setRenderHint(QPainter::Antialiasing, false);
    painter.setTransform(toPixels.inverted(), true);
    paintRibbonSlices(painter, slicesOfPen(slicesOfCentreLine(line, count), radius, breadth), left, pen.color());
    painter.restore();
    return true;
}

} // namespace td::plots
