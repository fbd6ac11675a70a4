#include "widgets/console/CodeInput.h"

#include "engine/views/console/LanguageSigns.h"
#include "engine/views/console/Tidying.h"
#include "widgets/code/CodeHighlighter.h"
#include "widgets/controls/Controls.h"
#include "widgets/theme/Theme.h"

#include <QKeyEvent>
#include <QMimeData>
#include <QPainter>
#include <QTextBlock>

namespace td {

CodeInput::CodeInput(QWidget* parent) : CodeField(parent), prompts_(new QWidget(this)) {
    setRole(this, "bare");
    setAccessibleName(tr("Console input"));
    document()->setDocumentMargin(0);
    new CodeHighlighter(document());
    prompts_->setFixedWidth(fontMetrics().horizontalAdvance(">>> "));
    prompts_->installEventFilter(this);
    setViewportMargins(prompts_->width(), 0, 0, 0);
    setMinimumHeight(heightOfLines(1));
    onReflow([this] {
        constexpr int mostLines = 100;
        const int lines = countLines(mostLines);
        setVerticalScrollBarPolicy(lines > 1 ? Qt::ScrollBarAsNeeded : Qt::ScrollBarAlwaysOff);
        setMaximumHeight(heightOfLines(lines));
        updateGeometry();
    });
    connect(this, &QPlainTextEdit::updateRequest, prompts_, qOverload<>(&QWidget::update));
}

void CodeInput::setCode(const QString& code) {
    selectAll();
    insertPlainText(code);
    wasTyped_ = false;
}

void CodeInput::accept() {
    constexpr qsizetype mostRemembered = 500;
    const QString code = toPlainText().trimmed();
    if (history_.isEmpty() || history_.back() != code) {
        history_ << code;
    }
    if (history_.size() > mostRemembered) {
        history_.removeFirst();
    }
    recalled_ = history_.size();
    clear();
}

void CodeInput::takeOver(const CodeInput& old) {
    history_ = old.history_;
    recalled_ = old.recalled_;
    draft_ = old.draft_;
    setPlainText(old.toPlainText());
    QTextCursor cursor = textCursor();
    cursor.setPosition(old.textCursor().position());
    setTextCursor(cursor);
    wasTyped_ = old.wasTyped_;
}

QString CodeInput::unsentCode() const {
    const QString shown = toPlainText();
    return recalled_ < history_.size() && shown == history_[recalled_] ? draft_ : shown;
}

bool CodeInput::event(QEvent* event) {
    if (event->type() == QEvent::ShortcutOverride) {
        // With no typing to take back, these keys are the window's, and act on statements.
        const auto* key = static_cast<QKeyEvent*>(event);
        const bool isRedo = key->matches(QKeySequence::Redo) || key->keyCombination() == (Qt::CTRL | Qt::Key_Y);
        if ((key->matches(QKeySequence::Undo) && !document()->isUndoAvailable()) ||
            (isRedo && !document()->isRedoAvailable())) {
            event->ignore();
            return true;
        }
    }
    return CodeField::event(event);
}

bool CodeInput::handleKey(const QKeyEvent& event) {
    if (event.matches(QKeySequence::Copy) && !textCursor().hasSelection()) {
        emit stopWanted();
        return true;
    }
    const bool isPlain = (event.modifiers() & ~Qt::KeypadModifier) == Qt::NoModifier;
    switch (event.key()) {
    case Qt::Key_Return:
    case Qt::Key_Enter: pressEnter(event.modifiers()); return true;
    case Qt::Key_Tab: document()->isEmpty() ? void(QWidget::focusNextPrevChild(true)) : indentOrComplete(); return true;
    case Qt::Key_Backtab: return removeIndent() || QWidget::focusNextPrevChild(false);
    case Qt::Key_Backspace: return isPlain && removeIndent();
    case Qt::Key_Up: return isPlain && recall(-1);
    case Qt::Key_Down: return isPlain && recall(1);
    default: return false;
    }
}

void CodeInput::pressEnter(Qt::KeyboardModifiers modifiers) {
    const std::string code = toPlainText().toStdString();
    // Typed code waits for a blank line to end a block, as at Python's prompt. Other code is taken to be whole.
    const bool isWhole = console::isReadyToRun(code, language(), wasTyped_);
    const bool editsWithin = wasTyped_ && textCursor().block() != document()->lastBlock();
    if (modifiers.testFlag(Qt::ControlModifier) ||
        (isWhole && !editsWithin && !modifiers.testFlag(Qt::ShiftModifier))) {
        wasTyped_ = true;
        emit entered();
        return;
    }
    wasTyped_ = true;
    startIndentedLine();
}

// Only from the first line going up, or the last going down; elsewhere the arrow moves the cursor.
bool CodeInput::recall(int direction) {
    const qsizetype wanted = recalled_ + direction;
    if (textCursor().movePosition(direction < 0 ? QTextCursor::Up : QTextCursor::Down) || wanted < 0 ||
        wanted > history_.size()) {
        return false;
    }
    if (recalled_ == history_.size()) {
        draft_ = toPlainText();
    }
    recalled_ = wanted;
    setCode(history_.value(wanted, draft_));
    return true;
}

void CodeInput::insertFromMimeData(const QMimeData* source) {
    const QString pasted = source->text();
    // A piece of a line, put into other code, keeps its spaces.
    const bool isFragment = !pasted.contains('\n') && !lineBeforeCursor().trimmed().isEmpty();
    wasTyped_ = wasTyped_ && isFragment;
    insertPlainText(isFragment ? pasted : QString::fromStdString(console::cleanPaste(pasted.toStdString())));
    ensureCursorVisible();
}

void CodeInput::resizeEvent(QResizeEvent* event) {
    CodeField::resizeEvent(event);
    prompts_->resize(prompts_->width(), height());
    ensureCursorVisible();
}

bool CodeInput::eventFilter(QObject* watched, QEvent* event) {
    if (watched == prompts_ && event->type() == QEvent::Paint) {
        paintPrompts();
        return true;
    }
    return CodeField::eventFilter(watched, event);
}

void CodeInput::paintPrompts() {
    QPainter painter(prompts_);
    painter.setFont(font());
    painter.setPen(hasFocus() ? theme::colours().accent : theme::colours().muted);
    for (QTextBlock block = firstVisibleBlock(); block.isValid(); block = block.next()) {
        const qreal top = blockBoundingGeometry(block).translated(contentOffset()).top();
        if (top > height()) {
            break;
        }
        painter.drawText(QPointF(0, top + QFontMetricsF(font()).ascent()), block.blockNumber() == 0 ? ">>>" : "...");
    }
}

} // namespace td
