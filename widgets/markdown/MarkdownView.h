#pragma once

#include "widgets/markdown/Markdown.h"

#include <QTextEdit>

namespace td {

// Shows Markdown on its parent's background, as tall as the text is at its width. A click on a web link opens it.
class MarkdownView : public QTextEdit {
    Q_OBJECT

public:
    explicit MarkdownView(QWidget* parent = nullptr);

    void showMarkdown(const QString& text, const markdown::Sources& sources = {});

    QSize sizeHint() const override;
    QSize minimumSizeHint() const override;

signals:
    void doubleClicked();

protected:
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
};

} // namespace td
