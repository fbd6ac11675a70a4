#pragma once

#include "engine/training/LineFit.h"
#include "plots/PlotTool.h"
#include "widgets/export/PlotPane.h"

namespace td {

// The loss for every w and b, and the path that the run has taken over it. A click chooses where to start.
class LossSurface : public PlotPane, private plots::PlotTool {
    Q_OBJECT

public:
    LossSurface();

    // The points are those that the script trains on, and `criterion` is its setting.
    void setProblem(FitPoints points, const std::string& criterion, FittedLine start, bool isScaled);

    void clearPath();
    void extendPath(FittedLine reached);
    // None hides the path, and leaves only the start.
    void markPosition(const std::optional<FittedLine>& position);

signals:
    void startChosen(double w, double b);

private:
    void click(const plots::Frame& frame, QPointF place) override;
    void paintGround() const;
    pyplot::Axes axes() const;

    FitPoints points_;
    std::string criterion_;
    FittedLine start_;
    std::optional<FittedLine> best_;
    bool isScaled_ = false;
    // Made when first shown.
    mutable pyplot::Image ground_;
    mutable pyplot::ColorScale shades_;

    pyplot::Line path_;
    std::int64_t stepsSeen_ = 0;
    std::int64_t stepsPerCorner_ = 1;
    FittedLine pathEnd_;
    std::optional<FittedLine> position_;
};

} // namespace td
