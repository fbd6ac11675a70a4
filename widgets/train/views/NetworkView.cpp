#include "widgets/train/views/NetworkView.h"

#include "widgets/common/Theme.h"

namespace td {

NetworkView::NetworkView()
    : loss_(new LossPlot(tr("cross-entropy loss"), true)),
      accuracyPane_(new PlotPane(tr("Test accuracy plot"), "test-accuracy",
                                 [this](plots::Detail detail) { return plots::figureOf(accuracyPlot(detail)); })) {
    addView(tr("Loss"), loss_, loss_->options());
    addView(tr("Test accuracy"), accuracyPane_);
}

std::vector<Readout> NetworkView::readouts() const {
    return {stepReadout(tr("step")),
            {tr("loss"), latestNumber(loss_->curve())},
            {tr("test accuracy"), latestPercentage(accuracy_)}};
}

std::vector<Exportable> NetworkView::exportables() {
    return {loss_->exportable(), accuracyPane_->exportable()};
}

void NetworkView::clear() {
    loss_->begin(plan());
    accuracy_ = {};
}

void NetworkView::take(const WatchRow& row) {
    const auto step = static_cast<double>(row.step);
    if (row.watch == 0) {
        loss_->append(step, row.values[0]);
    } else {
        accuracy_.append(step, row.values[0]);
    }
}

void NetworkView::refresh() {
    loss_->refresh();
    accuracyPane_->refresh();
}

pyplot::Axes NetworkView::accuracyPlot(plots::Detail detail) const {
    pyplot::Axes axes = accuracyAxes(tr("step"), tr("test accuracy"), loss_->curve(), plan().lastStep);
    if (accuracy_.empty()) {
        addHint(axes, tr("How many unseen\ndigits it reads right"));
        return axes;
    }
    pyplot::Line line = styledLine(accuracy_.line(detail), theme::colours().second, 2, tr("test accuracy"));
    line.marker = accuracy_.size() <= 60 ? pyplot::Marker::Circle : pyplot::Marker::None;
    line.markerSize = 4.5;
    axes.marks.emplace_back(std::move(line));
    return axes;
}

} // namespace td
