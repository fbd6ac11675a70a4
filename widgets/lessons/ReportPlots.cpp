#include "widgets/lessons/ReportPlots.h"

#include "engine/training/RunLog.h"
#include "plots/Canvas.h"
#include "widgets/export/PlotPane.h"

#include <QApplication>
#include <QDir>
#include <QSaveFile>
#include <QThreadPool>

namespace td {

QImage pictureForReport(const std::shared_ptr<const pyplot::Figure>& figure) {
    constexpr int width = 560;
    const QSize size(width, std::clamp(qRound(width * figure->height / figure->width), width / 4, width));
    QImage picture(size, QImage::Format_RGB32);
    picture.fill(Qt::white);
    plots::Canvas canvas;
    canvas.arrange(figure, {}, QApplication::font(), size);
    canvas.paintOn(picture);
    return picture;
}

QImage pictureForReport(const RunRecord& run) {
    const RunCurve& curve = run.curves.front();
    pyplot::Line line;
    line.x = curve.points.x();
    line.y = curve.points.y();
    pyplot::Figure figure{.height = 3};
    figure.axes.push_back(titledAxes(QApplication::translate("Report", "step"), QString::fromStdString(curve.name)));
    figure.axes[0].marks.emplace_back(styledLine(std::move(line), QColor(0x25, 0x63, 0xeb), 1));
    return pictureForReport(std::make_shared<const pyplot::Figure>(std::move(figure)));
}

void keepPlotForReport(const std::shared_ptr<const pyplot::Figure>& figure, const QString& path) {
    QThreadPool::globalInstance()->start([picture = pictureForReport(figure), path] {
        QSaveFile file(path);
        if (QFileInfo(path).dir().mkpath(".") && file.open(QIODevice::WriteOnly) && picture.save(&file, "PNG")) {
            file.commit();
        }
    });
}

} // namespace td
