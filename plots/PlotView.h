#pragma once

#include "plots/Canvas.h"
#include "plots/Curve.h"
#include "plots/PlotExport.h"

#include <QTimer>
#include <QWidget>

#include <functional>

namespace td::plots {

// Shows a figure. It asks for the figure only while it is visible, and once however often it was refreshed.
class PlotView : public QWidget {
    Q_OBJECT

public:
    // Detail::All is for CSV; pictures are drawn from the outline.
    using Source = std::function<std::shared_ptr<const pyplot::Figure>(Detail)>;

    explicit PlotView(Source source, QWidget* parent = nullptr);

    // The source has something new to show.
    void refresh();
    void setColors(const PlotColors& colors);

    std::shared_ptr<const pyplot::Figure> figure(Detail detail = Detail::Outline) const { return source_(detail); }

    // Throws an Error if the file cannot be written.
    void exportTo(const std::filesystem::path& path, PlotFormat format) const;

    QSize sizeHint() const override { return {320, 200}; }
    QSize minimumSizeHint() const override { return {160, 100}; }

protected:
    bool event(QEvent* event) override;

private:
    void redraw();

    Source source_;
    PlotColors colors_;
    Canvas canvas_;
    QTimer redrawTimer_;
};

// A figure of one plot.
std::shared_ptr<const pyplot::Figure> figureOf(pyplot::Axes axes);

} // namespace td::plots
