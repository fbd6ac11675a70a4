#pragma once

#include "widgets/train/ExperimentView.h"
#include "widgets/train/views/NeighbourGallery.h"
#include "widgets/train/views/RunPlots.h"

namespace td {

// Each tested digit beside its nearest neighbour, and the accuracy so far.
class NeighbourView : public ExperimentView {
    Q_OBJECT

public:
    explicit NeighbourView(WorkspaceLink& link);

    std::vector<Readout> readouts() const override;
    std::vector<Exportable> exportables() override;

protected:
    void clear() override;
    void take(const WatchRow& row) override;
    void refresh() override;

private:
    void fetchPictures();
    pyplot::Axes accuracyPlot(plots::Detail detail) const;

    WorkspaceLink& link_;
    plots::Curve accuracy_;
    std::int64_t correct_ = 0;
    // Pictures are copied at once, because the variables that hold them may be replaced after the run.
    std::vector<NeighbourMatch> withoutPictures_;
    bool isFetching_ = false;
    int runNumber_ = 0;
    NeighbourGallery* gallery_;
    PlotPane* accuracyPane_;
};

} // namespace td
