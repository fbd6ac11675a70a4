#include "widgets/code/CodeField.h"

#include "engine/views/console/LanguageSigns.h"
#include "engine/views/console/Tidying.h"

#include <QGuiApplication>
#include <QKeyEvent>
#include <QTextBlock>

namespace td {

CodeField::CodeField(QWidget* parent) : FittedText(parent) {
    setWordWrapMode(QTextOption::WrapAtWordBoundaryOrAnywhere);
    setTabStopDistance(QFontMetricsF(font()).horizontalAdvance(' ') * spacesPerIndent);
}

CodeLanguage CodeField::language() const {
    return console::plainLanguageOf(toPlainText().toStdString()).value_or(usualLanguage_());
}

QString CodeField::textBeforeCursor() const {
    return toPlainText().left(textCursor().position());
}

QString CodeField::lineBeforeCursor() const {
    return textCursor().block().text().left(textCursor().positionInBlock());
}

void CodeField::keyPressEvent(QKeyEvent* event) {
    const bool chooses = event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter ||
                         event->key() == Qt::Key_Tab || event->key() == Qt::Key_Escape;
    if (popup_ && popup_->isVisible() && chooses) {
        event->ignore();
    } else if (isComposing() && chooses) {
        QGuiApplication::inputMethod()->commit();
    } else if (!handleKey(*event)) {
        if (event->text() == "}" && language() == CodeLanguage::CSharp) {
            removeIndent();
        }
        FittedText::keyPressEvent(event);
    }
}

void CodeField::startIndentedLine() {
    insertPlainText('\n' + QString::fromStdString(console::indentAfter(textBeforeCursor().toStdString())));
    ensureCursorVisible();
}

void CodeField::indentOrComplete() {
    if (const QString line = lineBeforeCursor(); line.trimmed().isEmpty()) {
        insertPlainText(QString(spacesPerIndent - line.size() % spacesPerIndent, ' '));
    } else {
        emit completionWanted();
    }
}

bool CodeField::removeIndent() {
    const QString line = lineBeforeCursor();
    QTextCursor cursor = textCursor();
    if (line.isEmpty() || line.count(' ') != line.size() || cursor.hasSelection()) {
        return false;
    }
    cursor.movePosition(QTextCursor::Left, QTextCursor::KeepAnchor,
                        static_cast<int>((line.size() - 1) % spacesPerIndent) + 1);
    cursor.removeSelectedText();
    return true;
}

} // namespace td
