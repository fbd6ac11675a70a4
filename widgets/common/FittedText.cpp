#include "widgets/common/FittedText.h"

#include "widgets/common/Theme.h"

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
        setFixedHeight(heightOfLines(std::min(needed, lines)));
    });
}

// Not at once, because the document reports its size while it is being laid out.
void FittedText::onReflow(const std::function<void()>& fit) {
    auto* soon = new QTimer(this);
    soon->setSingleShot(true);
    connect(soon, &QTimer::timeout, this, fit);
    connect(document()->documentLayout(), &QAbstractTextDocumentLayout::documentSizeChanged, soon,
            [soon] { soon->start(); });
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

int FittedText::heightOfLines(int lines) const {
    return lines * qCeil(QFontMetricsF(font()).height()) + 2 * qCeil(document()->documentMargin()) + 2;
}

} // namespace td
