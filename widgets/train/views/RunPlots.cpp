#include "widgets/train/views/RunPlots.h"

#include "plots/Scale.h"
#include "widgets/common/Layouts.h"
#include "widgets/common/Theme.h"

#include <QCheckBox>

#include <algorithm>
#include <cmath>

namespace td {

pyplot::Axes stepAxes(const QString& xTitle, const QString& yTitle, const plots::Curve& curve, std::int64_t lastStep) {
    constexpr double shortestAxis = 10;
    pyplot::Axes axes = titledAxes(xTitle, yTitle);
    const double reached = curve.empty() ? 0 : curve.lastX();
    const double end = std::max({shortestAxis, reached, static_cast<double>(lastStep)});
    axes.x.low = 0;
    axes.x.high = std::min(plots::roundUp(std::max(shortestAxis, reached)), end);
    return axes;
}

pyplot::Axes accuracyAxes(const QString& xTitle, const QString& yTitle, const plots::Curve& curve,
                          std::int64_t lastStep) {
    pyplot::Axes axes = stepAxes(xTitle, yTitle, curve, lastStep);
    axes.y.low = 0;
    axes.y.high = 1;
    axes.legend = pyplot::LegendPlace::LowerRight;
    axes.y.ticks = {{0, "0%"}, {0.25, "25%"}, {0.5, "50%"}, {0.75, "75%"}, {1, "100%"}};
    return axes;
}

QString latestNumber(const plots::Curve& curve) {
    if (curve.empty()) {
        return {};
    }
    const double size = std::abs(curve.lastY());
    if (std::isnan(size)) {
        return "NaN";
    }
    if (size >= 1e5 || (size < 1e-3 && size > 0)) {
        return QString::number(curve.lastY(), 'e', 1);
    }
    return QString::number(curve.lastY(), 'f', size < 10 ? 3 : size < 100 ? 2 : size < 1000 ? 1 : 0);
}

QString latestPercentage(const plots::Curve& curve) {
    return curve.empty() ? QString() : QString::number(100 * curve.lastY(), 'f', 1) + '%';
}

LossPlot::LossPlot(QString axisTitle, bool startsSmoothed)
    : PlotPane(tr("Loss plot"), "loss", [this](plots::Detail detail) { return plots::figureOf(axes(detail)); }),
      axisTitle_(std::move(axisTitle)), options_(new QWidget), smooth_(new QCheckBox(tr("Smooth"))),
      logScale_(new QCheckBox(tr("Log scale"))) {
    smooth_->setObjectName("smoothLoss");
    smooth_->setChecked(startsSmoothed);
    logScale_->setObjectName("logLoss");
    auto* row = flushLayout<QHBoxLayout>(options_, 10);
    for (QCheckBox* box : {smooth_, logScale_}) {
        row->addWidget(box);
        connect(box, &QCheckBox::toggled, this, &LossPlot::refresh);
    }
}

void LossPlot::begin(const RunPlan& plan) {
    lastStep_ = plan.lastStep;
    raw_ = smoothed_ = {};
    smoother_ = plots::Smoother(std::max(10.0, static_cast<double>(plan.lastStep) / 100));
}

void LossPlot::append(double step, double loss) {
    raw_.append(step, loss);
    smoothed_.append(step, smoother_.next(loss));
}

pyplot::Axes LossPlot::axes(plots::Detail detail) const {
    pyplot::Axes axes = stepAxes(tr("step"), axisTitle_, raw_, lastStep_);
    if (raw_.empty()) {
        addHint(axes, tr("The loss says how wrong\nthe model is. Press Start\nand watch it fall."));
        return axes;
    }
    axes.y.logarithmic = logScale_->isChecked();
    if (!axes.y.logarithmic) {
        axes.y.low = 0;
    }
    const theme::Colours& colours = theme::colours();
    const bool smooths = smooth_->isChecked();
    const QColor rawColor = smooths ? theme::blend(colours.card, colours.accent, 0.4) : colours.accent;
    axes.marks.emplace_back(
        styledLine(raw_.line(detail), rawColor, smooths || raw_.size() > 2000 ? 1 : 1.5, tr("loss")));
    if (smooths) {
        axes.marks.emplace_back(styledLine(smoothed_.line(detail), colours.accent, 2, tr("smoothed")));
    }
    axes.legend = pyplot::LegendPlace::Best;
    return axes;
}

} // namespace td
