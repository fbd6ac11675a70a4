#include "widgets/controls/FittedText.h"

#include "widgets/theme/Theme.h"

#include <QAbstractTextDocumentLayout>
#include <QTextBlock>
#include <QTimer>
#include <QtMath>

namespace td {

FittedText::FittedText(QWidget* parent) : QPlainTextEdit(parent) {
    setFont(theme::codeFont());
}

void FittedText::fitHeightToCode(int lines) {
    setLineWrapMode(WidgetWidth);
    onReflow([this, lines] {
        const int needed = countLines(lines + 1);
        setVerticalScrollBarPolicy(needed > lines ? Qt::ScrollBarAlwaysOn : Qt::ScrollBarAlwaysOff);
        setFixedHeight(heightOfLines(std::min(needed, lines)) + 2 * frameWidth());
    });
}

bool FittedText::isComposing() const {
    return !textCursor().block().layout()->preeditAreaText().isEmpty();
}

// Qt leaves out the viewport's margins, which would put the candidates beside the wrong letter.
QVariant FittedText::inputMethodQuery(Qt::InputMethodQuery query) const {
    const QVariant answer = QPlainTextEdit::inputMethodQuery(query);
    return query == Qt::ImCursorRectangle ? answer.toRectF().translated(viewport()->pos()) : answer;
}

// Not at once, because the document reports its size while it is being laid out.
void FittedText::onReflow(const std::function<void()>& fit) {
    auto* soon = new QTimer(this);
    soon->setSingleShot(true);
    connect(soon, &QTimer::timeout, this, fit);
    connect(document()->documentLayout(), &QAbstractTextDocumentLayout::documentSizeChanged, soon,
            [soon] { soon->start(); });
    // A new width is reported only thus.
    connect(document()->documentLayout(), &QAbstractTextDocumentLayout::update, soon, [soon] { soon->start(); });
    connect(this, &QPlainTextEdit::textChanged, soon, [soon] { soon->start(); });
    fit();
}

int FittedText::countLines(int most) const {
    int lines = 0;
    for (QTextBlock block = document()->begin(); block.isValid() && lines < most; block = block.next()) {
        blockBoundingRect(block); // lays the block out
        lines += block.lineCount();
    }
    return std::clamp(lines, 1, most);
}

// A line with Chinese in it is taller than the font's own.
int FittedText::heightOfLines(int lines) const {
    const int usual = qCeil(QFontMetricsF(font()).height());
    int height = lines * usual + 2 * qCeil(document()->documentMargin()) + 2;
    for (QTextBlock block = document()->begin(); block.isValid() && lines > 0; block = block.next()) {
        for (int line = 0; line < block.layout()->lineCount() && lines-- > 0; ++line) {
            height += std::max(0, qCeil(block.layout()->lineAt(line).height()) - usual);
        }
    }
    return height;
}

} // namespace td
