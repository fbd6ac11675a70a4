#include "widgets/lessons/ReportPlots.h"

#include "engine/session/runs/RunLog.h"
#include "widgets/export/PlotPane.h"

#include <QApplication>

#include <algorithm>

namespace td {

plots::PlotRecording plotForReport(const std::shared_ptr<const pyplot::Figure>& figure) {
    constexpr int dotsPerInch = 96;
    constexpr double width = 560.0 / dotsPerInch;
    const double height = std::clamp(width * figure->height / figure->width, width / 4, width);
    return {figure, {}, plots::PlotFormat::Png, {width, height, dotsPerInch}};
}

plots::PlotRecording plotForReport(const RunRecord& run) {
    const RunCurve& curve = run.curves.front();
    pyplot::Line line;
    line.x = curve.points.x();
    line.y = curve.points.y();
    pyplot::Figure figure{.height = 3};
    figure.axes.push_back(titledAxes(QApplication::translate("Report", "step"), QString::fromStdString(curve.name)));
    figure.axes[0].marks.emplace_back(styledLine(std::move(line), QColor(0x25, 0x63, 0xeb), 1));
    return plotForReport(std::make_shared<const pyplot::Figure>(std::move(figure)));
}

} // namespace td
