#include "plots/Marks.h"

#include "plots/Areas.h"
#include "plots/Markers.h"
#include "plots/PlotColors.h"
#include "plots/Ribbon.h"
#include "plots/Strokes.h"

#include <QPainter>

#include <algorithm>
#include <array>
#include <cmath>

namespace td::plots {
namespace {

// From a list that has one entry for all, or one each.
template <class Value>
Value entryFor(const std::vector<Value>& values, std::size_t index) {
    return values.empty() ? Value{} : values[std::min(index, values.size() - 1)];
}

QPen linePen(pyplot::Color color, pyplot::LineStyle style, double points) {
    constexpr std::array styles{Qt::NoPen, Qt::SolidLine, Qt::DashLine, Qt::DotLine, Qt::DashDotLine};
    return {screenColor(color), points * pixelsPerPoint, styles[static_cast<std::size_t>(style)],
            style == pyplot::LineStyle::Solid ? Qt::RoundCap : Qt::FlatCap, Qt::RoundJoin};
}

// Qt fills a wide pen's outline as one shape, which takes quadratic time on a jagged line; hairlines and short
// pieces take linear time.
void paintStroke(QPainter& painter, QPen pen, const QPolygonF& stroke) {
    if (paintAsRibbon(painter, pen, stroke)) {
        return;
    }
    const bool onPixels = paintsPixels(painter);
    if (onPixels && (pen.widthF() <= 1 || stroke.size() > 10'000)) {
        pen.setWidth(1);
        pen.setCosmetic(true);
        painter.setRenderHint(QPainter::Antialiasing, stroke.size() < 2000); // a dense band has no edges to soften
    }
    painter.setPen(pen);
    const bool inPieces = onPixels && !pen.isCosmetic() && pen.style() == Qt::SolidLine && stroke.size() > 300;
    const qsizetype piece = inPieces ? 8 : stroke.size();
    for (qsizetype start = 0; start + 1 < stroke.size(); start += piece) {
        painter.drawPolyline(&stroke[start], static_cast<int>(std::min(piece + 1, stroke.size() - start)));
    }
}

// The markers of a line whose inside or outline has a colour of its own.
pyplot::Scatter outlinedMarkersOf(const pyplot::Line& line) {
    return {line.x,      line.y, {line.markerColor.value_or(line.color)},    {line.markerSize},
            line.marker, {},     {line.markerEdgeColor.value_or(line.color)}};
}

QPen edgePenOf(const pyplot::Scatter& points, std::size_t index) {
    return points.edgeColors.empty() || points.edgeWidth == 0
               ? QPen(Qt::NoPen)
               : linePen(entryFor(points.edgeColors, index), pyplot::LineStyle::Solid, points.edgeWidth);
}

struct MarkPainter {
    QPainter& painter;
    const Frame& frame;

    void operator()(const pyplot::Line& line) const {
        if (line.style != pyplot::LineStyle::None) {
            for (const QPolygonF& stroke : strokesOf(line, frame)) {
                paintStroke(painter, linePen(line.color, line.style, line.width), stroke);
            }
        }
        if (line.marker != pyplot::Marker::None && (line.markerColor || line.markerEdgeColor)) {
            (*this)(outlinedMarkersOf(line));
            return;
        }
        paintMarkers(painter, frame, line.x, line.y, line.marker, line.markerSize * pixelsPerPoint,
                     screenColor(line.color));
    }

    void operator()(const pyplot::Scatter& points) const {
        const auto diameter = [&](std::size_t i) { return entryFor(points.sizes, i) * pixelsPerPoint; };
        const auto color = [&](std::size_t i) { return screenColor(entryFor(points.colors, i)); };
        if (points.colors.size() == 1 && points.sizes.size() == 1 && points.edgeColors.empty()) {
            paintMarkers(painter, frame, points.x, points.y, points.marker, diameter(0), color(0));
            return;
        }
        if (points.sizes.size() == 1 && !points.colors.empty() && diameter(0) > 0) {
            const int alpha = std::ranges::min(points.colors, {}, &pyplot::Color::alpha).alpha;
            for (const auto& [index, place] : visibleMarkers(frame, points.x, points.y, alpha)) {
                paintMarker(painter, points.marker, place, diameter(0), color(index), edgePenOf(points, index));
            }
            return;
        }
        for (std::size_t i = 0; i < points.x.size(); ++i) {
            if (const auto place = markerPlace(frame, points.x[i], points.y[i]); place && diameter(i) > 0) {
                paintMarker(painter, points.marker, *place, diameter(i), color(i), edgePenOf(points, i));
            }
        }
    }

    void operator()(const pyplot::Bars& bars) const {
        painter.setPen(bars.edgeColor ? QPen(screenColor(*bars.edgeColor), 1) : QPen(Qt::NoPen));
        for (std::size_t i = 0; i < bars.centers.size(); ++i) {
            if (const QRectF bar = barBox(bars, i); !bar.isEmpty()) {
                painter.setRenderHint(QPainter::Antialiasing, std::min(bar.width(), bar.height()) < 1.5);
                painter.setBrush(screenColor(entryFor(bars.colors, i)));
                painter.drawRect(bar);
            }
        }
    }

    QRectF barBox(const pyplot::Bars& bars, std::size_t i) const {
        const double near = bars.centers[i] - bars.widths[i] / 2;
        const double far = bars.centers[i] + bars.widths[i] / 2;
        const double foot = bars.bases[i];
        const double head = foot + bars.heights[i];
        if (!std::isfinite(far) || !std::isfinite(head)) {
            return {};
        }
        const QRectF bar = (bars.horizontal ? QRectF(frame.pixelOf(foot, near), frame.pixelOf(head, far))
                                            : QRectF(frame.pixelOf(near, foot), frame.pixelOf(far, head)))
                               .normalized();
        const double gap = !bars.edgeColor && (bars.horizontal ? bar.height() : bar.width()) >= 4 ? 0.5 : 0;
        return (bars.horizontal ? bar.adjusted(0, gap, 0, -gap) : bar.adjusted(gap, 0, -gap, 0)) & frame.box;
    }

    void operator()(const pyplot::Image& image) const { paintImage(painter, image, frame); }
    void operator()(const pyplot::Area& area) const { paintArea(painter, area, frame); }

    void operator()(const pyplot::Rule& rule) const {
        const Scale& across = rule.horizontal ? frame.scales.x : frame.scales.y;
        pyplot::Line line{
            {across.low, across.high}, {rule.position, rule.position}, rule.color, rule.style, rule.width};
        if (!rule.horizontal) {
            std::swap(line.x, line.y);
        }
        (*this)(line);
    }

    void operator()(const pyplot::Note& note) const {
        if (!frame.canShow(note.x, note.y)) {
            return;
        }
        constexpr std::array across{Qt::AlignLeft, Qt::AlignHCenter, Qt::AlignRight};
        constexpr std::array upward{Qt::AlignBottom, Qt::AlignVCenter, Qt::AlignTop};
        const Qt::Alignment alignment =
            across[static_cast<std::size_t>(note.horizontal)] | upward[static_cast<std::size_t>(note.vertical)];
        Label(note.text, true, painter.font(), screenColor(note.color), {note.size})
            .paint(painter, frame.pixelOf(note.x, note.y), alignment, note.rotation);
    }
};

// Counts the points that lie in each corner: upper right, upper left, lower right, lower left.
struct CornerCounter {
    const Scales& scales;
    std::array<int, 4> counts{};

    void add(double x, double y) {
        if (!scales.x.canShow(x) || !scales.y.canShow(y)) {
            return;
        }
        const double right = scales.x.fractionOf(x);
        const double up = scales.y.fractionOf(y);
        if (std::abs(right - 0.5) > 0.15 && std::abs(up - 0.5) > 0.15) {
            ++counts[(right < 0.5 ? 1 : 0) + (up < 0.5 ? 2 : 0)];
        }
    }
    template <class Points>
    void operator()(const Points& points) {
        for (std::size_t i = 0; i < points.x.size(); i += 1 + points.x.size() / 2000) {
            add(points.x[i], points.y[i]);
        }
    }
    void operator()(const pyplot::Bars& bars) {
        for (std::size_t i = 0; i < bars.centers.size(); ++i) {
            for (const double along : {bars.bases[i], bars.bases[i] + bars.heights[i]}) {
                bars.horizontal ? add(along, bars.centers[i]) : add(bars.centers[i], along);
            }
        }
    }
    void operator()(const pyplot::Image&) {}
    void operator()(const pyplot::Rule&) {}
    void operator()(const pyplot::Note&) {}
};

} // namespace

void paintMark(QPainter& painter, const pyplot::Mark& mark, const Frame& frame) {
    if (frame.box.isEmpty()) {
        return;
    }
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    std::visit(MarkPainter{painter, frame}, mark);
    painter.restore();
}

void paintLegendIcon(QPainter& painter, const pyplot::Mark& mark, const QRectF& box) {
    const QLineF across(box.left() + 1, box.center().y(), box.right() - 1, box.center().y());
    painter.setRenderHint(QPainter::Antialiasing);
    if (const auto* line = std::get_if<pyplot::Line>(&mark)) {
        painter.setPen(linePen(line->color, line->style, line->width));
        painter.drawLine(across);
        paintMarker(painter, line->marker, box.center(), 6, screenColor(line->markerColor.value_or(line->color)),
                    line->markerColor || line->markerEdgeColor
                        ? QPen(screenColor(line->markerEdgeColor.value_or(line->color)))
                        : QPen(Qt::NoPen));
    } else if (const auto* rule = std::get_if<pyplot::Rule>(&mark)) {
        painter.setPen(linePen(rule->color, rule->style, rule->width));
        painter.drawLine(across);
    } else if (const auto* points = std::get_if<pyplot::Scatter>(&mark)) {
        const QColor color = screenColor(entryFor(points->colors, 0));
        paintMarker(painter, points->marker, box.center(), 6, color.alpha() > 0 ? QColor(color.rgb()) : color,
                    edgePenOf(*points, 0));
    } else if (const auto* area = std::get_if<pyplot::Area>(&mark)) {
        painter.fillRect(box.adjusted(2, 2, -2, -2), screenColor(area->color));
    } else if (const auto* bars = std::get_if<pyplot::Bars>(&mark)) {
        painter.fillRect(box.adjusted(2, 2, -2, -2), screenColor(entryFor(bars->colors, 0)));
    }
}

void paintColorScale(QPainter& painter, const pyplot::ColorScale& scale, const QRectF& box) {
    if (scale.isStepped) {
        const double step = box.height() / static_cast<double>(scale.stops.size());
        for (double bottom = box.bottom(); const pyplot::Color color : scale.stops) {
            painter.fillRect(QRectF(box.left(), bottom -= step, box.width(), step), screenColor(color));
        }
        return;
    }
    QLinearGradient gradient(box.bottomLeft(), box.topLeft());
    const double last = std::max(1.0, static_cast<double>(scale.stops.size()) - 1);
    for (std::size_t i = 0; i < scale.stops.size(); ++i) {
        gradient.setColorAt(static_cast<double>(i) / last, screenColor(scale.stops[i]));
    }
    painter.fillRect(box, gradient);
}

std::string labelOf(const pyplot::Mark& mark) {
    return std::visit(
        [](const auto& shape) -> std::string {
            if constexpr (requires { shape.label; }) {
                return shape.label;
            } else {
                return {};
            }
        },
        mark);
}

Qt::Alignment legendAlignment(const pyplot::Axes& axes, const Scales& scales) {
    using pyplot::LegendPlace;
    switch (axes.legend.value_or(LegendPlace::Best)) {
    case LegendPlace::UpperRight: return Qt::AlignTop | Qt::AlignRight;
    case LegendPlace::UpperLeft: return Qt::AlignTop | Qt::AlignLeft;
    case LegendPlace::LowerLeft: return Qt::AlignBottom | Qt::AlignLeft;
    case LegendPlace::LowerRight: return Qt::AlignBottom | Qt::AlignRight;
    case LegendPlace::Right: return Qt::AlignVCenter | Qt::AlignRight;
    case LegendPlace::Left: return Qt::AlignVCenter | Qt::AlignLeft;
    case LegendPlace::Top: return Qt::AlignTop | Qt::AlignHCenter;
    case LegendPlace::Bottom: return Qt::AlignBottom | Qt::AlignHCenter;
    case LegendPlace::Center: return Qt::AlignCenter;
    case LegendPlace::Best: break;
    }
    CornerCounter counter{scales};
    for (const pyplot::Mark& mark : axes.marks) {
        std::visit(counter, mark);
    }
    const auto corner = std::min_element(counter.counts.begin(), counter.counts.end()) - counter.counts.begin();
    return (corner < 2 ? Qt::AlignTop : Qt::AlignBottom) | (corner % 2 == 0 ? Qt::AlignRight : Qt::AlignLeft);
}

} // namespace td::plots
