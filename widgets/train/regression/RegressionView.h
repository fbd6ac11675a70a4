#pragma once

#include "engine/training/LineFit.h"
#include "widgets/train/ExperimentView.h"
#include "widgets/train/views/RunPlots.h"

class QLabel;
class QPushButton;

namespace td {

class FitPlot;
class LossSurface;
class StepSheet;

// The loss, the fitted line over its points, the loss surface, one step in numbers, and the paths of w and b.
class RegressionView : public ExperimentView {
    Q_OBJECT

public:
    explicit RegressionView(WorkspaceLink& link);

    void showNext(const RunRecipe& next, bool continues) override;
    void nameColumns(const QString& x, const QString& y) override;
    bool looksBack() const override { return true; }
    bool lookAtStep(int offset) override;

    std::vector<Readout> readouts() const override;
    std::vector<Exportable> exportables() override;

protected:
    void clear() override;
    void take(const WatchRow& row) override;
    void refresh() override;

private:
    void connectPictures();
    void preview(const RunRecipe& recipe);
    void showPoints(FitPoints points);
    void showEquations(FittedLine line);
    pyplot::Axes parametersPlot(plots::Detail detail) const;

    WorkspaceLink& link_;
    RunRecipe previewed_; // whose scaling and start the pictures use
    FitScaling scaling_;
    FittedLine start_;
    bool showsRun_ = false; // otherwise the pictures show how the next run would begin
    std::optional<FitScaling> scalingOfRun_;
    plots::Curve slope_;
    plots::Curve intercept_;
    LossPlot* loss_;
    FitPlot* fit_;
    QLabel* equations_;
    LossSurface* surface_;
    QPushButton* randomStart_;
    StepSheet* sheet_;
    PlotPane* parameters_;
};

} // namespace td
