#pragma once

#include "widgets/train/ExperimentView.h"
#include "widgets/train/views/RunPlots.h"

namespace td {

// A network's loss on each batch, and its accuracy on the test images.
class NetworkView : public ExperimentView {
    Q_OBJECT

public:
    NetworkView();

    std::vector<Readout> readouts() const override;
    std::vector<Exportable> exportables() override;

protected:
    void clear() override;
    void take(const WatchRow& row) override;
    void refresh() override;

private:
    pyplot::Axes accuracyPlot(plots::Detail detail) const;

    plots::Curve accuracy_;
    LossPlot* loss_;
    PlotPane* accuracyPane_;
};

} // namespace td
