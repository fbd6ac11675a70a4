#pragma once

#include "engine/workspace/Snapshots.h"
#include "widgets/common/PlotPane.h"

class QCheckBox;

namespace td {

// Axes for values by step. The step axis grows in round jumps, so that the curve holds still between them.
pyplot::Axes stepAxes(const QString& xTitle, const QString& yTitle, const plots::Curve& curve, std::int64_t lastStep);

// Axes for a share from 0 to 1, with ticks in percent.
pyplot::Axes accuracyAxes(const QString& xTitle, const QString& yTitle, const plots::Curve& curve,
                          std::int64_t lastStep);

// A curve's latest value for a readout; empty if it has none.
QString latestNumber(const plots::Curve& curve);
QString latestPercentage(const plots::Curve& curve);

// The live loss, with its smoothed curve over the raw one.
class LossPlot : public PlotPane {
    Q_OBJECT

public:
    LossPlot(QString axisTitle, bool startsSmoothed);

    // The Smooth and Log scale boxes, for the card's header.
    QWidget* options() const { return options_; }

    void begin(const RunPlan& plan);
    void append(double step, double loss);
    const plots::Curve& curve() const { return raw_; }

private:
    pyplot::Axes axes(plots::Detail detail) const;

    QString axisTitle_;
    QWidget* options_;
    QCheckBox* smooth_;
    QCheckBox* logScale_;
    std::int64_t lastStep_ = 0;
    plots::Curve raw_;
    plots::Curve smoothed_;
    plots::Smoother smoother_;
};

} // namespace td
