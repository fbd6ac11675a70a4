#include "widgets/controls/SteadyBox.h"

#include <QEvent>

#include <utility>

namespace td {

SteadyBox::SteadyBox(QWidget* content) : content_(content) {
    content->setParent(this);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
}

QSize SteadyBox::sizeHint() const {
    return {0, content_->hasHeightForWidth() ? content_->heightForWidth(width()) : content_->sizeHint().height()};
}

// A parent without a layout hears of its child's new wishes only while it is visible, so showing checks too.
bool SteadyBox::event(QEvent* event) {
    const QEvent::Type type = event->type();
    if (type == QEvent::LayoutRequest || type == QEvent::Resize || type == QEvent::Show) {
        content_->resize(size());
        if (const int needed = sizeHint().height(); std::exchange(neededHeight_, needed) != needed) {
            updateGeometry();
        }
    }
    return QWidget::event(event);
}

} // namespace td
