#pragma once

#include "tests/app/window/WindowFixture.h"
#include "widgets/controls/Page.h"

namespace td::test {

using CsvRows = QList<QList<QByteArray>>;

// The cells of an exported plot whose labels hold no commas; with `series`, only the rows that begin with it.
inline CsvRows csvRows(const QString& path, const QByteArray& series = {}) {
    CsvRows rows;
    for (const QByteArray& line : WindowFixture::contentOf(path).trimmed().split('\n')) {
        if (series.isEmpty() || line.startsWith(series + ',')) {
            rows << line.split(',');
        }
    }
    return rows;
}

// For a plot in a dialog, which the Export menu does not list.
inline void exportCsv(const Exportable& plot, const QString& path) {
    bool isDone = false;
    plot.write(path, "csv", [&](const std::optional<Error>&) { isDone = true; });
    WindowFixture::waitFor([&] { return isDone; }, "the export");
}

// Whether the widget has the room that it needs, and all of it is in view.
inline bool isWhollyShown(const QWidget* widget) {
    for (const QWidget* outer = widget->parentWidget(); outer; outer = outer->parentWidget()) {
        if (!outer->rect().contains(QRect(widget->mapTo(outer, QPoint()), widget->size()))) {
            return false;
        }
    }
    const QSize room = widget->size();
    return room.expandedTo(widget->minimumSizeHint()) == room;
}

} // namespace td::test
