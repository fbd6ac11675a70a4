#pragma once

#include "widgets/train/digits/ClassifierView.h"
#include "widgets/train/views/RunPlots.h"

namespace td {

// Each tested digit beside its nearest neighbour, one digit's k neighbours, and the accuracy so far.
class NeighbourView : public ClassifierView {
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
    void askNeighbours();
    pyplot::Axes accuracyPlot(plots::Detail detail) const;

    plots::Curve accuracy_;
    PlotPane* accuracyPane_;
    PictureSheet* nearest_;
    ModelQuery* nearestQuery_;
};

} // namespace td
