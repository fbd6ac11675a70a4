#pragma once

#include <QHBoxLayout>
#include <QVBoxLayout>
#include <QWidget>

// Layouts without margins.
namespace td {

template <class Layout>
Layout* flushLayout(QWidget* owner, int spacing) {
    auto* layout = new Layout(owner);
    layout->setContentsMargins(0, 0, 0, 0);
    layout->setSpacing(spacing);
    return layout;
}

// Removes all that the layout holds. The widgets go later, so one of them may be the caller.
inline void clearLayout(QLayout* layout) {
    while (QLayoutItem* item = layout->takeAt(0)) {
        if (QWidget* widget = item->widget()) {
            widget->hide();
            widget->deleteLater();
        } else if (item->layout()) {
            clearLayout(item->layout());
        }
        delete item;
    }
}

} // namespace td
