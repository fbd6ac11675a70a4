#pragma once

#include "plots/MarkLayer.h"
#include "plots/PlotColors.h"

#include <QFont>
#include <QSize>

#include <memory>

class QCPAxisRect;
class QCustomPlot;
class QPaintDevice;
class QWidget;

namespace td::plots {

// Lays a figure out with QCustomPlot: axes, grids, legends and colour bars around its marks.
class Canvas {
public:
    // Without a parent it only paints on devices.
    explicit Canvas(QWidget* parent = nullptr);
    ~Canvas();

    void arrange(std::shared_ptr<const pyplot::Figure> figure, const PlotColors& colors, const QFont& font, QSize size);

    // Draws what was arranged in the widget. Of a crowded figure, each call adds a share until none is left.
    void redraw();
    bool hasMoreToDraw() const { return marks_ && marks_->hasMoreShares(); }
    // Draws all of it over the whole of `device`.
    void paintOn(QPaintDevice& device);

    // Where the marks were drawn; none unless the figure has exactly one plot.
    std::optional<Frame> frame() const;

private:
    std::shared_ptr<const pyplot::Figure> figure_;
    QSize size_{1, 1}; // QCustomPlot cannot paint on nothing
    std::optional<MarkLayer> marks_;
    std::unique_ptr<QCustomPlot> plot_;
    QCPAxisRect* lastPlot_ = nullptr;
    Scales lastScales_;
};

} // namespace td::plots
