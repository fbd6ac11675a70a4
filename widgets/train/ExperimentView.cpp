#include "widgets/train/ExperimentView.h"

#include "widgets/common/Wording.h"
#include "widgets/train/regression/RegressionView.h"
#include "widgets/train/views/NeighbourView.h"
#include "widgets/train/views/NetworkView.h"

namespace td {

void ExperimentView::begin(const RunPlan& plan) {
    const std::int64_t firstStep = std::exchange(plan_, plan).firstStep;
    if (plan.continuedRun != 0) {
        plan_.firstStep = firstStep;
        for (LossPlot* plot : findChildren<LossPlot*>()) {
            plot->setLastStep(plan.lastStep);
        }
        return;
    }
    latestStep_.reset();
    overlay_.retireCurrent();
    clear();
    refresh();
}

void ExperimentView::showRuns(std::vector<RunRecord> runs, int current) {
    overlay_ = RunOverlay(std::move(runs), latestStep_ || !plan_.watches.empty() ? current : 0);
    for (LossPlot* plot : findChildren<LossPlot*>()) {
        plot->setOverlay(&overlay_);
    }
    refresh();
}

void ExperimentView::addRows(const std::vector<WatchRow>& rows) {
    for (const WatchRow& row : rows) {
        if (row.watch == 0 || plan_.watches.empty()) {
            latestStep_ = row.step;
        }
        take(row);
    }
    refresh();
}

Readout ExperimentView::stepReadout(const QString& caption) const {
    return {caption, latestStep_ ? wordedCount(*latestStep_) + " / " + wordedCount(plan_.lastStep) : QString()};
}

ExperimentView* makeExperimentView(const std::string& name, WorkspaceLink& link) {
    if (name == "regression") {
        return new RegressionView(link);
    }
    if (name == "nearest-neighbour") {
        return new NeighbourView(link);
    }
    return new NetworkView(link);
}

} // namespace td
