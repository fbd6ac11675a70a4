#pragma once

#include "widgets/controls/Page.h"

class QPainter;

// PNG and SVG export for views that paint themselves. The SVG holds shapes and text, not pixels; it ignores clipping,
// so paint only what should show. Files are written on another thread, beside the target and then renamed.
namespace td {

// What `paint` draws within `size`, in the application's font on the card's colour.
struct Drawing {
    QSize size;
    std::function<void(QPainter&)> paint;
};

// Calls `drawing` when the file is written, which fails if `view` is gone by then.
Exportable drawingExport(const QString& label, const QString& fileStem, QWidget* view,
                         std::function<Drawing()> drawing);

// `view` and its children as they are on screen.
Exportable viewExport(const QString& label, const QString& fileStem, QWidget* view);

// Gives `view` a context menu with an entry for each format.
void offerExportMenu(QWidget* view, std::function<Exportable()> exportable);

} // namespace td
