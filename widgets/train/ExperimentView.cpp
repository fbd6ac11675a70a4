#include "widgets/train/ExperimentView.h"

#include "widgets/common/Wording.h"
#include "widgets/train/views/NeighbourView.h"
#include "widgets/train/views/NetworkView.h"
#include "widgets/train/views/RegressionView.h"

namespace td {

void ExperimentView::begin(const RunPlan& plan) {
    plan_ = plan;
    latestStep_.reset();
    clear();
    refresh();
}

void ExperimentView::addRows(const std::vector<WatchRow>& rows) {
    for (const WatchRow& row : rows) {
        if (row.watch == 0) {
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
    return new NetworkView;
}

} // namespace td
