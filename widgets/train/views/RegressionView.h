#pragma once

#include "widgets/train/ExperimentView.h"
#include "widgets/train/views/RunPlots.h"

namespace td {

// The loss, the fitted line over its points, and the paths of w and b.
class RegressionView : public ExperimentView {
    Q_OBJECT

public:
    explicit RegressionView(WorkspaceLink& link);

    std::vector<Readout> readouts() const override;
    std::vector<Exportable> exportables() override;

protected:
    void clear() override;
    void take(const WatchRow& row) override;
    void refresh() override;

private:
    void fetchPoints();
    pyplot::Axes fitPlot() const;
    pyplot::Axes parametersPlot(plots::Detail detail) const;

    WorkspaceLink& link_;
    pyplot::Scatter points_;
    plots::Curve slope_;
    plots::Curve intercept_;
    LossPlot* loss_;
    PlotPane* fit_;
    PlotPane* parameters_;
};

} // namespace td
