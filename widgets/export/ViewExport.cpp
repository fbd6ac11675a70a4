#include "widgets/export/ViewExport.h"

#include "engine/io/Files.h"
#include "plots/Rendering.h"
#include "widgets/controls/Background.h"
#include "widgets/controls/Wording.h"
#include "widgets/export/Saving.h"
#include "widgets/theme/Theme.h"

#include <QApplication>
#include <QMenu>
#include <QPainter>
#include <QPointer>

namespace td {
namespace {

void writeInBackground(const QString& path, std::function<QByteArray()> content, Exportable::Done done) {
    Background::shared().run(
        [path, content = std::move(content)] { io::writeFileAtomically(toPath(path), content().toStdString()); },
        std::move(done));
}

void writeDrawing(const Drawing& drawing, const QString& path, const QString& suffix, const Exportable::Done& done) {
    constexpr int longestSide = 4000;
    const QSize size = drawing.size.expandedTo({1, 1}).boundedTo({longestSide, longestSide});
    const auto paint = [&](QPainter& painter) {
        painter.fillRect(QRect(QPoint(), size), theme::colours().card);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setFont(QApplication::font());
        painter.setPen(theme::colours().text);
        drawing.paint(painter);
    };
    if (suffix == "svg") {
        writeInBackground(path, [text = plots::renderedSvg(size, paint)] { return text; }, done);
    } else {
        writeInBackground(
            path, [image = plots::renderedImage(size, paint)] { return plots::encodedAsPng(image); }, done);
    }
}

} // namespace

Exportable drawingExport(const QString& label, const QString& fileStem, QWidget* view,
                         std::function<Drawing()> drawing) {
    return {label,
            fileStem,
            {{QCoreApplication::translate("ViewExport", "PNG image"), "png"},
             {QCoreApplication::translate("ViewExport", "SVG drawing"), "svg"}},
            [owner = QPointer(view), drawing = std::move(drawing)](const QString& path, const QString& suffix,
                                                                   const Exportable::Done& done) {
                if (owner) {
                    writeDrawing(drawing(), path, suffix, done);
                } else {
                    done(Error("RuntimeError", Text("The view was closed before it could be exported.")));
                }
            }};
}

Exportable viewExport(const QString& label, const QString& fileStem, QWidget* view) {
    return drawingExport(label, fileStem, view, [view] {
        constexpr int margin = 12;
        return Drawing{view->size() + QSize(2 * margin, 2 * margin), [view](QPainter& painter) {
                           view->render(&painter, QPoint(margin, margin), {}, QWidget::DrawChildren);
                       }};
    });
}

void offerExportMenu(QWidget* view, std::function<Exportable()> exportable) {
    view->setContextMenuPolicy(Qt::CustomContextMenu);
    QObject::connect(view, &QWidget::customContextMenuRequested, view,
                     [view, make = std::move(exportable)](const QPoint& place) {
                         auto* menu = new QMenu(view);
                         menu->setAttribute(Qt::WA_DeleteOnClose);
                         addExportActions(menu, view, make());
                         menu->popup(view->mapToGlobal(place));
                     });
}

} // namespace td
