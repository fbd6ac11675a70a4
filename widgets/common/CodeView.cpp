#include "widgets/common/CodeView.h"

#include "widgets/common/CodeHighlighter.h"
#include "widgets/common/Controls.h"
#include "widgets/common/Theme.h"

#include <QAbstractTextDocumentLayout>
#include <QTextBlock>
#include <QtMath>

namespace td {

CodeView::CodeView(QWidget* parent) : QPlainTextEdit(parent) {
    setRole(this, "code");
    setFont(theme::codeFont());
    setReadOnly(true);
    setTabChangesFocus(true);
    setLineWrapMode(NoWrap);
    document()->setDocumentMargin(8);
    new CodeHighlighter(document());
}

void CodeView::fitHeightToCode(int lines) {
    setLineWrapMode(WidgetWidth);
    // Queued, because the size changes while the document is being laid out.
    connect(
        document()->documentLayout(), &QAbstractTextDocumentLayout::documentSizeChanged, this,
        [this, lines] { fitHeight(lines); }, Qt::QueuedConnection);
    connect(this, &QPlainTextEdit::textChanged, this, [this, lines] { fitHeight(lines); }, Qt::QueuedConnection);
    fitHeight(lines);
}

void CodeView::fitHeight(int mostLines) {
    int lines = 0;
    for (QTextBlock block = document()->begin(); block.isValid() && lines <= mostLines; block = block.next()) {
        document()->documentLayout()->blockBoundingRect(block); // lays the block out
        lines += block.lineCount();
    }
    const int lineHeight = qCeil(QFontMetricsF(font()).height());
    setVerticalScrollBarPolicy(lines > mostLines ? Qt::ScrollBarAlwaysOn : Qt::ScrollBarAlwaysOff);
    setFixedHeight(qBound(1, lines, mostLines) * lineHeight + 2 * qCeil(document()->documentMargin()) + 2);
}

} // namespace td
