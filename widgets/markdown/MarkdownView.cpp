#include "widgets/markdown/MarkdownView.h"

#include <QAbstractTextDocumentLayout>
#include <QDesktopServices>
#include <QMouseEvent>
#include <QtMath>

namespace td {

MarkdownView::MarkdownView(QWidget* parent) : QTextEdit(parent) {
    setReadOnly(true);
    setUndoRedoEnabled(false);
    setFocusPolicy(Qt::ClickFocus);
    setFrameShape(NoFrame);
    setStyleSheet("QTextEdit { background: transparent; border: none; padding: 0; }");
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    connect(document()->documentLayout(), &QAbstractTextDocumentLayout::documentSizeChanged, this,
            &QWidget::updateGeometry);
}

void MarkdownView::showMarkdown(const QString& text, const markdown::Sources& sources) {
    markdown::fill(*document(), text, sources);
    updateGeometry();
}

QSize MarkdownView::sizeHint() const {
    return {400, qCeil(document()->size().height())};
}

QSize MarkdownView::minimumSizeHint() const {
    return {40, sizeHint().height()};
}

void MarkdownView::mouseDoubleClickEvent(QMouseEvent* /*event*/) {
    emit doubleClicked();
}

void MarkdownView::mouseReleaseEvent(QMouseEvent* event) {
    QTextEdit::mouseReleaseEvent(event);
    const QString address = anchorAt(event->pos());
    if (event->button() == Qt::LeftButton && address.startsWith("http") && !textCursor().hasSelection()) {
        QDesktopServices::openUrl(QUrl(address));
    }
}

void MarkdownView::wheelEvent(QWheelEvent* event) {
    event->ignore();
}

} // namespace td
