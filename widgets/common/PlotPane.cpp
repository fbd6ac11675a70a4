#include "widgets/common/PlotPane.h"

#include "plots/Scale.h"
#include "widgets/common/Saving.h"
#include "widgets/common/Theme.h"
#include "widgets/common/Wording.h"

#include <QContextMenuEvent>
#include <QMenu>

namespace td {
namespace {

plots::PlotFormat plotFormatOf(const QString& suffix) {
    using plots::PlotFormat;
    return suffix == "svg"   ? PlotFormat::Svg
           : suffix == "pdf" ? PlotFormat::Pdf
           : suffix == "csv" ? PlotFormat::Csv
                             : PlotFormat::Png;
}

} // namespace

PlotPane::PlotPane(const QString& label, const QString& fileStem, Source source) : PlotView(std::move(source)) {
    const theme::Colours& colours = theme::colours();
    setColors(
        {colours.card, colours.text, colours.muted, theme::blend(colours.card, colours.border, 0.7), colours.control});
    rename(label, fileStem);
}

void PlotPane::rename(const QString& label, const QString& fileStem) {
    setAccessibleName(label);
    setObjectName(fileStem);
}

Exportable PlotPane::exportable() {
    return {accessibleName(),
            objectName(),
            {{tr("PNG image"), "png"},
             {tr("SVG drawing"), "svg"},
             {tr("PDF document"), "pdf"},
             {tr("CSV of the points"), "csv"}},
            writeAtOnce(
                [this](const QString& path, const QString& suffix) { exportTo(toPath(path), plotFormatOf(suffix)); })};
}

void PlotPane::showExportMenu(const QPoint& globalPlace) {
    auto* menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    const Exportable plot = exportable();
    for (const FileFormat& format : plot.formats) {
        menu->addAction(tr("Export as %1…").arg(format.label), this,
                        [this, plot, format] { saveAs(this, plot, format); })
            ->setObjectName(format.suffix);
    }
    menu->popup(globalPlace);
}

void PlotPane::contextMenuEvent(QContextMenuEvent* event) {
    showExportMenu(event->globalPos());
}

pyplot::Axes titledAxes(const QString& xTitle, const QString& yTitle) {
    pyplot::Axes axes;
    axes.x.label = xTitle.toStdString();
    axes.y.label = yTitle.toStdString();
    axes.y.grid = true;
    return axes;
}

pyplot::Line styledLine(pyplot::Line line, const QColor& color, double width, const QString& label) {
    line.color = plots::markColor(color);
    line.width = width / plots::pixelsPerPoint;
    line.label = label.toStdString();
    if (line.x.size() == 1) {
        line.marker = pyplot::Marker::Circle;
        line.markerSize = 4;
    }
    return line;
}

void addHint(pyplot::Axes& axes, const QString& words) {
    axes.x.ticks = axes.y.ticks = std::vector<pyplot::Tick>();
    axes.y.grid = false;
    const plots::Scales scales = plots::fitScales(axes);
    axes.marks.emplace_back(pyplot::Note{scales.x.valueAt(0.5), scales.y.valueAt(0.5), words.toStdString(),
                                         plots::markColor(theme::colours().muted), 12 / plots::pixelsPerPoint,
                                         pyplot::Alignment::Center, pyplot::Alignment::Center});
}

} // namespace td
