#include "widgets/code/CodeEditor.h"

#include "engine/views/console/Tidying.h"
#include "widgets/code/CodeHighlighter.h"
#include "widgets/code/LineEdits.h"
#include "widgets/controls/Controls.h"
#include "widgets/theme/Lettering.h"

#include <QKeyEvent>
#include <QMimeData>
#include <QRegularExpression>
#include <QTextBlock>

namespace td {

CodeEditor::CodeEditor(bool isPython, QWidget* parent)
    : CodeField(parent), isPython_(isPython), margins_(new QWidget(this)) {
    setRole(this, "cell");
    setFont(fontOfSize(font(), 13));
    setTabStopDistance(QFontMetricsF(font()).horizontalAdvance(' ') * spacesPerIndent);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    document()->setDocumentMargin(7);
    if (isPython) {
        new CodeHighlighter(document());
    }
    margins_->lower();
    margins_->installEventFilter(this);
    connect(this, &QPlainTextEdit::updateRequest, margins_, [this](const QRect& area, int scrolled) {
        scrolled != 0 ? margins_->update() : margins_->update(0, area.y(), viewport()->x(), area.height());
    });
    connect(document(), &QTextDocument::undoCommandAdded, this, [this] { underline(nullptr); });
    connect(this, &QPlainTextEdit::textChanged, this, [this] {
        if (!foundWords_.isEmpty()) {
            showSelections();
        }
        emit heightChanged();
    });
}

QString CodeEditor::code() const {
    return document()->toRawText().replace(QChar::ParagraphSeparator, '\n');
}

void CodeEditor::replaceCode(const QString& code) {
    QTextCursor cursor(document());
    cursor.select(QTextCursor::Document);
    cursor.insertText(code);
}

int CodeEditor::heightAt(int width, int room) {
    constexpr int mostLines = 300; // Qt lays out and visits every line that the widget has room for
    resize(width, height());
    placeMargins();
    const int lines = blockCount() > mostLines ? 0 : countLines(2 * mostLines);
    const bool scrolls = lines == 0 || lines == 2 * mostLines;
    setVerticalScrollBarPolicy(scrolls ? Qt::ScrollBarAlwaysOn : Qt::ScrollBarAlwaysOff);
    return scrolls ? std::max(room, heightOfLines(3)) : heightOfLines(lines) + viewportMargins().top();
}

bool CodeEditor::event(QEvent* event) {
    if (event->type() == QEvent::ShortcutOverride &&
        static_cast<QKeyEvent*>(event)->keyCombination() == (Qt::CTRL | Qt::Key_Slash)) {
        event->accept();
        return true;
    }
    const bool isHandled = CodeField::event(event);
    if (event->type() == QEvent::Resize) {
        margins_->resize(size());
    } else if (event->type() == QEvent::InputMethod) {
        emit heightChanged();
    }
    return isHandled;
}

bool CodeEditor::handleKey(const QKeyEvent& event) {
    const Qt::KeyboardModifiers modifiers = event.modifiers() & ~Qt::KeypadModifier;
    if (modifiers == Qt::ControlModifier) {
        return handleControlKey(event.key());
    }
    const bool isPlain = modifiers == Qt::NoModifier;
    switch (event.key()) {
    case Qt::Key_Return:
    case Qt::Key_Enter: isPython_ ? startIndentedLine() : insertPlainText("\n"); return true;
    case Qt::Key_Tab:
        if (document()->isEmpty()) {
            return QWidget::focusNextPrevChild(true);
        }
        textCursor().hasSelection() || !isPython_ ? indentLines(textCursor()) : indentOrComplete();
        return true;
    case Qt::Key_Backtab: unindentLines(textCursor()); return true;
    case Qt::Key_Backspace: return isPlain && removeIndent();
    case Qt::Key_Home: goToLineStart(!isPlain); return true;
    case Qt::Key_Up:
    case Qt::Key_Down: {
        const bool goesUp = event.key() == Qt::Key_Up;
        const bool leaves = isPlain && !textCursor().movePosition(goesUp ? QTextCursor::Up : QTextCursor::Down);
        if (leaves) {
            emit edgeReached(goesUp ? -1 : 1);
        }
        return leaves;
    }
    default: return false;
    }
}

bool CodeEditor::handleControlKey(int key) {
    switch (key) {
    case Qt::Key_Slash:
        isPython_ ? toggleComments(textCursor(), language() == CodeLanguage::CSharp ? "//" : "#") : void();
        return true;
    case Qt::Key_BracketRight: indentLines(textCursor()); return true;
    case Qt::Key_BracketLeft: unindentLines(textCursor()); return true;
    case Qt::Key_Y: redo(); return true;
    default: return false;
    }
}

// To the first word, or from there to the margin.
void CodeEditor::goToLineStart(bool selects) {
    static const QRegularExpression firstWord("\\S|$");
    QTextCursor cursor = textCursor();
    const int indent = static_cast<int>(cursor.block().text().indexOf(firstWord));
    cursor.setPosition(cursor.block().position() + (cursor.positionInBlock() == indent ? 0 : indent),
                       selects ? QTextCursor::KeepAnchor : QTextCursor::MoveAnchor);
    setTextCursor(cursor);
}

// Only an example from Python's prompt is tidied, since a cell can run notebook commands and may want the indent.
void CodeEditor::insertFromMimeData(const QMimeData* source) {
    const QString pasted = source->text();
    const bool hasPrompts = isPython_ && pasted.trimmed().startsWith(">>> ");
    insertPlainText(hasPrompts ? QString::fromStdString(console::cleanPaste(pasted.toStdString())) : pasted);
    ensureCursorVisible();
}

void CodeEditor::focusInEvent(QFocusEvent* event) {
    CodeField::focusInEvent(event);
    parentWidget() ? parentWidget()->update() : void();
    emit focused();
}

void CodeEditor::focusOutEvent(QFocusEvent* event) {
    CodeField::focusOutEvent(event);
    parentWidget() ? parentWidget()->update() : void();
}

void CodeEditor::mouseReleaseEvent(QMouseEvent* event) {
    CodeField::mouseReleaseEvent(event);
    const QTextCursor cursor = textCursor();
    if (!isPython_ || event->button() != Qt::LeftButton || cursor.hasSelection() ||
        std::abs(cursorRect().x() - event->pos().x()) > fontMetrics().averageCharWidth()) {
        return;
    }
    static const QRegularExpression dottedName(R"((?<![\w.])[^\W\d]\w*(\.[^\W\d]\w*)*)",
                                               QRegularExpression::UseUnicodePropertiesOption);
    for (const QRegularExpressionMatch& match : dottedName.globalMatch(cursor.block().text())) {
        if (const qsizetype at = cursor.positionInBlock() - match.capturedStart();
            at >= 0 && at <= match.capturedLength()) {
            emit nameClicked(match.captured().left(match.captured().indexOf('.', at)), cursor.blockNumber() + 1);
        }
    }
}

bool CodeEditor::eventFilter(QObject* watched, QEvent* event) {
    if (watched == margins_ && event->type() == QEvent::Paint) {
        paintMargins();
        return true;
    }
    if (watched == margins_ && event->type() == QEvent::MouseButtonPress) {
        const QPoint place = static_cast<QMouseEvent*>(event)->pos() - viewport()->pos();
        if (isPython_ && place.x() < 0 && place.y() >= 0) {
            emit gutterClicked(cursorForPosition({0, place.y()}).blockNumber() + 1);
        }
        return true;
    }
    return CodeField::eventFilter(watched, event);
}

} // namespace td
