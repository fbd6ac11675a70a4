#pragma once

#include "engine/training/LineFit.h"
#include "plots/PlotTool.h"
#include "widgets/export/PlotPane.h"

class QCheckBox;

namespace td {

// The points, the line with its residuals, and the least-squares line, all in the points' own units. A click adds a
// point, a drag moves one, and a right click removes one.
class FitPlot : public PlotPane, private plots::PlotTool {
    Q_OBJECT

public:
    FitPlot();

    // The Residuals box, for the card's header.
    QWidget* options() const;

    void setPoints(FitPoints points);
    void nameColumns(const QString& x, const QString& y);
    // The axes keep room for `start`, so that they hold still while the line moves.
    void setLine(FittedLine line, FittedLine start);

    const FitPoints& points() const { return points_; }
    const std::optional<FittedLine>& best() const { return best_; }

signals:
    void pointsEdited();
    void refused(const QString& why);

private:
    void click(const plots::Frame& frame, QPointF place) override;
    bool canGrab(const plots::Frame& frame, QPointF place) const override;
    void grab(const plots::Frame& frame, QPointF place) override;
    void dragTo(const plots::Frame& frame, QPointF place) override;
    void drop() override;
    void remove(const plots::Frame& frame, QPointF place) override;

    std::optional<std::size_t> pointNear(const plots::Frame& frame, QPointF place) const;
    void pointsChanged();
    pyplot::Axes axes(plots::Detail detail) const;
    pyplot::Line residuals() const;

    QCheckBox* showsResiduals_;
    QString xTitle_ = "x";
    QString yTitle_ = "y";
    FitPoints points_;
    std::optional<FittedLine> best_;
    FittedLine line_;
    FittedLine start_;
    std::optional<std::size_t> grabbed_;
    bool wasDragged_ = false;
};

// The values at a pixel, with no more digits than a pixel can tell apart.
QPointF roundValueAt(const plots::Frame& frame, QPointF place);

} // namespace td
