#include "widgets/train/regression/FitPlot.h"

#include "widgets/controls/Wording.h"
#include "widgets/theme/Theme.h"

#include <QCheckBox>

#include <algorithm>
#include <cmath>

namespace td {
namespace {

// More would hide each other, and a drag would be meant as a pan.
constexpr std::size_t mostEditablePoints = 1000;
constexpr std::size_t mostResiduals = 300;

double roundedForScale(double value, const plots::Scale& scale) {
    const int decimals = 3 - static_cast<int>(std::floor(std::log10(scale.high - scale.low)));
    return decimals > 20 ? value : QString::number(value, 'f', std::max(decimals, 0)).toDouble();
}

void spanWithAir(pyplot::Axis& axis, double low, double high) {
    const double air = high > low ? 0.08 * (high - low) : 0.5;
    axis.low = low - air;
    axis.high = high + air;
}

} // namespace

QPointF roundValueAt(const plots::Frame& frame, QPointF place) {
    const QRectF box = frame.box;
    const QPointF value =
        frame.valueAt({std::clamp(place.x(), box.left(), box.right()), std::clamp(place.y(), box.top(), box.bottom())});
    return {roundedForScale(value.x(), frame.scales.x), roundedForScale(value.y(), frame.scales.y)};
}

FitPlot::FitPlot()
    : PlotPane(tr("Fitted line"), "fitted-line",
               [this](plots::Detail detail) { return plots::figureOf(axes(detail)); }),
      showsResiduals_(new QCheckBox(tr("Residuals"))) {
    setTool(this);
    showsResiduals_->setObjectName("residuals");
    showsResiduals_->setToolTip(tr("Draws how far each point lies from the line."));
    showsResiduals_->setChecked(true);
    connect(showsResiduals_, &QCheckBox::toggled, this, &FitPlot::refresh);
}

QWidget* FitPlot::options() const {
    return showsResiduals_;
}

void FitPlot::setPoints(FitPoints points) {
    points_ = std::move(points);
    grabbed_.reset();
    pointsChanged();
}

void FitPlot::nameColumns(const QString& x, const QString& y) {
    xTitle_ = x.isEmpty() ? "x" : x + " (x)";
    yTitle_ = y.isEmpty() ? "y" : y + " (y)";
    refresh();
}

void FitPlot::setLine(FittedLine line, FittedLine start) {
    line_ = line;
    start_ = start;
    refresh();
}

void FitPlot::pointsChanged() {
    best_ = leastSquares(points_);
    refresh();
}

std::optional<std::size_t> FitPlot::pointNear(const plots::Frame& frame, QPointF place) const {
    std::optional<std::size_t> nearest;
    double reach = 9;
    for (std::size_t i = 0; points_.size() <= mostEditablePoints && i < points_.size(); ++i) {
        if (const double distance = QLineF(place, frame.pixelOf(points_.x[i], points_.y[i])).length();
            distance < reach) {
            reach = distance;
            nearest = i;
        }
    }
    return nearest;
}

void FitPlot::click(const plots::Frame& frame, QPointF place) {
    if (points_.size() >= mostEditablePoints) {
        emit refused(tr("Points can be edited while there are fewer than %1.").arg(wordedCount(mostEditablePoints)));
        return;
    }
    const QPointF value = roundValueAt(frame, place);
    points_.x.push_back(value.x());
    points_.y.push_back(value.y());
    pointsChanged();
    emit pointsEdited();
}

bool FitPlot::canGrab(const plots::Frame& frame, QPointF place) const {
    return pointNear(frame, place).has_value();
}

void FitPlot::grab(const plots::Frame& frame, QPointF place) {
    grabbed_ = pointNear(frame, place);
    wasDragged_ = false;
}

void FitPlot::dragTo(const plots::Frame& frame, QPointF place) {
    if (grabbed_) {
        const QPointF value = roundValueAt(frame, place);
        points_.x[*grabbed_] = value.x();
        points_.y[*grabbed_] = value.y();
        wasDragged_ = true;
        pointsChanged();
    }
}

void FitPlot::drop() {
    if (std::exchange(grabbed_, std::nullopt) && wasDragged_) {
        emit pointsEdited();
    }
}

void FitPlot::remove(const plots::Frame& frame, QPointF place) {
    const std::optional<std::size_t> index = pointNear(frame, place);
    if (points_.size() == 1) {
        emit refused(tr("The last point must stay: a line needs something to fit."));
    } else if (index) {
        points_.x.erase(points_.x.begin() + static_cast<std::ptrdiff_t>(*index));
        points_.y.erase(points_.y.begin() + static_cast<std::ptrdiff_t>(*index));
        pointsChanged();
        emit pointsEdited();
    }
}

pyplot::Line FitPlot::residuals() const {
    const FitPoints shown = points_.thinnedTo(mostResiduals);
    pyplot::Line lines;
    for (std::size_t i = 0; i < shown.size(); ++i) {
        lines.x.insert(lines.x.end(), {shown.x[i], shown.x[i], NAN});
        lines.y.insert(lines.y.end(), {shown.y[i], line_.at(shown.x[i]), NAN});
    }
    return styledLine(std::move(lines), theme::blend(theme::colours().card, theme::colours().second, 0.6), 1);
}

pyplot::Axes FitPlot::axes(plots::Detail detail) const {
    pyplot::Axes axes = titledAxes(xTitle_, yTitle_);
    if (points_.size() == 0) {
        addHint(axes, tr("The line y = w x + b\nmoves to the points"));
        return axes;
    }
    const auto [left, right] = std::minmax_element(points_.x.begin(), points_.x.end());
    const auto [bottom, top] = std::minmax_element(points_.y.begin(), points_.y.end());
    double low = *bottom;
    double high = *top;
    for (const double y : {start_.at(*left), start_.at(*right), line_.at(*left), line_.at(*right)}) {
        low = std::isfinite(y) ? std::min(low, y) : low;
        high = std::isfinite(y) ? std::max(high, y) : high;
    }
    spanWithAir(axes.x, *left, *right);
    spanWithAir(axes.y, low, high);
    const auto across = [&](FittedLine line) {
        return pyplot::Line{{*axes.x.low, *axes.x.high}, {line.at(*axes.x.low), line.at(*axes.x.high)}};
    };

    const theme::Colours& colours = theme::colours();
    if (showsResiduals_->isChecked() && detail != plots::Detail::All) {
        axes.marks.emplace_back(residuals());
    }
    const bool crowded = points_.size() > 300;
    axes.marks.emplace_back(pyplot::Scatter{points_.x,
                                            points_.y,
                                            {plots::markColor(colours.second, crowded ? 0.4 : 1)},
                                            {crowded ? 2.0 : 5.5},
                                            pyplot::Marker::Circle,
                                            tr("points").toStdString()});
    if (best_) {
        pyplot::Line best = styledLine(across(*best_), colours.muted, 1.5, tr("least squares"));
        best.style = pyplot::LineStyle::Dashed;
        axes.marks.emplace_back(std::move(best));
    }
    axes.marks.emplace_back(styledLine(across(line_), colours.accent, 2, "w x + b"));
    // In a small plot a legend would cover points that are to be dragged, and the words below it name the lines.
    if (height() > 260 || isBeingExported()) {
        axes.legend = best_ && best_->w < 0 ? pyplot::LegendPlace::LowerLeft : pyplot::LegendPlace::LowerRight;
    }
    return axes;
}

} // namespace td
