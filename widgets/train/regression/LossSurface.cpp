#include "widgets/train/regression/LossSurface.h"

#include "widgets/theme/Theme.h"
#include "widgets/train/regression/FitPlot.h"

#include <algorithm>
#include <cmath>

namespace td {
namespace {

// Bands make contour lines, and they are narrower near the bottom, where the path spends its time.
pyplot::Color shadeOfHeight(double share) {
    constexpr double bands = 12;
    const double band = std::min(std::floor(std::sqrt(std::clamp(share, 0.0, 1.0)) * bands), bands - 1);
    return plots::markColor(theme::colours().accent, 0.03 + 0.62 * band / bands); // translucent, to suit paper too
}

pyplot::Scatter markerOnSurface(FittedLine at, pyplot::Marker marker, const QColor& colour, double size,
                                const QString& label) {
    return {{at.w}, {at.b}, {plots::markColor(colour)}, {size}, marker, label.toStdString()};
}

} // namespace

LossSurface::LossSurface()
    : PlotPane(tr("Loss surface"), "loss-surface", [this](plots::Detail) { return plots::figureOf(axes()); }) {
    setTool(this);
}

void LossSurface::setProblem(FitPoints points, const std::string& criterion, FittedLine start, bool isScaled) {
    points_ = std::move(points);
    criterion_ = criterion;
    start_ = start;
    isScaled_ = isScaled;
    best_ = leastSquares(points_);
    ground_ = {};
    refresh();
}

void LossSurface::clearPath() {
    path_ = {};
    stepsSeen_ = 0;
    stepsPerCorner_ = 1;
}

// The first steps, which are the longest, all stay; later ones thin out as the run grows.
void LossSurface::extendPath(FittedLine reached) {
    constexpr std::size_t keptCorners = 300;
    constexpr std::size_t mostCorners = 1200;
    pathEnd_ = reached;
    if (stepsSeen_++ % stepsPerCorner_ != 0) {
        return;
    }
    path_.x.push_back(reached.w);
    path_.y.push_back(reached.b);
    if (path_.x.size() == mostCorners) {
        for (std::vector<double>* values : {&path_.x, &path_.y}) {
            for (std::size_t i = keptCorners; i < mostCorners; i += 2) {
                (*values)[(keptCorners + i) / 2] = (*values)[i];
            }
            values->resize((keptCorners + mostCorners) / 2);
        }
        stepsPerCorner_ *= 2;
    }
}

void LossSurface::markPosition(const std::optional<FittedLine>& position) {
    position_ = position;
    refresh();
}

void LossSurface::click(const plots::Frame& frame, QPointF place) {
    const QPointF value = roundValueAt(frame, place);
    emit startChosen(value.x(), value.y());
}

// It spans the origin and the lowest point with room around both, and so stays put when a start is chosen inside it.
void LossSurface::paintGround() const {
    constexpr std::size_t mostPointsSummed = 250;
    const FittedLine lowest = best_.value_or(FittedLine{0, points_.y.front()});
    const double room = std::max({1.5, 0.7 * std::abs(lowest.w), 0.7 * std::abs(lowest.b)});
    const auto span = [&](double best, double start) {
        const double low = std::min(0.0, best) - room / 2 * (best > 0 && !isScaled_ ? 1 : 2);
        const double high = std::max(0.0, best) + room;
        return std::pair(start < low ? start - room / 4 : low, start > high ? start + room / 4 : high);
    };
    const auto [left, right] = span(lowest.w, start_.w);
    const auto [bottom, top] = span(lowest.b, start_.b);
    ground_ = {112, 144};
    ground_.cellWidth = (right - left) / ground_.columns;
    ground_.cellHeight = (top - bottom) / ground_.rows;
    ground_.firstX = left + ground_.cellWidth / 2;
    ground_.firstY = bottom + ground_.cellHeight / 2;

    const FitPoints summed = points_.thinnedTo(mostPointsSummed);
    const double factor = criterion_ == "l1" ? static_cast<double>(points_.size()) : 1;
    const bool squared = criterion_ == "squared";
    for (int row = 0; row < ground_.rows; ++row) {
        for (int column = 0; column < ground_.columns; ++column) {
            ground_.values.push_back(factor * meanError(summed, {ground_.xOf(column), ground_.yOf(row)}, squared));
        }
    }
    const auto [least, most] = std::minmax_element(ground_.values.begin(), ground_.values.end());
    constexpr int stops = 512;
    shades_ = {{}, *least, *most};
    for (int stop = 0; stop < stops; ++stop) {
        shades_.stops.push_back(shadeOfHeight(stop / (stops - 1.0)));
    }
    for (const double loss : ground_.values) {
        const double share = (loss - *least) / (*most - *least);
        ground_.pixels.push_back(shades_.stops[std::isfinite(share) ? std::lround(share * (stops - 1)) : 0]);
    }
}

pyplot::Axes LossSurface::axes() const {
    pyplot::Axes axes = isScaled_ ? titledAxes(tr("w, standardised"), tr("b, standardised")) : titledAxes("w", "b");
    if (points_.size() == 0) {
        addHint(axes, tr("The loss for every w and b"));
        return axes;
    }
    if (ground_.pixels.empty()) {
        paintGround();
    }
    const theme::Colours& colours = theme::colours();
    axes.y.grid = false;
    axes.marks.emplace_back(ground_);
    const plots::Scales ground = plots::fitScales(axes);
    axes.x.low = ground.x.low;
    axes.x.high = ground.x.high;
    axes.y.low = ground.y.low;
    axes.y.high = ground.y.high;
    axes.colorbar = pyplot::Colorbar{shades_, tr("loss").toStdString()};

    const auto addNamed = [&](FittedLine at, pyplot::Marker marker, const QString& name) {
        axes.marks.emplace_back(markerOnSurface(at, marker, colours.text, 6, name));
        if (std::abs(ground.x.fractionOf(at.w) - 0.5) < 0.5 && std::abs(ground.y.fractionOf(at.b) - 0.5) < 0.5) {
            const bool isOnRight = ground.x.fractionOf(at.w) > 0.6;
            axes.marks.emplace_back(pyplot::Note{at.w, at.b, "  " + name.toStdString() + "  ",
                                                 plots::markColor(colours.text), 11 / plots::pixelsPerPoint,
                                                 isOnRight ? pyplot::Alignment::End : pyplot::Alignment::Start});
        }
    };
    if (position_) {
        pyplot::Line path = path_;
        path.x.push_back(pathEnd_.w);
        path.y.push_back(pathEnd_.b);
        axes.marks.emplace_back(styledLine(std::move(path), colours.second, 1.5, tr("path")));
        axes.marks.emplace_back(markerOnSurface(*position_, pyplot::Marker::Circle, colours.second, 7, tr("now")));
    }
    addNamed(start_, pyplot::Marker::Square, tr("start"));
    if (best_) {
        addNamed(*best_, pyplot::Marker::Cross, tr("least squares"));
    }
    return axes;
}

} // namespace td
