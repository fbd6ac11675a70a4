#include "widgets/train/views/RegressionView.h"

#include "engine/workspace/training/RunQueries.h"
#include "widgets/common/Theme.h"
#include "widgets/link/WorkspaceLink.h"

#include <algorithm>

namespace td {

RegressionView::RegressionView(WorkspaceLink& link)
    : link_(link), loss_(new LossPlot(tr("sum of absolute errors"), false)),
      fit_(
          new PlotPane(tr("Fitted line"), "fitted-line", [this](plots::Detail) { return plots::figureOf(fitPlot()); })),
      parameters_(new PlotPane(tr("Plot of w and b"), "w-and-b",
                               [this](plots::Detail detail) { return plots::figureOf(parametersPlot(detail)); })) {
    addView(tr("Loss"), loss_, loss_->options());
    addView(tr("Fitted line"), fit_);
    addView(tr("w and b"), parameters_);
}

std::vector<Readout> RegressionView::readouts() const {
    return {stepReadout(tr("step")),
            {tr("loss"), latestNumber(loss_->curve())},
            {tr("w (slope)"), latestNumber(slope_)},
            {tr("b (intercept)"), latestNumber(intercept_)}};
}

std::vector<Exportable> RegressionView::exportables() {
    return {loss_->exportable(), fit_->exportable(), parameters_->exportable()};
}

void RegressionView::clear() {
    loss_->begin(plan());
    slope_ = intercept_ = {};
    points_ = {};
}

void RegressionView::take(const WatchRow& row) {
    if (slope_.empty()) {
        fetchPoints();
    }
    const auto step = static_cast<double>(row.step);
    loss_->append(step, row.values[0]);
    slope_.append(step, row.values[1]);
    intercept_.append(step, row.values[2]);
}

void RegressionView::refresh() {
    loss_->refresh();
    fit_->refresh();
    parameters_->refresh();
}

void RegressionView::fetchPoints() {
    link_.ask(
        this, "points",
        [](Workspace& workspace) { return pyplot::Scatter{numbersOf(workspace, "x"), numbersOf(workspace, "y")}; },
        [this](pyplot::Scatter points) {
            if (points.x.size() == points.y.size()) {
                points_ = std::move(points);
                fit_->refresh();
            }
        },
        [this](const Error& error) {
            if (error.className == "KeyboardInterrupt") { // Stop was meant for the run
                fetchPoints();
            }
        });
}

pyplot::Axes RegressionView::fitPlot() const {
    pyplot::Axes axes = titledAxes("x", "y");
    if (slope_.empty()) {
        addHint(axes, tr("The line y = w x + b\nmoves to the points"));
        return axes;
    }
    const bool crowded = points_.x.size() > 300;
    pyplot::Scatter points = points_;
    points.colors = {plots::markColor(theme::colours().second, crowded ? 0.4 : 1)};
    points.sizes = {crowded ? 2.0 : 5.5};
    points.label = tr("points").toStdString();
    axes.marks.emplace_back(std::move(points));
    const double slope = slope_.lastY();
    const double intercept = intercept_.lastY();
    axes.marks.emplace_back(
        styledLine({{0, 1}, {intercept, slope + intercept}}, theme::colours().accent, 2, "w x + b"));
    // Starting at zero holds the axis still while the line climbs.
    axes.y.low = std::min({0.0, intercept, slope + intercept});
    axes.legend = pyplot::LegendPlace::Best;
    return axes;
}

pyplot::Axes RegressionView::parametersPlot(plots::Detail detail) const {
    pyplot::Axes axes = stepAxes(tr("step"), tr("value"), slope_, plan().lastStep);
    if (slope_.empty()) {
        addHint(axes, tr("Each step nudges\nw and b downhill"));
        return axes;
    }
    const double width = slope_.size() > 2000 ? 1 : 1.5;
    axes.marks.emplace_back(styledLine(slope_.line(detail), theme::colours().accent, width, "w"));
    axes.marks.emplace_back(styledLine(intercept_.line(detail), theme::colours().second, width, "b"));
    axes.legend = pyplot::LegendPlace::Best;
    return axes;
}

} // namespace td
